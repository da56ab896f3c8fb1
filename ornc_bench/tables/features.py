"""Choose a table's features, and give each its type."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.arrays import Array
from ornc_bench.errors import listed
from ornc_bench.features.encoding import MAX_LEVELS
from ornc_bench.tables.advice import quoted
from ornc_bench.tables.levels import levels_of
from ornc_bench.tables.schema import Column
from ornc_bench.tables.sheet import Sheet, numbered_name
from ornc_bench.tables.usefulness import why_text_is_useless, why_useless
from ornc_bench.tables.values import Values

_PROBED_ROWS = 1000  # columns that differ on so many rows need no full comparison
_LONG = 200_000  # rows


def _level_notices(levels: list[str], merged: list[str]) -> Iterator[str]:
    if merged:
        yield f"has {listed(map(quoted, merged))} as one level. dataset.categorical parts them."
    if len(levels) > MAX_LEVELS:
        yield f"has {len(levels)} levels. Only the {MAX_LEVELS} most frequent are told apart."


@dataclass
class Features:
    """With `prune`, it leaves out columns that are useless on the first `n_judged` rows."""

    sheet: Sheet
    prune: bool
    n_judged: int
    arrays: dict[str, Any] = field(default_factory=dict)
    columns: dict[int, Column] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    _by_probe: dict[int, list[tuple[str, Array]]] = field(default_factory=dict)

    def add(self, place: int, values: Values, *, named_as_text: bool) -> None:
        name = values.column.name
        key = f"{name} ({place + 1})" if name in self.arrays else name
        notices = [values.notice] if values.notice else []
        if values.numbers is None:
            keep_case = named_as_text or values.column.levels is not None
            codes, levels, merged = levels_of(values, keep_case=keep_case)
            reason = self._why_text_is_left_out(name, codes, levels, by_name=not named_as_text)
            array = None if reason else pd.Categorical.from_codes(codes, levels)
            column = Column(key, "text", "feature", tuple(levels))
            notices += _level_notices(levels, merged)
        else:
            reason = self._why_numbers_are_left_out(name, values.numbers, place)
            array, column = values.numbers, Column(key, values.kind, "feature", unit=values.unit)
        if reason:
            self.notices.append(f"Left out the column '{name}': {reason}.")
        else:
            self.arrays[key], self.columns[place] = array, column
            self.notices += [f"The column '{name}' {notice}" for notice in notices]

    @cached_property
    def frame(self) -> pd.DataFrame:
        """Once all columns are added."""
        # One block is quicker to take rows from, but a long table is not worth copying for that.
        return pd.DataFrame(self.arrays, copy=self.sheet.n_rows < _LONG)

    def _why_numbers_are_left_out(self, name: str, numbers: Array, place: int) -> str | None:
        if not self.prune:
            return None
        low, high = np.fmin.reduce(numbers), np.fmax.reduce(numbers)
        if np.isnan(low) or low == high:
            return "it is empty" if np.isnan(low) else "it is constant"
        judged, has_header = numbers[: self.n_judged], self.sheet.n_header_rows > 0
        is_first = all(before in self.sheet.spacers for before in range(place))
        heading = "" if name == numbered_name(place) else name
        reason = why_useless(heading, judged, is_first=is_first, has_header=has_header)
        return reason or self._repeats(name, numbers)

    def _why_text_is_left_out(
        self, name: str, codes: Array, levels: list[str], *, by_name: bool
    ) -> str | None:
        if not self.prune:
            return None
        if not levels or (len(levels) == 1 and codes.min() == 0):
            return "it is constant" if levels else "it is empty"
        reason = why_text_is_useless(name, codes[: self.n_judged], levels, by_name=by_name)
        return reason or self._repeats(name, codes)

    def _repeats(self, name: str, array: Array) -> str | None:
        probe = array[:: max(1, len(array) // _PROBED_ROWS)]
        probe = np.nan_to_num(probe)
        alike = self._by_probe.setdefault(hash(probe.tobytes()), [])
        for other, earlier in alike:
            if earlier.dtype == array.dtype and np.array_equal(earlier, array, equal_nan=True):
                return f"it repeats '{other}'"
        alike.append((name, array))
        return None
