"""Essay files, each scanned only when its content is new. Scanning is most of what a query would do."""

from collections.abc import Mapping
from pathlib import Path

from lastmove.library.cache import FOLDER, Cache, digest, fingerprint
from lastmove.library.catalogue import PACKAGE

from .essay import Essay, Mistake
from .scanner import scan

# Read on import, so that a process which outlives an edit to the scanner names the one that it runs.
_SCANNER = [*sorted((PACKAGE / "publish").glob("*.py")), PACKAGE / "library" / "catalogue.py"]
_SCANNER_VERSION = fingerprint(b"".join(map(Path.read_bytes, _SCANNER)))


def read_essays(files: Mapping[str, str], root: Path | None, *, formulas: bool = True) -> dict[str, Essay]:
    """`files` has each essay's file by its path in the site. Scans are kept under `root`, if it is given."""
    contents = {path: _content(file) for path, file in files.items()}
    keys = {
        path: digest(_SCANNER_VERSION, formulas, path, fingerprint(content))
        for path, content in contents.items()
        if isinstance(content, bytes)
    }
    cache = Cache(root / FOLDER / "essays.db" if root else None)
    known = cache.get_many(keys.values())
    essays = {path: known.get(keys.get(path, "")) or _scan(contents[path], path, formulas) for path in files}
    if new := {key: essays[path] for path, key in keys.items() if key not in known}:
        cache.keep_only(set(keys.values()), spare_seconds=3600)
        cache.put(new)
    return essays


def _content(file: str) -> bytes | OSError:
    try:
        with open(file, "rb", buffering=0) as stream:
            return stream.readall()
    except OSError as error:
        return error


def _scan(content: bytes | OSError, path: str, formulas: bool) -> Essay:
    if isinstance(content, OSError):
        return Essay(path, mistakes=[Mistake(path, 1, f"This file cannot be read: {content.strerror}.")])
    try:
        return scan(content.decode("utf-8-sig"), path, formulas=formulas)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        return Essay(path, mistakes=[Mistake(path, line, "This file is not UTF-8. Save it again as UTF-8.")])
