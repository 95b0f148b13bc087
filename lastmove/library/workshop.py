"""Getting jobs answered: from the cache where it can, and otherwise by fresh worker processes.

Workers start from nothing, so they always run the code that is on disk now, however long the
process that asked has been alive.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from lastmove.theory.errors import InputError

from .cache import FOLDER, FOLDER_VARIABLE, Cache, digest
from .catalogue import Catalogue
from .dependencies import Dependencies
from .jobs import Answer, Job
from .worker import EARLY, PIPE_BYTES

JOBS_VARIABLE = "LASTMOVE_JOBS"
MOST_WORKERS, BATCH = 8, 40
_DIED = "The process that was working on this stopped without an answer."
Progress = Callable[[int, int], None]  # told how many jobs are done, and of how many


def cores() -> int:
    asked = os.environ.get(JOBS_VARIABLE)
    if asked and not asked.isdecimal():
        raise InputError(f"{JOBS_VARIABLE} must be a whole number, not '{asked}'.")
    allowed = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return int(asked or min(MOST_WORKERS, allowed or 1))


class _Worker:
    def __init__(self, catalogue: Catalogue, memo_folder: str, *flags: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "lastmove.library.worker", *flags],
            cwd=catalogue.root,
            env=os.environ
            | {FOLDER_VARIABLE: memo_folder, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=PIPE_BYTES,
            pipesize=PIPE_BYTES,
        )

    def ask(self, jobs: list[Job]) -> Iterator[tuple[Answer, float]]:
        """Each job's answer and the seconds it took, until the worker dies."""
        assert self.process.stdin and self.process.stdout
        with suppress(OSError, ValueError, EOFError, pickle.UnpicklingError):
            pickle.dump(jobs, self.process.stdin)
            self.process.stdin.flush()
            for _ in jobs:
                yield pickle.load(self.process.stdout)

    def stop(self) -> None:
        self.process.kill()
        with suppress(OSError, ValueError):
            self.process.communicate()


class Workshop:
    """Answers jobs for one build. Use it in a `with`, which stops the workers and fills the cache."""

    def __init__(
        self, catalogue: Catalogue, *, use_cache: bool = True, progress: Progress | None = None
    ) -> None:
        self.catalogue, self.graph, self.progress = catalogue, Dependencies(catalogue), progress
        self.cache = Cache(
            catalogue.root / FOLDER / "answers.db" if use_cache and catalogue.is_site else None
        )
        self.answers: dict[Job, Answer] = {}
        self.keys: dict[Job, str] = {}
        self.seconds: dict[Job, float] = {}  # of each job that the cache could not answer
        self._scratch = None if self.cache.file else TemporaryDirectory(prefix="lastmove-")
        self.memo_folder = self._scratch.name if self._scratch else str(catalogue.root / FOLDER / "results")
        self._workers: dict[int, _Worker] = {}
        self._unstored: list[Job] = []
        self._wanted, self._interrupted = 0, False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_workers()
        self._store()  # what an interrupted build has drawn need not be drawn again
        if self._scratch:
            self._scratch.cleanup()

    def start_early(self, count: int) -> None:
        """Has some workers get ready, for jobs that are sure to come or must not wait."""
        for index in set(range(count)) - self._workers.keys():
            self._workers[index] = _Worker(self.catalogue, self.memo_folder, EARLY)

    def _stop_workers(self) -> None:
        while self._workers:
            self._workers.popitem()[1].stop()

    def key(self, job: Job) -> str:
        if job not in self.keys:
            self.keys[job] = digest(tuple(job), self.graph.version(job.modules(self.graph)))
        return self.keys[job]

    def run(self, batches: Iterable[Sequence[Job]]) -> None:
        """Fills in `answers`. A batch goes to one worker, whose tables its jobs then share."""
        new = [[job for job in batch if job not in self.answers] for batch in batches]
        # With nothing to look up, the workers need not wait for the keys, which take a while.
        stored = {} if self.cache.is_empty() else self.cache.get_many({*map(self.key, chain(*new))})
        queue: deque[list[Job]] = deque()
        for batch in new:
            batch = [job for job in dict.fromkeys(batch) if job not in self.answers]
            self.answers |= {job: stored.get(self.keys.get(job, ""), {}) for job in batch}
            missing = [job for job in batch if not self.answers[job]]
            queue += [missing[start : start + BATCH] for start in range(0, len(missing), BATCH)]
        if not queue:
            return
        jobs = [job for batch in queue for job in batch]
        self._wanted += len(jobs)
        count = max(1, min(cores(), len(queue)))
        with ThreadPoolExecutor(count) as pool:
            try:
                threads = [pool.submit(self._work, index, queue) for index in range(count)]
                self._store()  # this and the keys are done while there is only waiting to do
                for job in jobs:
                    self.key(job)
                for thread in threads:
                    thread.result()
            except BaseException:
                self._interrupted = True
                self._stop_workers()
                raise
            finally:
                self._unstored += [job for job in jobs if self.answers[job]]

    def tidy(self) -> None:
        """After a whole build, drops what has long been of no use to it."""
        if self.seconds:
            self.cache.keep_only(set(self.keys.values()), spare_seconds=3600)
            Cache(Path(self.memo_folder, "results.db")).keep_only((), spare_seconds=30 * 24 * 3600)

    def _work(self, index: int, queue: deque[list[Job]]) -> None:
        with suppress(IndexError):  # the queue is empty
            while not self._interrupted:
                jobs = queue.popleft()
                if index not in self._workers:
                    self._workers[index] = _Worker(self.catalogue, self.memo_folder)
                for job, reply in zip(jobs, self._workers[index].ask(jobs), strict=False):
                    self._record(job, *reply)
                if (left := [job for job in jobs if not self.answers[job]]) and not self._interrupted:
                    self._workers.pop(index).stop()
                    if len(jobs) > 1:  # any of them may have killed it
                        queue += [[job] for job in left]
                    else:
                        self._record(left[0], {"errors": {"": _DIED}}, 0)

    def _record(self, job: Job, answer: Answer, seconds: float) -> None:
        self.answers[job], self.seconds[job] = answer, seconds
        if self.progress:
            self.progress(len(self.seconds), self._wanted)

    def _store(self) -> None:
        jobs, self._unstored = self._unstored, []
        if not (jobs and self.cache.file):
            return
        code = {job: job.modules(self.graph) for job in jobs if "errors" not in self.answers[job]}
        unchanged = self.graph.unchanged(code.values())
        self.cache.put({self.key(job): self.answers[job] for job in code if code[job] in unchanged})
