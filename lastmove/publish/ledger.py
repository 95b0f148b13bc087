"""What each file of a site was made from, so that the next build can leave it where it is."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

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
    def __init__(self, intact: Mapping[str, Built]) -> None:
        self.intact = intact
        self.files: dict[str, Built] = {}
        self.kept: set[str] = set()
        self._search_settings = ""

    def keeps(self, name: str, key: str) -> bool:
        """Enters a file, and says whether the site already has it."""
        if name in self.intact and self.intact[name].key == key:
            self.kept.add(name)
        self.files[name] = self.intact[name] if name in self.kept else Built(key)
        return name in self.kept

    def add_search_entries(self, site_dir: Path, urls: Mapping[str, str]) -> None:
        """Enters what the search plugin made of the pages just built. `urls` has each one's, by its name."""
        entries = defaultdict(list)
        if (file := site_dir / SEARCH_INDEX).exists():
            index = json.loads(file.read_bytes())
            self._search_settings = _compact(index["config"])
            for entry in index["docs"]:
                entries[entry["location"].partition("#")[0]].append(entry)
        for name, url in urls.items():
            self.files[name] = self.files[name]._replace(search=_compact(entries[url])[1:-1])

    def write_search_index(self, site_dir: Path, pages: Iterable[str]) -> None:
        """The index of all the pages, whenever and wherever they were built."""
        if self._search_settings:
            docs = ",".join(filter(None, (self.files[name].search for name in pages)))
            index = f'{{"config":{self._search_settings},"docs":[{docs}]}}'
            (site_dir / SEARCH_INDEX).write_text(index, encoding="utf-8")


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
