"""Spell the figures in an analysis's tables, rounded to suit their errors.

`tables.py` and `asked.py` build their rows from these. Each table's CSV has the figures whole.
"""

import math
from collections.abc import Sequence
from typing import Any

from ornc_bench.inference.answers import Answers
from ornc_bench.report.table import BLANK, Section, Table, Value, make_values

_MOST_DECIMALS = 6  # a number that needs more is shown with three significant digits
_LARGEST_PLAIN = 1e6  # and so is one of this size or more


def spell(number: float, error: float = math.inf, decimals: int = 3) -> str:
    """Spell a number with these decimals, or with more so that they show its error.

    So 0.123456 is "0.123", but "0.1235" with an error of 0.002. A huge number, or one that would
    need too many decimals, gets three significant digits. NaN is blank.
    """
    if not math.isfinite(number):
        return BLANK if math.isnan(number) else f"{number}"
    if 0 < error < 1:
        decimals = max(decimals, math.ceil(math.log10(3 / error)))
    is_plain = decimals <= _MOST_DECIMALS and abs(number) < _LARGEST_PLAIN
    return f"{number:z.{decimals}f}" if is_plain else f"{number:.3g}"


def spell_p(p_value: float) -> str:
    """Spell a p-value with three decimals, or as "<0.001"."""
    return "<0.001" if p_value < 0.001 else spell(p_value)


def spell_interval(low: float, high: float, error: float = math.inf, decimals: int = 3) -> str:
    """Spell "low to high", rounded to suit the error. It is blank if both limits are NaN."""
    if math.isnan(low) and math.isnan(high):
        return BLANK
    return f"{spell(low, error, decimals)} to {spell(high, error, decimals)}"


def spell_with_error(estimate: float, error: float) -> str:
    """Spell an estimate with its error, as in "0.120 (0.034)". NaN is blank."""
    return BLANK if math.isnan(estimate) else f"{spell(estimate, error)} ({spell(error, error)})"


def estimate_cells(row: Any) -> list[Value]:
    """Make the three cells of a row's estimate, standard error and interval."""
    error = row.std_error
    return make_values(
        spell(row.estimate, error), spell(error, error), spell_interval(row.low, row.high, error)
    )


def effect_cells(row: Any) -> list[Value]:
    """Make the cells under `name_effect_columns`. The interval is that of any odds ratio."""
    cells = estimate_cells(row)
    if hasattr(row, "odds_ratio"):
        error = min(row.std_error * row.odds_ratio, row.odds_ratio_low)
        limits = spell_interval(row.odds_ratio_low, row.odds_ratio_high, error, 2)
        cells[2:] = make_values(spell(row.odds_ratio, error, 2), limits)
    return [*cells, Value(spell_p(row.p_value))]


def name_interval(answers: Answers) -> str:
    """Name the intervals by their level, as in "95 % interval"."""
    return f"{100 * answers.request.confidence:g} % interval"


def name_effect_columns(answers: Answers, *, has_ratios: bool) -> list[str]:
    """Name the columns of a table of coefficients or contrasts."""
    return ["Estimate", "SE", *["Odds ratio"] * has_ratios, name_interval(answers), "p"]


def make_table(
    name: str,
    title: str,
    caption: str,
    header: Sequence[str],
    rows: Any,
    frame: Any,
    n_names: int = 1,
) -> Table:
    """Make a `Table` of one section. `frame` is for its CSV, and `n_names` columns hold names."""
    return Table(name, title, caption, make_values(*header), [Section("", rows)], frame, n_names)
