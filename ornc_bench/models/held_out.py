"""Pick the best method of a comparison, and gather what its test rows say of it.

`fitting.py` calls `pick_winner` when the trials have run. The `HeldOut` that comes back has the
scores and the pooled predictions that `building.py` and the model's report use. The scores are
corrected for the optimism of having picked the best of several.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.errors import InputError
from ornc_bench.common.groups import numbered
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.learning.cell_learners import metric_of
from ornc_bench.learning.importance import IMPORTANCE
from ornc_bench.learning.metrics import METRICS, Metric, proper_score
from ornc_bench.learning.ranges import RangeRule
from ornc_bench.runs.plan import PlannedCell
from ornc_bench.runs.results.run_data import Predictions, RunData

_FEWEST_DRAWS = 10  # of the bootstrap in `optimism`, however many rows there are
_MOST_DRAWS = 300  # however few there are
_DECIMALS_OF_A_TIE = 9  # mean scores that agree to so many decimals count as equal
_BATCHES = 30  # of held-out rows, whose spread gives the standard error of a gain
_MOST_SCORED = 10_000_000  # rows, over all draws and rivals. With many rows there is little to find


@dataclass(frozen=True)
class HeldOut:
    """The winning cell's results on the test rows of its trials.

    `scores` has a row for each trial and a column for each metric, and the first column's metric
    chose the winner. `constant` has the same for the best constant answer.
    """

    cell: int  # the winner's place among the cells
    metrics: Mapping[str, Metric]  # those of `scores`, by name
    scores: pd.DataFrame  # shifted by the optimism of having picked it
    constant: pd.DataFrame
    pooled: Predictions  # all trials' test rows, so a row may stand several times
    places: Array  # of those rows in the data set
    units: Array  # numbers those rows by their groups, or else by their places
    losses: Sequence[Array]  # each trial's from shuffling the columns, if it measured them
    importance_metric: Metric  # the one that the user named, or else a proper score

    @property
    def metric(self) -> str:
        """The name of the metric that chose the winner."""
        return str(self.scores.columns[0])

    @property
    def out_of_fold_probabilities(self) -> tuple[Array, Array] | None:
        """The tested rows and their probabilities, if the trials were one cross-validation."""
        assert self.pooled.probabilities is not None
        return (self.places, self.pooled.probabilities) if self.losses else None

    @property
    def n_independent(self) -> int:
        """The number of different groups that were tested, or of rows if there are no groups."""
        return int(self.units.max()) + 1

    @property
    def beats_constant(self) -> bool:
        """Whether the winner's mean score is better than the constant's, in the choosing metric."""
        gain = self.scores[self.metric].mean() - self.constant[self.metric].mean()
        return bool(gain > 1e-9 if self.metrics[self.metric].higher_is_better else gain < -1e-9)

    def _covered_and_widths(self, rule: RangeRule, coverage: float) -> tuple[Array, Array]:
        """Return whether each pooled row's range holds its class, and how many classes it spans."""
        answers, true = self.pooled, self.pooled.true_ranks
        assert answers.probabilities is not None
        low, high = rule.ranges(answers.probabilities, answers.predicted_ranks, coverage)
        return (low <= true) & (true <= high), high - low + 1

    def range_quality(self, rule: RangeRule, coverage: float) -> tuple[float, float]:
        """Return the share of rows whose range holds their class, and a range's mean width."""
        parts = self._covered_and_widths(rule, coverage)
        covered, width = np.average(parts, axis=1, weights=self.pooled.weights)
        return float(covered), float(width)

    def coverage_by_class(self, rule: RangeRule, coverage: float) -> Array:
        """Return the share of each class's rows whose range holds it, or NaN if none was tested."""
        answers, covered = self.pooled, self._covered_and_widths(rule, coverage)[0]
        weights = np.ones(len(covered)) if answers.weights is None else answers.weights
        totals = partial(np.bincount, answers.true_ranks, minlength=len(answers.classes))
        with np.errstate(invalid="ignore"):
            return np.asarray(totals(covered * weights) / totals(weights))


def _mean_errors(results: RunData, name: str) -> pd.Series:
    """Return each cell's mean score, signed so that less is better, or NaN if a trial failed."""
    errors = results.score(name) * (-1 if results.metric_named(name).higher_is_better else 1)
    means = errors.groupby(results.trials["cell"]).agg(lambda each: each.mean(skipna=False))
    return means.round(_DECIMALS_OF_A_TIE)


def _best_cells_first(results: RunData, first: str, second: str) -> list[int]:
    """Return the cells' numbers, best first by the metric `first`, then `second`, then number.

    A cell with a failed trial is left out. It raises InputError if every cell has one.
    """
    errors = _mean_errors(results, first)
    if errors.isna().all():
        failed = results.trials.query("status == 'failed'").iloc[0]
        raise InputError(
            "No method finished all its trials, so none is kept. "
            f"{failed['label']}: {failed['warning']}"
        )
    both = pd.DataFrame({"first": errors, "second": _mean_errors(results, second)}).dropna()
    return list(both.sort_values(["first", "second"], kind="stable").index)


def _constant_score(metric: Metric, data: Dataset, split: Split) -> float:
    """Return the test score of the best answer that ignores the features.

    That is the one class that scores best on the training rows. For a metric of probabilities, it
    is the classes' shares of those rows.
    """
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


def _pool(parts: Sequence[Predictions]) -> Predictions:
    """Concatenate several trials' predictions, which must all have probabilities."""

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


