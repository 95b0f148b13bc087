"""A process that answers jobs, which come in pickled lists, until its input ends."""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from time import process_time, sleep
from typing import Any

from .catalogue import Catalogue
from .faults import fault_in_code
from .jobs import Answer, Job
from .memo import graph_as_first_read

EARLY = "--early"  # there is time before the first job
HOLD_SECONDS = 0.02  # quick answers go together, since each sending wakes the build
BUFFER_BYTES = 1 << 18


class _PlainPickler(pickle.Pickler):
    def reducer_override(self, thing: object) -> Any:
        """A site's own kind of string goes as a plain one, since the build imports none of its code."""
        return (str, (str.__str__(thing),)) if isinstance(thing, str) else NotImplemented


def _leave_with(parent: int) -> None:
    """A build that is killed cannot stop its workers, and a job may never end."""
    while os.getppid() == parent:
        sleep(1)
    os._exit(1)


def _answerer(catalogue: Catalogue) -> Callable[[Job], Answer]:
    try:
        from .answers import answer
    except Exception as error:  # in a checkout, the author edits this package too
        fault = fault_in_code(error, catalogue)
        return lambda _: {"errors": {"": fault}}
    return lambda job: answer(job, catalogue)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_leave_with, args=[os.getppid()], daemon=True).start()
    gc.set_threshold(200_000, 50, 100)  # solvers build large tables that hold no garbage
    # A generator must neither read the jobs nor print among the answers.
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", BUFFER_BYTES)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which holds nothing back for a stopped worker to lose
    graph_as_first_read(Catalogue.here())  # before any of it runs, so that `once` can see a later edit
    answer = _answerer(Catalogue.here())
    if EARLY in sys.argv:
        answer(Job("thumbnail", "0"))  # which loads what every picture needs
    with suppress(BrokenPipeError):  # the build has gone
        while jobs.peek():
            sent = process_time()
            for job in pickle.load(jobs):
                started = process_time()
                _PlainPickler(answers).dump((answer(job), process_time() - started))
                if process_time() > sent + HOLD_SECONDS:
                    answers.flush()
                    sent = process_time()
            answers.flush()
    os._exit(0)  # freeing the tables one object at a time can take seconds


if __name__ == "__main__":
    main()
