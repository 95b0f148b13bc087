"""The code that a result can depend on, found by reading imports and never by tracing a run.

Tracing would miss whatever lies behind a warm memo. One graph keys the cache and answers `blast`.
"""

import ast
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from lastmove.theory.symbols import loosely

from .cache import FOLDER, Cache, digest, fingerprint
from .catalogue import OWN, PACKAGE, Catalogue, files_under

RULES, BOARDS = "lastmove.rules", "lastmove.drawing.boards"
FONTS, READS_FONTS = PACKAGE / "drawing" / "fonts", "lastmove.drawing.text"
ONLY_CHECKS_TYPES = "lastmove.library.parameters"  # which every figure runs, and which brings in no game
Modules = frozenset[str]
_DEFINITION = re.compile(rb"^(?:@|def |class )", re.M)
_SAME_DIGITS = str.maketrans("123456789", "0" * 9)


def _parsed(text: bytes, *, whole: bool) -> ast.AST:
    """A module's tree: whole, or as far as its last import, which is seldom far."""
    end = None if whole else _DEFINITION.search(text, max(0, text.rfind(b"import")))
    for part in [text[: end.start()], text] if end else [text]:  # the cut may have been in a string
        with suppress(SyntaxError, ValueError):
            return ast.parse(part)
    return ast.Pass()  # importing it will report the mistake


def _mentions(module: str, is_package: bool, tree: ast.AST) -> tuple[list[str], list[str]]:
    """The names that a module imports, and the strings in it that could be positions."""
    package = module.split(".") if is_package else module.split(".")[:-1]
    imports, strings = [], []
    waiting: list[ast.AST] = [tree]
    while waiting:
        match node := waiting.pop():
            case ast.Name() | ast.Raise() | ast.keyword("examples") | ast.Expr(ast.Constant()):
                pass  # messages, examples and docstrings draw nothing
            case ast.Constant(str(string)):
                strings.append(string)
            case ast.Import(names):
                imports += [alias.name for alias in names]
            case ast.ImportFrom(name, names, level):
                base = ".".join(filter(None, [*(package[: len(package) + 1 - level] if level else []), name]))
                imports += [base, *(f"{base}.{alias.name}" for alias in names)]
            case _:
                waiting += ast.iter_child_nodes(node)
    return imports, strings


