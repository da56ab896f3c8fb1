"""Notice that the last column is not the target, when the user has named none.

The last column is the target by default. `tables/training.py` calls `ask_about_the_target` before
its other checks, since they all depend on the answer. Headings and a quick linear fit decide.
"""

import re
from collections.abc import Sequence

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import quoted
from ornc_bench.common.groups import numbered
from ornc_bench.tables.audit.probe import row_keys, sample_rows_by_value
from ornc_bench.tables.problems import Problem
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.values import Values

_TARGET_NAME = re.compile(
    r"(.*[\W_])?(target|class|label|response|outcome|rating|grade|quality|severity|stage)|y",
    re.IGNORECASE,
)
_MOST_CLASSES = 20  # a column with more distinct values is not proposed as the target
_MOST_COLUMNS = 50  # features that the linear fits use
_LOW_R_SQUARED = 0.05  # if the others explain less of a column's variance, they hardly predict it
_HIGH_R_SQUARED = 0.15  # if they explain more, they predict it well


def _as_matrix(values: Values, rows: Array) -> Array:
    """Encode these rows of a column as a matrix for a linear fit.

    Numbers and dates give one column of their dense ranks. Any other kind gives a column of 0 and 1
    for each of its first `_MOST_CLASSES` levels.
    """
    codes = numbered(values.numbers[rows])
    if values.is_measured:
        return codes[:, None].astype(float)
    return np.asarray(codes[:, None] == np.arange(min(codes.max() + 1, _MOST_CLASSES)), float)


def _explained_share(values: Values, others: Sequence[Values], rows: Array) -> float:
    """Return the adjusted R squared of a linear fit of the column `values` on the `others`.

    Return NaN if there are too few `rows` for one, or if the column is constant.
    """
    X = np.column_stack([np.ones(len(rows)), *(_as_matrix(each, rows) for each in others)])
    y = _as_matrix(values, rows)
    coefficients, _, rank, _ = np.linalg.lstsq(X, y)
    if len(rows) < 20 + 2 * rank or not np.ptp(y, axis=0).any():
        return np.nan
    left = ((y - X @ coefficients) ** 2).sum() / (len(rows) - rank)
    return float(1 - left / y.var(axis=0, ddof=1).sum())


def ask_about_the_target(reading: Reading, last: int) -> Problem | None:
    """Return a question that proposes a likelier target than the column at `last`, or None.

    There is none if that column has a target's heading, such as "class" or "rating". Otherwise a
    feature with few values is proposed in two cases:

    - It has such a heading, and the last column is predicted no better than it, or hardly at all.
    - It has such a heading or is the first feature, and the other columns predict it well, while
      they hardly predict the last.
    """
    sheet, chosen = reading.sheet, reading.values[last]
    if _TARGET_NAME.fullmatch(chosen.name):
        return None
    features = {place: reading.values[place] for place in sorted(reading.roles.features)}
    some = dict(list(features.items())[:_MOST_COLUMNS])
    rows = sample_rows_by_value(row_keys(list(some.values())[:5], chosen.numbers) >> 12)
    named = [place for place, each in features.items() if _TARGET_NAME.fullmatch(each.name)]
    for place in dict.fromkeys([*named[:_MOST_COLUMNS], *list(features)[:1]]):
        n_values = len(np.unique(features[place].numbers[rows]))
        if not (2 if place in named else 3) <= n_values <= _MOST_CLASSES:
            continue
        others = [each for other, each in some.items() if other != place]
        own = _explained_share(features[place], [*others, chosen], rows)
        of_last = _explained_share(chosen, [*others, features[place]], rows)
        is_clear = own > _HIGH_R_SQUARED and of_last < _LOW_R_SQUARED
        if is_clear or (place in named and not of_last > max(own, _LOW_R_SQUARED)):
            return Problem(
                f"no target is named, and {quoted(features[place].name)} looks more like "
                f"one than the last column, {quoted(chosen.name)}.",
                {"target": sheet.key_for(place)},
                sheet.key_for(last),
            )
    return None
