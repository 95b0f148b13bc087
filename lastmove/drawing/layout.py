"""Pictures put together from pictures. Each function returns a new canvas and leaves its parts alone."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, zip_longest
from typing import Literal, Unpack, cast

from lastmove.theory.players import Player

from .canvas import Canvas, Paint
from .geometry import Anchor, Box
from .roles import Role, player_role
from .text import LARGE, NORMAL, SMALL, text_width, written

Part = Canvas | str | None  # a string becomes a label, and None is left out
PAGE_WIDTH = 640  # the most that fits an essay's column at full size


def label(text: object, role: Role = Role.INK, *, size: float = NORMAL, bold: bool = False) -> Canvas:
    canvas = Canvas()
    canvas.text(text, (0, 0), role=role, size=size, bold=bold)
    return canvas


def note(text: object) -> Canvas:
    """A small, quiet label."""
    return label(text, Role.MUTED, size=SMALL)


def player_heading(player: Player, text: object) -> Canvas:
    """A small heading in the player's colour. Its words should name the player too."""
    return label(text, player_role(player), size=SMALL, bold=True)


def sign(text: str) -> Canvas:
    """An operator such as + or =, to stand between pictures."""
    return label(text, Role.MUTED, size=LARGE)


def _canvases(parts: Iterable[Part]) -> list[Canvas]:
    return [label(part) if isinstance(part, str) else part for part in parts if part is not None]


def row(
    parts: Iterable[Part], gap: float = 16, align: Literal["top", "centre", "bottom"] = "centre"
) -> Canvas:
    canvas, x = Canvas(), 0.0
    for part in _canvases(parts):
        x = canvas.place(part, (x, 0), cast(Anchor, f"{align}-left".removeprefix("centre-"))).right + gap
    return canvas


def column(
    parts: Iterable[Part], gap: float = 10, align: Literal["left", "centre", "right"] = "centre"
) -> Canvas:
    canvas, y = Canvas(), 0.0
    for part in _canvases(parts):
        y = canvas.place(part, (0, y), cast(Anchor, f"top-{align}".removesuffix("-centre"))).bottom + gap
    return canvas


def wrap(
    parts: Iterable[Part],
    width: float = PAGE_WIDTH,
    gap: float = 16,
    align: Literal["top", "centre", "bottom"] = "bottom",
) -> Canvas:
    """Parts in as many centred rows as they need, evenly filled."""
    canvases = _canvases(parts)

    def broken(limit: float) -> list[list[Canvas]]:
        lines: list[list[Canvas]] = [[]]
        for part in canvases:
            if lines[-1] and sum(other.width + gap for other in lines[-1]) + part.width > limit:
                lines.append([])
            lines[-1].append(part)
        return lines

    count = len(broken(width))
    while count > 1 and width > 10 and len(broken(width - 10)) == count:
        width -= 10
    return column((row(line, gap, align) for line in broken(width)), gap)


def grid(
    rows: Sequence[Sequence[Part]],
    gap: tuple[float, float] = (16, 10),
    anchor: Anchor | Sequence[Anchor] = "centre",
    *,
    stand: int = 0,
) -> Canvas:
    """Parts in rows and columns, with one anchor for all or one for each column.

    The first `stand` rows stand on their floors, as boards over labels should. The cell in row r
    and column c becomes the spot (r, c).
    """
    cells = [[label(part) if isinstance(part, str) else part or Canvas() for part in line] for line in rows]
    boxes = [[cell.box for cell in line] for line in cells]
    widths = [max([box.width for box in line if box]) for line in zip_longest(*boxes)]
    heights = [max([box.height for box in line], default=0) for line in boxes]
    lefts = [0, *accumulate(width + gap[0] for width in widths)]
    tops = [0, *accumulate(height + gap[1] for height in heights)]
    canvas = Canvas()
    for r, line in enumerate(cells):
        for c, cell in enumerate(line):
            box = canvas.reserve(Box.sized(widths[c], heights[r], (lefts[c], tops[r]), "top-left"))
            side: Anchor = "bottom" if r < stand else anchor if isinstance(anchor, str) else anchor[c]
            canvas.place(cell, box.point(side), side, name=(r, c))
            canvas.spots[r, c] = box
    return canvas