def _score(answers: Predictions, metric: Metric, counts: Array) -> float:
    """Score the predictions with each row taken `counts` times. A boolean mask also works."""
    rows = np.flatnonzero(counts)
    weights = counts if answers.weights is None else counts * answers.weights
    given = answers.probabilities if metric.needs_probabilities else answers.predicted_ranks
    assert given is not None
    return metric.score(answers.true_ranks[rows], given[rows], weights[rows].astype(float))


def optimism(
    winner: Predictions, others: Sequence[Predictions], units: Array, metrics: Sequence[Metric]
) -> Array:
    """Return what to add to the winner's score in each metric, to allow for having picked it.

    It is the bootstrap of Tsamardinos, Greasidou and Borboudakis (Machine Learning 107, 2018): pick
    again by the first metric on a resample of the test rows, and score that pick on the rows that
    the resample left out. The result is its mean difference from the winner there. It never
    improves a score, and is 0 if there are no `others`.

    All predictions are for the same rows. `units` numbers those from 0, and rows with the same
    number are resampled together.
    """
    rivals, n_units, rng = [winner, *others], units.max() + 1, np.random.default_rng(0)
    sign, shifts = -1 if metrics[0].higher_is_better else 1, np.zeros(len(metrics))
    n_draws = int(np.clip(_MOST_SCORED // (len(units) * len(rivals)), _FEWEST_DRAWS, _MOST_DRAWS))
    for _ in range(n_draws if others else 0):
        counts = np.bincount(rng.integers(n_units, size=n_units), minlength=n_units)[units]
        pick = rivals[np.argmin([sign * _score(each, metrics[0], counts) for each in rivals])]
        if pick is not winner and (left_out := counts == 0).any():
            shifts += [_score(pick, m, left_out) - _score(winner, m, left_out) for m in metrics]
    # Having had a choice is no reason to expect a better score than the one that was measured.
    worse = np.where([metric.higher_is_better for metric in metrics], -1, 1)
    return np.asarray(worse * (worse * shifts / n_draws).clip(min=0))


def _pick_by(results: RunData, plan: Sequence[PlannedCell], first: str, second: str) -> HeldOut:
    """Choose the best cell by the metric `first`, and gather its scores and predictions.

    The metric `second` settles ties, and is the one in which the columns' importance is measured.
    """
    in_order, ids = _best_cells_first(results, first, second), results.trials.groupby("cell")["id"]
    answers, *rivals = ([results.predictions[each] for each in ids.get_group(c)] for c in in_order)
    cell, jobs = plan[in_order[0]].cell, plan[in_order[0]].jobs
    usual = ["mae", "error_rate", "rps", "log_loss", *(["cost"] if cell.costs else [])]
    metrics = {
        name: metric
        for name in [first, *results.presentation.metrics, *usual]
        if (metric := metric_of(cell, name)).function
        and (jobs[0].data.ordered or not metric.needs_order)
    }
    pooled, places = _pool(answers), np.concatenate([job.trial.split.test for job in jobs])
    units = numbered(places if (groups := jobs[0].data.groups) is None else groups[places])
    records = [results.records.get(each, {}) for each in ids.get_group(in_order[0])]
    scores = pd.DataFrame({n: [each.score(m) for each in answers] for n, m in metrics.items()})
    constant = {
        name: [_constant_score(metric, job.data, job.trial.split) for job in jobs]
        for name, metric in metrics.items()
    }
    scores += optimism(pooled, [*map(_pool, rivals)], units, [*metrics.values()])
    return HeldOut(
        in_order[0],
        metrics,
        scores,
        pd.DataFrame(constant),
        pooled,
        places,
        units,
        [each[IMPORTANCE] for each in records if IMPORTANCE in each],
        metric_of(cell, second),
    )


def _clearly_beats_shares(tested: HeldOut) -> bool:
    """Say whether the winner's probabilities beat the classes' shares by two standard errors.

    The standard error comes from the gains in several batches of the held-out rows. The choosing
    metric must be a loss of probabilities.
    """
    answers, metric, batches = tested.pooled, METRICS[tested.metric], tested.units % _BATCHES
    totals = np.bincount(answers.true_ranks, answers.weights, len(answers.classes))
    shares = replace(answers, probabilities=np.tile(totals / totals.sum(), (len(batches), 1)))
    gains = pd.Series(
        _score(shares, metric, batches == each) - _score(answers, metric, batches == each)
        for each in np.unique(batches)
    )
    return bool(gains.mean() > 2 * gains.sem())


def pick_winner(results: RunData, plan: Sequence[PlannedCell]) -> HeldOut:
    """Choose the best cell, and gather what the test rows say of it and of a constant answer.

    A metric that the user named decides. Otherwise MAE does, or the error rate if the task has no
    order. But where nearly all rows have one class, even a strong cause seldom changes an answer,
    and so those cannot tell a good model from a constant. If their winner does not beat the
    constant, a proper score decides, provided that its winner clearly beats the classes' shares.
    """
    if named := results.presentation.metric:
        return _pick_by(results, plan, named, named)
    usual = results.metric_name()
    proper = proper_score("ordinal" if METRICS[usual].needs_order else "nominal")
    if (by_answers := _pick_by(results, plan, usual, proper)).beats_constant:
        return by_answers
    by_probabilities = _pick_by(results, plan, proper, proper)
    return by_probabilities if _clearly_beats_shares(by_probabilities) else by_answers
