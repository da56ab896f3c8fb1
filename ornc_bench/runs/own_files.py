"""Hash the files that a user's method may read without Python seeing it, as compiled code does.

`inputs.py` sees what Python opens, but a library such as safetensors opens its files itself. So the
key of a user's method also covers the files in the config folder, and those that its parameters
name. `plan.py` adds these checksums to each trial's key.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from ornc_bench.common.arrays import digest
from ornc_bench.common.layout import values_in
from ornc_bench.common.paths import MANIFEST, absolute
from ornc_bench.config.specs import LIVE, Cell, RunSpec
from ornc_bench.runs.code import ENVIRONMENT_MARKS, Code
from ornc_bench.runs.inputs import hash_file, stat_file

_COVERED_ANYWAY = (".py", ".pyc", ".yaml")  # by the imports and by the composed config
_MOST_HASHED = 256e6  # bytes in a folder. Beyond that, the files' sizes and times stand in


def _list_our_outputs(folder: Path) -> set[Path]:
    """Return the files that the folder's manifest says ornc-bench wrote, or none without one."""
    with suppress(OSError, ValueError, TypeError):
        return {folder / name for name in json.loads((folder / MANIFEST).read_bytes())}
    return set()


def _list_files(top: Path, skipped: set[Path]) -> Iterator[Path]:
    """Yield the files at any depth under `top` that a method might read as data.

    It follows links, and enters each real folder once. It leaves out the paths in `skipped`, hidden
    files and folders, virtual and conda environments, what ornc-bench wrote, and the Python and
    YAML files, which the key covers anyway.
    """
    entered = set[Path]()
    for name, folders, files in os.walk(top, followlinks=True):
        folder, real = Path(name), Path(name).resolve()
        is_environment = any(mark in folders + files for mark in ENVIRONMENT_MARKS)
        if is_environment or real in entered or {folder, real} & skipped:
            folders.clear()
            continue
        entered.add(real)
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        skipped = skipped | _list_our_outputs(folder)
        shown = (f for f in files if not f.startswith(".") and not f.endswith(_COVERED_ANYWAY))
        yield from (folder / each for each in shown if folder / each not in skipped)


def find_named_paths(cell: Cell, code: Code, config_dir: str | Path | None = None) -> list[Path]:
    """Return the existing files and folders that the parameters of a user's method name.

    Every text among the parameters is tried as a path, from the working folder and from any
    `config_dir`. The result is sorted and absolute, and is empty for a built-in method. The working
    folder, those above it and hidden folders are left out.
    """
    if not (code.users_sources or code.added_versions or LIVE in cell.config["method"]):
        return []
    settings = [cell.config.get(group) for group in ("method", "kernel", "preprocess")]
    values = values_in([*settings, cell.recipe.pipeline.get_params()])
    texts = {str(each) for each in values if isinstance(each, str | Path)}
    texts |= {os.path.join(config_dir, text) for text in texts if config_dir and text.strip("./")}  # noqa: PTH118
    paths = {path for path in map(absolute, texts) if os.path.exists(path)}  # noqa: PTH110
    # The working folder, one above it or a hidden one is rather a place for output.
    return sorted(
        path
        for path in paths
        if path.is_file() or not (Path.cwd().is_relative_to(path) or path.name.startswith("."))
    )


class OwnFiles:
    """Hashes the user's files and folders for one run's keys. Each path is hashed only once."""

    def __init__(self, spec: RunSpec) -> None:
        self._config_dir = spec.config_dir
        self._skipped = {absolute(spec.places.cache_dir), absolute(spec.places.data_dir)}
        self._checksum_of = cache(self._hash)

    def _hash(self, path: Path) -> str:
        """Return a hash of a file, or of the names and contents of the files under a folder.

        If a folder's files exceed `_MOST_HASHED` bytes in all, `stat_file` stands in for their
        contents.
        """
        if not path.is_dir():
            return hash_file(str(path))
        files = sorted(_list_files(path, self._skipped))
        signs = [stat_file(file) for file in files]
        is_small = sum(sign[1] for sign in signs if sign) <= _MOST_HASHED
        contents = map(hash_file, map(str, files)) if is_small else map(str, signs)
        return digest(*(repr(file.relative_to(path).as_posix()) for file in files), *contents)

    def checksums(self, cell: Cell, code: Code) -> list[str]:
        """Return the checksums of the files and folders that the cell's key must cover.

        Those are the config folder, if the method uses any of the user's modules, and the paths
        that its parameters name. A built-in method has none.
        """
        folders = [absolute(self._config_dir)] if self._config_dir and code.users_sources else []
        return list(
            map(self._checksum_of, [*folders, *find_named_paths(cell, code, self._config_dir)])
        )
