"""A canvas as SVG: inside a page, where the theme colours it, or as a file that stands alone."""

import re
from base64 import b64encode
from functools import cache, lru_cache
from html import escape
from math import ceil
from typing import Any

from lastmove.theory.errors import TooLarge

from .canvas import Attributes, Canvas, Mark
from .geometry import Box
from .roles import Role, Theme, colour
from .text import FAMILY, FONTS, NORMAL, SMALLEST_SHOWN, printable

MARGIN = 6
MAX_WIDTH, MAX_HEIGHT, MAX_MARKS = 1600, 2400, 20_000


@lru_cache(maxsize=20_000)
def _short(number: float) -> str:
    return f"{round(number, 1) + 0:g}"


def frame(canvas: Canvas) -> Box:
    """The part of the plane that the SVG shows, in whole pixels."""
    box = canvas.box.grown(MARGIN)
    return Box.sized(ceil(box.width - 1e-6), ceil(box.height - 1e-6), (box.left, box.top), "top-left")


def check_size(canvas: Canvas) -> None:
    """Refuses a picture that nobody could read."""
    if canvas.width > MAX_WIDTH or canvas.height > MAX_HEIGHT or len(canvas.marks) > MAX_MARKS:
        raise TooLarge(
            f"The picture would be {canvas.width:,.0f} × {canvas.height:,.0f} px "
            f"with {len(canvas.marks):,} marks. The limit is {MAX_WIDTH:,} × {MAX_HEIGHT:,} px "
            f"and {MAX_MARKS:,} marks, so ask for less."
        )


def mark_svg(mark: Mark, dx: float = 0, dy: float = 0) -> str:
    """One mark as an SVG element, moved by so much."""
    tag, points, attributes, content = mark
    blank = _blank(tag, attributes)
    if tag == "path":
        return blank.format(content.format(*[f"{_short(x + dx)},{_short(y + dy)}" for x, y in points]))
    [(x, y)] = points
    return blank.format(_short(x + dx), _short(y + dy), content and escape(content, quote=False))


@lru_cache(maxsize=4096)
def _blank(tag: str, attributes: Attributes) -> str:
    """An element with gaps for its place and text. Marks repeat their looks, and svgwrite is slow."""
    drawing, place = _factory(), ("{0}", "{1}")
    if tag == "text":
        made = drawing.text("{2}", place)
    else:
        made = drawing.path("{0}") if tag == "path" else getattr(drawing, tag)(place)
    made.attribs.update({name: v if isinstance(v, str) else _short(v) for name, v in attributes})
    return str(made.tostring()).replace(" />", "/>")


@cache
def _factory() -> Any:
    import svgwrite

    # Validation would take most of the time, and it rejects role and var().
    return svgwrite.Drawing(debug=False)


def inline_svg(canvas: Canvas, title: str, description: str, box: Box | None = None) -> str:
    """SVG for a page. It has no ids, so any number of them can share one."""
    box = box or frame(canvas)
    sizes = [float(dict(mark.attributes)["font-size"]) for mark in canvas.marks if mark.tag == "text"]
    least_width = ceil(box.width * SMALLEST_SHOWN / min(sizes, default=1.5 * NORMAL))
    size = _short(box.width), _short(box.height), min(least_width, round(box.width))
    words = (escape(printable(text), quote=False) for text in (title, description))
    marks = "".join([mark_svg(mark, -box.left, -box.top) for mark in canvas.marks])
    return f"{_opening().format(*size, *words)}{marks}</svg>"


@cache
def _opening() -> str:
    """What comes before the marks, with gaps for the width, height, least width, title and description."""
    root = _factory().svg(size=("{0}", "{1}"))
    root.attribs.update(
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "role": "img",
            "viewBox": "0 0 {0} {1}",
            "style": "--lm-width:{0}px;min-width:{2}px",
            "fill": "none",
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
            "text-anchor": "middle",
            "font-family": f"'{FAMILY}',sans-serif",
        }
    )
    root.set_desc("{3}", "{4}")
    return str(root.tostring()).removesuffix("</svg>")


@cache
def font_css(bold: bool) -> str:
    """A font face with its file inside it."""
    data = b64encode((FONTS / ("bold.woff2" if bold else "regular.woff2")).read_bytes()).decode()
    weight = "bold" if bold else "normal"
    return f"@font-face{{font-family:'{FAMILY}';font-weight:{weight};src:url(data:font/woff2;base64,{data})}}"


def standalone_svg(inline: str, theme: Theme = "light") -> str:
    """The same picture with its colours, its paper and its font written into it."""
    faces = font_css(False) * ("<text" in inline) + font_css(True) * ('font-weight="bold"' in inline)
    paper = f'<rect width="100%" height="100%" fill="{Role.PAPER.css}"/>'
    svg = inline.replace("</desc>", f"</desc><style>{escape(faces, quote=False)}</style>{paper}", 1)

    # On a slide or in a paper, the site's cream would show as a box.
    colours = {role.value: colour(role, theme) for role in Role} | (
        {"paper": "#ffffff"} if theme == "light" else {}
    )

    def literal(tag: re.Match[str]) -> str:
        return re.sub(r"var\(--lm-([\w-]+)\)", lambda name: colours[name[1]], tag[0])

    return re.sub(r"<[^>]*>", literal, svg)
