"""One build, from start to finish. A failed or interrupted one leaves the last site as it was."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from lastmove.library.cache import FOLDER, Cache
from lastmove.library.catalogue import OWN
from lastmove.theory.errors import InputError

from .delivery import check_destination, deliver, state
from .site import Site
from .stamp import site_version

if TYPE_CHECKING:
    from lastmove.library.workshop import Workshop

    from .ledger import Built
    from .plugin import LastMovePlugin


class Report(NamedTuple):
    counts: dict[str, int]
    warnings: list[str]
    slowest: list[tuple[float, str]]  # of the figures that were drawn
    plugin: LastMovePlugin | None = None  # unless there was nothing to do


class _Stamp(NamedTuple):
    """The last build into a folder."""

    version: str
    files: dict[str, tuple[int, int] | None]
    counts: dict[str, int]


class _Record(NamedTuple):
    """What that build left there."""

    files: Mapping[str, tuple[int, int] | None] = {}
    built: Mapping[str, Built] = {}
    titles: str = ""  # a key for those in every page's navigation


def build_site(
    site: Site,
    folder: Path,
    *,
    use_cache: bool = True,
    strict: bool = False,
    for_preview: bool = False,
    progress: Callable[[int, int], None] | None = None,
    meanwhile: Callable[[], None] = lambda: None,
) -> Report:
    """`progress` and `meanwhile` are the `Workshop`'s."""
    check_destination(folder, site.docs, [site.root / OWN, *[site.root / FOLDER] * (not for_preview)])
    stamps = Cache(site.root / FOLDER / "sites.db" if use_cache else None)
    version, last = site_version(site), stamps.get(f"stamp {folder}")
    if last and not for_preview and (last.version, last.files) == (version, state(folder)):
        return Report(last.counts | {"drawn": 0}, [], [])

    from lastmove.library.workshop import Workshop

    with (
        _staging(site.root / FOLDER) as staged,
        Workshop(site.catalogue, use_cache=use_cache, progress=progress, meanwhile=meanwhile) as workshop,
    ):
        if workshop.cache.is_empty():
            workshop.workforce.start_early(2)  # they load while MkDocs does
        record = stamps.get(f"record {folder}") or _Record()
        # A preview sets later edits in the pages that this process holds, so it cannot share them out.
        plugin = _stage(site, staged, record, state(folder), workshop, alone=for_preview)
        warnings = sorted(plugin.warnings)
        if strict and warnings:
            raise InputError("\n".join(warnings))
        deliver(staged, plugin.ledger.kept, folder)
        edition, files = plugin.edition, state(folder)
        # A save during the build voids its record, and a page that drew a warning is left out of it.
        if plugin.transparent and version == site_version(Site(site.root)):
            warned = {
                page.file.dest_uri for page in plugin.pages if any(page.file.src_uri in w for w in warnings)
            }
            built = {name: entry for name, entry in plugin.ledger.files.items() if name not in warned}
            stamp = None if warnings else _Stamp(version, files, edition.counts)
            record = _Record(files, built, plugin.ledger.titles())
            stamps.put({f"record {folder}": record, f"stamp {folder}": stamp})
    return Report(edition.counts, warnings, edition.slowest(), plugin)


def _stage(
    site: Site, staged: Path, last: _Record, found: Mapping[str, object], workshop: Workshop, *, alone: bool
) -> LastMovePlugin:
    """Has MkDocs build whatever the last build's files, as they are found now, cannot supply."""
    from lastmove.library.workforce import cores

    from .crew import Crew
    from .ledger import Ledger
    from .plugin import run_mkdocs

    def run(intact: Mapping[str, Built]) -> LastMovePlugin:
        return run_mkdocs(site.config_file, staged, Ledger(intact, Crew(1 if alone else cores())), workshop)

    plugin = run(
        {
            name: built
            for name, built in last.built.items()
            if found.get(name) and found[name] == last.files.get(name)
        }
    )
    # Only rendering a page tells its title for sure, and by then the others were kept.
    kept_pages = any(page.file.dest_uri in plugin.ledger.kept for page in plugin.pages)
    return run({}) if kept_pages and plugin.ledger.titles() != last.titles else plugin


@contextmanager
def _staging(cache: Path) -> Iterator[Path]:
    """A place to build in, inside a temporary folder, held by one build at a time."""
    from filelock import FileLock

    with ExitStack() as held:
        parent = None
        with suppress(OSError):  # with no cache to write in, any temporary folder will do
            held.enter_context(FileLock(cache / "build.lock"))
            shutil.rmtree(cache / "staging", ignore_errors=True)  # what a killed build left
            (cache / "staging").mkdir()
            parent = cache / "staging"
        yield Path(held.enter_context(TemporaryDirectory(dir=parent)), "site")
