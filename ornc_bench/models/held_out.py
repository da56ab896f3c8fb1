"""Keep the best method of a comparison, and gather what its test rows say of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.copies import numbered
from ornc_bench.common.errors import InputError
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.learning.metrics import METRICS, Metric
from ornc_bench.learning.ranges import RangeRule
from ornc_bench.models.optimism import optimism
from ornc_bench.results.contents import Contents
from ornc_bench.results.predictions import Predictions
from ornc_bench.runs.plan import Job, PlannedCell


@dataclass(frozen=True)
class HeldOut:
    """The frames have a row for each trial, and a column for each metric. The first decides."""

    cell: int  # the winner's place among the cells
    scores: pd.DataFrame  # shifted by the optimism of having picked it
    constant: pd.DataFrame
    pooled: Predictions  # all trials' test rows, so a row may stand several times
    n_independent: int  # the different groups among those rows, or else the different rows

    @property
    def metric(self) -> str:
        return str(self.scores.columns[0])

    @property
    def beats_constant(self) -> bool:
        gain = self.scores[self.metric].mean() - self.constant[self.metric].mean()
        return bool(gain > 1e-9 if METRICS[self.metric].higher_is_better else gain < -1e-9)

    def _covered_and_widths(self, rule: RangeRule, coverage: float) -> tuple[Array, Array]:
        answers, true = self.pooled, self.pooled.true_ranks
        assert answers.probabilities is not None
        low, high = rule.ranges(answers.probabilities, answers.predicted_ranks, coverage)
        return (low <= true) & (true <= high), high - low + 1

    def range_quality(self, rule: RangeRule, coverage: float) -> tuple[float, float]:
        """The share of rows whose range holds their class, and a range's mean width."""
        parts = self._covered_and_widths(rule, coverage)
        covered, width = np.average(parts, axis=1, weights=self.pooled.weights)
        return float(covered), float(width)

    def coverage_by_class(self, rule: RangeRule, coverage: float) -> Array:
        """The share of each class's rows whose range holds it, or NaN if none was tested."""
        answers, covered = self.pooled, self._covered_and_widths(rule, coverage)[0]
        weights = np.ones(len(covered)) if answers.weights is None else answers.weights
        totals = partial(np.bincount, answers.true_ranks, minlength=len(answers.classes))
        with np.errstate(invalid="ignore"):
            return np.asarray(totals(covered * weights) / totals(weights))


def _ranked_cells(results: Contents) -> list[int]:
    """List the best first, and of equals the earlier. One that failed on any split is left out."""
    sign = -1 if METRICS[results.metric_name()].higher_is_better else 1
    errors = (
        (sign * results.score()).groupby(results.trials["cell"]).agg(lambda s: s.mean(skipna=False))
    )
    if errors.isna().all():
        failed = results.trials.query("status == 'failed'").iloc[0]
        raise InputError(
            "No method finished all its trials, so none is kept. "
            f"{failed['label']}: {failed['warning']}"
        )
    return list(errors.dropna().sort_values(kind="stable").index)


def _constant_score(metric: Metric, data: Dataset, split: Split) -> float:
    """Of the class that scores best on the training rows, or of their shares as probabilities."""
    totals = np.bincount(
        data.y[split.train], rows_or_none(data.weights, split.train), len(data.classes)
    )
    answer: Array | int = totals / totals.sum()
    if not metric.needs_probabilities:
        ranks, sign = np.flatnonzero(totals), -1 if metric.higher_is_better else 1
        errors = [sign * metric.score(ranks, np.full(len(ranks), k), totals[ranks]) for k in ranks]
        answer = int(ranks[np.argmin(errors)])
    answers = np.repeat([answer], len(split.test), axis=0)
    return metric.score(data.y[split.test], answers, rows_or_none(data.weights, split.test))


def _pooled(parts: Sequence[Predictions]) -> Predictions:
    def joined(name: str) -> Array:
        return np.concatenate([getattr(part, name) for part in parts])

    return Predictions(
        joined("rows"),
        parts[0].classes,
        joined("true_ranks"),
        joined("predicted_ranks"),
        joined("probabilities"),
        None if parts[0].weights is None else joined("weights"),
    )


def _units(jobs: Sequence[Job]) -> Array:
    """Number the pooled test rows by their group, or by their row if there are no groups."""
    rows = np.concatenate([job.trial.split.test for job in jobs])
    return numbered(rows if (groups := jobs[0].data.groups) is None else groups[rows])


def held_out(results: Contents, plan: Sequence[PlannedCell]) -> HeldOut:
    ranked, ids = _ranked_cells(results), results.trials.groupby("cell")["id"]
    answers, *rivals = ([results.predictions[each] for each in ids.get_group(c)] for c in ranked)
    jobs, usual = plan[ranked[0]].jobs, ["mae", "error_rate", "rps", "log_loss"]
    metrics = {
        name: METRICS[name]
        for name in [results.metric_name(), *results.presentation.metrics, *usual]
        if METRICS[name].function and (jobs[0].data.ordered or not METRICS[name].needs_order)
    }
    pooled, units = _pooled(answers), _units(jobs)
    scores = pd.DataFrame({n: [each.score(m) for each in answers] for n, m in metrics.items()})
    constant = {
        name: [_constant_score(metric, job.data, job.trial.split) for job in jobs]
        for name, metric in metrics.items()
    }
    scores += optimism(pooled, [*map(_pooled, rivals)], units, [*metrics.values()])
    return HeldOut(ranked[0], scores, pd.DataFrame(constant), pooled, int(units.max()) + 1)
