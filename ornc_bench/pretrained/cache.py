"""Keep what was made of an image or a text on disk, under the content's checksum."""

import hashlib
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

RECIPE = 2  # of how the entries are made, in this folder and in `common/photos.py`
_SEAL = 8  # bytes of a checksum, at the start of each entry
_WAIT = 60  # seconds, for another run that is writing


def key_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _sealed(key: str, entry: bytes) -> bytes:
    return hashlib.sha256(key.encode() + entry).digest()[:_SEAL] + entry


class ContentCache:
    """One file under this name. Only speed depends on it, so it never raises an error."""

    def __init__(self, cache_dir: Path, name: str) -> None:
        self._path = cache_dir / "embeddings" / f"{name}-{RECIPE}.sqlite"

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self._path, _WAIT))

    def get(self, keys: Iterable[str]) -> dict[str, bytes]:
        """Return the entries that it has for these keys. A damaged one counts as absent."""
        query, found = "SELECT CAST(vector AS BLOB) FROM vectors WHERE key = ?", dict[str, bytes]()
        with suppress(sqlite3.Error), self._connect() as database:
            for key in keys:
                (stored,) = database.execute(query, [key]).fetchone() or [None]
                if stored and stored == _sealed(key, stored[_SEAL:]):
                    found[key] = stored[_SEAL:]
        return found

    def put(self, vectors: Mapping[str, bytes]) -> None:
        with suppress(OSError, sqlite3.Error):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._connect() as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key PRIMARY KEY, vector)")
                rows = ((key, _sealed(key, entry)) for key, entry in vectors.items())
                database.executemany("REPLACE INTO vectors VALUES (?, ?)", rows)
