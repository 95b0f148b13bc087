"""Copies of a build that share out its pages, because MkDocs renders on one core.

A copy is a fork, which goes on through MkDocs from the same place with all that the build has worked out.
"""

import os
import pickle
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn, Self, TypeVar

from lastmove.theory.errors import InputError

LEAST_SHARE = 40  # pages; fewer would not repay a fork
Item = TypeVar("Item")


class _Line:
    """One end of a connection between the leader and a helper."""

    def __init__(self, end: socket.socket) -> None:
        with end:
            self.stream = end.makefile("rwb")

    def send(self, message: object) -> None:
        with suppress(OSError):  # that the other end has gone shows when it is next listened to
            pickle.dump(message, self.stream)
            self.stream.flush()

    def receive(self) -> Any:
        try:
            message = pickle.load(self.stream)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise InputError("A process that was building pages stopped without an answer.") from None
        if isinstance(message, InputError):
            raise message
        return message

    def close(self) -> None:
        with suppress(OSError):
            self.stream.close()


class Crew:
    """The leader, which is the process that made it, and any helpers. No helper outlives the `with`."""

    def __init__(self, most: int = 1) -> None:
        self.most = most
        self._helpers: dict[int, _Line] = {}  # by process id
        self._leader: _Line | None = None

    @property
    def is_helper(self) -> bool:
        return self._leader is not None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if self._leader:
            told = str(error) if isinstance(error, InputError | OSError) else traceback.format_exc()
            self._leave(InputError(told))
        for process, line in self._helpers.items():
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)
            line.close()

    def share(self, items: Sequence[Item]) -> Sequence[Item]:
        """Forks the helpers that the items are worth. It returns in each process, with that one's items."""
        # Elsewhere the system's libraries do not survive a fork, and nowhere do another thread's locks.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        size = max(1, min(self.most, len(items) // LEAST_SHARE)) if can_fork else 1
        for rank in range(1, size):
            near, far = map(_Line, socket.socketpair())
            if not (process := os.fork()):
                for line in (near, *self._helpers.values()):
                    line.close()
                self._helpers, self._leader = {}, far
                return items[rank::size]
            far.close()
            self._helpers[process] = near
        return items[::size]

    def pool(self, own: Item) -> list[Item]:
        """Waits for the whole crew, and gives each member what all of them brought."""
        if self._leader:
            self._leader.send(own)
            brought: list[Item] = self._leader.receive()
            return brought
        brought = self.gather(own)
        for line in self._helpers.values():
            line.send(brought)
        return brought

    def gather(self, own: Item) -> list[Item]:
        """Gives the leader what the whole crew brought. A helper ends here."""
        if self._leader:
            self._leave(own)
        return [own, *(line.receive() for line in self._helpers.values())]

    def _leave(self, message: object) -> NoReturn:
        assert self._leader
        try:
            self._leader.send(message)
        finally:
            os._exit(0)  # the folders and locks that an ordinary exit would clear away are the leader's
