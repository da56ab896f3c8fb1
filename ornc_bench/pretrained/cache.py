"""Keep what was computed from an image or a text on disk, under the checksum of its content.

`embedding.py` keeps embeddings here, `survey.py` sketches, and `copies.py` the groups of copies.
Since the key is the content, a file that is moved or renamed is not computed again.
"""

import hashlib
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

# The version of how entries are made, in this folder and in `common/photos.py`. It is part of each
# cache file's name, so raising it starts an empty cache.
RECIPE = 2
_SEAL = 8  # bytes of checksum at the start of each entry, which reveal damage
_WAIT = 60  # seconds to wait for another run that is writing


def key_of(content: bytes) -> str:
    """Return the cache key of a file's or a text's bytes: their SHA-256 in hexadecimal."""
    return hashlib.sha256(content).hexdigest()


def _sealed(key: str, entry: bytes) -> bytes:
    """Return the entry as it is stored, behind a short checksum of the key and the entry."""
    return hashlib.sha256(key.encode() + entry).digest()[:_SEAL] + entry


class ContentCache:
    """A store of bytes by key, in one SQLite file for each `name`.

    Only speed depends on it, so a file that cannot be read or written raises no error.
    """

    def __init__(self, cache_dir: Path, name: str) -> None:
        self._path = cache_dir / "embeddings" / f"{name}-{RECIPE}.sqlite"

    def _connect(self) -> closing[sqlite3.Connection]:
        """Open the database, for a `with` block that closes it."""
        return closing(sqlite3.connect(self._path, _WAIT))

    def get(self, keys: Iterable[str]) -> dict[str, bytes]:
        """Return the stored entries for these keys, without those that are absent or damaged."""
        query, found = "SELECT CAST(vector AS BLOB) FROM vectors WHERE key = ?", dict[str, bytes]()
        with suppress(sqlite3.Error), self._connect() as database:
            for key in keys:
                (stored,) = database.execute(query, [key]).fetchone() or [None]
                if stored and stored == _sealed(key, stored[_SEAL:]):
                    found[key] = stored[_SEAL:]
        return found

    def put(self, vectors: Mapping[str, bytes]) -> None:
        """Store these entries by their keys, in place of any earlier ones."""
        with suppress(OSError, sqlite3.Error):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._connect() as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key PRIMARY KEY, vector)")
                rows = ((key, _sealed(key, entry)) for key, entry in vectors.items())
                database.executemany("REPLACE INTO vectors VALUES (?, ?)", rows)
