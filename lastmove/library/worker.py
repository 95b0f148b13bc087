"""A process that answers jobs, a pickle for each in a pickled list, until its input ends."""

import gc
import os
import pickle
import signal
import sys
from time import process_time

from .catalogue import Catalogue


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.set_threshold(200_000, 50, 100)  # solvers build large tables that hold no garbage
    # A generator must neither read the jobs nor print among the answers.
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which holds nothing back for a stopped worker to lose
    catalogue = Catalogue.here()
    catalogue.sources  # noqa: B018 - read before they are imported, so that `once` can see a later edit
    from .answers import answer

    while jobs.peek():
        for job in pickle.load(jobs):
            started = process_time()
            pickle.dump((answer(job, catalogue), process_time() - started), answers)
            answers.flush()  # so that a crash is blamed on the job that caused it
    os._exit(0)  # freeing the tables one object at a time can take seconds


if __name__ == "__main__":
    main()
