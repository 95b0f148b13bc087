"""Results by key, in one SQLite file. Anything missing or damaged is simply worked out again."""

import os
import pickle
import sqlite3
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any
from zlib import crc32

FOLDER = Path(".cache", "lastmove")
FOLDER_VARIABLE = "LASTMOVE_CACHE"  # how a build tells its workers where heavy results go
_KEYS_AT_ONCE = 5000


def digest(*parts: object) -> str:
    """A key that changes when any part does. The parts' reprs must not vary between runs."""
    return fingerprint(repr(parts).encode())


def fingerprint(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()


def write_atomically(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one, even if the writer is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    draft.write_bytes(data)
    draft.replace(path)


def _seal(key: str, data: bytes) -> int:
    return crc32(data, crc32(key.encode()))


class Cache:
    """With no file, it keeps nothing."""

    def __init__(self, file: Path | None) -> None:
        self.file = file

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """The database. Trouble with it ends the `with` block quietly, since it costs only time."""
        with closing(self._connect()) as database:
            try:
                with database:
                    yield database
            except sqlite3.OperationalError:
                pass  # busy, full or read-only
            except sqlite3.DatabaseError:
                self._drop()

    def _connect(self) -> sqlite3.Connection:
        for file in [self.file] * 2 if self.file else ():
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                if not (ignore := file.with_name(".gitignore")).exists():
                    ignore.write_text("*\n")
                database = sqlite3.connect(file, timeout=30)
                database.executescript("PRAGMA synchronous = OFF; PRAGMA page_size = 16384")
                database.execute("CREATE TABLE IF NOT EXISTS kept (key PRIMARY KEY, written, seal, data)")
                return database
            except (OSError, ValueError, sqlite3.Error):
                self._drop()
        return sqlite3.connect(":memory:")  # which has no table, and so finds and keeps nothing

    def _drop(self) -> None:
        with suppress(OSError):
            if self.file:
                self.file.unlink()

    def is_empty(self) -> bool:
        with self._opened() as database:
            return not database.execute("SELECT 1 FROM kept LIMIT 1").fetchone()
        return True

    def get_many(self, keys: Collection[str]) -> dict[str, Any]:
        found, wanted = {}, list(keys)
        with self._opened() as database:
            for start in range(0, len(wanted), _KEYS_AT_ONCE):
                some = wanted[start : start + _KEYS_AT_ONCE]
                query = f"SELECT key, seal, data FROM kept WHERE key IN ({','.join('?' * len(some))})"
                for key, seal, data in database.execute(query, some):
                    if isinstance(data, bytes) and seal == _seal(key, data):
                        found[key] = pickle.loads(data)
        return found

    def get(self, key: str) -> Any:
        return self.get_many([key]).get(key)

    def put(self, entries: Mapping[str, object]) -> None:
        packed = ((key, pickle.dumps(entry)) for key, entry in entries.items())
        rows = ((key, time.time(), _seal(key, data), data) for key, data in packed)
        with self._opened() as database:
            database.executemany("INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?)", rows)

    def keep_only(self, keys: Collection[str], spare_seconds: float) -> None:
        """Drops the other entries, but for recent ones, which an undo may want again."""
        with self._opened() as database:
            old = database.execute("SELECT key FROM kept WHERE written < ?", [time.time() - spare_seconds])
            database.executemany("DELETE FROM kept WHERE key = ?", [row for row in old if row[0] not in keys])
