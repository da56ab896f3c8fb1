"""The table of trials, and the table of their candidates, to CSV and back."""

import io
from collections.abc import Sequence
from typing import Any

import pandas as pd

from ornc_bench.learning.metrics import METRICS
from ornc_bench.results.csv_text import csv_text, unguarded

KEY = ["dataset", "method", "kernel", "variant", "train_size", "test_set", "trial"]
_FIRST = [*KEY, "n_train", "n_test", "status", "mae", "error_rate", "fit_seconds"]
_LAST = ["warning", "table", "label", "condition", "dataset_label", "cell", "id"]
_TEXT = [
    *("dataset", "method", "kernel", "variant", "test_set", "status"),
    *("on_edge", "warning", "table", "label", "condition", "dataset_label"),
]
_MEASURED = (*METRICS, "tune_seconds", "duality_gap", "score")


def int_if_whole(value: Any) -> Any:
    """A whole number has no decimal point, though a gap in its column made it a float."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def to_csv(frame: Any) -> str:
    plain = frame.astype(object)
    for name in plain.columns.difference(_MEASURED):
        plain[name] = pd.Series(list(map(int_if_whole, plain[name])), plain.index, dtype=object)
    return csv_text(plain)


def from_csv(text: str) -> Any:
    frame = pd.read_csv(
        io.StringIO(text),
        dtype=dict.fromkeys(_TEXT, str),
        keep_default_na=False,  # a method may be called NA
        na_values=[""],
        low_memory=False,
    )
    for name in frame.columns.intersection(_TEXT):
        frame[name] = frame[name].fillna("").map(unguarded)
    return frame


def arranged(trials: Any, metrics: Sequence[str] = ()) -> Any:
    """In the order and with the types that reading trials.csv gives."""
    middle = sorted({*trials.columns, *metrics} - {*_FIRST, *_LAST})
    return from_csv(to_csv(trials.reindex(columns=[*_FIRST, *middle, *_LAST])))


def arranged_search(candidates: Any) -> Any:
    middle = sorted(set(candidates.columns) - {"id", "score"})
    return from_csv(to_csv(candidates.reindex(columns=["id", *middle, "score"])))
