"""How far each of the user's columns moved each row's prediction."""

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

_MOST_STAND_INS, _BINS = 24, 10
_MOST_ROWS = 50_000  # of the training table, from which the stand-ins come
_ROWS_AT_ONCE = 1000
_NOTHING = 1e-9


class StandIns(TypedDict):
    """Training-like values of one column, as its parts hold them, and the share of each."""

    parts: dict[str, list[Any]]
    shares: list[float]


def _after_expanding(
    classifier: TableClassifier, features: pd.DataFrame
) -> tuple[pd.DataFrame, Mapping[str, str], Forecaster]:
    """Return the expanded rows, the source of each of their columns, and the rest of the model."""
    (name, first), *rest = classifier.pipeline_.steps
    if name != EXPANDER:
        return features, {each: each for each in features}, classifier.forecaster_
    forecaster = replace(classifier.forecaster_, estimator=Pipeline(rest))
    return first.transform(features), first.sources_, forecaster


def _group_rows(parts: pd.DataFrame, weights: Array, *, averages: bool) -> Array:
    """Number a column's rows by their values, or by equal bins of them if those are many."""
    order = list(parts)[:: 1 if averages else -1]  # a date's last parts are those of the calendar
    places = parts.groupby(order, dropna=False, observed=True).ngroup().to_numpy()
    if places.max() < _MOST_STAND_INS:
        return np.asarray(places)
    totals = np.bincount(places, weights)
    middles = (np.cumsum(totals) - totals / 2) / totals.sum()
    n_bins = _BINS if averages else _MOST_STAND_INS
    return np.where(parts.iloc[:, 0].isna(), n_bins, (middles * n_bins).astype(int)[places])


def _summarise(parts: pd.DataFrame, weights: Array, *, is_date: bool) -> StandIns:
    """Stand in for each bin by its mean, which keeps a linear score's mean, or by its first row."""
    averages = all(kind.kind == "f" for kind in parts.dtypes) and not (
        is_date and parts.shape[1] > 1
    )
    bins = _group_rows(parts, weights, averages=averages)
    _, firsts, bins = np.unique(bins, return_index=True, return_inverse=True)
    totals, chosen = np.bincount(bins, weights), parts.iloc[firsts]
    if averages:  # as distances from the first row, so that a bin of one value keeps it exactly
        distances = (parts - chosen.to_numpy()[bins]).mul(weights, axis=0)
        chosen = chosen + distances.groupby(bins).sum().to_numpy() / totals[:, None]
    plain = chosen.astype(object).where(chosen.notna(), None).to_dict("list")
    return StandIns(parts=plain, shares=(totals / totals.sum()).tolist())


def find_stand_ins(classifier: TableClassifier, data: Dataset) -> dict[str, StandIns]:
    """Summarise each column that the model uses. No text or rare level is among the values."""
    data = data.take(np.arange(0, len(data.y), 1 + len(data.y) // _MOST_ROWS))
    assert data.schema is not None
    expanded, sources, _ = _after_expanding(classifier, data.X)
    weights, found = np.ones(len(data.y)) if data.weights is None else data.weights, {}
    for column in data.schema.features():
        parts = expanded[[made for made, source in sources.items() if source == column.name]]
        if column.name in parts and (column.kind == "text" or column.unlisted):
            parts = parts.where(parts.isin(column.levels))
        if parts.shape[1]:
            found[column.name] = _summarise(parts, weights, is_date=column.kind == "date")
    return found


@dataclass(frozen=True)
class Explainer:
    """Measures how much a row's outcome exceeds that with a column's stand-ins in its place.

    The outcome is a linear model's score, or else the expected rank. With no order of the labels,
    it is the probability of the row's predicted class.
    """

    classifier: TableClassifier
    schema: Schema
    stand_ins: Mapping[str, StandIns]
    is_linear: bool

    @property
    def outcome(self) -> str:
        if not self.schema.ordered:
            return "the predicted class's probability"
        return "the linear score" if self.is_linear else "the expected rank"

    def _measure(self, forecaster: Forecaster, rows: pd.DataFrame, classes: Array) -> Array:
        if not self.schema.ordered:
            return np.asarray(forecaster.predict_proba(rows)[np.arange(len(rows)), classes])
        if self.is_linear:
            return forecaster.responses(rows).scores
        return np.asarray(forecaster.predict_proba(rows) @ np.arange(forecaster.n_classes))

    def _of_block(self, features: pd.DataFrame, classes: Array, names: list[str]) -> Array:
        rows, _, forecaster = _after_expanding(self.classifier, features)
        own, moves = self._measure(forecaster, rows, classes), np.zeros((len(rows), len(names)))
        for place, name in enumerate(names):
            if name not in self.stand_ins:  # the model has no use for it
                continue
            parts, shares = self.stand_ins[name]["parts"], self.stand_ins[name]["shares"]
            places = np.tile(np.arange(len(rows)), len(shares))
            varied = rows.take(places).reset_index(drop=True)
            for part, values in parts.items():
                varied[part] = pd.Series(values, dtype=rows[part].dtype).array.repeat(len(rows))
            others = self._measure(forecaster, varied, classes[places]).reshape(len(shares), -1)
            moves[:, place] = own - np.array(shares) @ others
        return np.where(np.abs(moves) < _NOTHING, 0, moves)

    def contributions(
        self, features: pd.DataFrame, classes: Array, names: list[str] | None = None
    ) -> pd.DataFrame:
        """Return each row's move by each of these columns, or by all. `classes` are predicted."""
        names = [each.name for each in self.schema.features()] if names is None else names
        blocks = [
            self._of_block(features.iloc[rows], classes[rows], names)
            for rows in row_blocks(len(features), _ROWS_AT_ONCE)
            if len(features)
        ]
        return pd.DataFrame(np.concatenate([np.empty((0, len(names))), *blocks]), columns=names)


def _spell(name: str, move: float) -> str | None:
    return f"{name} {'raises' if move > 0 else 'lowers'} ({move:+.2g})" if move else None


def name_reasons(contributions: pd.DataFrame, count: int) -> dict[str, list[str | None]]:
    """Name each row's largest moves, as ``dose raises (+0.84)``. A move of nothing is None."""
    moves, names = contributions.to_numpy(), contributions.columns.to_numpy()
    by_size = np.argsort(-np.abs(moves), axis=1, kind="stable")[:, :count]
    return {
        f"reason_{number}": list(map(_spell, names[places], moves[np.arange(len(moves)), places]))
        for number, places in enumerate(by_size.T, 1)
    }
