"""A model of one table's rows: its terms, its fit, and its variants with a term more or less.

A `Regression` joins a `Design` to the rows' classes, and has `solvers/maximum_likelihood.py` fit it
on first use. `building.py` makes the first one. The tests derive others from it, which share its
design matrix and pick other columns.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.inference.design import Design, Part, Term
from ornc_bench.inference.formula import places_in
from ornc_bench.inference.random_terms import RandomTerm
from ornc_bench.solvers.link_model import Parts, Predictors
from ornc_bench.solvers.maximum_likelihood import Fit, fit_link_model
from ornc_bench.solvers.random_effects import GroupedColumns, RandomEffects
from ornc_bench.solvers.sample import Sample

_COLLINEAR = 1e-7  # the share of a column that the earlier ones leave unexplained


class Coefficient(NamedTuple):
    """What one coefficient stands for: a term's column of the design, at one cut or at all."""

    term: Term
    column: int
    cut: int | None  # if the term is nominal


class Relation(NamedTuple):
    """A linear dependence among the design's columns, for which one of them was dropped.

    In the fitted rows, these columns times these factors add up to zero, within the slack. A new
    row that breaks it cannot be predicted.
    """

    columns: list[int]  # the one that was dropped, a constant, and those that settle it
    factors: Array
    slack: float


def _take_columns(matrix: Array, columns: list[int]) -> Array:
    """Return these columns of the matrix, with no copy if they stand side by side."""
    span = range(columns[0], columns[-1] + 1) if columns else range(0)
    return matrix[:, span.start : span.stop] if list(span) == columns else matrix[:, columns]


@dataclass(frozen=True, eq=False)
class Regression:
    """A cumulative link model of one table's rows, which is fitted when `fit` is first used.

    Its `terms` say which columns of the design it uses, and in which part. A copy that is made with
    `dataclasses.replace` is fitted anew.
    """

    design: Design
    terms: Sequence[Term]
    sample: Sample
    random_terms: Sequence[RandomTerm]
    link: str
    n_nodes: int | None  # None lets the fit choose
    relations: Sequence[Relation] = ()  # those that tie the model's own variables together

    @cached_property
    def n_cuts(self) -> int:
        """The number of thresholds, which is one less than that of the classes."""
        return int(self.sample.ranks.max())

    def columns_of(self, part: Part) -> list[int]:
        """List the design's columns that act in this part of the model."""
        return [column for term in self.terms if term.part == part for column in term.columns]

    def arrange(self, matrix: Array) -> Predictors:
        """Pick this model's columns from a matrix of its design, by location, nominal and scale."""
        parts: tuple[Part, ...] = "location", "nominal", "scale"
        location, nominal, scale = (_take_columns(matrix, self.columns_of(part)) for part in parts)
        return Predictors(location, nominal, scale, self.n_cuts)

    @property
    def places(self) -> list[int]:
        """The places of the sheet's columns that the fixed terms use."""
        used = places_in(" ".join(map(str, self.terms)))
        return [place for place in self.design.places if place in used]

    def can_estimate(self, matrix: Array) -> Array:
        """Mark the rows of a design matrix that obey the relations, and so can be predicted.

        In ``arm * sex``, a row does not if no fitted row has its combination of arm and sex.
        """
        misses = (np.abs(matrix[:, r.columns] @ r.factors) > r.slack for r in self.relations)
        return np.asarray(~np.any([np.zeros(len(matrix), dtype=bool), *misses], axis=0))

    @property
    def coefficients(self) -> list[Coefficient]:
        """The parameters between the cuts and the random ones, in the order of a point."""
        return [
            Coefficient(term, column, cut)
            for part in ("location", "nominal", "scale")
            for term in self.terms
            if term.part == part
            for column in term.columns
            for cut in (range(self.n_cuts) if part == "nominal" else [None])
        ]

    @property
    def n_parameters(self) -> int:
        """The number of cuts, coefficients and parameters of the random terms together."""
        return self.n_cuts + len(self.coefficients) + self.n_random_parameters

    @property
    def n_random_parameters(self) -> int:
        """The number of the random terms' standard deviations and correlations."""
        return sum(term.n_parameters for term in self.random_terms)

    @property
    def n_dense_parameters(self) -> int:
        """The number of parameters that the limits of size count.

        The cuts cost little, unless the model has random or nominal terms.
        """
        are_costly = self.random_terms or self.columns_of("nominal")
        return self.n_parameters - (0 if are_costly else self.n_cuts)

    @property
    def random_columns(self) -> list[tuple[RandomTerm, str]]:
        """Each random term with the name of each of its columns, in the order of the fit."""
        return [(term, name) for term in self.random_terms for name in term.columns]

    @property
    def parts(self) -> Parts:
        """Where each kind of parameter lies in the fit's point."""
        return self.arrange(self.design.matrix[:0]).parts

    def parameter_indices(self, part: slice) -> Array:
        """List the indices in the fit's point that one of the slices in `parts` covers."""
        return np.arange(self.n_parameters)[part]

    @cached_property
    def cluster_df(self) -> int:
        """The degrees of freedom of sandwich errors, or 0 with no clusters.

        With strata, it is the number of clusters less that of the strata. With none, it is the
        number of clusters, less one for the mean, and less one for each location or nominal column
        that never varies within a cluster.
        """
        if (clusters := self.sample.clusters) is None:
            return 0
        if self.sample.strata:
            return self.sample.design_df
        columns = self.design.matrix[:, self.columns_of("location") + self.columns_of("nominal")]
        first_rows = np.unique(clusters, return_index=True)[1]
        n_between = (columns == columns[first_rows[clusters]]).all(axis=0).sum()
        return int(len(first_rows) - 1 - n_between)

    @cached_property
    def fit(self) -> Fit:
        """The maximum likelihood fit. It has estimates only if it `is_finite`."""
        matrix = self.design.matrix
        terms = [
            GroupedColumns(t.groups, matrix[:, [*t.columns.values()]]) for t in self.random_terms
        ]
        random = RandomEffects(terms) if terms else None
        return fit_link_model(self.arrange(matrix), self.sample, self.link, random, self.n_nodes)

    def find_singular_terms(self) -> list[RandomTerm]:
        """List the random terms whose fitted covariance is singular, as a variance of zero is."""
        if (random := self.fit.likelihood.random) is None:
            return []
        diagonal = random.root(self.fit.point[self.parts.random]).diagonal()
        pairs = zip(self.random_columns, diagonal, strict=True)
        return [*dict.fromkeys(term for (term, _), entry in pairs if not entry)]

    def random_covariance(self) -> tuple[Array, Array]:
        """Return the fitted covariance of the `random_columns`' effects, and its derivatives.

        Those are in the random terms' parameters, on a last axis. With no such term, both are
        empty.
        """
        if (random := self.fit.likelihood.random) is None:
            return np.empty((0, 0)), np.empty((0, 0, 0))
        return random.covariance(self.fit.point[self.parts.random])

    def label(self, term: Term) -> str:
        """Name a term in the user's words, as "arm:age" or "scale: age"."""
        return ("scale: " if term.part == "scale" else "") + self.design.aliases.show(str(term))

    def with_terms(self, terms: Sequence[Term]) -> "Regression":
        """Return the model with these fixed terms. If they are its own, it keeps its fit."""
        return self if terms == self.terms else replace(self, terms=terms)

    def without_random_column(self, index: int) -> "Regression":
        """Return a copy that lacks the entry of `random_columns` with this index."""
        owner, name = self.random_columns[index]
        terms = (term.without(name) if term is owner else term for term in self.random_terms)
        return replace(self, random_terms=[term for term in terms if term.columns])


