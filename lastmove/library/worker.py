"""A process that answers jobs, which come in pickled lists, until its input ends."""

import gc
import os
import pickle
import signal
import sys
from time import process_time
from typing import Any

from .catalogue import Catalogue
from .jobs import Job

EARLY = "--early"  # there is time before the first job
HOLD_SECONDS = 0.02  # quick answers go together, since each sending wakes the build
PIPE_BYTES = 1 << 18


class _PlainPickler(pickle.Pickler):
    def reducer_override(self, thing: object) -> Any:
        """A site's own kind of string goes as a plain one, since the build imports none of its code."""
        return (str, (str.__str__(thing),)) if isinstance(thing, str) else NotImplemented


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.set_threshold(200_000, 50, 100)  # solvers build large tables that hold no garbage
    # A generator must neither read the jobs nor print among the answers.
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", PIPE_BYTES)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which holds nothing back for a stopped worker to lose
    catalogue = Catalogue.here()
    catalogue.sources  # noqa: B018 - read before they are imported, so that `once` can see a later edit
    from .answers import answer

    if EARLY in sys.argv:
        answer(Job("thumbnail", "0"), catalogue)  # which loads what every picture needs
    while jobs.peek():
        sent = process_time()
        for job in pickle.load(jobs):
            started = process_time()
            _PlainPickler(answers).dump((answer(job, catalogue), process_time() - started))
            if process_time() > sent + HOLD_SECONDS:
                answers.flush()
                sent = process_time()
        answers.flush()
    os._exit(0)  # freeing the tables one object at a time can take seconds


if __name__ == "__main__":
    main()
