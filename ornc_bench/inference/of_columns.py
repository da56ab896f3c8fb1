"""Regress ranks on every column of a typed frame, with no formula.

`models/effects.py` does that for a model's report. The design, the fit, the errors and the tests
are those of `infer`, so both give the same figures. Where `infer` refuses a column that separates
the classes, this sets it aside if it can, and fits the others.
"""

from dataclasses import replace
from typing import NamedTuple

import formulaic
import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.errors import InputError
from ornc_bench.common.groups import numbered
from ornc_bench.inference.checks import check_clusters, check_groups
from ornc_bench.inference.design import Design
from ornc_bench.inference.formula import Aliases
from ornc_bench.inference.regression import Regression, without_collinear
from ornc_bench.solvers.cumulative_link import SideTerms
from ornc_bench.solvers.sample import Sample
from ornc_bench.tables.columns import Column
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import RawColumn, Sheet

_CERTAIN = 1e-6  # the loss of a row whose class the fit takes for granted


class ColumnRegression(NamedTuple):
    """A regression on a frame. Its design has a constant, and then the frame's columns in turn.

    A number is one column of the design, and a category one for each level but its first.
    """

    model: Regression  # with finite estimates
    rows: Array  # of the frame, on which it was fitted
    redundant: list[int]  # the design's columns that follow from the others
    separating: list[int]  # those that settle their rows' class, so that their effect is infinite

    @property
    def has_standard_errors(self) -> bool:
        """Whether errors can be given. Sandwich errors need enough independent groups or rows."""
        try:
            check_groups(self.model)
            check_clusters(self.model)
        except InputError:
            return False
        return True


def _make_design(frame: pd.DataFrame, n_classes: int) -> Design:
    """Make a design with a term for each column. Floats are numbers, and the rest categories."""
    kinds = {
        name: "number" if kind.kind == "f" else "category" for name, kind in frame.dtypes.items()
    }
    columns = tuple(Column(name, kind, "feature") for name, kind in kinds.items())  # type: ignore[arg-type]
    aliases = Aliases(Sheet("", list(map(RawColumn, frame)), np.empty(0)), others=())
    terms = list(formulaic.Formula([f"v{place}" for place in range(len(columns))]))
    schema = Schema(columns, tuple(range(n_classes)))
    return Design(aliases, terms, [], schema, frame, np.arange(len(frame)), references={})


def _without_certain_rows(model: Regression) -> tuple[Regression, Array]:
    """Return the model without the rows that its diverging fit explains, and the others' indices.

    Rows that are explained perfectly say nothing of the finite effects. An example is a level whose
    three rows all have the highest class.
    """
    fitted, sample = model.fit.likelihood.model, model.sample
    bounds = fitted.bounds(model.fit.found.point)
    assert bounds is not None
    rows = np.flatnonzero(SideTerms(fitted.link, bounds).losses > _CERTAIN)
    clusters = rows_or_none(sample.clusters, rows)
    clusters = None if clusters is None else numbered(clusters)
    rest = Sample(numbered(sample.ranks[rows]), sample.weights[rows], clusters)
    return replace(model, design=model.design.of_rows(rows), sample=rest), rows


def regress_on_columns(
    frame: pd.DataFrame, ranks: Array, weights: Array | None, groups: Array | None, link: str
) -> ColumnRegression:
    """Fit a cumulative link model of `ranks` on all the frame's columns, by maximum likelihood.

    The frame has no gaps. Relative `weights` or `groups` bring sandwich errors. Collinear columns
    are dropped, and so are those that separate the classes, with the rows that they settle. Raise
    an `InputError` that says why if there are still no estimates.
    """
    ranks, rows = numbered(ranks), np.arange(len(ranks))
    clusters = numbered(groups) if groups is not None else None if weights is None else rows
    weights = np.ones(len(rows)) if weights is None else weights / weights.mean()
    design = _make_design(frame, ranks.max() + 1)
    whole = Regression(design, design.terms, Sample(ranks, weights, clusters), (), link, None)
    model, redundant = without_collinear(whole)
    if not model.terms:
        raise InputError("no column varies among the rows with no gap")
    separating: dict[int, list[int]] = {}
    if not model.fit.is_finite:
        rest, rows = _without_certain_rows(model)
        if len(rows) and rest.n_cuts:
            model, separating = without_collinear(rest)
        # If a column now follows from others, the reference itself was what separated.
        if not (separating and model.terms and model.fit.is_finite) or any(separating.values()):
            raise InputError(
                "some columns separate the classes perfectly, so an effect is infinite"
            )
    return ColumnRegression(model, rows, list(redundant), list(separating))
