"""The Markdown extension. Under the plugin it fills in tokens; alone, it also scans and draws."""

import re
from html import escape
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions import Extension
from markdown.extensions.md_in_html import MarkdownInHtmlExtension
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from .computing import Computed
from .essay import CLOSE, OPEN, TOKEN, Essay
from .glossary import Glossary
from .markup import PICTURE

_FIGURE_LINE = re.compile(f"^ *{OPEN}P([0-9]+){CLOSE} ?(.*)", re.M)

_IN_ATTRIBUTE = re.compile(r'(?:!\[[^\]]*|\]\(\S+ "[^"]*)\Z')  # an image's description, or a link's title


class LastMoveExtension(Extension):
    """`hosted` means that someone else sets `computed` and `root` before each page, and splices after."""

    def __init__(self, *, hosted: bool = False, **settings: Any) -> None:
        super().__init__(**settings)
        self.hosted, self.computed, self.root = hosted, Computed(Essay("")), ""
        self.glossary = Glossary()

    def extendMarkdown(self, md: Markdown) -> None:
        if not self.hosted:
            md.preprocessors.register(_Scan(self), "lastmove", 35)  # before anything shifts the lines
        if "markdown_block" not in md.parser.blockprocessors:  # for Markdown inside <details>
            MarkdownInHtmlExtension().extendMarkdown(md)
        md.parser.blockprocessors.register(_Figures(md, self), "lastmove", 82)  # inside lists and definitions
        md.inlinePatterns.register(_Tokens(md, self), "lastmove", 200)
        md.treeprocessors.register(_FirstUses(md, self), "lastmove", 12)  # after the inline patterns
        md.postprocessors.register(_Finish(md, self), "lastmove", 1)

    def figure(self, index: int, words: str) -> Element:
        """A figure with its caption, and a place kept for its picture."""
        placement, play = self.computed.essay.placements[index], self.computed.figures[index]["play"]
        attributes = {"id": placement.id, "class": "lm-figure", "data-generator": placement.generator}
        if play:
            attributes |= {"data-play": f"{self.root}assets/play/", "data-position": play["position"]}
        figure = Element("figure", attributes)
        SubElement(figure, "div", {PICTURE: str(index)})
        caption = SubElement(figure, "figcaption")
        number = SubElement(caption, "span", {"class": "lm-number"})
        number.text = AtomicString(f"Figure\u00a0{placement.number}")
        if words:
            number.tail, SubElement(caption, "span").text = AtomicString(" "), words
        return figure


class _Scan(Preprocessor):
    def __init__(self, extension: LastMoveExtension) -> None:
        super().__init__()
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        from .standalone import compute_alone

        self.extension.computed = compute_alone("\n".join(lines))
        return self.extension.computed.essay.source.removeprefix("\n").split("\n")


class _Figures(BlockProcessor):
    def __init__(self, md: Markdown, extension: LastMoveExtension) -> None:
        super().__init__(md.parser)
        self.extension = extension

    def test(self, parent: Element, block: str) -> bool:
        return block.lstrip().startswith(f"{OPEN}P")

    def run(self, parent: Element, blocks: list[str]) -> None:
        line = _FIGURE_LINE.match(block := blocks.pop(0).lstrip())
        assert line
        parent.append(self.extension.figure(int(line[1]), line[2]))
        blocks[:0] = filter(str.strip, [block[line.end() :]])


class _Tokens(InlineProcessor):
    def __init__(self, md: Markdown, extension: LastMoveExtension) -> None:
        super().__init__(f"{OPEN}([SRF])([0-9]+){CLOSE}", md)
        self.extension = extension

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element | str, int, int]:  # type: ignore[override]
        computed, index = self.extension.computed, int(m[2])
        if m[1] == "R":
            return computed.references[index], *m.span()
        if m[1] == "F" and _IN_ATTRIBUTE.search(data, max(0, m.start() - 500), m.start()):
            return computed.plain(m[0]), *m.span()
        if m[1] == "F":
            return self.md.htmlStash.store(
                f'<span class="lm-math">{computed.formulas[index]}</span>'
            ), *m.span()
        fact = computed.spans[index]
        span = Element("span", {"class": "lm-value" if fact["kind"] in ("value", "position") else "lm-fact"})
        span.text = AtomicString(fact["text"])
        return span, *m.span()


class _FirstUses(Treeprocessor):
    def __init__(self, md: Markdown, extension: LastMoveExtension) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, root: Element) -> None:
        self.extension.glossary.link_first_uses(root, self.extension.computed.essay.path)


class _Finish(Postprocessor):
    """Fills in the tokens inside raw HTML, which Markdown never looked at."""

    def __init__(self, md: Markdown, extension: LastMoveExtension) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, text: str) -> str:
        if OPEN in text:
            text = TOKEN.sub(self.plain, _FIGURE_LINE.sub(self.figure, text))
        if self.extension.hosted:
            return text
        from .standalone import finish_alone

        return finish_alone(text, self.extension.computed)

    def figure(self, line: re.Match[str]) -> str:
        return str(self.md.serializer(self.extension.figure(int(line[1]), line[2])))

    def plain(self, token: re.Match[str]) -> str:
        computed, index = self.extension.computed, int(token[2])
        if token[1] == "F":
            return computed.formulas[index]
        return escape(computed.spans[index]["text"] if token[1] == "S" else computed.references[index])


makeExtension = LastMoveExtension
