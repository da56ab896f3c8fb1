"""A text column's levels."""

from typing import NamedTuple

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.tables.text import folded, tidied
from ornc_bench.tables.values import Values


class Levels(NamedTuple):
    codes: Array  # -1 where the text is missing
    names: list[str]  # each as it is first spelled
    merged: list[str]  # spellings of one level that differ in case, if there are any


def levels_of(values: Values, *, keep_case: bool) -> Levels:
    """Sorted, so that they do not depend on the rows' order."""
    texts, rows = values.distinct()
    keys = [(folded(text), tidied(text) if keep_case else "") for text in texts]
    spellings: dict[tuple[str, str], list[str]] = {key: [] for key in sorted(keys)}
    for key, text in zip(keys, texts, strict=True):
        spellings[key].append(tidied(text))
    code_of = {key: code for code, key in enumerate(spellings)}
    codes = np.array([*(code_of[key] for key in keys), -1])[rows]
    varied = (list(dict.fromkeys(each)) for each in spellings.values())
    merged = next((each for each in varied if len(each) > 1), [])
    return Levels(codes, [each[0] for each in spellings.values()], merged)
