"""Getting jobs answered: from the cache where it can, and otherwise by workers."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Self

from .cache import FOLDER, Cache, digest
from .catalogue import Catalogue
from .dependencies import Dependencies
from .jobs import Answer, Job
from .workforce import Workforce

BATCH, LONG_SECONDS = 40, 2
Progress = Callable[[int, int], None]  # told how many jobs are done, and of how many


class Workshop:
    """Answers jobs for one build. Use it in a `with`, which stops the workers and fills the cache.

    `meanwhile` is called now and then once workers have been busy for long, and may raise to give up.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        *,
        use_cache: bool = True,
        progress: Progress | None = None,
        meanwhile: Callable[[], None] = lambda: None,
    ) -> None:
        self.catalogue, self.graph = catalogue, Dependencies(catalogue)
        self.progress, self.meanwhile = progress, meanwhile
        self.cache = Cache(
            catalogue.root / FOLDER / "answers.db" if use_cache and catalogue.is_site else None
        )
        self.answers: dict[Job, Answer] = {}
        self.keys: dict[Job, str] = {}
        self.seconds: dict[Job, float] = {}  # of each job that the cache could not answer
        self._scratch = None if self.cache.file else TemporaryDirectory(prefix="lastmove-")
        self.memo_folder = self._scratch.name if self._scratch else str(catalogue.root / FOLDER / "results")
        self.workforce = Workforce(catalogue.root, self.memo_folder)
        self._unkeyed: list[Job] = []
        self._unstored: list[Job] = []
        self._wanted = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.workforce.stop()
        self._store()  # what an interrupted build has drawn need not be drawn again
        if self._scratch:
            self._scratch.cleanup()

    def key(self, job: Job) -> str:
        if job not in self.keys:
            self.keys[job] = digest(tuple(job), self.graph.version(job.modules(self.graph)))
        return self.keys[job]

    def run(self, batches: Iterable[Sequence[Job]]) -> None:
        """Fills in `answers`. A batch goes to one worker, whose tables its jobs then share."""
        new = [[job for job in batch if job not in self.answers] for batch in batches]
        # With nothing to look up, the workers need not wait for the keys, which take a while.
        stored = {} if self.cache.is_empty() else self.cache.get_many({*map(self.key, chain(*new))})
        queue: list[list[Job]] = []
        for batch in new:
            batch = [job for job in dict.fromkeys(batch) if job not in self.answers]
            self.answers |= {job: stored.get(self.keys.get(job, ""), {}) for job in batch}
            missing = [job for job in batch if not self.answers[job]]
            queue += [missing[start : start + BATCH] for start in range(0, len(missing), BATCH)]
        if not (jobs := [*chain(*queue)]):
            return
        self._wanted, self._unkeyed = self._wanted + len(jobs), list(jobs)
        try:
            self.workforce.work(queue, self._record, partial(self._while_waiting, monotonic()))
        finally:
            self._unstored += [job for job in jobs if self.answers[job]]

    def _while_waiting(self, since: float) -> None:
        self._store()
        while self._unkeyed:
            self.key(self._unkeyed.pop())
        if monotonic() > since + LONG_SECONDS:
            self.meanwhile()

    def tidy(self) -> None:
        """After a whole build, drops what has long been of no use to it."""
        if self.seconds:
            self.cache.keep_only(set(self.keys.values()), spare_seconds=3600)
            Cache(Path(self.memo_folder, "results.db")).keep_only((), spare_seconds=30 * 24 * 3600)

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
