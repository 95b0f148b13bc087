"""The one reader of essays: it finds figures and computed spans, and leaves tokens in their place."""

import re
from typing import NamedTuple

from .essay import CLOSE, OPEN, Essay
from .fences import read_fence
from .prose import awaited_ending, read_prose

MAX_LENGTH = 2_000_000
MAX_QUOTING = 20  # block quotes within block quotes

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=\s*[\w\"'#-])(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)", re.S)
_OPENS_BLOCK = re.compile(r"(?:[-*+]|\d{1,9}[.)]|:|\[\^[^\]]+\]:) +|(?:!!!|\?\?\?\+?|===[!+]*) *\S")
_FENCE = re.compile(r"((?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})\s*(.*)")
_FIGURE = re.compile(r"\{?\s*\.?figure\b\s*\}?\s*(.*)", re.I)
_CROWDED_FIGURE = re.compile(r"[-*+>:\d.) ]+(```|~~~) *figure", re.I)
_HTML_BLOCK = re.compile(r"<(/?)(?:details|div|section|aside)\b", re.I)
_BARE_DETAILS = re.compile(r"^( *<details\b)(?![^>]*\bmarkdown\b)", re.I)


class _Container(NamedTuple):
    """An open list item, admonition or tab."""

    least: int  # lines indented this far are inside it, as other Markdowns allow
    content: int  # where Python-Markdown wants them


def scan(text: str, path: str, *, formulas: bool = True) -> Essay:
    essay = Essay(path, formulas)
    if len(text) > MAX_LENGTH:
        essay.complain(1, f"This essay is longer than the limit of {MAX_LENGTH:,} characters.")
        return essay
    text = re.sub(r"\r+\n|\r", "\n", text.removeprefix("\ufeff"))
    if stray := re.search(f"[\0{OPEN}{CLOSE}]", text):
        advice = "Save the file again as UTF-8." if stray[0] == "\0" else "Write it as an HTML entity."
        essay.complain(
            text.count("\n", 0, stray.start()) + 1, f"U+{ord(stray[0]):04X} cannot be used. {advice}"
        )
        return essay
    start = 0
    if front := _FRONT_MATTER.match(text):
        essay.front_matter, start = (
            (front[1], front.end()) if re.search(r"(?m)^[\"']?[\w-]+[\"']? *:", front[1]) else ("", 0)
        )
    lines = text[start:].expandtabs(4).split("\n")
    essay.markdown = "\n".join(_Blocks(essay, lines, text.count("\n", 0, start) + 1, 0).read())
    return essay


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" \u00a0"))


