"""Write frames as CSV and read them back, above all trials.csv and search_results.csv.

`folder.py` stores those two with `to_csv`. The `arrange_` functions pass a new frame through the
same text, so that fresh results equal loaded ones. The report's tables and `predict` share the
guard against text that a spreadsheet would run as a formula.
"""

import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from ornc_bench.common.errors import InputError
from ornc_bench.learning.metrics import METRICS

# The start of a text that a spreadsheet would take for a formula, after any apostrophes.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
# The columns that identify a row of trials.csv. The first five identify its cell.
KEY = ["dataset", "method", "kernel", "variant", "train_size", "test_set", "trial"]
# The first and the last columns of trials.csv. The others lie between them, sorted by name.
_FIRST = [*KEY, "n_train", "n_test", "status", "mae", "error_rate", "fit_seconds"]
_LAST = ["warning", "table", "label", "condition", "dataset_label", "cell", "id"]
# The columns that are read as text, even if they look like numbers.
_TEXT = [
    *("dataset", "method", "kernel", "variant", "test_set", "status"),
    *("on_edge", "warning", "table", "label", "condition", "dataset_label"),
]
# The columns of measurements, in which a whole number keeps its ".0".
_MEASURED = (*METRICS, "tune_seconds", "duality_gap", "score")


def check_metric_names(names: Iterable[str]) -> None:
    """Refuse a name for a user's metric if trials.csv has another use for a column of that name."""
    for name in names:
        if name in (*_FIRST, *_LAST, *_TEXT, *_MEASURED, "repeat"):
            raise InputError(f"Rename metric/{name}.yaml: {name} already means something else.")


def _guard(value: Any) -> Any:
    """Return text that a spreadsheet would take for a formula with an apostrophe before it.

    So "=A1" becomes "'=A1", and "'=A1" gets a second one, which lets `_unguard` restore both. Any
    other value is returned as it is.
    """
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def guard_texts(texts: Any) -> Any:
    """Put an apostrophe before each text in a pyarrow array that looks like a spreadsheet formula.

    A signed number such as "-1.5" stays as it is.
    """
    is_formula = pc.match_substring_regex(texts, f"^{_FORMULA.pattern}")
    is_number = pc.match_substring_regex(texts, r"^[-+]\d[\d.,]*([eE][-+]?\d+)?$")
    marked = pc.binary_join_element_wise("'", texts, "")
    return pc.if_else(pc.and_not(is_formula, is_number), marked, texts)


def _unguard(text: str) -> str:
    """Remove the apostrophe that `_guard` added, if it added one."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def format_csv(frame: Any) -> str:
    """Return a frame as CSV text with no index, in which no text or heading acts as a formula."""
    fields = np.frompyfunc(_guard, 1, 1)(frame.astype(object).to_numpy())
    safe = pd.DataFrame(fields, columns=list(map(_guard, frame.columns)), dtype=object)
    return str(safe.to_csv(index=False, lineterminator="\n"))


def int_if_whole(value: Any) -> Any:
    """Return a whole float as an int, and any other value as it is.

    A gap in a column of ints makes pandas turn them into floats.
    """
    return int(value) if isinstance(value, float) and value.is_integer() else value


def to_csv(frame: Any) -> str:
    """Return the trials or the candidates as CSV text.

    A whole number is written as "3", except in the columns of measurements, where it stays "3.0".
    """
    fields, are_exact = frame.astype(object).to_numpy(copy=True), ~frame.columns.isin(_MEASURED)
    fields[:, are_exact] = np.frompyfunc(int_if_whole, 1, 1)(fields[:, are_exact])
    return format_csv(pd.DataFrame(fields, columns=frame.columns, dtype=object))


def from_csv(text: str) -> Any:
    """Parse the text that `to_csv` wrote into a frame.

    An empty field is "" in the known columns of text, and NaN in the others.
    """
    frame = pd.read_csv(
        io.StringIO(text),
        dtype=dict.fromkeys(_TEXT, str),
        keep_default_na=False,  # a method may be called NA
        na_values=[""],
        low_memory=False,
    )
    for name in frame.columns.intersection(_TEXT):
        frame[name] = frame[name].fillna("").map(_unguard)
    return frame


def repeats_of(trials: Any) -> Any:
    """Return each trial's number among the seeds of its split, which is 0 if there is only one."""
    return trials.reindex(columns=["repeat"])["repeat"].astype(float).fillna(0).astype(int)


def arrange_trials(trials: Any, metrics: Sequence[str] = ()) -> Any:
    """Return the trials with the order of columns and the types that reading trials.csv gives.

    The standard columns and those in `metrics` are added empty if they are missing. The column
    `repeat` follows `trial`, and only if some split was repeated.
    """
    trials = trials.assign(repeat=repeats_of(trials))
    first = [*KEY, "repeat", *_FIRST[len(KEY) :]] if trials["repeat"].any() else _FIRST
    middle = sorted({*trials.columns, *metrics} - {*_FIRST, *_LAST, "repeat"})
    return from_csv(to_csv(trials.reindex(columns=[*first, *middle, *_LAST])))


def arrange_search(candidates: Any) -> Any:
    """Return the candidates with the columns and types that reading search_results.csv gives.

    The columns are the trial's `id`, the parameters in alphabetical order, and `score`.
    """
    middle = sorted(set(candidates.columns) - {"id", "score"})
    return from_csv(to_csv(candidates.reindex(columns=["id", *middle, "score"])))