class Dependencies:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self.sources = catalogue, catalogue.sources
        self.games = {
            module.removeprefix(f"{RULES}.").replace("_", "-"): module
            for module, source in self.sources.items()
            if module.startswith(f"{RULES}.") and b"\n@ruleset" in source.text
        } | catalogue.own_games
        self._game_words = re.compile(
            rf"(?<![a-z])(?=({'|'.join(sorted(self.games, key=len)[::-1])})(?![a-z]))"
        )
        self._hashes = {module: fingerprint(source.text) for module, source in self.sources.items()}
        own = files_under(catalogue.own) if catalogue.own else []
        self._own_data = [path for path in own if path.suffix != ".py" and path.is_file()]
        self._fonts = files_under(FONTS)
        # Read now, like the code: a hash taken after a worker has read the file could be of a later version.
        self._data = {
            path: (str(path.relative_to(home)), fingerprint(path.read_bytes()))
            for home, paths in ((catalogue.root, self._own_data), (FONTS, self._fonts))
            for path in paths
        }
        self._cached_needs, self._cached_closure = cache(self._needs), cache(self._closure)
        self._games_in: dict[str, Modules] = {}
        self._versions: dict[Modules, str] = {}

    def games_in(self, text: str) -> Modules:
        """The modules of the games that a piece of notation names."""
        words = text.translate(_SAME_DIGITS)  # so that positions of one game share an answer
        if words not in self._games_in:
            self._games_in[words] = frozenset(self.games[w] for w in self._game_words.findall(loosely(words)))
        return self._games_in[words]

    @cached_property
    def _graph(self) -> dict[str, list[str]]:
        """Each module's direct dependencies. Parsing is slow, so the last reading of each file is kept."""
        store = Cache(self.catalogue.root / FOLDER / "imports.db" if self.catalogue.is_site else None)
        known, read = store.get("imports") or {}, {}
        graph = {}
        for module, (path, text) in self.sources.items():
            games = sorted(self.games) if module in self.catalogue.generator_sources else []
            key = digest(module, path.name, self._hashes[module], self._hashes[__name__], games)
            if key not in known:
                tree = _parsed(text, whole=bool(games))
                imports, strings = _mentions(module, path.name == "__init__.py", tree)
                named = self.games_in("\n".join(strings)) if games else ()
                read[key] = sorted({*imports, *named})
            else:
                read[key] = known[key]
            graph[module] = [name for name in read[key] if name in self.sources]
        if read != known:
            store.put({"imports": read})
        in_data = self.games_in("\n".join(path.read_text("utf-8", "replace") for path in self._own_data))
        for module in self.catalogue.own_sources:
            graph[module] += in_data
        return graph

    @cached_property
    def _own_painters(self) -> dict[str, list[str]]:
        """The site's painters, by the module of the game that they paint, or "" if that is built in."""
        painters: dict[str, list[str]] = {}
        for painter, kinds in self.catalogue.own_painters.items():
            for kind in kinds:
                defines = re.compile(rb"^class %s[(:]" % kind, re.M).search
                homes = [module for module, (_, text) in self.catalogue.own_sources.items() if defines(text)]
                for home in homes or [""]:
                    painters.setdefault(home, []).append(painter)
        return painters

    def _painters(self, modules: Iterable[str]) -> Iterator[str]:
        for module in modules:
            parent, _, name = module.rpartition(".")
            yield from [f"{BOARDS}.{name}"] * (parent in (RULES, "lastmove.theory"))
            yield from self._own_painters.get(module, ())

    def _needs(self, module: str, painted: bool) -> Modules:
        """What a module brings in directly."""
        parent = module.rpartition(".")[0]
        # The top package's `solve` and `draw` run only where it is imported by name.
        needed = self._graph[module] + [parent] * (parent != "lastmove")
        if painted and module != ONLY_CHECKS_TYPES:
            needed += list(self._painters(needed))
        return frozenset(self.sources.keys() & needed)

    def _closure(self, start: Modules, painted: bool) -> Modules:
        painters = [*self._painters(start), *self._own_painters.get("", [])] if painted else []
        found: set[str] = set()
        new = self.sources.keys() & {*start, *painters}
        while new:
            found |= new
            new = set().union(*[self._cached_needs(module, painted) for module in new]) - found
        return frozenset(self.sources if "lastmove" in found else found)  # `lastmove.draw` reaches them all

    def closure(self, modules: Iterable[str], *, painted: bool) -> Modules:
        """All that the modules import and, for a picture, the painters of the games among them."""
        return self._cached_closure(frozenset(modules), painted)

    def data_files(self, modules: Modules) -> list[Path]:
        """The other files that the modules may read: fonts, and whatever a site keeps with its generators."""
        own = self._own_data if any(module.partition(".")[0] == OWN for module in modules) else []
        return own + self._fonts * (READS_FONTS in modules)

    def modules_reading(self, files: set[Path]) -> Modules:
        """The modules that are among these files, or that may read one of them."""
        found = {module for module, source in self.sources.items() if source.path in files}
        if any(file.is_relative_to(self.catalogue.root / OWN) and file.suffix != ".py" for file in files):
            found |= self.catalogue.own_sources.keys()
        if any(file.is_relative_to(FONTS) for file in files):
            found.add(READS_FONTS)
        return frozenset(found)

    def version(self, modules: Modules) -> str:
        """A key for the content of the modules, their data and the installed libraries."""
        if modules not in self._versions:
            data = [self._data[path] for path in self.data_files(modules)]
            code = sorted((module, self._hashes[module]) for module in modules)
            self._versions[modules] = digest(code, data, self.installed)
        return self._versions[modules]

    def unchanged(self, groups: Iterable[Modules]) -> set[Modules]:
        """Those that are still as they were read. Of the others, there is no telling which version ran."""
        now = Dependencies(Catalogue(self.catalogue.root))
        present = (modules for modules in set(groups) if modules <= now.sources.keys())
        return {modules for modules in present if now.version(modules) == self.version(modules)}

    @cached_property
    def installed(self) -> str:
        """Python's version and every library's, which the names of their metadata folders give."""
        names = (name for folder in sys.path if os.path.isdir(folder) for name in os.listdir(folder))
        return digest(sys.version, sorted({name for name in names if name.endswith(".dist-info")}))
