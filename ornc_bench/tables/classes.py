"""Convert each row's class to its position on a model's scale, in training rows and in new ones.

`target.py` finds the classes. `Reading` and `Schema.parse` then use a `ClassPlacer` on the target.

A class that the model knows has its rank as its position. New rows may have classes that training
lacked. If a model knows 1, 2 and 4, at the positions 0, 1 and 2, then 3 lies at 1.5 and 5 at 3, so
that such rows can be scored too.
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

# A new class may lie so many steps beyond an end of the scale, or as many as the scale has classes
# if that is more. A number further out is taken for a code, and gets no position.
_MOST_STEPS_BEYOND = 5


def label_groups(options: TableOptions) -> list[list[str]]:
    """List the labels that `dataset.order` gives each rank, or nothing if the key is not set.

    So [[D,C],B,A] gives [["D", "C"], ["B"], ["A"]].
    """
    order = options.order or []
    return [[str(n) for n in each] if isinstance(each, list) else [str(each)] for each in order]


def target_column_to_parse(target: Column, options: TableOptions, *, is_binned: bool) -> Column:
    """Return the target's column with the kind by which its cells are to be parsed.

    It is "text", which keeps the labels as they are spelled, if `dataset.order` is set, or if the
    target holds words and is not binned. Otherwise it is "date" for dates, and else "number".
    """
    if options.order or not (is_binned or target.kind in ("number", "date")):
        return replace(target, kind="text")
    return target if target.kind == "date" else replace(target, kind="number")


def _interpolate_positions(values: Array, known: Array, known_positions: Array) -> Array:
    """Return the positions of `values`, given those of the ascending `known` values.

    Between two known values, the position is interpolated linearly. Beyond an end, it goes on in
    whole steps, rounded outwards. A step is the least distance between two known values.
    """
    inside = values.clip(known[0], known[-1])
    steps = (values - inside) / np.diff(known).min()
    beyond = np.sign(steps) * np.ceil(np.abs(steps) - 1e-9)
    return np.asarray(np.interp(inside, known, known_positions) + beyond)


class ClassPlacer:
    """A converter from a parsed target to positions on the scale of a model's `classes`.

    A position is a class's rank, or a fraction between two ranks, or lies beyond an end. The whole
    scale is `dataset.order`, or else the target's declared levels, or else the `classes` alone.
    Creating a placer raises `InputError` if that scale does not hold the `classes` in their order.
    """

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
        self._positions = _interpolate_positions(
            np.arange(len(self._names)), trained, np.arange(len(labels))
        )

    def place(self, values: Values) -> Array:
        """Return each row's position, or NaN if it has no class or its class has no position.

        A binned target's position is its bin, from 0. A label that is not on the scale is placed by
        its number. If the classes have no order, all such labels get the position after the last.
        """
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
        """Place numbers on the scale, by the numbers that its own labels spell.

        All get NaN unless those labels are numbers that strictly rise or strictly fall. So does a
        fraction among whole labels, and a number too far beyond an end.
        """
        known = plain_numbers(self._names)
        sign = np.sign(known[-1] - known[0])
        if not (sign * np.diff(known) > 0).all():
            return np.full(len(numbers), np.nan)
        positions = _interpolate_positions(sign * numbers, sign * known, self._positions)
        beyond = np.maximum(self._positions[0] - positions, positions - self._positions[-1])
        is_a_step = (numbers % 1 == 0) | (known % 1).any()
        return np.where(
            is_a_step & (beyond <= max(_MOST_STEPS_BEYOND, len(known))), positions, np.nan
        )
