"""Keep the best method of a comparison, and gather what its test rows say of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ornc_bench.arrays import Array, rows_or_none
from ornc_bench.calibration.ranges import RangeRule
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.errors import InputError
from ornc_bench.evaluation.plan import PlannedCell
from ornc_bench.results.contents import Contents
from ornc_bench.results.predictions import Predictions
from ornc_bench.selection.metrics import METRICS, Metric


@dataclass(frozen=True)
class HeldOut:
    """The frames have a row for each trial, and a column for each metric. The first decides."""

    cell: int  # the winner's place among the cells
    scores: pd.DataFrame
    constant: pd.DataFrame
    pooled: Predictions  # all trials' test rows, so a row may stand several times

    @property
    def metric(self) -> str:
        return str(self.scores.columns[0])

    @property
    def beats_constant(self) -> bool:
        gain = self.scores[self.metric].mean() - self.constant[self.metric].mean()
        return bool(gain > 1e-9 if METRICS[self.metric].higher_is_better else gain < -1e-9)

    def range_quality(self, rule: RangeRule, coverage: float) -> tuple[float, float]:
        """The share of rows whose range holds their class, and a range's mean width."""
        answers, true = self.pooled, self.pooled.true_ranks
        assert answers.probabilities is not None
        low, high = rule.ranges(answers.probabilities, answers.predicted_ranks, coverage)
        parts = (low <= true) & (true <= high), high - low + 1
        covered, width = np.average(parts, axis=1, weights=answers.weights)
        return float(covered), float(width)


def _best_cell(results: Contents) -> int:
    """Of equals, the first. A method that failed on any split is not to be relied on."""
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
    return int(errors.idxmin())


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


def held_out(results: Contents, plan: Sequence[PlannedCell]) -> HeldOut:
    cell = _best_cell(results)
    jobs, trials = plan[cell].jobs, results.trials.query("cell == @cell")
    usual = ["mae", "error_rate", "rps", "log_loss"]
    names = [
        name
        for name in dict.fromkeys([results.metric_name(), *results.presentation.metrics, *usual])
        if METRICS[name].function and (jobs[0].data.ordered or not METRICS[name].needs_order)
    ]
    answers = [results.predictions[trial_id] for trial_id in trials["id"]]
    return HeldOut(
        cell,
        pd.DataFrame({n: [each.score(METRICS[n]) for each in answers] for n in names}),
        pd.DataFrame(
            {n: [_constant_score(METRICS[n], j.data, j.trial.split) for j in jobs] for n in names}
        ),
        _pooled(answers),
    )
