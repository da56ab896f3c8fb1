"""Tabulate a model's scores on a labelled file: overall, in subgroups, and against another model.

`commands/predict.py` prints these tables. `models/checking.py` supplies the rows and the intervals.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.learning.metrics import Metric
from ornc_bench.models.checking import (
    CONFIDENCE,
    FEWEST_GROUPS,
    CheckedRows,
    Estimate,
    Subgroup,
    estimate,
    score_rows,
)
from ornc_bench.report.table import Table, tabulate_frame
from ornc_bench.runs.results.run_data import Predictions


def _name_subgroup(subgroup: Subgroup) -> str:
    return f"{subgroup.column} = {subgroup.level}" if subgroup.column else subgroup.level


def _format(found: Estimate, metric: Metric, span: tuple[float, float] = (-np.inf, np.inf)) -> str:
    """Format an estimate as "0.51 (0.48 to 0.55)", with its interval cut to the `span`."""
    value, low, high = (f"{each:z.{metric.decimals}f}" for each in np.clip(found, *span))
    if np.isnan(found.value):
        return ""
    return value if np.isnan(found.low) else f"{value} ({low} to {high})"


def _describe_intervals(groups: Sequence[str], found: Sequence[Estimate]) -> str:
    """Return the caption's sentences on what the intervals are, and on any that are missing."""
    units = f"the groups of {' and '.join(groups)}" if groups else "the rows"
    text = f"In brackets are {CONFIDENCE * 100:.0f} % intervals, which take {units} as independent."
    if any(np.isnan(each.low) for each in found):
        text += f" There is none with under {FEWEST_GROUPS} of those, or if all score alike."
    return text


def make_subgroup_table(
    checked: CheckedRows, metrics: Sequence[Metric], groups: Sequence[str], *, has_ranges: bool
) -> Table:
    """Tabulate each metric with its interval, for all rows and for each subgroup.

    `groups` names the columns whose rows the intervals keep together.
    """
    answers, rows, estimates = checked.answers, [], []
    assert answers.weights is not None
    for subgroup in checked.subgroups:
        own = subgroup.rows
        row = [_name_subgroup(subgroup), len(own)]
        row += [len(np.unique(checked.units[own]))] if groups else []
        for metric in metrics:
            estimates.append(estimate(partial(score_rows, answers, metric), own, checked.units))
            row.append(_format(estimates[-1], metric, metric.span))
        covered = np.average(checked.is_covered[own], weights=answers.weights[own])
        rows.append(row + ([f"{100 * covered:.0f}"] if has_ranges else []))
    columns = ["Subgroup", "Rows", *(["Groups"] if groups else []), *(m.title for m in metrics)]
    columns += ["Within low to high (%)"] if has_ranges else []
    text, frame = _describe_intervals(groups, estimates), pd.DataFrame(rows, columns=columns)
    return tabulate_frame("subgroups", text, frame, [""] * (len(columns) - 1))


def _judge(difference: Estimate, metric: Metric) -> str:
    """Say whether a difference of this model's score from the other's is more than chance."""
    if not (difference.low > 0 or difference.high < 0):
        return "" if np.isnan(difference.low) else "may be chance"
    return "better" if (difference.value > 0) == metric.higher_is_better else "worse"


def _compare(
    checked: CheckedRows, other: Predictions, metric: Metric
) -> Iterator[tuple[Estimate, list[Any]]]:
    """Yield each subgroup's paired difference in one metric, and its row of the table."""
    ours, theirs = (partial(score_rows, each, metric) for each in (checked.answers, other))

    def subtract(rows: Array) -> float:
        return ours(rows) - theirs(rows)

    for subgroup in checked.subgroups:
        difference = estimate(subtract, subgroup.rows, checked.units)
        scores = (_format(Estimate(score(subgroup.rows)), metric) for score in (ours, theirs))
        verdict = _format(difference, metric), _judge(difference, metric)
        yield difference, [metric.title, _name_subgroup(subgroup), *scores, *verdict]


def make_comparison_table(
    checked: CheckedRows,
    other: Predictions,
    name: str,
    metrics: Sequence[Metric],
    groups: Sequence[str],
) -> Table:
    """Tabulate both models' scores and their difference, for each metric and subgroup.

    `other` holds the answers of the model called `name`, for the same rows.
    """
    differences, rows = zip(
        *(row for m in metrics for row in _compare(checked, other, m)), strict=True
    )
    columns = ["Score", "Subgroup", "This model", "The other", "Difference", "This one is"]
    text = f"This model less {name}, on the same rows. {_describe_intervals(groups, differences)}"
    if len(checked.subgroups) > 1:
        text += " One subgroup in twenty will seem better or worse by chance."
    return tabulate_frame("against", text, pd.DataFrame(list(rows), columns=columns), [""] * 4)