class _Blocks:
    """Walks lines, knowing just enough Markdown to tell prose from fences, code and comments."""

    def __init__(self, essay: Essay, lines: list[str], first_line: int, quoting: int) -> None:
        self.essay, self.lines, self.first_line, self.quoting = essay, lines, first_line, quoting
        self.at = 0
        self.written: list[str] = []
        self.paragraph: list[str] = []
        self.containers = [_Container(0, 0)]
        self.html_depth = 0
        self.in_formula = False  # whose lines may start like a list or a table
        self.never_closed: set[str] = set()  # so that looking for an end fails only once

    def read(self) -> list[str]:
        while self.at < len(self.lines):
            line = self.lines[self.at]
            indent, text = _indent(line), line.strip()
            if not text:
                self.copy(self.at + 1)
                continue
            fence = _FENCE.fullmatch(text)
            if not self.paragraph or fence or _OPENS_BLOCK.match(text):
                while indent < self.containers[-1].least:
                    self.containers.pop()
            if indent >= self.containers[-1].content + 4 and not self.paragraph and not self.html_depth:
                self.copy(self.at + 1)  # indented code
            elif text.startswith(">") and self.quoting < MAX_QUOTING:
                self.quotation(indent)
            elif not (fence and self.fence(fence, indent)):
                self.prose(line, text, indent)
        self.flush()
        return self.written

    def flush(self) -> None:
        if self.paragraph:
            line = self.first_line + self.at - len(self.paragraph)
            self.written += read_prose(self.essay, "\n".join(self.paragraph), line).split("\n")
            self.paragraph, self.in_formula = [], False

    def copy(self, end: int) -> None:
        self.flush()
        self.written += self.lines[self.at : end]
        self.at = end

    def open_container(self, indent: int) -> None:
        self.containers.append(_Container(indent + 2, self.containers[-1].content + 4))

    def prose(self, line: str, text: str, indent: int) -> None:
        if _OPENS_BLOCK.match(text) and not self.in_formula:
            self.flush()
            self.open_container(indent)
        if _CROWDED_FIGURE.fullmatch(text):
            self.essay.complain(self.first_line + self.at, "Start this figure on a line of its own.")
        self.in_formula ^= text.count("$$") == 1 and (self.in_formula or text.startswith("$$"))
        if text.startswith("<"):
            line = _BARE_DETAILS.sub(r'\1 markdown="1"', line)
            for closing in _HTML_BLOCK.findall(text):
                self.html_depth = max(0, self.html_depth + (-1 if closing else 1))
        self.paragraph.append(line)
        self.at += 1
        # A comment or raw block runs over blank lines and fences alike.
        while "<" in line and (ending := awaited_ending(line)) and ending not in self.never_closed:
            end = next((n for n in range(self.at, len(self.lines)) if ending in self.lines[n].lower()), None)
            if end is None:
                self.never_closed.add(ending)
                break
            self.paragraph += self.lines[self.at : end + 1]
            self.at, line = end + 1, self.lines[end]
        if text.startswith("#"):
            self.flush()
            if not self.essay.heading and (heading := re.match(r"#(?!#)(.*)", self.written[-1])):
                self.essay.heading = heading[1].strip(" #")
        elif len(self.paragraph) == 2 and not text.strip("="):  # a title, underlined
            self.flush()
            self.essay.heading = self.essay.heading or self.written[-2].strip()
        elif text.startswith("|") and text.endswith("|") and not self.in_formula:
            self.flush()  # a stray backtick in one row of a table does not reach into the next

    def quotation(self, indent: int) -> None:
        self.flush()
        start, inside = self.at, []
        while self.at < len(self.lines) and self.lines[self.at].lstrip().startswith(">"):
            inside.append(self.lines[self.at].lstrip()[1:].removeprefix(" "))
            self.at += 1
        read = _Blocks(self.essay, inside, self.first_line + start, self.quoting + 1).read()
        self.written += [f"{' ' * indent}> {line}" for line in read]

    def closing_line(self, ticks: str, is_figure: bool) -> int | None:
        for index in range(self.at + 1, len(self.lines)) if ticks not in self.never_closed else ():
            text = self.lines[index].strip()
            if text.startswith(ticks):
                if not text.strip(ticks[0]):
                    return index
                if is_figure:  # another fence opens, so this one was never closed
                    return None
        self.never_closed.add(ticks)
        return None

    def fence(self, opening: re.Match[str], indent: int) -> bool:
        """Reads a fenced block, if this line really opens one."""
        marker, ticks, info = opening.groups("")
        figure, line = _FIGURE.fullmatch(info), self.first_line + self.at
        end = self.closing_line(ticks, bool(figure))
        if end is None:
            if figure:
                self.essay.complain(
                    line, f"This figure is never closed. End it with {ticks} on a line of its own."
                )
            return False
        body = self.lines[self.at + 1 : end]
        if not figure:
            if re.fullmatch(r"fig\w*|f[a-z]{4,5}", info, re.I) and re.match(
                r"\s*use\s*:", "".join(body[:1]), re.I
            ):
                self.essay.complain(line, f"'{info}' is not a kind of block. Did you mean 'figure'?")
            self.copy(end + 1)
            return True
        self.flush()
        if figure[1]:
            self.essay.complain(line, f"Put '{figure[1]}' on a line of its own, as 'key: text'.")
        margin = " " * self.containers[-1].content
        token = read_fence(self.essay, body, line)
        # After two blank lines, Markdown would take the figure out of its footnote or definition.
        gap = [""] if not marker and "".join(self.written[-1:]).strip() else []
        self.written += [*gap, margin + marker + token, ""]
        if marker:
            self.open_container(indent)
        self.at = end + 1
        return True
