"""Notice that the last column is not the target, when the user has named none."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.copies import numbered
from ornc_bench.tables.options import Problem, quoted
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.values import Values

_TARGET_NAME = re.compile(
    r"(.*[\W_])?(target|class|label|response|outcome|rating|grade|quality|severity|stage)|y",
    re.IGNORECASE,
)
_MOST_CLASSES, _MOST_COLUMNS, _SAMPLE = 20, 50, 2000
_HARDLY, _WELL = 0.05, 0.15  # shares of a column's variance that the others explain


def _as_matrix(values: Values, rows: Array) -> Array:
    """Return the ranks of numbers, or an indicator for each of a few levels."""
    codes = numbered(values.codes[rows])
    if values.numbers is not None:
        return codes[:, None].astype(float)
    return np.asarray(codes[:, None] == np.arange(min(codes.max() + 1, _MOST_CLASSES)), float)


def _explained_share(values: Values, others: Sequence[Values], rows: Array) -> float:
    """Return the adjusted R squared of a linear fit, or NaN if there are too few rows for one."""
    X = np.column_stack([np.ones(len(rows)), *(_as_matrix(each, rows) for each in others)])
    y = _as_matrix(values, rows)
    coefficients, _, rank, _ = np.linalg.lstsq(X, y)
    if len(rows) < 20 + 2 * rank or not np.ptp(y, axis=0).any():
        return np.nan
    left = ((y - X @ coefficients) ** 2).sum() / (len(rows) - rank)
    return float(1 - left / y.var(axis=0, ddof=1).sum())


def target_question(
    sheet: Sheet, features: Mapping[int, Values], last: int, chosen: Values
) -> Problem | None:
    """Ask for a column with a target's name, or for the first if only that can be predicted."""
    if _TARGET_NAME.fullmatch(chosen.column.name):
        return None
    rows = np.arange(0, sheet.n_rows, 1 + sheet.n_rows // _SAMPLE)
    some = dict(list(features.items())[:_MOST_COLUMNS])
    named = [place for place, each in features.items() if _TARGET_NAME.fullmatch(each.column.name)]
    for place in dict.fromkeys([*named[:_MOST_COLUMNS], *list(features)[:1]]):
        n_values = len(np.unique(features[place].codes[rows]))
        if not (2 if place in named else 3) <= n_values <= _MOST_CLASSES:
            continue
        others = [each for other, each in some.items() if other != place]
        own = _explained_share(features[place], [*others, chosen], rows)
        of_last = _explained_share(chosen, [*others, features[place]], rows)
        is_clear = own > _WELL and of_last < _HARDLY
        if is_clear or (place in named and not of_last > max(own, _HARDLY)):
            return Problem(
                f"no target is named, and {quoted(features[place].column.name)} looks more like "
                f"one than the last column, {quoted(chosen.column.name)}.",
                {"target": sheet.key_for(place)},
                sheet.key_for(last),
            )
    return None
