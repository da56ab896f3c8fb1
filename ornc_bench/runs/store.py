"""Keep finished trials on disk, so that a stopped or repeated run does not fit them again.

Each is one file, ``CACHE_DIR/trials/KK/KEY.npz``, where KK is the key's first two characters. The
key, from `plan.py`, covers everything that decides the result. `runner.py` loads and saves the
entries.
"""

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
_RECORD = "record_"  # the prefix of a record's name within an entry


def _convert_for_json(value: object) -> object:
    """Return a NumPy scalar as a Python one, and anything else that JSON cannot hold as text."""
    return value.item() if isinstance(value, np.generic) else str(value)


class Store:
    """The stored trials. Runs can share them: an entry appears whole, and a key has one result.

    A trial that read files counts only while they are unchanged, and only for runs with the same
    `origin`. That is a text which names whatever decides where the code finds its files, such as
    the working folder. A store checks each file once, so a new run needs a new store.
    """

    def __init__(self, cache_dir: Path, origin: str = "") -> None:
        self.folder, self._origin = cache_dir / "trials", origin
        self._checksum = cache(hash_file)

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.npz"

    def load(self, key: str) -> Outcome | None:
        """Return the outcome stored under this key, or None if the trial has to be fitted.

        That is so if the entry is absent or damaged, or if a file that the trial read has changed.
        """
        outcome = self._read(key) or self._read(digest(key, self._origin))
        if outcome and all(self._checksum(path) == then for path, then in outcome.inputs.items()):
            return outcome
        return None

    def _read(self, key: str) -> Outcome | None:
        """Read the entry with exactly this key. None means absent, damaged or another format."""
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
        """Write an outcome's entry in one step, in place of any earlier one.

        If the trial read files, the entry's key also covers `origin`.
        """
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
