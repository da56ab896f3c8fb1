"""Keep what was made of an image or a text on disk, under the content's checksum."""

import hashlib
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

RECIPE = 1  # of `networks.py` and `files/photos.py`
_WAIT = 60  # seconds, for another run that is writing


def key_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class ContentCache:
    """One file under this name. Only speed depends on it, so it never raises an error."""

    def __init__(self, cache_dir: Path, name: str) -> None:
        self._path = cache_dir / "embeddings" / f"{name}-{RECIPE}.sqlite"

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self._path, _WAIT))

    def get(self, keys: Iterable[str]) -> dict[str, bytes]:
        query, found = "SELECT key, vector FROM vectors WHERE key = ?", dict[str, bytes]()
        with suppress(sqlite3.Error), self._connect() as database:
            for key in keys:
                found.update(database.execute(query, [key]))
        return found

    def put(self, vectors: Mapping[str, bytes]) -> None:
        with suppress(OSError, sqlite3.Error):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._connect() as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key PRIMARY KEY, vector)")
                database.executemany("REPLACE INTO vectors VALUES (?, ?)", vectors.items())
