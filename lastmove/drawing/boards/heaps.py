"""Heaps as piles of counters, or as rows of pins where a move can break them."""

from collections.abc import Callable
from functools import lru_cache

from lastmove.rules.heaps import HeapMove, HeapPosition

from ..canvas import Canvas
from ..geometry import Box
from ..labels import badge
from ..layout import row, wrap
from ..roles import Role
from ..text import NORMAL, SMALL
from . import UNIT, move_painter, painter

MOST_SHOWN = 60  # a larger heap is written as a number
MOST_SHOWN_SMALL = 12
PILE = 10  # counters in one stack


def counter(canvas: Canvas, box: Box, fill: Role = Role.WOOD, stroke: Role = Role.INK) -> None:
    """A counter seen edge on."""
    coin = box.grown(-box.width * 0.06, -box.height * 0.09)
    canvas.rect(
        coin, radius=coin.height / 2.4, fill=fill, stroke=stroke, width=1.1 if box.width > 20 else 0.8
    )


def pin(canvas: Canvas, box: Box, fill: Role = Role.WOOD, stroke: Role = Role.INK) -> None:
    """A skittle standing in a box."""
    side = [(0.2, 1), (0.5, 0.7), (0.4, 0.55), (0.17, 0.36), (0.08, 0.26), (0.42, 0), (0, 0)]
    outline = side + [(-x, y) for x, y in reversed(side[:-1])]
    points = [(box.centre[0] + x * box.width, box.top + (0.04 + 0.92 * y) * box.height) for x, y in outline]
    canvas.path(
        "M{}" + "C{} {} {}" * 4 + "Z", points, fill=fill, stroke=stroke, width=1.1 if box.width > 12 else 0.8
    )


def _piece(position: HeapPosition) -> Callable[..., None]:
    return pin if position.rules.pieces == "pins" else counter


def heap_picture(position: HeapPosition, index: int, unit: float = UNIT) -> Canvas:
    """One of the position's heaps, with the spot (index, place) for each piece."""
    size, pins = position.heaps[index], position.rules.pieces == "pins"
    if size > (MOST_SHOWN if unit >= UNIT else MOST_SHOWN_SMALL):
        return badge(size, size=NORMAL if unit >= UNIT else SMALL)
    # A heap that can be split stays in one stack, since two would look as if it had been.
    stack = size if any(len(left) > 1 for left in position.rules.leaves(size)) else PILE
    canvas, pieces = Canvas(), _pieces(size, stack, pins, unit)
    canvas.place(pieces)
    canvas.spots = {(index, place): box for place, box in pieces.spots.items()}
    return canvas


@lru_cache(maxsize=512)
def _pieces(size: int, stack: int, pins: bool, unit: float) -> Canvas:
    """Drawn once, since a tree or a game in play shows the same few heaps again and again."""
    canvas = Canvas()
    width, height = (0.6 * unit, 1.3 * unit) if pins else (6 + 1.1 * unit, 3 + 0.38 * unit)
    for place in range(size):
        across, up = (place % 30, -(place // 30)) if pins else divmod(place, stack)
        box = Box.sized(width, height, (across * width, -up * height), "bottom-left")
        canvas.spots[place] = canvas.reserve(box)
        (pin if pins else counter)(canvas, box)
    if not size:
        canvas.line((2, -1), (width - 2, -1), role=Role.LINE)
        canvas.reserve(Box(0, -height, width, 0))
    return canvas


@painter
def paint(position: HeapPosition, unit: float) -> Canvas:
    heaps = [heap_picture(position, index, unit) for index in range(len(position.heaps))]
    gap = unit * (0.8 if position.rules.pieces == "pins" else 0.6)
    return wrap(heaps, gap=gap) if unit >= UNIT else row(heaps, gap * 0.5, "bottom")


@move_painter
def mark(position: HeapPosition, move: HeapMove, canvas: Canvas, role: Role) -> None:
    boxes = [canvas.spots[spot] for spot in position.touches(move) if spot in canvas.spots]
    if position.taken(move):
        for box in boxes:
            _piece(position)(canvas, box, role, role)
    elif boxes:
        cut = boxes[1]
        end = cut.point("top-left" if position.rules.pieces == "pins" else "bottom-right")
        canvas.line(cut.point("bottom-left"), end, role=role, width=3)
