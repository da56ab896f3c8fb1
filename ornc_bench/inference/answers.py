"""Gather all the results of `infer` in one object: its estimates, tests and effects.

`building.py` fits the models, and `Answers` turns them into DataFrames for `report/analysis/`. The
public `Analysis` is a subclass. What needs further fits is worked out when it is first used.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError
from ornc_bench.inference import comparisons, estimates
from ornc_bench.inference.design import Term
from ornc_bench.inference.effects import Population
from ornc_bench.inference.new_rows import Probabilities, find_probabilities
from ornc_bench.inference.proportional_odds import (
    Relaxation,
    find_remedies,
    relax_each_term,
    tabulate_relaxations,
)
from ornc_bench.inference.regression import Regression
from ornc_bench.inference.request import Request
from ornc_bench.tables.variables import Variables


@dataclass(frozen=True, eq=False, repr=False)
class Answers:
    """A fitted formula with its table, from which every result of `infer` is worked out.

    The docstring of `ornc_bench.Analysis` lists the columns of each DataFrame.
    """

    request: Request
    table: Variables
    model: Regression
    compared: Regression | None  # the model of `request.compare`
    dropped: tuple[str, ...]  # a sentence for each collinear column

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

        The fit scales survey weights to a mean of 1, which this undoes.
        """
        weights = self.table.weights
        factor = weights.mean() if weights is not None and self.has_survey_weights else 1
        return float(factor * self.model.fit.log_likelihood)

    @property
    def aic(self) -> float:
        """Akaike's information criterion, or NaN with survey weights, whose scale is arbitrary."""
        aic = 2 * (self.model.n_parameters - self.log_likelihood)
        return np.nan if self.has_survey_weights else aic

    @property
    def _confidence(self) -> estimates.Confidence:
        return estimates.Confidence.of(self.model, self.request.confidence)

    @property
    def _names(self) -> list[str]:
        """The name of each parameter, in the order of the fit's point."""
        return estimates.name_parameters(self.model, self.table.schema.labels)

    @cached_property
    def coefficients(self) -> pd.DataFrame:
        """Each coefficient's estimate, error, p-value and interval, with any odds ratio."""
        by_profile = self.request.intervals == "profile"
        return estimates.tabulate_coefficients(
            self.model, self._names, self._confidence, by_profile=by_profile
        )

    @cached_property
    def thresholds(self) -> pd.DataFrame:
        """Each threshold's estimate, error and interval."""
        return estimates.tabulate_thresholds(self.model, self._names, self._confidence)

    @cached_property
    def variances(self) -> pd.DataFrame:
        """Each random term's variance and standard deviation. It is empty with no such term."""
        by_profile = self.request.intervals == "profile"
        return estimates.tabulate_variances(self.model, self._confidence, by_profile=by_profile)

    @cached_property
    def covariance(self) -> pd.DataFrame:
        """The covariance matrix of all parameters' estimates, labelled by their names."""
        return pd.DataFrame(self.model.fit.covariance, self._names, self._names)

    @cached_property
    def term_tests(self) -> pd.DataFrame:
        """The joint test of each term's coefficients, and the test of each random term."""
        return comparisons.tabulate_term_tests(self.model)

    @cached_property
    def relaxations(self) -> list[Relaxation]:
        """The test of proportional odds for each term that has one effect at all cuts."""
        return list(relax_each_term(self.model))

    @cached_property
    def remedies(self) -> list[tuple[Term, str]]:
        """The terms that fail the test of proportional odds, each with the key that would help.

        The key is "nominal", "scale", or "" if neither can be fitted. A term fails if its p-value
        is below 1 - `confidence`.
        """
        threshold = 1 - self.request.confidence
        return list(find_remedies(self.model, self.relaxations, threshold))

    @cached_property
    def proportional_odds(self) -> pd.DataFrame:
        """The tests of `relaxations`, as a table."""
        return tabulate_relaxations(self.model, self.relaxations)

    @property
    def population(self) -> Population:
        """The fitted rows and the model, from which average effects and their curves are found."""
        return Population(self.model, self.table, self._confidence)

    @cached_property
    def marginal_effects(self) -> pd.DataFrame:
        """The mean change in each class's probability as each column moves."""
        return self.population.marginal_effects()

    def find_probabilities(self, rows: Any) -> Probabilities:
        """Predict the class probabilities of new rows, given as a DataFrame or a file's path."""
        return find_probabilities(
            self.model, self.table, rows, self.request.table, self._confidence
        )

    @cached_property
    def asked_rows(self) -> Probabilities | None:
        """The predictions for the file that the key `at` names, or None without that key."""
        return self.find_probabilities(self.request.at) if self.request.at else None

    @property
    def probabilities(self) -> pd.DataFrame | None:
        """The table of `asked_rows`, or None without the key `at`."""
        return self.asked_rows.frame if self.asked_rows else None

    @cached_property
    def comparison(self) -> pd.DataFrame | None:
        """The table of this fit beside that of the key `compare`, or None without that key."""
        if self.compared is None or self.request.compare is None:
            return None
        request = replace(self.request, formula=self.request.compare)
        return self.tabulate_against(replace(self, request=request, model=self.compared))

    def tabulate_against(self, other: "Answers") -> pd.DataFrame:
        """Tabulate the size, log-likelihood and AIC of this fit and another, the smaller first.

        If they are nested, the larger one's row has the test, which is otherwise NaN. Raise
        `InputError` if they differ in their rows, target, weights or clusters.
        """
        for name in ("row_numbers", "ranks", "weights", "clusters"):
            if not np.array_equal(getattr(self.table, name), getattr(other.table, name)):
                raise InputError(
                    f"These fits of {self.n_rows} and {other.n_rows} rows differ in their rows, "
                    "target, weights or dataset.group. compare=FORMULA fits both to the same rows."
                )
        models = comparisons.share_approximation([self.model, other.model])
        fits = [replace(each, model=m) for each, m in zip((self, other), models, strict=True)]
        small, large = sorted(fits, key=lambda each: each.model.n_parameters)
        columns = ["model", "n_parameters", "log_likelihood", "aic"]
        frame = pd.DataFrame(
            [(f.title, f.model.n_parameters, f.log_likelihood, f.aic) for f in (small, large)],
            columns=columns,
        )
        test = comparisons.compare_pair(small.model, large.model) or [np.nan] * 3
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

    @property
    def warnings(self) -> list[str]:
        """A sentence for each dropped column, zero variance, and extrapolated column of `at`."""
        deviations = self.model.fit.point[self.model.parts.deviations]
        at_zero = [
            f"The variance of {term} is zero: its groups differ no more than chance would "
            "have them. It gets no number, and the estimates are those without it."
            for term, deviation in zip(self.model.random_terms, deviations, strict=True)
            if not deviation
        ]
        return [*self.dropped, *at_zero, *(self.asked_rows.warnings if self.asked_rows else [])]
