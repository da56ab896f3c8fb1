"""Finished trials, one file each, under a key that covers everything that decides the result."""

import json
import zlib
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from ornc_bench.common.arrays import digest
from ornc_bench.common.scratch import atomically
from ornc_bench.runs.inputs import hash_file
from ornc_bench.runs.outcome import Outcome

STORE_FORMAT = 3  # an entry of an earlier release has another key, and so is never asked for
_RECORD = "record_"


def _convert_for_json(value: object) -> object:
    return value.item() if isinstance(value, np.generic) else str(value)


class Store:
    """The stored trials. Runs can share them: an entry appears whole, and a key has one result.

    A trial that read files counts only while they are unchanged, and only for runs with the same
    `origin`, which names whatever decides where the code finds its files. A store checks each file
    once, so a new run needs a new store.
    """

    def __init__(self, cache_dir: Path, origin: str = "") -> None:
        self.folder, self._origin = cache_dir / "trials", origin
        self._checksum = cache(hash_file)

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.npz"

    def load(self, key: str) -> Outcome | None:
        """Load a trial's outcome, or return None if it has to be fitted."""
        outcome = self._read(key) or self._read(digest(key, self._origin))
        if outcome and all(self._checksum(path) == then for path, then in outcome.inputs.items()):
            return outcome
        return None

    def _read(self, key: str) -> Outcome | None:
        """Read an entry, or return None if it is absent or fails the zip's checksums."""
        try:
            with self._path(key).open("rb") as file, np.load(file) as entry:
                about = json.loads(str(entry["about"]))
                if about["format"] != STORE_FORMAT or about["key"] != key:
                    return None
                records = {name: entry[_RECORD + name] for name in about["records"]}
                return Outcome(
                    entry["predicted"],
                    about["columns"],
                    tuple(about["warnings"]),
                    records,
                    about["search"],
                    about["inputs"],
                )
        except (OSError, ValueError, KeyError, EOFError, RuntimeError, BadZipFile, zlib.error):
            return None

    def save(self, key: str, outcome: Outcome) -> None:
        key = digest(key, self._origin) if outcome.inputs else key
        about = {
            "format": STORE_FORMAT,
            "key": key,
            "columns": outcome.columns,
            "warnings": outcome.warnings,
            "records": list(outcome.records),
            "search": outcome.search,
            "inputs": outcome.inputs,
        }
        arrays = {_RECORD + name: array for name, array in outcome.records.items()}
        arrays |= {
            "about": np.array(json.dumps(about, default=_convert_for_json)),
            "predicted": outcome.predicted,
        }
        with atomically(self._path(key)) as temporary:
            np.savez_compressed(temporary, allow_pickle=False, **arrays)