def find_collinear(columns: Array) -> Iterator[tuple[int, list[int]]]:
    """Yield each column that is a linear combination of a constant and earlier columns.

    It comes as its index, with the indices of the earlier ones that it needs. For the columns a, b,
    a + b and a constant, that gives (2, [0, 1]) and (3, []). The method is Gram-Schmidt, on the
    small R of a QR decomposition.
    """
    centred = columns - columns.mean(axis=0)
    centred[:, np.ptp(columns, axis=0) <= 1e-13 * np.abs(columns).max(axis=0)] = 0
    sizes = np.linalg.norm(centred, axis=0)
    small = np.asarray(np.linalg.qr(centred / np.where(sizes, sizes, 1), mode="r"))
    kept, basis = list[int](), np.empty((len(small), 0))
    for place, column in enumerate(small.T):
        rest = column - basis @ (column @ basis)
        rest -= basis @ (rest @ basis)  # once more, against rounding
        if (size := np.linalg.norm(rest)) > _COLLINEAR:
            kept, basis = [*kept, place], np.column_stack([basis, rest / size])
        else:
            shares = np.linalg.lstsq(small[:, kept], column)[0]
            yield place, [kept[each] for each in np.flatnonzero(np.abs(shares) > 1e-5)]


def _relate(matrix: Array, dropped: int, others: Sequence[int]) -> Relation:
    """Find by least squares how the column `dropped` follows from a constant and the `others`."""
    settling = matrix[:, [0, *others]]  # a design's first column is constant
    shares = np.linalg.lstsq(settling, matrix[:, dropped])[0]
    rounding = 1e-10 * (1 + np.abs(settling).max(axis=0) @ np.abs(shares))
    slack = 10 * np.abs(matrix[:, dropped] - settling @ shares).max() + rounding
    return Relation([dropped, 0, *others], np.append(-1, shares), float(slack))


def without_collinear(model: Regression) -> tuple[Regression, dict[int, list[int]]]:
    """Return the model without its collinear columns, and a record of those that were dropped.

    The record maps each to the columns of which it is a combination, and to an empty list if it is
    constant. Of collinear columns the later one goes, and nominal ones count as the earliest. The
    scale's are judged apart. A term goes if it loses all its columns. The new model has the
    `relations` that new rows must obey.
    """
    dropped = {}
    for columns in (
        model.columns_of("nominal") + model.columns_of("location"),
        model.columns_of("scale"),
    ):
        for place, others in find_collinear(model.design.matrix[:, columns]) if columns else ():
            dropped[columns[place]] = [columns[each] for each in others]
    terms = (term.without(dropped) for term in model.terms)
    kept = replace(model, terms=[term for term in terms if term.columns])
    # A variable that is dropped whole has no say in a prediction, whatever its value.
    relations = [
        _relate(model.design.matrix, column, dropped[column])
        for term in model.terms
        for column in dropped.keys() & term.columns
        if places_in(str(term)) <= set(kept.places)
    ]
    return replace(kept, relations=relations), dropped
