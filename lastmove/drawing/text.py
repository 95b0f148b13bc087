"""The figures' font: how wide a string is, and how things are written in it."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from pathlib import Path

from lastmove.theory.game import Position
from lastmove.theory.symbols import typeset_number
from lastmove.theory.values import Value

FAMILY = "Last Move Sans"
FONTS = Path(__file__).with_name("fonts")
SMALL, NORMAL, LARGE = 12, 14, 18
SMALLEST_SHOWN = 11  # a figure shrinks with its page until its smallest text is this size
_CONTROLS = re.compile("[\x00-\x1f\ufffe\uffff]")


@cache
def advances(bold: bool) -> dict[str, float]:
    """Each character's width, in ems."""
    from fontTools.ttLib import TTFont

    font = TTFont(FONTS / ("bold.ttf" if bold else "regular.ttf"), lazy=True)
    em, widths = font["head"].unitsPerEm, font["hmtx"]
    return {chr(code): widths[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def text_width(text: str, size: float = NORMAL, *, bold: bool = False) -> float:
    widths = advances(bold)
    return size * sum(widths.get(character, 1) for character in text)


def printable(text: str) -> str:
    """One line, without the control characters that XML cannot hold."""
    return " ".join(_CONTROLS.sub(" ", text).split())


def written(thing: object) -> str:
    """Anything that a figure or a sentence quotes, in true symbols."""
    if type(thing) is str:
        return thing
    if isinstance(thing, bool):
        return "yes" if thing else "no"
    if isinstance(thing, int | Fraction):
        return typeset_number(thing)
    if isinstance(thing, Value | Position):
        return thing.typeset()
    if isinstance(thing, float):
        return f"{thing:g}".replace("-", "−")
    if isinstance(thing, list | tuple | range):
        return ", ".join(map(written, thing)) or "none"
    return str(thing)


def listed(things: Iterable[object], conjunction: str = "and") -> str:
    """A list as a sentence has it: 1, 2 and 3."""
    *most, last = [written(thing) for thing in things] or ["none"]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{written(count)} {noun if count == 1 else plural or noun + 's'}"


def signed(amount: int | Fraction) -> str:
    """A lead or a change, with a plus sign if it is positive."""
    return "+" * (amount > 0) + written(amount)
