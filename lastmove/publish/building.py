"""One build, from start to finish. A failed or interrupted one leaves the last site as it was."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from lastmove.library.cache import FOLDER, Cache
from lastmove.theory.errors import InputError

from .delivery import check_destination, deliver, state
from .site import Site
from .stamp import site_version

if TYPE_CHECKING:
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


def build_site(
    site: Site,
    folder: Path,
    *,
    use_cache: bool = True,
    strict: bool = False,
    for_preview: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    check_destination(folder, site.docs)
    stamps = Cache(site.root / FOLDER / "sites.db" if use_cache else None)
    version, last = site_version(site), stamps.get(f"stamp {folder}")
    if last and not for_preview and (last.version, last.files) == (version, state(folder)):
        return Report(last.counts | {"drawn": 0}, [], [])

    from lastmove.library.workshop import Workshop, cores

    with (
        _staging(site.root / FOLDER) as staged,
        Workshop(site.catalogue, use_cache=use_cache, progress=progress) as workshop,
    ):
        if workshop.cache.is_empty():
            workshop.start_early(cores())

        from .computing import figure_job
        from .crew import Crew
        from .ledger import Built, Ledger
        from .plugin import run_mkdocs

        recorded: tuple[dict[str, object], dict[str, Built]] = stamps.get(f"ledger {folder}") or ({}, {})
        files_then, built = recorded
        intact = {
            name: built[name]
            for name, seen in state(folder).items()
            if name in built and seen == files_then.get(name)
        }
        # A preview sets later edits in the pages that this process holds, so it builds them all.
        ledger = Ledger(intact, Crew(1 if for_preview else cores()))
        plugin = run_mkdocs(site.config_file, staged, ledger, workshop)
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
            stamps.put({f"ledger {folder}": (files, built), f"stamp {folder}": stamp})
    seconds = edition.workshop.seconds
    places = (place for used in edition.usage.values() for place in used.places)
    timed = [
        (seconds[job], str(place)) for place in places if (job := figure_job(place.placement)) in seconds
    ]
    return Report(edition.counts, warnings, sorted(timed, reverse=True), plugin)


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
