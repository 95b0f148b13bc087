"""Moving a finished build into the site's folder, touching only files that a build put there."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from lastmove.library.cache import write_atomically
from lastmove.theory.errors import InputError

MANIFEST = ".lastmove-files"


def _names(folder: Path) -> list[str]:
    skip = len(str(folder)) + 1
    found = (os.path.join(parent, name)[skip:] for parent, _, names in os.walk(folder) for name in names)
    return sorted(name.replace(os.sep, "/") for name in found)


def _listed(folder: Path) -> list[str]:
    with suppress(FileNotFoundError):
        names = (folder / MANIFEST).read_text(encoding="utf-8", errors="replace").splitlines()
        return [name for name in names if name and not os.path.isabs(name) and ".." not in name.split("/")]
    return []


def write_manifest(folder: Path, names: list[str] | None = None) -> None:
    """Lists the files that builds may replace or remove: by default, all that are not hidden."""
    names = [name for name in _names(folder) if not name.startswith(".")] if names is None else names
    write_atomically(folder / MANIFEST, "\n".join(names).encode())


def check_destination(folder: Path, docs: Path, reserved: list[Path]) -> None:
    if folder.is_relative_to(docs) or docs.is_relative_to(folder):
        raise InputError(f"The site cannot be built in {folder}, which would mix it with the essays.")
    if taken := [place for place in reserved if folder.is_relative_to(place)]:
        raise InputError(f"The site cannot be built in {folder}, because {taken[0]} has another use.")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"The site cannot be built in {folder}, which is a file.")
    if folder.exists() and not (folder / MANIFEST).exists() and any(n[0] != "." for n in os.listdir(folder)):
        raise InputError(
            f"{folder} holds files that Last Move did not build. Empty it, or choose another folder."
        )


def deliver(staged: Path, kept: set[str], folder: Path) -> None:
    """Makes the folder hold the staged files and the kept ones, and no other that a build put there."""
    new, old = [name for name in _names(staged) if name != MANIFEST], set(_listed(folder))
    names = {*new, *kept}
    if not names <= old:
        write_manifest(folder, sorted(names | old))  # first, so that an interruption orphans nothing
    for name in old - names:
        with suppress(OSError):
            (folder / name).unlink()
            os.removedirs((folder / name).parent)
    _move_into(staged, folder)
    write_manifest(folder, sorted(names))


def _move_into(source: Path, folder: Path) -> None:
    for entry in source.iterdir():
        target = folder / entry.name
        if entry.is_dir() and target.is_dir():
            _move_into(entry, target)
        elif entry.name != MANIFEST:
            shutil.move(entry, target)


def state(folder: Path) -> dict[str, tuple[int, int] | None]:
    """Enough about each delivered file to tell that it has not been touched since."""

    def seen(name: str) -> tuple[int, int] | None:
        with suppress(OSError):
            stat = os.stat(f"{folder}/{name}")
            return stat.st_size, stat.st_ctime_ns  # unlike the time of modification, this cannot be put back
        return None

    return {name: seen(name) for name in _listed(folder)}
