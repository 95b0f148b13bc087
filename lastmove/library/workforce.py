"""Worker processes, and the threads that feed them.

Workers start from nothing, so they run the code that is on disk now, however long the process that
asked has been alive.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from lastmove.theory.errors import InputError

from .cache import FOLDER_VARIABLE
from .jobs import Answer, Job
from .worker import BUFFER_BYTES, EARLY

JOBS_VARIABLE = "LASTMOVE_JOBS"
MOST_WORKERS, PAUSE_SECONDS = 8, 0.5
_DIED = {"errors": {"": "The process that was working on this stopped without an answer."}}
Record = Callable[[Job, Answer, float], None]  # told each job's answer, and the seconds it took


def cores() -> int:
    asked = os.environ.get(JOBS_VARIABLE)
    if asked and not asked.isdecimal():
        raise InputError(f"{JOBS_VARIABLE} must be a whole number, not '{asked}'.")
    allowed = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return max(1, int(asked or min(MOST_WORKERS, allowed or 1)))


class _Worker:
    def __init__(self, root: Path, memo_folder: str, *flags: str) -> None:
        settings = {FOLDER_VARIABLE: memo_folder, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "lastmove.library.worker", *flags],
            cwd=root,
            env=os.environ | settings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=BUFFER_BYTES,
        )

    def ask(self, jobs: list[Job]) -> Iterator[tuple[Job, Answer, float]]:
        """Each job with its answer and the seconds it took, until the worker dies."""
        assert self.process.stdin and self.process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            pickle.dump(jobs, self.process.stdin)
            self.process.stdin.flush()
            for job in jobs:
                answer, seconds = pickle.load(self.process.stdout)
                yield job, answer, seconds

    def stop(self) -> None:
        self.process.kill()
        with suppress(OSError, ValueError):
            self.process.communicate()


class Workforce:
    def __init__(self, root: Path, memo_folder: str) -> None:
        self._setting = root, memo_folder
        self._workers: dict[int, _Worker] = {}
        self._hiring, self._interrupted = threading.Lock(), False

    def start_early(self, count: int) -> None:
        """Has some workers get ready, for jobs that are sure to come or must not wait."""
        for index in set(range(min(count, cores()))) - self._workers.keys():
            self._workers[index] = _Worker(*self._setting, EARLY)

    def stop(self) -> None:
        while self._workers:
            self._workers.popitem()[1].stop()

    def work(self, batches: Iterable[list[Job]], record: Record, meanwhile: Callable[[], None]) -> None:
        """Gets each batch done by one worker. `meanwhile` is called now and then, and may raise to stop."""
        queue, self._interrupted = deque(batches), False
        count = min(cores(), len(queue))
        with ThreadPoolExecutor(count) as pool:
            try:
                busy = {pool.submit(self._feed, index, queue, record) for index in range(count)}
                while busy:
                    meanwhile()
                    done, busy = wait(busy, PAUSE_SECONDS, FIRST_EXCEPTION)
                    for thread in done:
                        thread.result()
            except BaseException:
                with self._hiring:
                    self._interrupted = True
                    for worker in self._workers.values():
                        worker.process.kill()
                raise

    def _feed(self, index: int, queue: deque[list[Job]], record: Record) -> None:
        while True:
            with self._hiring:  # so that no worker starts after the others were killed
                if self._interrupted or not queue:
                    return
                if index not in self._workers:
                    self._workers[index] = _Worker(*self._setting)
                jobs, answered = queue.popleft(), 0
            for reply in self._workers[index].ask(jobs):
                record(*reply)
                answered += 1
            if answered < len(jobs):
                with self._hiring:
                    self._workers.pop(index).stop()
                if len(jobs) > 1:  # any of the rest may have killed it
                    queue += [[job] for job in jobs[answered:]]
                elif not self._interrupted:
                    record(jobs[0], _DIED, 0)
