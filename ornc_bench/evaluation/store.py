"""Finished trials, one file each, under a key that covers everything that decides the result."""

import json
import zlib
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from ornc_bench.evaluation.outcome import Outcome
from ornc_bench.files import atomically

STORE_FORMAT = 2  # format 1 has no "search"
_RECORD = "record_"


def _as_json(value: object) -> object:
    return value.item() if isinstance(value, np.generic) else str(value)


class Store:
    """Safe to share between runs: an entry appears whole, and equal keys hold equal results."""

    def __init__(self, cache_dir: Path) -> None:
        self.folder = cache_dir / "trials"

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.npz"

    def load(self, key: str) -> Outcome | None:
        """None if the entry is absent or damaged; the zip's checksums reveal the latter."""
        try:
            with self._path(key).open("rb") as file, np.load(file) as entry:
                about = json.loads(str(entry["about"]))
                if about["format"] not in (1, STORE_FORMAT) or about["key"] != key:
                    return None
                records = {name: entry[_RECORD + name] for name in about["records"]}
                warnings, search = tuple(about["warnings"]), about.get("search", [])
                return Outcome(entry["predicted"], about["columns"], warnings, records, search)
        except (OSError, ValueError, KeyError, EOFError, RuntimeError, BadZipFile, zlib.error):
            return None

    def save(self, key: str, outcome: Outcome) -> None:
        about = {
            "format": STORE_FORMAT,
            "key": key,
            "columns": outcome.columns,
            "warnings": outcome.warnings,
            "records": list(outcome.records),
            "search": outcome.search,
        }
        arrays = {_RECORD + name: array for name, array in outcome.records.items()}
        arrays |= {
            "about": np.array(json.dumps(about, default=_as_json)),
            "predicted": outcome.predicted,
        }
        with atomically(self._path(key)) as temporary:
            np.savez_compressed(temporary, allow_pickle=False, **arrays)
