"""Explain single predictions: how far each of the user's columns moved each row's outcome.

A column's *move*, or contribution, is the row's outcome minus the mean outcome with the column's
stand-ins (`stand_ins.py`) in its place. An `Explainer` measures them for `Model.explain`, for the
reasons of `predict`, and for the report's key words.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.forecaster import Forecaster
from ornc_bench.models.stand_ins import StandIns, after_expanding, merged
from ornc_bench.tables.schema import Schema

_ROWS_AT_ONCE = 2000  # each of which is repeated for every stand-in
_NOTHING = 1e-9  # a smaller move counts as 0
_FEW_STAND_INS = 150  # over all columns. A model with more is slow to explain
_TRIED_ROWS = 24  # on which fewer stand-ins are tried
_TRIED_COUNTS = (1, 2, 4)
_TOLERATED = 0.03  # the change that fewer may cause, as a share of the largest column's moves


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
        rows, _, forecaster = after_expanding(self.classifier, features)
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

    def fewest_stand_ins(self, features: pd.DataFrame) -> dict[str, StandIns]:
        """Return the stand-ins, merged for each number as far as its moves stay nearly the same.

        Each stand-in costs a prediction of every explained row. But most columns of a wide table
        matter little or have a straight effect, and then one or two give the same mean as ten. That
        is measured on some of these typed rows, as a root mean square.
        """
        kept = dict(self.stand_ins)
        if sum(len(each["shares"]) for each in kept.values()) <= _FEW_STAND_INS:
            return kept
        features = features.iloc[:: -(-len(features) // _TRIED_ROWS)]
        classes = self.classifier.forecaster_.predict(features)
        moves = self.contributions(features, classes, list(kept))
        tolerated, unsettled = _TOLERATED * np.sqrt((moves**2).mean()).max(), list(kept)
        for count in _TRIED_COUNTS:
            fewer = {name: merged(kept[name], count) for name in unsettled}
            names = [name for name in unsettled if fewer[name] != kept[name]]
            tried = replace(self, stand_ins=fewer).contributions(features, classes, names)
            changes = np.sqrt(((tried - moves[names]) ** 2).mean())
            kept |= {name: fewer[name] for name in names if changes[name] <= tolerated}
            unsettled = [name for name in names if changes[name] > tolerated]
        return kept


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
