"""What each file of a site was made from, so that the next build can leave it where it is."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from lastmove.library.cache import digest

from .crew import Crew

SEARCH_INDEX = "search/search_index.json"


class Built(NamedTuple):
    """A file's key and, for a page, what the rest of the site needs to know about it."""

    key: str
    title: str | None = None
    meta: Mapping[str, Any] = {}
    anchors: set[str] | None = None
    links: Mapping[str, dict[str, str]] = {}  # to anchors in other pages
    search: str = ""  # its entries in the search index, as JSON


class Ledger:
    """Each file is kept, or built by this process, or left to another of the crew."""

    def __init__(self, intact: Mapping[str, Built], crew: Crew) -> None:
        self.intact, self.crew = intact, crew
        self.files: dict[str, Built] = {}
        self.kept: set[str] = set()
        self.own: set[str] = set()  # this process's part of what was shared out
        self._shared: set[str] = set()

    def enter(self, name: str, key: str) -> None:
        if name in self.intact and self.intact[name].key == key:
            self.kept.add(name)
        self.files[name] = self.intact[name] if name in self.kept else Built(key)

    def share_out(self, names: Iterable[str]) -> None:
        """Divides those of the entered files that are not kept. The leader builds all the rest."""
        stale = [name for name in names if name in self.files and name not in self.kept]
        self._shared, self.own = set(stale), set(self.crew.share(stale))

    def is_built_here(self, name: str) -> bool:
        return name in self.own or not (self.crew.is_helper or name in self.kept or name in self._shared)

    def pool(self, pages: Mapping[str, Built]) -> None:
        """Enters the pages that this process has read, and learns of those that the others have."""
        for entries in self.crew.pool(pages):
            self.files |= entries

    def titles(self) -> str:
        return digest(sorted((name, str(built.title)) for name, built in self.files.items() if built.title))

    def close(self, site_dir: Path, pages: Mapping[str, str]) -> None:
        """Gives the search index every page, whenever and wherever it was built. `pages` has their URLs."""
        file, entries = site_dir / SEARCH_INDEX, defaultdict(list)
        index = json.loads(file.read_bytes()) if file.exists() else {}
        for entry in index.get("docs", ()):
            entries[entry["location"].partition("#")[0]].append(entry)
        own = {name: _compact(entries[url])[1:-1] for name, url in pages.items() if name in self.own}
        for searches in self.crew.gather(own):
            self.files |= {name: self.files[name]._replace(search=text) for name, text in searches.items()}
        if index:
            docs = ",".join(filter(None, (self.files[name].search for name in pages)))
            file.write_text(f'{{"config":{_compact(index["config"])},"docs":[{docs}]}}', encoding="utf-8")


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
