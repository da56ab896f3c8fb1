"""Place the classes of new rows on a model's scale, also those that its training lacked."""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.text import folded
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.new_values import MISSING, level_codes
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import RawColumn
from ornc_bench.tables.target import label_groups

_FARTHEST = 5  # steps beyond an end, or the scale's own length. Anything further is a code


def _positions(values: Array, known: Array, known_positions: Array) -> Array:
    """Interpolate between ascending known values, and go on past their ends in whole steps."""
    inside = values.clip(known[0], known[-1])
    steps = (values - inside) / np.diff(known).min()
    beyond = np.sign(steps) * np.ceil(np.abs(steps) - 1e-9)
    return np.asarray(np.interp(inside, known, known_positions) + beyond)


class ClassPlacer:
    """A class's position is its rank in the model, a fraction between two, or beyond an end."""

    def __init__(self, schema: Schema, options: TableOptions) -> None:
        self._target, self._is_ordered = schema.target, schema.ordered
        labels = list(map(str, schema.labels))
        self._groups = label_groups(options) or [[each] for each in self._target.levels or labels]
        self._names = ["+".join(group) for group in self._groups]
        place_of = {name: place for place, name in enumerate(self._names)}
        place_of = {folded(name): place for name, place in place_of.items()} | place_of
        trained = np.array([place_of.get(each, place_of.get(folded(each), -1)) for each in labels])
        if trained[0] < 0 or (np.diff(trained) <= 0).any():
            raise InputError(f"dataset.order must hold {listed(labels)}, in this order.")
        self._positions = _positions(np.arange(len(self._names)), trained, np.arange(len(labels)))

    def place(self, raw: RawColumn) -> tuple[Array, Array]:
        """Return each row's position or NaN, and the rows whose class has none."""
        own = self._target
        codes = own.codes if list(own.levels) == self._names else ()
        places = level_codes(raw, self._groups, codes)[0]
        positions = np.append(self._positions, np.nan)[places.clip(max=len(self._groups))]
        if len(unknown := np.flatnonzero(places >= len(self._groups))):
            texts = raw.take(unknown).cells().to_pylist()
            positions[unknown] = self._by_number(texts) if self._is_ordered else len(self._names)
        return positions, np.flatnonzero(np.isnan(positions) & (places != MISSING))

    def _by_number(self, texts: list[str]) -> Array:
        known, numbers = plain_numbers(self._names), plain_numbers(texts)
        sign = np.sign(known[-1] - known[0])
        if not (sign * np.diff(known) > 0).all():
            return np.full(len(texts), np.nan)
        positions = _positions(sign * numbers, sign * known, self._positions)
        beyond = np.maximum(self._positions[0] - positions, positions - self._positions[-1])
        is_a_step = (numbers % 1 == 0) | (known % 1).any()
        return np.where(is_a_step & (beyond <= max(_FARTHEST, len(known))), positions, np.nan)
