"""The run folder's format: write a `RunData` as its raw files, and read those of any release.

The raw files are config.yaml, trials.csv, search_results.csv and the .npz archives, which
docs/outputs.md describes. `report/` makes the folder's tables and figures from them. Callers write
into a scratch folder from `ownership.py`, and `old_formats.py` upgrades what earlier releases
wrote.
"""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import yaml

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, one_line
from ornc_bench.common.plain_yaml import load_yaml
from ornc_bench.config.presentation import Presentation
from ornc_bench.runs.results.csv_text import arrange_search, from_csv, int_if_whole, to_csv
from ornc_bench.runs.results.old_formats import upgrade_config
from ornc_bench.runs.results.run_data import (
    NAME_COLUMNS,
    CellSummary,
    DataSummary,
    Predictions,
    Provenance,
    RunData,
)

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
RUN_FORMAT = 3  # the version of the folder's format, which config.yaml states
CONFIG, TRIALS, SEARCH = "config.yaml", "trials.csv", "search_results.csv"
PREDICTIONS, RECORDS = "predictions.npz", "records.npz"
MODEL = "model.yaml"  # which marks a model's folder
PRIVATE = "private"  # images of the data sets, which may not be passed on
_IMAGES = f"{PRIVATE}/samples.npz"
# The fields of a `CellSummary` that its entry in config.yaml holds beside its config.
_FACTS = (
    "task",
    "baseline",
    "takes_kernel",
    "thresholds",
    "trial_name",
    "size_is_per_class",
    "learner_key",
    "own_code",
    "brought",
)


def _write_archive(path: Path, groups: Iterable[tuple[Any, Mapping[str, Array]]]) -> None:
    """Write an .npz file from pairs of a group and its arrays, each stored as ``GROUP/PART``.

    The format is that of `np.savez_compressed`. But it takes the groups one by one, and compresses
    lightly for speed.
    """
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for group, parts in groups:
            for part, array in parts.items():
                with archive.open(f"{group}/{part}.npy", "w", force_zip64=True) as member:
                    np.save(member, array, allow_pickle=False)


class _Archive(Mapping[_Key, _Value]):
    """A read-only mapping of the groups in a file from `_write_archive`, each unpacked on use.

    `key` turns a group's name into its key, and `value` turns its arrays into its value. An absent
    file is empty, and a damaged one raises `InputError` on first use. It holds the compressed bytes
    and keeps no file open, so Windows can rename the file.
    """

    def __init__(
        self, path: Path, key: Callable[[str], _Key], value: Callable[[dict[str, Array]], _Value]
    ) -> None:
        self._path, self._key, self._value = path, key, value
        self._content = path.read_bytes() if path.exists() else None

    def __getstate__(self) -> dict[str, Any]:
        """Return the state to pickle, without the opened archive, which is opened again on use."""
        return {name: value for name, value in vars(self).items() if name != "_arrays"}

    @cached_property
    def _arrays(self) -> Any:
        """All arrays by their full names, once the zip's checksums have been tested."""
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
        """The full names of each group's arrays, by the group's key."""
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


def _describe_cell(cell: CellSummary) -> dict[str, Any]:
    """Return a cell's entry in config.yaml: its id, config, `_FACTS` and any data summary."""
    facts = {name: getattr(cell, name) for name in _FACTS}
    entry = {"id": cell.id, **cell.config, **facts}
    return entry | ({"data": asdict(cell.data)} if cell.data else {})


def _format_config(contents: RunData) -> str:
    """Return the text of a run's config.yaml: the format, provenance, presentation and cells."""
    # Equal parts become one object, which YAML then writes once and refers to.
    seen: dict[str, Any] = {}
    cells = [
        {key: seen.setdefault(repr(value), value) for key, value in _describe_cell(cell).items()}
        for cell in contents.cells
    ]
    config = {
        "format": RUN_FORMAT,
        "ornc_bench": contents.provenance.release,
        "command": contents.provenance.command,
        "versions": dict(contents.provenance.versions),
        "code": contents.provenance.code,
        "presentation": asdict(contents.presentation),
        "cells": cells,
    }
    return yaml.safe_dump(config, sort_keys=False, allow_unicode=True, default_flow_style=None)


