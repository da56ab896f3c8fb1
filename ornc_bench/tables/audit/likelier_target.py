"""Notice that the last column is not the target, when the user has named none."""

import re
from collections.abc import Sequence

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import quoted
from ornc_bench.common.groups import numbered
from ornc_bench.tables.audit.probe import row_keys, rows_of_some_values
from ornc_bench.tables.problems import Problem
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.values import Values

_TARGET_NAME = re.compile(
    r"(.*[\W_])?(target|class|label|response|outcome|rating|grade|quality|severity|stage)|y",
    re.IGNORECASE,
)
_MOST_CLASSES, _MOST_COLUMNS = 20, 50
_HARDLY, _WELL = 0.05, 0.15  # shares of a column's variance that the others explain


def _as_matrix(values: Values, rows: Array) -> Array:
    """Return the ranks of numbers, or an indicator for each of a few levels."""
    codes = numbered(values.numbers[rows])
    if values.is_measured:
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


def ask_about_the_target(reading: Reading, last: int) -> Problem | None:
    """Ask for a column with a target's name, or for the first if only that can be predicted."""
    sheet, chosen = reading.sheet, reading.values[last]
    if _TARGET_NAME.fullmatch(chosen.name):
        return None
    features = {place: reading.values[place] for place in sorted(reading.roles.features)}
    some = dict(list(features.items())[:_MOST_COLUMNS])
    rows = rows_of_some_values(row_keys(list(some.values())[:5], chosen.numbers) >> 12)
    named = [place for place, each in features.items() if _TARGET_NAME.fullmatch(each.name)]
    for place in dict.fromkeys([*named[:_MOST_COLUMNS], *list(features)[:1]]):
        n_values = len(np.unique(features[place].numbers[rows]))
        if not (2 if place in named else 3) <= n_values <= _MOST_CLASSES:
            continue
        others = [each for other, each in some.items() if other != place]
        own = _explained_share(features[place], [*others, chosen], rows)
        of_last = _explained_share(chosen, [*others, features[place]], rows)
        is_clear = own > _WELL and of_last < _HARDLY
        if is_clear or (place in named and not of_last > max(own, _HARDLY)):
            return Problem(
                f"no target is named, and {quoted(features[place].name)} looks more like "
                f"one than the last column, {quoted(chosen.name)}.",
                {"target": sheet.key_for(place)},
                sheet.key_for(last),
            )
    return None
