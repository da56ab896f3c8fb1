"""Everything that an analysis can tell. What needs further fits is worked out when it is asked."""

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
    request: Request
    table: Variables
    model: Regression
    compared: Regression | None  # the model of `request.compare`
    dropped: tuple[str, ...]  # a sentence for each collinear column

    @property
    def n_rows(self) -> int:
        return len(self.table.ranks)

    @property
    def n_left_out(self) -> int:
        return self.table.n_incomplete + self.table.n_weightless

    @property
    def has_survey_weights(self) -> bool:
        return self.table.weights is not None and not self.table.are_counts

    @property
    def log_likelihood(self) -> float:
        """With the weights as they were given. The fit scales survey weights to a mean of 1."""
        weights = self.table.weights
        factor = weights.mean() if weights is not None and self.has_survey_weights else 1
        return float(factor * self.model.fit.log_likelihood)

    @property
    def aic(self) -> float:
        """NaN with survey weights, whose scale is arbitrary."""
        aic = 2 * (self.model.n_parameters - self.log_likelihood)
        return np.nan if self.has_survey_weights else aic

    @property
    def _confidence(self) -> estimates.Confidence:
        return estimates.Confidence.of(self.model, self.request.confidence)

    @property
    def _names(self) -> list[str]:
        return estimates.name_parameters(self.model, self.table.schema.labels)

    @cached_property
    def coefficients(self) -> pd.DataFrame:
        by_profile = self.request.intervals == "profile"
        return estimates.tabulate_coefficients(
            self.model, self._names, self._confidence, by_profile=by_profile
        )

    @cached_property
    def thresholds(self) -> pd.DataFrame:
        return estimates.tabulate_thresholds(self.model, self._names, self._confidence)

    @cached_property
    def variances(self) -> pd.DataFrame:
        by_profile = self.request.intervals == "profile"
        return estimates.tabulate_variances(self.model, self._confidence, by_profile=by_profile)

    @cached_property
    def covariance(self) -> pd.DataFrame:
        return pd.DataFrame(self.model.fit.covariance, self._names, self._names)

    @cached_property
    def term_tests(self) -> pd.DataFrame:
        return comparisons.tabulate_term_tests(self.model)

    @cached_property
    def relaxations(self) -> list[Relaxation]:
        return list(relax_each_term(self.model))

    @cached_property
    def remedies(self) -> list[tuple[Term, str]]:
        threshold = 1 - self.request.confidence
        return list(find_remedies(self.model, self.relaxations, threshold))

    @cached_property
    def proportional_odds(self) -> pd.DataFrame:
        return tabulate_relaxations(self.model, self.relaxations)

    @property
    def population(self) -> Population:
        return Population(self.model, self.table, self._confidence)

    @cached_property
    def marginal_effects(self) -> pd.DataFrame:
        return self.population.marginal_effects()

    def find_probabilities(self, rows: Any) -> Probabilities:
        return find_probabilities(
            self.model, self.table, rows, self.request.table, self._confidence
        )

    @cached_property
    def asked_rows(self) -> Probabilities | None:
        return self.find_probabilities(self.request.at) if self.request.at else None

    @property
    def probabilities(self) -> pd.DataFrame | None:
        return self.asked_rows.frame if self.asked_rows else None

    @cached_property
    def comparison(self) -> pd.DataFrame | None:
        if self.compared is None or self.request.compare is None:
            return None
        request = replace(self.request, formula=self.request.compare)
        return self.tabulate_against(replace(self, request=request, model=self.compared))

    def tabulate_against(self, other: "Answers") -> pd.DataFrame:
        """Tabulate two fits, the smaller first. The larger has the test if they are nested."""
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
        """The formula, and what else makes the model."""
        model, parts = self.model, [" ".join(self.request.formula.split())]
        parts += [f"link={model.link}"] if model.link != "logit" else []
        for part in ("nominal", "scale"):
            names = [model.design.aliases.show(str(t)) for t in model.terms if t.part == part]
            parts += [f"{part}=[{', '.join(names)}]"] if names else []
        return ", ".join(parts)

    @property
    def warnings(self) -> list[str]:
        deviations = self.model.fit.point[self.model.parts.deviations]
        at_zero = [
            f"The variance of {term} is zero: its groups differ no more than chance would "
            "have them. It gets no number, and the estimates are those without it."
            for term, deviation in zip(self.model.random_terms, deviations, strict=True)
            if not deviation
        ]
        return [*self.dropped, *at_zero, *(self.asked_rows.warnings if self.asked_rows else [])]
