"""A place in some notation, and mistakes that point at it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NoReturn

from lastmove.theory.errors import InputError, TooLarge
from lastmove.theory.limits import MAX_DIGITS, MAX_NESTING


class NotationError(InputError):
    """A mistake in a position, shown with a mark under the place."""


@cache
def _compiled(pattern: str, after_space: bool) -> re.Pattern[str]:
    return re.compile(r"\s*" * after_space + f"(?:{pattern})", re.I)


class Cursor:
    def __init__(self, text: str) -> None:
        self.text, self.at, self.depth = text, 0, 0

    def take(self, pattern: str, *, after_space: bool = True) -> re.Match[str] | None:
        match = _compiled(pattern, after_space).match(self.text, self.at)
        if match:
            self.at = match.end()
        return match

    def expect(self, symbol: str) -> None:
        if not self.take(re.escape(symbol)):
            self.fail(f"Expected '{symbol}' here.")

    def fail(self, message: str, at: int | None = None) -> NoReturn:
        at = self.at if at is None else at
        at += len(self.text[at:]) - len(self.text[at:].lstrip())
        start = max(0, at - 40)
        line = re.sub(r"\s", " ", self.text[start : at + 40])
        raise NotationError(f"{message}\n    {line}\n    {' ' * (at - start)}^") from None

    @contextmanager
    def blaming(self, start: int) -> Iterator[None]:
        """Gives a place to any error that lacks one: where the text that it quotes is, or else the start."""
        try:
            yield
        except (NotationError, TooLarge):
            raise
        except InputError as error:
            quoted = re.match(r"'(.+?)'", str(error))
            self.fail(str(error), max(start, self.text.find(quoted[1], start)) if quoted else start)

    def check_depth(self, more: int = 0) -> None:
        if self.depth + more > MAX_NESTING:
            raise TooLarge(f"The position nests deeper than the limit of {MAX_NESTING}.")

    def integer(self, digits: str) -> int:
        if len(digits) > MAX_DIGITS:
            raise TooLarge(f"A number has more digits than the limit of {MAX_DIGITS}.")
        return int(digits)
