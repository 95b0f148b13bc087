"""Waiting for the author to save."""

import sys
from collections.abc import Iterator
from pathlib import Path
from time import monotonic

from watchfiles import DefaultFilter, watch

from lastmove.library.catalogue import BUILT_IN, PACKAGE

from .markup import site_src
from .site import Site, theme_folders
from .stamp import PUBLISHER


class Superseded(Exception):
    """There is a newer save than the one being worked on."""


class Saves:
    """The files that the author saves, from the moment that this is made."""

    def __init__(self, site: Site) -> None:
        self._changes, self._pending = _changes(site), set[Path]()
        self._pending |= next(self._changes)  # which turns the watch on
        self._taken, self.patience = monotonic(), 0.0

    def wait(self) -> set[Path]:
        while not self._pending:
            self._pending = next(self._changes)
        files, self._pending, self._taken = self._pending, set(), monotonic()
        return files

    def give_way(self) -> None:
        """Raises `Superseded` if there is a newer save, which may be the one to mend an endless figure."""
        self._pending |= next(self._changes)
        if self._pending and (waited := monotonic() - self._taken) > self.patience:
            self.patience = 2 * waited  # so that a build which itself saves files still comes to an end
            raise Superseded


def _changes(site: Site) -> Iterator[set[Path]]:
    """The files of each save that could matter, or none after a short wait."""
    folders = {site.root, site.docs, PACKAGE, BUILT_IN, site_src(), *theme_folders(site.config_file)}
    folders |= {target.parent for target in site.links.values()}
    outermost = [f for f in folders if f.is_dir() and not any(f.is_relative_to(o) for o in folders - {f})]
    ordinary = DefaultFilter(ignore_dirs=[])

    def matters(path: Path) -> bool:
        parts = path.relative_to(next(folder for folder in outermost if path.is_relative_to(folder))).parts
        hidden = any(part.startswith((".", "__pycache__")) for part in parts)
        return not hidden and not path.is_relative_to(site.output) and path.suffix != ".log"

    for changes in watch(
        *outermost, step=5, rust_timeout=100, yield_on_timeout=True, ignore_permission_denied=True,
        watch_filter=lambda change, path: ordinary(change, path) and matters(Path(path)),
    ):  # fmt: skip
        yield {Path(path) for _, path in changes}


def publisher_changed(files: set[Path]) -> bool:
    """Whether any is code that this process runs itself, such as a hook, and not through its workers."""
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    if any(str(file) in loaded for file in files):
        return True
    inside = (file.relative_to(PACKAGE.parent) for file in files if file.is_relative_to(PACKAGE))
    return any(".".join(file.parts).startswith(PUBLISHER) and file.suffix == ".py" for file in inside)
