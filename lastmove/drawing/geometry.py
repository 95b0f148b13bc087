"""Points and boxes, in pixels, with y growing downwards."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import chain
from math import dist
from typing import Literal, NamedTuple

Point = tuple[float, float]
Anchor = Literal[
    "centre", "left", "right", "top", "bottom", "top-left", "top-right", "bottom-left", "bottom-right"
]


@cache
def _shares(anchor: Anchor) -> Point:
    """How far across a box the anchor is, and how far down."""
    across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
    return across, 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def sized(width: float, height: float, at: Point = (0, 0), anchor: Anchor = "centre") -> Box:
        across, down = _shares(anchor)
        left, top = at[0] - across * width, at[1] - down * height
        return Box(left, top, left + width, top + height)

    @staticmethod
    def around(things: Iterable[Point | Box]) -> Box:
        numbers = [*chain.from_iterable(things)] or [0, 0]
        xs, ys = numbers[::2], numbers[1::2]
        return Box(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def point(self, anchor: Anchor) -> Point:
        (left, top, right, bottom), (across, down) = self, _shares(anchor)
        return (1 - across) * left + across * right, (1 - down) * top + down * bottom

    def moved(self, dx: float, dy: float) -> Box:
        left, top, right, bottom = self
        return Box(left + dx, top + dy, right + dx, bottom + dy)

    def grown(self, x: float, y: float | None = None) -> Box:
        y = x if y is None else y
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def overlaps(self, other: Box) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def edge_towards(self, target: Point) -> Point:
        """Where a line from the centre to the target leaves the box."""
        (x, y), (tx, ty) = self.centre, target
        reach = max(abs(tx - x) / (self.width / 2 or 1), abs(ty - y) / (self.height / 2 or 1))
        return between(self.centre, target, 1 / reach if reach else 0)


def between(a: Point, b: Point, fraction: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * fraction, a[1] + (b[1] - a[1]) * fraction


def towards(a: Point, b: Point, distance: float) -> Point:
    return between(a, b, distance / (dist(a, b) or 1))


def beside(a: Point, b: Point, distance: float, fraction: float = 0.5) -> Point:
    """A point so far to the left of someone walking from a to b."""
    (x, y), scale = between(a, b, fraction), distance / (dist(a, b) or 1)
    return x + (b[1] - a[1]) * scale, y - (b[0] - a[0]) * scale
