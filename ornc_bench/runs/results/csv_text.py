"""Frames to CSV and back, above all those of the trials and of their candidates."""

import io
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from ornc_bench.learning.metrics import METRICS

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
KEY = ["dataset", "method", "kernel", "variant", "train_size", "test_set", "trial"]
_FIRST = [*KEY, "n_train", "n_test", "status", "mae", "error_rate", "fit_seconds"]
_LAST = ["warning", "table", "label", "condition", "dataset_label", "cell", "id"]
_TEXT = [
    *("dataset", "method", "kernel", "variant", "test_set", "status"),
    *("on_edge", "warning", "table", "label", "condition", "dataset_label"),
]
_MEASURED = (*METRICS, "tune_seconds", "duality_gap", "score")


def _guard(value: Any) -> Any:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def guard_texts(texts: Any) -> Any:
    """Guard a pyarrow array of text likewise, but leave its negative numbers as they are."""
    is_formula = pc.match_substring_regex(texts, f"^{_FORMULA.pattern}")
    is_number = pc.match_substring_regex(texts, r"^[-+]\d[\d.,]*([eE][-+]?\d+)?$")
    marked = pc.binary_join_element_wise("'", texts, "")
    return pc.if_else(pc.and_not(is_formula, is_number), marked, texts)


def _unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def format_csv(frame: Any) -> str:
    """Format a frame as CSV in which a name stays text, also in a spreadsheet."""
    fields = np.frompyfunc(_guard, 1, 1)(frame.astype(object).to_numpy())
    safe = pd.DataFrame(fields, columns=list(map(_guard, frame.columns)), dtype=object)
    return str(safe.to_csv(index=False, lineterminator="\n"))


def int_if_whole(value: Any) -> Any:
    """Return a whole number as an int, though a gap in its column made it a float."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def to_csv(frame: Any) -> str:
    """Format trials or candidates as CSV, in which only measurements keep a ``.0``."""
    fields, are_exact = frame.astype(object).to_numpy(copy=True), ~frame.columns.isin(_MEASURED)
    fields[:, are_exact] = np.frompyfunc(int_if_whole, 1, 1)(fields[:, are_exact])
    return format_csv(pd.DataFrame(fields, columns=frame.columns, dtype=object))


def from_csv(text: str) -> Any:
    """Read what `to_csv` wrote."""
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


def arrange_trials(trials: Any, metrics: Sequence[str] = ()) -> Any:
    """Give the trials the order of columns and the types that reading trials.csv gives."""
    middle = sorted({*trials.columns, *metrics} - {*_FIRST, *_LAST})
    return from_csv(to_csv(trials.reindex(columns=[*_FIRST, *middle, *_LAST])))


def arrange_search(candidates: Any) -> Any:
    middle = sorted(set(candidates.columns) - {"id", "score"})
    return from_csv(to_csv(candidates.reindex(columns=["id", *middle, "score"])))
