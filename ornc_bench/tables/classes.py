"""Place each row's class on a model's scale, in training rows and in new ones.

New rows may have classes that training lacked. If a model knows 1, 2 and 4, then 3 lies at 1.5 and
5 at 3, so that such rows can be scored too.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.text import folded
from ornc_bench.tables.cells.levels import find_levels
from ornc_bench.tables.cells.missing import USUAL_WORDS
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.columns import Column
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.values import Values

_FARTHEST = 5  # steps beyond an end, or the scale's own length. Anything further is a code


def label_groups(options: TableOptions) -> list[list[str]]:
    """List the labels that `dataset.order` gives each rank."""
    order = options.order or []
    return [[str(n) for n in each] if isinstance(each, list) else [str(each)] for each in order]


def as_parsed(target: Column, options: TableOptions, *, is_binned: bool) -> Column:
    """Give the target the kind that it is parsed as: its numbers, or else its labels as spelled."""
    if options.order or not (is_binned or target.kind in ("number", "date")):
        return replace(target, kind="text")
    return target if target.kind == "date" else replace(target, kind="number")


def _positions(values: Array, known: Array, known_positions: Array) -> Array:
    """Interpolate between ascending known values, and go on past their ends in whole steps."""
    inside = values.clip(known[0], known[-1])
    steps = (values - inside) / np.diff(known).min()
    beyond = np.sign(steps) * np.ceil(np.abs(steps) - 1e-9)
    return np.asarray(np.interp(inside, known, known_positions) + beyond)


class ClassPlacer:
    """A class's position is its rank in the model, a fraction between two, or beyond an end."""

    def __init__(
        self,
        target: Column,
        classes: Sequence[Any],
        bin_edges: Sequence[float],
        is_ordered: bool,
        options: TableOptions,
    ) -> None:
        self._target, self._bin_edges, self._is_ordered = target, bin_edges, is_ordered
        self._mark, labels = options.decimal or "point", list(map(str, classes))
        self._groups = label_groups(options) or [[each] for each in target.levels or labels]
        self._names = ["+".join(group) for group in self._groups]
        place_of = {name: place for place, name in enumerate(self._names)}
        place_of = {folded(name): place for name, place in place_of.items()} | place_of
        trained = np.array([place_of.get(each, place_of.get(folded(each), -1)) for each in labels])
        if trained[0] < 0 or (np.diff(trained) <= 0).any():
            raise InputError(f"dataset.order must hold {listed(labels)}, in this order.")
        self._positions = _positions(np.arange(len(self._names)), trained, np.arange(len(labels)))

    def place(self, values: Values) -> Array:
        """Return each row's position, or NaN if it has no class or its class has no place."""
        if self._bin_edges:
            bins = np.searchsorted(self._bin_edges, values.numbers)
            return np.where(np.isnan(values.numbers), np.nan, bins)
        if values.is_measured:
            return self._by_number(values.numbers)
        texts, own = list(values.texts), self._target
        codes = own.codes if list(own.levels) == self._names else ()
        places = find_levels(texts, self._groups, codes, values.raw.value_labels, self._mark)
        positions = np.append(self._positions, np.nan)[places]
        if new := [
            n for n, p in enumerate(places) if p < 0 and texts[n].lower() not in USUAL_WORDS
        ]:
            numbers = plain_numbers([texts[n] for n in new])
            positions[new] = self._by_number(numbers) if self._is_ordered else len(self._names)
        return values.distinct.spread(positions)

    def _by_number(self, numbers: Array) -> Array:
        known = plain_numbers(self._names)
        sign = np.sign(known[-1] - known[0])
        if not (sign * np.diff(known) > 0).all():
            return np.full(len(numbers), np.nan)
        positions = _positions(sign * numbers, sign * known, self._positions)
        beyond = np.maximum(self._positions[0] - positions, positions - self._positions[-1])
        is_a_step = (numbers % 1 == 0) | (known % 1).any()
        return np.where(is_a_step & (beyond <= max(_FARTHEST, len(known))), positions, np.nan)
