"""Keep each embedding on disk, under the checksum of its image or text."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

from ornc_bench.columns.schema import Encoder

RECIPE = 1  # of `networks.py` and `files/photos.py`
_WAIT = 60  # seconds, for another run that is writing


class EmbeddingCache:
    """One file for each encoder. Only speed depends on it, so it never raises an error."""

    def __init__(self, cache_dir: Path, encoder: Encoder, kind: str) -> None:
        self._path = cache_dir / "embeddings" / f"{kind}-{encoder.checksum[:32]}-{RECIPE}.sqlite"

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