def framed(part: Canvas, padding: float = 8, *, radius: float = 8, **paint: Unpack[Paint]) -> Canvas:
    """A picture on a rounded card. With no paint the card is unseen, and only takes up room."""
    canvas, box = Canvas(), part.box.grown(padding)
    if paint.get("fill") or paint.get("stroke"):
        canvas.rect(box, radius=radius, **paint)
    canvas.reserve(box)
    canvas.place(part)
    return canvas


def captioned(part: Canvas, *lines: Part, gap: float = 6) -> Canvas:
    """A picture over some lines. Plain strings are set small and muted."""
    below = [note(line) if isinstance(line, str) else line for line in lines]
    return column([part, column(below, 2)], gap)


def paragraph(
    text: object, width: float = 300, role: Role = Role.MUTED, *, size: float = SMALL, bold: bool = False
) -> Canvas:
    """Words wrapped into even, centred lines. A long value breaks at its outermost bars and commas."""
    words = written(text).split()
    space = text_width(" ", size, bold=bold)
    ends = [0, *accumulate(text_width(word, size, bold=bold) + space for word in words)]
    depths = [0, *accumulate(word.count("{") - word.count("}") for word in words)]
    # For each number of words, the least cost of setting them, and where the last line then starts.
    best = [(0.0, 0)]
    for stop in range(1, len(words) + 1):
        before_bar = stop < len(words) and words[stop].startswith("|")
        pause = 0.2 * words[stop - 1].endswith((",", ".", ":")) + 0.4 * words[stop - 1].count("|")
        awkward = 2 * max(0, depths[stop]) + 4 * before_bar - min(pause, 1.6)
        ways: list[tuple[float, int]] = []
        for start in reversed(range(stop)):
            slack = width - (ends[stop] - ends[start] - space)
            if slack < 0 and ways:
                break
            ways.append((best[start][0] + 3 + awkward + (slack / max(width, 1)) ** 2, start))
        best.append(min(ways))
    lines: list[str] = []
    while words:
        start = best[len(words)][1]
        lines.insert(0, " ".join(words[start:]))
        del words[start:]
    return column((label(line, role, size=size, bold=bold) for line in lines), 2)


def formula(text: object, width: float = 300, role: Role = Role.INK, *, bold: bool = True) -> Canvas:
    """A value or an equation at full size, wrapped if it must be."""
    return paragraph(text, width, role, size=NORMAL, bold=bold)


def arrow(text: object = "", role: Role = Role.MUTED, *, length: float = 36, down: bool = False) -> Canvas:
    """An arrow to stand between two parts, with a few words beside it."""
    canvas, words = Canvas(), label(text, role, size=SMALL)
    if down:
        canvas.arrow((0, 0), (0, length), role=role)
        canvas.place(words, (10, length / 2), "left")
    else:
        length = max(length, words.width + 8)
        canvas.arrow((0, 0), (length, 0), role=role)
        canvas.place(words, (length / 2, -6), "bottom")
    box = canvas.box  # keep the shaft in the middle, where rows and columns will put it
    canvas.reserve(Box(-box.right, 0, 0, 0) if down else Box(0, 0, 0, -box.top))
    return canvas


def rule(width: float, role: Role = Role.LINE) -> Canvas:
    canvas = Canvas()
    canvas.line((0, 0), (width, 0), role=role, width=1)
    return canvas


def swatch(fill: Role, side: float = 12) -> Canvas:
    canvas = Canvas()
    canvas.rect(Box.sized(side, side), radius=side // 4, fill=fill, stroke=Role.LINE, width=1)
    return canvas


def legend(entries: Mapping[str, Role | Canvas], width: float = PAGE_WIDTH) -> Canvas:
    """A key, for marks that cannot be labelled where they are. A role is shown as a swatch."""
    keys = [
        row([swatch(key) if isinstance(key, Role) else key, note(words)], 6) for words, key in entries.items()
    ]
    return wrap(keys, width, align="centre")
