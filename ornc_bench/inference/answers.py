"""Gather all the results of `infer` in one object: its estimates, tests and effects.

`building.py` fits the models, and `Answers` turns them into DataFrames for `report/analysis/`. The
public `Analysis` is a subclass. What needs further fits is worked out when it is first used.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError, quoted
from ornc_bench.common.threads import one_thread
from ornc_bench.inference import comparisons, estimates, goodness
from ornc_bench.inference.contrasts import Grid
from ornc_bench.inference.design import Term
from ornc_bench.inference.effects import Population
from ornc_bench.inference.measures import Outcome
from ornc_bench.inference.new_rows import NewRows, read_new_rows
from ornc_bench.inference.pooling import Fits
from ornc_bench.inference.proportional_odds import (
    Relaxation,
    find_remedies,
    relax_each_term,
    tabulate_relaxations,
)
from ornc_bench.inference.regression import Regression
from ornc_bench.inference.request import Request
from ornc_bench.tables.variables import Variables

_T = TypeVar("_T")


def _worked_out_once(method: Callable[[Any], _T]) -> "cached_property[_T]":
    """Make a property that is computed on one thread when it is first used, and then kept."""
    return cached_property(one_thread()(method))


@dataclass(frozen=True, eq=False, repr=False)
class Answers:
    """A fitted formula with its table, from which every result of `infer` is worked out.

    The docstring of `ornc_bench.Analysis` lists the columns of each DataFrame.
    """

    request: Request
    table: Variables
    fits: Fits
    compared: Fits | None  # the model of `request.compare`
    dropped: tuple[str, ...]  # a sentence for each collinear column
    axes: dict[int, list[Any]]  # the values of the columns in `by` and `contrast`, by place

    @property
    def model(self) -> Regression:
        """The fitted model, or with imputations the first one's."""
        return self.fits.first

    @_worked_out_once
    def outcome(self) -> Outcome:
        """The target's classes, and what is reported of them."""
        sample = self.model.sample
        return Outcome(self.table.schema.labels, np.bincount(sample.ranks, sample.weights))

    @property
    def n_rows(self) -> int:
        """The number of rows that were fitted, whatever their weights."""
        return len(self.table.ranks)

    @property
    def n_left_out(self) -> int:
        """The number of rows that were left out, for a gap or for a weight of zero."""
        return self.table.n_incomplete + self.table.n_weightless

    @property
    def has_survey_weights(self) -> bool:
        """Whether the rows have relative weights, as opposed to counts or none."""
        return self.table.weights is not None and not self.table.are_counts

    @property
    def log_likelihood(self) -> float:
        """The maximised log-likelihood, with the weights as they were given.

        The fit scales survey weights to a mean of 1, which this undoes. With imputations it is the
        mean over them.
        """
        weights = self.table.weights
        factor = weights.mean() if weights is not None and self.has_survey_weights else 1
        return float(factor * self.fits.mean_of(lambda model: model.fit.log_likelihood))

    @property
    def aic(self) -> float:
        """Akaike's information criterion, or NaN with survey weights or imputations."""
        aic = 2 * (self.model.n_parameters - self.log_likelihood)
        return np.nan if self.has_survey_weights or self.fits.is_pooled else aic

    @_worked_out_once
    def coefficients(self) -> pd.DataFrame:
        """Each coefficient's estimate, error, p-value and interval, with any odds ratio."""
        by_profile = self.request.intervals == "profile"
        return estimates.tabulate_coefficients(
            self.fits, self.outcome.labels, by_profile=by_profile
        )

    @_worked_out_once
    def thresholds(self) -> pd.DataFrame:
        """Each threshold's estimate, error and interval."""
        cuts = np.arange(self.model.n_cuts)
        return estimates.tabulate_thresholds(self.fits, self.outcome.labels, cuts)

    @_worked_out_once
    def variances(self) -> pd.DataFrame:
        """Each random effect's variance and standard deviation. It is empty with no such term."""
        by_profile = self.request.intervals == "profile"
        return estimates.tabulate_variances(self.fits, by_profile=by_profile)

    @_worked_out_once
    def correlations(self) -> pd.DataFrame:
        """The correlation of each two effects of a random term."""
        return estimates.tabulate_correlations(self.fits)

    @_worked_out_once
    def group_effects(self) -> pd.DataFrame:
        """Each group's own intercept and slopes. With imputations, they are the first one's."""
        return estimates.tabulate_group_effects(self.model, self.table)

    @_worked_out_once
    def covariance(self) -> pd.DataFrame:
        """The covariance matrix of the estimates, labelled by their names."""
        return estimates.tabulate_covariance(self.fits, self.outcome.labels)

    @_worked_out_once
    def grid(self) -> Grid | None:
        """The cells that the keys `contrast` and `by` ask for, or None without them."""
        return Grid(self.fits, self.outcome, self.axes) if self.axes else None

    @_worked_out_once
    def means(self) -> pd.DataFrame | None:
        """Each cell's log odds, mean class and probabilities, or None with no `grid`."""
        return self.grid.means() if self.grid else None

    @_worked_out_once
    def contrasts(self) -> pd.DataFrame | None:
        """Each cell's log odds ratio against its reference, or None without the key `contrast`."""
        return self.grid.contrasts() if self.grid and self.request.contrast else None

    @_worked_out_once
    def differences(self) -> pd.DataFrame | None:
        """The `contrasts` in terms of the mean class and probabilities, or None without them."""
        return self.grid.differences() if self.grid and self.request.contrast else None

    @_worked_out_once
    def fit_statistics(self) -> pd.Series:
        """The C index, Nagelkerke's R squared, and the test of all the fixed terms."""
        return goodness.measure_fit(self.fits, self.outcome)

    @_worked_out_once
    def residuals(self) -> pd.Series:
        """Each fitted row's probability-scale residual, by its number in the table."""
        index = pd.Index(self.table.row_numbers, name="row")
        return pd.Series(goodness.find_residuals(self.model), index, name="residual")

    @_worked_out_once
    def shares(self) -> pd.DataFrame:
        """The classes' observed and fitted shares, in parts of the rows."""
        return goodness.tabulate_shares(self.model, self.outcome)

    @_worked_out_once
    def term_tests(self) -> pd.DataFrame:
        """The joint test of each term's coefficients, and the test of each random term."""
        return comparisons.tabulate_term_tests(self.fits)

    @_worked_out_once
    def relaxations(self) -> list[Relaxation]:
        """The test of proportional odds for each term that has one effect at all cuts."""
        return relax_each_term(self.fits)

    @_worked_out_once
    def remedies(self) -> list[tuple[Term, str]]:
        """The terms that fail the test of proportional odds, each with the key that would help.

        The key is "nominal", "scale", or "" if neither can be fitted. A term fails if its p-value
        is below 1 - `confidence`.
        """
        threshold = 1 - self.request.confidence
        return list(find_remedies(self.model, self.relaxations, threshold))

    @_worked_out_once
    def proportional_odds(self) -> pd.DataFrame:
        """The tests of `relaxations`, as a table."""
        return tabulate_relaxations(self.model, self.relaxations)

    @property
    def population(self) -> Population:
        """The fitted rows and the model, from which average effects and their curves are found."""
        return Population(self.fits, self.outcome)

    @_worked_out_once
    def marginal_effects(self) -> pd.DataFrame:
        """The mean change in each class's probability as each column moves."""
        return self.population.marginal_effects()

    def read_rows(self, rows: Any) -> NewRows:
        """Read new rows to predict, given as a DataFrame or a file's path."""
        return read_new_rows(self.fits, self.outcome, rows, self.request.table)

    @_worked_out_once
    def asked_rows(self) -> NewRows | None:
        """The rows of the file that the key `at` names, or None without that key."""
        return self.read_rows(self.request.at) if self.request.at else None

    @_worked_out_once
    def probabilities(self) -> pd.DataFrame | None:
        """The probabilities of `asked_rows`, or None without the key `at`."""
        return self.asked_rows.probabilities(of_each_class=False) if self.asked_rows else None

    @_worked_out_once
    def comparison(self) -> pd.DataFrame | None:
        """The table of this fit beside that of the key `compare`, or None without that key."""
        if self.compared is None or self.request.compare is None:
            return None
        request = replace(self.request, formula=self.request.compare)
        return self.tabulate_against(replace(self, request=request, fits=self.compared))

    @one_thread()
    def tabulate_against(self, other: "Answers") -> pd.DataFrame:
        """Tabulate the size, log-likelihood and AIC of this fit and another, the smaller first.

        If they are nested, the larger one's row has the test, which is otherwise NaN. Raise
        `InputError` if they differ in their rows, target, weights or clusters.
        """
        for name in ("row_numbers", "ranks", "weights", "clusters", "strata"):
            if not np.array_equal(getattr(self.table, name), getattr(other.table, name)):
                raise InputError(
                    f"These fits of {self.n_rows} and {other.n_rows} rows differ in their rows, "
                    "target, weights or dataset.group. compare=FORMULA fits both to the same rows."
                )
        if self.table is not other.table and (self.fits.is_pooled or other.fits.is_pooled):
            raise InputError(
                "Two analyses impute apart. compare=FORMULA fits both to the same rows."
            )
        shared = comparisons.share_approximation([self.fits, other.fits])
        fits = [replace(each, fits=own) for each, own in zip((self, other), shared, strict=True)]
        small, large = sorted(fits, key=lambda each: each.model.n_parameters)
        columns = ["model", "n_parameters", "log_likelihood", "aic"]
        frame = pd.DataFrame(
            [(f.title, f.model.n_parameters, f.log_likelihood, f.aic) for f in (small, large)],
            columns=columns,
        )
        test = comparisons.compare_pair(small.fits, large.fits) or [np.nan] * 3
        frame[list(comparisons.Test._fields)] = [[np.nan] * 3, list(test)]
        return frame

    @property
    def title(self) -> str:
        """The formula, then any link but the logit, and any nominal and scale terms."""
        model, parts = self.model, [" ".join(self.request.formula.split())]
        parts += [f"link={model.link}"] if model.link != "logit" else []
        for part in ("nominal", "scale"):
            names = [model.design.aliases.show(str(t)) for t in model.terms if t.part == part]
            parts += [f"{part}=[{', '.join(names)}]"] if names else []
        return ", ".join(parts)

    def _describe_singular(self) -> Iterator[str]:
        """Yield a sentence for each random term whose covariance is singular in some fit."""
        terms = [term for model in self.fits.models for term in model.find_singular_terms()]
        for name, count in Counter(map(str, terms)).items():
            where = f" in {count} of {len(self.fits.models)} imputations" * self.fits.is_pooled
            if any(len(term.columns) > 1 for term in terms if str(term) == name):
                yield (
                    f"The covariance of {name} is singular{where}: a variance is zero, or a "
                    "correlation is -1 or 1. The rows do not show so many effects apart. The "
                    "estimates hold, and a term with fewer slopes, or with ||, may fit as well."
                )
            else:
                ending = " It gets no number, and the estimates are those without it."
                yield (
                    f"The variance of {name} is zero{where}: its groups differ no more than chance "
                    f"would have them.{ending if count == len(self.fits.models) else ''}"
                )

    def _describe_extrapolations(self) -> Iterator[str]:
        """Yield a sentence for each number that `by`, `contrast` or `at` takes beyond its range."""
        design = self.model.design
        for place in self.axes.keys() - design.levels.keys():
            cells, values = design.frame[name := design.name_of(place)], self.axes[place]
            if min(values) < cells.min() or max(values) > cells.max():
                yield f"{quoted(name)} is asked for outside its range, where it is extrapolated."
        yield from self.asked_rows.warnings if self.asked_rows else ()

    @property
    def warnings(self) -> list[str]:
        """A sentence for each dropped column, singular covariance and extrapolated column."""
        return [*self.dropped, *self._describe_singular(), *self._describe_extrapolations()]
