"""A run folder: read it, and replace its files together."""

import json
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
import pandas as pd
import yaml

from ornc_bench.arrays import Array
from ornc_bench.errors import InputError
from ornc_bench.evaluation.metrics import find_metric
from ornc_bench.report.text import from_csv_text
from ornc_bench.specs import Presentation

RUN_FORMAT = 1
PREDICTIONS = "predictions.npz"
RECORDS = "records.npz"
PRIVATE = "private"  # images of the data sets, which may not be passed on
_TEXT_COLUMNS = [
    *("dataset", "method", "kernel", "variant", "train_size", "test_set", "status"),
    *("warning", "table", "label", "condition", "dataset_label"),
]
_MANIFEST = ".written"


class Run:
    """What a finished run saved. Reports are made from this alone."""

    def __init__(self, folder: Path, metric: str | None = None) -> None:
        self.folder = folder
        try:
            self.config = yaml.safe_load((folder / "config.yaml").read_text(encoding="utf-8"))
            if self.config["format"] > RUN_FORMAT:
                raise InputError(f"{folder} was written by a newer ornc-bench. Upgrade to read it.")
            self.shown = Presentation(**self.config["presentation"])
            self.trials = pd.read_csv(
                folder / "trials.csv",
                dtype=dict.fromkeys(_TEXT_COLUMNS, str),
                keep_default_na=False,  # a method may be called NA
                na_values=[""],
            )
            self.trials[_TEXT_COLUMNS] = self.trials[_TEXT_COLUMNS].fillna("").map(from_csv_text)
            self.trials["setup"] = self.trials["cell"].map(self.config["cells"].__getitem__)
        except (OSError, ValueError, KeyError, IndexError, TypeError, yaml.YAMLError) as error:
            raise InputError(f"{folder} is not a readable run folder: {error}") from None
        self.metric_name = metric or self.shown.metric or self._usual_metric()
        self.metric = find_metric(self.metric_name)
        self.trials["score"] = self._scores()

    @property
    def finished(self) -> Any:
        return self.trials[self.trials["status"] == "ok"]

    def _usual_metric(self) -> str:
        tasks = {cell["task"] for cell in self.config["cells"]}
        has_order = self.finished["mae"].notna().all()
        return "mae" if "ordinal" in tasks and has_order else "error_rate"

    def _scores(self) -> Any:
        if self.metric.needs_order and self.finished["mae"].isna().any():
            raise InputError(f"metric={self.metric_name} needs ordered labels. Use error_rate.")
        if self.metric_name in self.trials:
            return self.trials[self.metric_name]
        ids = self.finished["id"]
        return pd.Series([self.metric.score(*self.ranks(each)) for each in ids], ids.index, float)

    def _arrays(self, name: str) -> Any:
        path = self.folder / name
        if not path.exists():
            return {}
        try:
            arrays = np.load(path)
            if arrays.zip.testzip() is None:
                return arrays
        except (ValueError, EOFError, BadZipFile, zlib.error):
            pass
        raise InputError(f"{path} is damaged. Run the command in its config.yaml again.")

    @cached_property
    def predictions(self) -> Any:
        return self._arrays(PREDICTIONS)

    @cached_property
    def samples(self) -> Any:
        return self._arrays(f"{PRIVATE}/samples.npz")

    @cached_property
    def _records(self) -> Any:
        return self._arrays(RECORDS)

    def records(self, trial_id: int) -> dict[str, Array]:
        prefix = f"{trial_id}/"
        names = [name for name in self._records if name.startswith(prefix)]
        return {name.removeprefix(prefix): self._records[name] for name in names}

    def ranks(self, trial_id: int) -> tuple[Array, Array]:
        """A trial's true and predicted classes, as positions in the data set's classes."""
        if not self.predictions:
            raise InputError(
                f"{self.folder} has no {PREDICTIONS}. Run its command again to write it."
            )
        classes = self.predictions[f"{trial_id}/classes"]
        order = np.argsort(classes)
        true, predicted = (self.predictions[f"{trial_id}/{name}"] for name in ("true", "predicted"))
        return tuple(order[np.searchsorted(classes[order], each)] for each in (true, predicted))


def check_writable(out: Path) -> None:
    """Refuse, before any fit, a folder that is unwritable or holds someone's own tables."""
    try:
        tempfile.TemporaryFile(dir=next(p for p in (out, *out.parents) if p.exists())).close()
    except OSError as error:
        raise InputError(f"Cannot write to out={out}: {error.strerror}.") from None
    config = out / "config.yaml"
    is_ours = (out / _MANIFEST).exists() or (
        config.exists() and b"\nornc_bench:" in config.read_bytes()
    )
    taken = [
        path
        for name in ("config.yaml", "trials.csv", "table.*", "report.html")
        for path in out.glob(name)
    ]
    if taken and not is_ours:
        raise InputError(f"out={out} holds a {taken[0].name} that ornc-bench did not write.")


@contextmanager
def staged(out: Path, *, whole_run: bool) -> Iterator[Path]:
    """A scratch folder whose files move into `out` only once all of them are complete.

    A whole run also removes what an earlier run wrote there and this one did not.
    """
    out.mkdir(parents=True, exist_ok=True)
    scratch, manifest = Path(tempfile.mkdtemp(prefix=".staging-", dir=out)), out / _MANIFEST
    try:
        yield scratch
        new = {
            path.relative_to(scratch).as_posix() for path in scratch.rglob("*") if path.is_file()
        }
        old = set(json.loads(manifest.read_text())) if manifest.exists() else set()
        (scratch / _MANIFEST).write_text(json.dumps(sorted(new if whole_run else new | old)))
        for name in [*sorted(new), _MANIFEST]:
            (out / name).parent.mkdir(exist_ok=True)
            (scratch / name).replace(out / name)
        for name in old - new if whole_run else ():
            if (out / name).resolve().is_relative_to(out.resolve()):
                (out / name).unlink(missing_ok=True)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
