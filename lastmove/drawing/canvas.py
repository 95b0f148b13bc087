"""A surface with no edges: draw anywhere, and the picture is as large as what is on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict, Unpack

from lastmove.theory.game import Position, Spot

from .geometry import Anchor, Box, Point, beside, between, towards
from .roles import Role
from .text import NORMAL, SMALL, printable, text_width, written

Attributes = tuple[tuple[str, str | float], ...]


class Paint(TypedDict, total=False):
    fill: Role | None
    stroke: Role | None
    width: float  # of the stroke
    dashed: bool


class Mark(NamedTuple):
    """One SVG element. Its place is kept apart from its looks, so that it can be moved."""

    tag: Literal["path", "rect", "circle", "text"]
    points: tuple[Point, ...]
    attributes: Attributes
    content: str = ""  # the text, or a path with {} for each point

    def moved(self, dx: float, dy: float) -> Mark:
        tag, points, attributes, content = self
        if len(points) == 1:  # as nearly all have, and each is moved once for every layout that holds it
            return Mark(tag, ((points[0][0] + dx, points[0][1] + dy),), attributes, content)
        return Mark(tag, tuple([(x + dx, y + dy) for x, y in points]), attributes, content)


class Sighting(NamedTuple):
    """A position in a picture, and what the picture found out about it."""

    position: Position
    value: object = None
    outcome: object = None


@lru_cache(maxsize=1024, typed=True)
def _attributes(
    fill: Role | None = None, stroke: Role | None = None, width: float = 1.5, dashed: bool = False
) -> Attributes:
    found: dict[str, str | float] = {"fill": fill.css} if fill else {}
    if stroke:
        found |= {"stroke": stroke.css, "stroke-width": width}
        if dashed:
            found["stroke-dasharray"] = f"{2 + width:g} {2 + 2 * width:g}"
    return tuple(found.items())


@lru_cache(maxsize=4096, typed=True)
def _lettering(text: str, role: Role, size: float, bold: bool) -> tuple[str, float, Attributes]:
    """The text as one line, its width and its looks. Pictures use the same few words and numbers."""
    line = printable(text)
    looks: Attributes = (("fill", role.css), ("font-size", size), *[("font-weight", "bold")] * bold)
    return line, text_width(line, size, bold=bold), looks


class Canvas:
    """Marks in the order they were drawn. Each drawing method returns the box that it filled."""

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.spots: dict[Spot, Box] = {}  # named places, which follow the picture when it is placed
        self.sightings: list[Sighting] = []
        self._filled: list[Box] = []

    @property
    def box(self) -> Box:
        if len(self._filled) > 1:
            self._filled = [Box.around(self._filled)]
        return self._filled[0] if self._filled else Box(0, 0, 0, 0)

    @property
    def width(self) -> float:
        return self.box.width

    @property
    def height(self) -> float:
        return self.box.height

    def reserve(self, box: Box) -> Box:
        """Counts a box as part of the picture without drawing in it."""
        self._filled.append(box)
        return box

    def _add(self, mark: Mark, box: Box) -> Box:
        self.marks.append(mark)
        return self.reserve(box)

    def record(self, position: Position, *, value: object = None, outcome: object = None) -> None:
        """Enters a position in the site's index. Boards and value labels do this themselves."""
        self.sightings.append(Sighting(position, value, outcome))

    def place(
        self, other: Canvas, at: Point | None = None, anchor: Anchor = "centre", *, name: Spot = None
    ) -> Box:
        """Copies a picture so that its anchor is at a point, or just where it is if there is no point.

        With a name, the copy becomes a spot of that name, and each spot s in it becomes (name, s).
        """
        box, marks, spots = other.box, other.marks, other.spots
        if at and at != (here := box.point(anchor)):
            dx, dy = at[0] - here[0], at[1] - here[1]
            box, marks = box.moved(dx, dy), [mark.moved(dx, dy) for mark in marks]
            spots = spots and {spot: inner.moved(dx, dy) for spot, inner in spots.items()}
        self.marks += marks
        self.sightings += other.sightings
        if name is None:
            self.spots |= spots
        else:
            self.spots |= {(name, spot): inner for spot, inner in spots.items()}
            self.spots[name] = box
        return self.reserve(box) if other._filled else box

    def text(
        self,
        text: object,
        at: Point,
        anchor: Anchor = "centre",
        *,
        role: Role = Role.INK,
        size: float = NORMAL,
        bold: bool = False,
        ground: Role | None = None,
    ) -> Box:
        """One line of text, or a value or number in true symbols. A ground hides the marks beneath it."""
        if size < SMALL:
            raise ValueError(f"text of size {size} is too small to read; the least is {SMALL}")
        line, width, looks = _lettering(written(text), role, size, bold)
        box = Box.sized(width, 1.2 * size, at, anchor)
        if not line:
            return box
        if ground:
            self.rect(box.grown(2, 0), radius=3, fill=ground)
        x, y = box.centre
        return self._add(Mark("text", ((x, y + 0.36 * size),), looks, line), box)

    def rect(self, box: Box, *, radius: float = 0, **paint: Unpack[Paint]) -> Box:
        shape: Attributes = (("width", round(box.width, 1)), ("height", round(box.height, 1)))
        shape += (("rx", round(radius, 1)),) if radius else ()
        return self._add(Mark("rect", ((box.left, box.top),), shape + _attributes(**paint)), box)

    def circle(self, centre: Point, radius: float, **paint: Unpack[Paint]) -> Box:
        mark = Mark("circle", (centre,), (("r", round(radius, 1)), *_attributes(**paint)))
        return self._add(mark, Box.sized(2 * radius, 2 * radius, centre))

    def path(self, template: str, points: Sequence[Point], **paint: Unpack[Paint]) -> Box:
        """SVG path data in absolute commands, with {} for each point: "M{}C{} {} {}"."""
        return self._add(Mark("path", tuple(points), _attributes(**paint), template), Box.around(points))

    def line(self, *points: Point, role: Role = Role.INK, width: float = 1.5, dashed: bool = False) -> Box:
        return self.path("M{}" + "L{}" * (len(points) - 1), points, stroke=role, width=width, dashed=dashed)

    def polygon(self, points: Sequence[Point], **paint: Unpack[Paint]) -> Box:
        return self.path("M{}" + "L{}" * (len(points) - 1) + "Z", points, **paint)

    def dots(self, points: Iterable[Point], radius: float = 2, *, role: Role = Role.INK) -> Box:
        """Many dots as one small element."""
        centres = tuple(dict.fromkeys((round(x, 1), round(y, 1)) for x, y in points))
        if not centres:
            return Box(0, 0, 0, 0)
        mark = Mark("path", centres, _attributes(stroke=role, width=2 * radius), "M{}h0" * len(centres))
        return self._add(mark, Box.around(centres).grown(radius))

    def curve(
        self,
        start: Point,
        end: Point,
        bend: float,
        *,
        role: Role = Role.INK,
        width: float = 1.5,
        dashed: bool = False,
    ) -> Box:
        """An arc whose middle lies `bend` pixels to the left of the straight way."""
        control = beside(start, end, 2 * bend)
        looks = _attributes(stroke=role, width=width, dashed=dashed)
        hull = Box.around([start, between(start, control), between(control, end), end])
        return self._add(Mark("path", (start, control, end), looks, "M{}Q{} {}"), hull)

    def arrowhead(self, tail: Point, tip: Point, *, role: Role = Role.INK, length: float = 8) -> Box:
        base = towards(tip, tail, length)
        return self.polygon(
            [tip, beside(base, tip, 0.42 * length, 0), beside(base, tip, -0.42 * length, 0)], fill=role
        )

    def arrow(
        self,
        start: Point,
        end: Point,
        *,
        bend: float = 0,
        role: Role = Role.INK,
        width: float = 1.5,
        dashed: bool = False,
    ) -> Box:
        control, head = beside(start, end, 2 * bend), 5 + 2 * width
        box = self.curve(
            start, towards(end, control, 0.8 * head), bend, role=role, width=width, dashed=dashed
        )
        return Box.around([box, self.arrowhead(control, end, role=role, length=head)])

    def bracket(self, start: Point, end: Point, depth: float = 5, *, role: Role = Role.MUTED) -> Box:
        """A square bracket whose back lies `depth` pixels to the left of the way from start to end."""
        return self.line(start, beside(start, end, depth, 0), beside(start, end, depth, 1), end, role=role)

    def cross(self, box: Box, *, role: Role = Role.INK, width: float = 2) -> Box:
        corners = [box.point(anchor) for anchor in ("top-left", "bottom-right", "top-right", "bottom-left")]
        return self.path("M{}L{}M{}L{}", corners, stroke=role, width=width)
