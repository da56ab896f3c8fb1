"""A category's levels."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.text import folded, tidied
from ornc_bench.tables.cells.numbers import in_single_precision, plain_numbers
from ornc_bench.tables.cells.scales import order_of_bands
from ornc_bench.tables.sheet import RawColumn
from ornc_bench.tables.values import Values


class Levels(NamedTuple):
    codes: Array  # -1 where the text is missing
    names: list[str]  # each as it is first spelled
    merged: list[str]  # spellings of one level that differ in case, if there are any

    def _rearranged(self, kept: Sequence[int]) -> "Levels":
        places = np.full(len(self.names) + 1, -1)
        places[list(kept)] = np.arange(len(kept))
        return Levels(places[self.codes], [self.names[each] for each in kept], self.merged)

    def among(self, rows: Array) -> "Levels":
        """Keep only the levels that these rows have."""
        return self._rearranged(np.flatnonzero(np.bincount(self.codes[rows] + 1)[1:]).tolist())

    def in_order_of(self, declared: Sequence[str]) -> "Levels":
        place_of = {tidied(name): place for place, name in enumerate(declared)}
        places = [place_of.get(name, len(declared)) for name in self.names]
        return self._rearranged(np.argsort(places, kind="stable").tolist())

    def on_scale(self, declared: Sequence[str]) -> "Levels":
        """Take all of a scale's levels, in its order, also those that no row has."""
        scale = list(dict.fromkeys([*map(tidied, declared), *self.names]))
        places = np.array([*map(scale.index, self.names), -1])
        return Levels(places[self.codes], scale, self.merged)


def scale_of(names: Sequence[str], column: RawColumn) -> Sequence[str] | None:
    """Return three or more levels in order, if the file declares one or if they are bands."""
    is_declared = column.is_ordered and not column.value_labels
    scale = column.levels if is_declared else order_of_bands(names)
    return scale if scale and len(scale) > 2 else None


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


def label_codes(levels: Sequence[str], column: RawColumn) -> tuple[float, ...]:
    """Return each level's number if all are value labels, and otherwise none."""
    code_of = {tidied(label): code for code, label in column.value_labels.items()}
    codes = tuple(code_of[name] for name in map(tidied, levels) if name in code_of)
    return codes if len(codes) == len(levels) else ()


def codes_or_numbers(texts: list[str], column: RawColumn, mark: str = "point") -> list[float]:
    """Each text's code if it is a value label, or else the number that it spells, or NaN."""
    code_of = {label: code for code, label in column.value_labels.items()}
    numbers = plain_numbers(texts, mark)
    return [code_of.get(text, number) for text, number in zip(texts, numbers, strict=True)]


def places_among(
    texts: list[str], groups: Sequence[Sequence[str]], values: Values, mark: str
) -> list[int]:
    """Each text's group or -1: by its spelling, or else with no case, or as a number or a code."""
    names = [name for group in groups for name in group]
    ranks = [rank for rank, group in enumerate(groups) for _ in group]
    rank_of = dict(zip(map(tidied, names), ranks, strict=True))
    if len(rank_of) == len(names) and all(text in rank_of for text in texts):
        return [rank_of[text] for text in texts]
    numbers, listed = codes_or_numbers(texts, values.column, mark), plain_numbers(names)
    forms: list[tuple[list[Any], list[Any]]] = [
        (list(map(tidied, texts)), list(map(tidied, names))),
        (list(map(folded, texts)), list(map(folded, names))),
        (numbers, list(listed)),
        (numbers, list(in_single_precision(listed))),
    ]
    found = [-1] * len(texts)
    for of_texts, of_names in reversed(forms):
        meanings: dict[Any, set[int]] = {}
        for name, rank in zip(of_names, ranks, strict=True):
            meanings.setdefault(name, set()).add(rank)
        for place, text in enumerate(of_texts):
            if len(meaning := meanings.get(text, set())) == 1:
                (found[place],) = meaning
    return found