def _pack_predictions(predictions: Predictions) -> dict[str, Array]:
    """Return one trial's arrays for predictions.npz, which holds labels in place of ranks."""
    classes = predictions.classes
    if classes.dtype.kind == "i" and np.abs(classes).max() < 2**14:
        classes = classes.astype(np.int16)
    arrays = {
        "rows": predictions.rows.astype(np.int32),
        "true": classes[predictions.true_ranks],
        "predicted": classes[predictions.predicted_ranks],
        "classes": classes,
    }
    optional = {"probabilities": predictions.probabilities, "weights": predictions.weights}
    return arrays | {name: array for name, array in optional.items() if array is not None}


def write_folder(contents: RunData, folder: Path) -> None:
    """Write a run's raw files into an existing folder, without the report.

    A file that would be empty is left out, except config.yaml and trials.csv. It overwrites without
    asking, so `folder` should come from `stage_files`.
    """
    texts = {CONFIG: _format_config(contents), TRIALS: to_csv(contents.trials)}
    if len(contents.search):
        texts[SEARCH] = to_csv(contents.search)
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())
    if contents.predictions:
        arrays = ((key, _pack_predictions(each)) for key, each in contents.predictions.items())
        _write_archive(folder / PREDICTIONS, arrays)
    if contents.records:
        _write_archive(folder / RECORDS, contents.records.items())
    if contents.images:
        _write_archive(folder / _IMAGES, contents.images.items())


def _read_predictions(arrays: Mapping[str, Array]) -> Predictions:
    """Rebuild one trial's `Predictions` from its stored arrays, turning labels back into ranks."""
    classes = arrays["classes"]
    order = np.argsort(classes)
    true, predicted = (
        order[np.searchsorted(classes[order], arrays[side])].astype(
            np.min_scalar_type(len(classes))
        )
        for side in ("true", "predicted")
    )
    optional = arrays.get("probabilities"), arrays.get("weights")
    return Predictions(arrays["rows"], classes, true, predicted, *optional)


def _read_cell(entry: Mapping[str, Any], trial: Any) -> CellSummary:
    """Rebuild a cell from its entry in config.yaml, and the names in one of its trials' rows."""
    data, size = entry.get("data"), trial["train_size"]
    return CellSummary(
        **{name: trial[name] for name in NAME_COLUMNS},
        train_size=None if pd.isna(size) else int_if_whole(float(size)),
        config={k: v for k, v in entry.items() if k not in ("id", "data", *_FACTS)},
        **{name: entry[name] for name in _FACTS},
        data=data and DataSummary(**data | {"understood": tuple(data["understood"])}),
    )


def _read(folder: Path) -> RunData:
    """Read a run folder, and let the errors of a damaged one pass to `read_folder`.

    A cell that has no row in trials.csv is dropped, and the others are numbered afresh.
    """
    config = load_yaml((folder / CONFIG).read_text(encoding="utf-8"))
    if config["format"] > RUN_FORMAT:
        raise InputError(f"{folder} was written by a newer ornc-bench. Upgrade to read it.")
    config = upgrade_config(config)
    trials = from_csv((folder / TRIALS).read_bytes().decode())
    first_trials = trials.drop_duplicates("cell").set_index("cell")
    # A user may have taken a method's rows out of trials.csv.
    cells = {
        n: _read_cell(e, first_trials.loc[n])
        for n, e in enumerate(config["cells"])
        if n in first_trials.index
    }
    trials["cell"] = [list(cells).index(number) for number in trials["cell"]]
    search = arrange_search(pd.DataFrame())
    if config["format"] > 1 and (folder / SEARCH).exists():
        search = from_csv((folder / SEARCH).read_bytes().decode())
    return RunData(
        cells=tuple(cells.values()),
        trials=trials,
        search=search,
        predictions=_Archive(folder / PREDICTIONS, int, _read_predictions),
        records=_Archive(folder / RECORDS, int, dict),
        images=_Archive(folder / _IMAGES, str, dict),
        presentation=Presentation(**config["presentation"]),
        provenance=Provenance(
            *(config[key] for key in ("ornc_bench", "command", "versions", "code"))
        ),
    )


def read_folder(folder: Path) -> RunData:
    """Load the run in a folder that this release or an earlier one wrote.

    It raises `InputError` if the folder holds a model, comes from a newer release, or cannot be
    read. The .npz files are only unpacked, and checked, when their arrays are used.
    """
    if (folder / MODEL).exists() and not (folder / CONFIG).exists():
        raise InputError(f"{folder} holds a model, and no run. ornc-bench predict applies it.")
    try:
        return _read(folder)
    except InputError:
        raise
    except (OSError, ValueError, LookupError, TypeError, yaml.YAMLError) as error:
        problem = one_line(error)
        raise InputError(f"{folder} is not a readable run folder: {problem}") from None
