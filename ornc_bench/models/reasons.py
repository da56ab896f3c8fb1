"""Explain single predictions: how far each of the user's columns moved each row's outcome.

A column's *stand-ins* are a few values that summarise it in training. Its *move*, or contribution,
is the row's outcome minus the mean outcome with those in the column's place. `find_stand_ins` makes
them for a model's profile, and an `Explainer` uses them for `Model.explain`, for the reasons of
`predict`, and for the report's key words.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypedDict

import numpy as np
import pandas as pd
from sklearn.pipeline import Pipeline

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.forecaster import Forecaster
from ornc_bench.learning.learner import EXPANDER
from ornc_bench.tables.schema import Schema

_MOST_STAND_INS = 24  # a column with more different values is cut into bins
_BINS = 10  # how many, if their means stand in. Otherwise there are `_MOST_STAND_INS`
_MOST_ROWS = 50_000  # of the training table, from which the stand-ins come
_ROWS_AT_ONCE = 2000  # each of which is repeated for every stand-in
_NOTHING = 1e-9  # a smaller move counts as 0


class StandIns(TypedDict):
    """A few training-like values of one column, and the share of the rows that each stands for.

    `parts` maps each column that the `ColumnExpander` makes of it to a list, which has an entry for
    each stand-in.
    """

    parts: dict[str, list[Any]]
    shares: list[float]


def _after_expanding(
    classifier: TableClassifier, features: pd.DataFrame
) -> tuple[pd.DataFrame, Mapping[str, str], Forecaster]:
    """Apply the pipeline's `ColumnExpander`, if it has one, and split it off the model.

    It returns the expanded rows, the source of each of their columns, and a forecaster that takes
    such rows.
    """
    (name, first), *rest = classifier.pipeline_.steps
    if name != EXPANDER:
        return features, {each: each for each in features}, classifier.forecaster_
    forecaster = replace(classifier.forecaster_, estimator=Pipeline(rest))
    return first.transform(features), first.sources_, forecaster


def _bin_rows(parts: pd.DataFrame, weights: Array, *, averages: bool) -> Array:
    """Return a bin's number for each row, given the parts of one column.

    With few different values, each is a bin. With many, they are sorted and cut into bins of about
    equal weight, and the gaps get one more. `averages` says that a bin's mean will stand in for it,
    in which case there are fewer bins.
    """
    order = list(parts)[:: 1 if averages else -1]  # a date's last parts are those of the calendar
    places = parts.groupby(order, dropna=False, observed=True).ngroup().to_numpy()
    if places.max() < _MOST_STAND_INS:
        return np.asarray(places)
    totals = np.bincount(places, weights)
    middles = (np.cumsum(totals) - totals / 2) / totals.sum()
    n_bins = _BINS if averages else _MOST_STAND_INS
    return np.where(parts.iloc[:, 0].isna(), n_bins, (middles * n_bins).astype(int)[places])


def _summarise(parts: pd.DataFrame, weights: Array, *, is_date: bool) -> StandIns:
    """Cut one column's rows into bins, and return a stand-in and a share for each bin.

    If all parts are numbers, the stand-in is the bin's weighted mean, which keeps a linear score's
    mean. Otherwise, and for a date with calendar parts, it is the bin's first row.
    """
    averages = all(kind.kind == "f" for kind in parts.dtypes) and not (
        is_date and parts.shape[1] > 1
    )
    bins = _bin_rows(parts, weights, averages=averages)
    _, firsts, bins = np.unique(bins, return_index=True, return_inverse=True)
    totals, chosen = np.bincount(bins, weights), parts.iloc[firsts]
    if averages:  # as distances from the first row, so that a bin of one value keeps it exactly
        distances = (parts - chosen.to_numpy()[bins]).mul(weights, axis=0)
        chosen = chosen + distances.groupby(bins).sum().to_numpy() / totals[:, None]
    plain = chosen.astype(object).where(chosen.notna(), None).to_dict("list")
    return StandIns(parts=plain, shares=(totals / totals.sum()).tolist())


def _mean_colour(name: str, cells: pd.Series) -> StandIns:
    """Return the one stand-in of a column of pixels: a blank image of their mean colour."""
    colours = [np.frombuffer(cell, np.uint8).reshape(-1, 3).mean(axis=0) for cell in cells if cell]
    return StandIns(parts={name: [np.mean(colours, axis=0).astype(int).tolist()]}, shares=[1.0])


def find_stand_ins(classifier: TableClassifier, data: Dataset) -> dict[str, StandIns]:
    """Return the stand-ins of each column that the classifier uses, from its training data.

    No text, no image and no rare level is among their values.
    """
    data = data.take(np.arange(0, len(data.y), 1 + len(data.y) // _MOST_ROWS))
    assert data.schema is not None
    expanded, sources, _ = _after_expanding(classifier, data.X)
    weights, found = np.ones(len(data.y)) if data.weights is None else data.weights, {}
    for column in data.schema.features():
        parts = expanded[[made for made, source in sources.items() if source == column.name]]
        if column.name in parts and (column.kind == "text" or column.unlisted):
            parts = parts.where(parts.isin(column.levels))
        if column.pixels:
            found[column.name] = _mean_colour(column.name, parts[column.name])
        elif parts.shape[1]:
            found[column.name] = _summarise(parts, weights, is_date=column.kind == "date")
    return found


@dataclass(frozen=True)
class Explainer:
    """A fitted classifier with its columns' stand-ins, which measures each column's move of a row.

    The move is the row's outcome, minus its mean outcome with the column's stand-ins in place of
    its own value. The outcome is a linear model's score, or else the expected rank. If the labels
    have no order, it is the probability of the row's predicted class.

    Suppose that a row's expected rank is 3.0. With two stand-ins of equal share for its dose, it
    would be 2.0 and 2.4. The dose has then moved it by +0.8.
    """

    classifier: TableClassifier
    schema: Schema
    stand_ins: Mapping[str, StandIns]
    is_linear: bool

    @property
    def outcome(self) -> str:
        """The name of what the columns move, as a phrase for a report."""
        if not self.schema.ordered:
            return "the predicted class's probability"
        return "the linear score" if self.is_linear else "the expected rank"

    def _measure(self, forecaster: Forecaster, rows: pd.DataFrame, classes: Array) -> Array:
        """Return each expanded row's outcome. `classes` matter only if the labels have no order."""
        if not self.schema.ordered:
            return np.asarray(forecaster.predict_proba(rows)[np.arange(len(rows)), classes])
        if self.is_linear:
            return forecaster.responses(rows).scores
        return np.asarray(forecaster.predict_proba(rows) @ np.arange(forecaster.n_classes))

    def _block_moves(self, features: pd.DataFrame, classes: Array, names: list[str]) -> Array:
        """Return the moves of a block of typed rows, with a column for each of `names`."""
        rows, _, forecaster = _after_expanding(self.classifier, features)
        own, moves = self._measure(forecaster, rows, classes), np.zeros((len(rows), len(names)))
        for place, name in enumerate(names):
            if name not in self.stand_ins:  # the model has no use for it
                continue
            parts, shares = self.stand_ins[name]["parts"], self.stand_ins[name]["shares"]
            places = np.tile(np.arange(len(rows)), len(shares))
            varied = rows.take(places).reset_index(drop=True)
            if side := self.schema.pixels.get(name):
                parts = {name: [bytes(colour) * side**2 for colour in parts[name]]}
            for part, values in parts.items():
                varied[part] = pd.Series(values, dtype=rows[part].dtype).array.repeat(len(rows))
            others = self._measure(forecaster, varied, classes[places]).reshape(len(shares), -1)
            moves[:, place] = own - np.array(shares) @ others
        return np.where(np.abs(moves) < _NOTHING, 0, moves)

    def contributions(
        self, features: pd.DataFrame, classes: Array, names: list[str] | None = None
    ) -> pd.DataFrame:
        """Return a table of moves, with a row for each typed row and a column for each of `names`.

        None means all features, and one that the model does not use moves nothing. `classes` holds
        each row's rank whose probability is the outcome if the labels have no order. As a rule that
        is the predicted one.
        """
        names = [each.name for each in self.schema.features()] if names is None else names
        blocks = [
            self._block_moves(features.iloc[rows], classes[rows], names)
            for rows in row_blocks(len(features), 1, _ROWS_AT_ONCE)
            if len(features)
        ]
        return pd.DataFrame(np.concatenate([np.empty((0, len(names))), *blocks]), columns=names)


def _spell(name: str, move: float) -> str | None:
    """Word a column's move, as in ``dose raises (+0.84)``, or return None if it is 0."""
    return f"{name} {'raises' if move > 0 else 'lowers'} ({move:+.2g})" if move else None


def name_reasons(contributions: pd.DataFrame, count: int) -> dict[str, list[str | None]]:
    """Word each row's `count` largest moves, as in ``dose raises (+0.84)``.

    The result has a list for each of "reason_1", "reason_2" and so on, with an entry for each row.
    That is None where the move is 0.
    """
    moves, names = contributions.to_numpy(), contributions.columns.to_numpy()
    by_size = np.argsort(-np.abs(moves), axis=1, kind="stable")[:, :count]
    return {
        f"reason_{number}": list(map(_spell, names[places], moves[np.arange(len(moves)), places]))
        for number, places in enumerate(by_size.T, 1)
    }
