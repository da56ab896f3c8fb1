"""Archives of arrays named ``GROUP/PART``. No file stays open, so Windows can rename them."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def write_archive(path: Path, groups: Iterable[tuple[Any, Mapping[str, Array]]]) -> None:
    """As `np.savez_compressed`, but one array at a time, and at the fastest level."""
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for group, parts in groups:
            for part, array in parts.items():
                with archive.open(f"{group}/{part}.npy", "w", force_zip64=True) as member:
                    np.save(member, array, allow_pickle=False)


class Archive(Mapping[_Key, _Value]):
    """It holds the compressed bytes, and unpacks a group when asked. An absent file is empty."""

    def __init__(
        self, path: Path, key: Callable[[str], _Key], value: Callable[[dict[str, Array]], _Value]
    ) -> None:
        self._path, self._key, self._value = path, key, value
        self._content = path.read_bytes() if path.exists() else None

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_arrays"}

    @cached_property
    def _arrays(self) -> Any:
        if self._content is None:
            return {}
        try:
            arrays = np.load(io.BytesIO(self._content))
            if arrays.zip.testzip() is None:
                return arrays
        except (ValueError, EOFError, zipfile.BadZipFile, zlib.error):
            pass
        raise InputError(f"{self._path} is damaged. Run the command in its config.yaml again.")

    @cached_property
    def _names(self) -> dict[_Key, list[str]]:
        names: dict[_Key, list[str]] = {}
        for name in self._arrays:
            names.setdefault(self._key(name.split("/")[0]), []).append(name)
        return names

    def __getitem__(self, key: _Key) -> _Value:
        return self._value({name.split("/", 1)[1]: self._arrays[name] for name in self._names[key]})

    def __contains__(self, key: object) -> bool:
        return key in self._names

    def __iter__(self) -> Iterator[_Key]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
