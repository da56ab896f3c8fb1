"""Replace the columns that no method takes as they are by numbers and small categories.

Those are texts, categories of many levels, ordered scales, dates and embeddings. `Learner` puts a
`ColumnExpander` first in a table's pipeline, and an encoder from `encoding.py` follows it. The
columns that are made from one column of the table, their *source*, are called its *parts*.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin

from ornc_bench.common.arrays import Array, stack_vectors
from ornc_bench.features.calendar import PARTS, calendar_levels
from ornc_bench.features.cross_fitting import CrossFitPlan, LevelScore, TextScore
from ornc_bench.features.embeddings import EmbeddingScore
from ornc_bench.features.relevance import p_of_levels, p_of_slope, unexplained
from ornc_bench.features.words import Words
from ornc_bench.tables.cells.dates import calendar_numbers
from ornc_bench.tables.columns import MOST_STEPS, TextForm
from ornc_bench.tables.schema import Schema

Parts = dict[str, Any]  # of one column, by their names
_P_OF_A_SCORE = 0.01  # the p-value below which a learned score is kept
# The same for a season, which is a date's month, weekday or hour. It costs up to 24 columns, or
# only one if it is compact.
_P_OF_A_SEASON = 0.001
_P_OF_A_COMPACT_SEASON = 0.2
_SHARED_WORDS = 0.8  # different words for each word, below which the levels' names share some


def _part_name(column: str, part: str) -> str:
    """Name a part's column, as in "date: month ". It ends in a space, as no table's column does."""
    return f"{column}: {part} "


def _numbered(name: str, scores: Array) -> Parts:
    """Split a matrix into a part for each column, called "NAME 1", "NAME 2" and so on."""
    return {f"{name} {number}": column for number, column in enumerate(scores.T, 1)}


def _as_frame(by_source: Mapping[str, Parts]) -> pd.DataFrame:
    """Put the parts of all source columns side by side in one DataFrame."""
    return pd.DataFrame({k: values for parts in by_source.values() for k, values in parts.items()})


def _names_share_words(column: pd.Series) -> bool:
    """Say whether the names of a category's levels have enough words in common to learn from.

    "red wine", "white wine" and "red beer" do, since only 4 of their 6 words are different.
    """
    words = Words.of(column.drop_duplicates())
    return len(words.vocabulary) < _SHARED_WORDS * len(words.places)


class ColumnExpander(TransformerMixin, BaseEstimator):
    """Turn a typed table into one of numbers and small categories, with the same gaps.

    - Each of the `texts` becomes its scores, its length, and its words' mean length and rarity.
    - Each category that is `scored` becomes its levels' scores, and that of their names' words.
    - Each of the `scales` becomes a flag for each step up.
    - Each of the `dates` stays, and is joined by its month, weekday and hour as categories.
      Those that are `calendars` too give only these.
    - Each of the `embedded` gains its embedding's scores and first components, or all its numbers
      if it is `spread`. The mapping gives the table's column that holds those embeddings.

    Of the scores and the calendar, only the parts that tell of the target are kept. With `compact`,
    a place on a scale or in the calendar is one number, which suits trees.
    """

    text_form: TextForm = "NFKC"  # opening a model sets the one that its words were hashed in

    def __init__(
        self,
        texts: Sequence[str] = (),
        scored: Sequence[str] = (),
        scales: Sequence[str] = (),
        dates: Sequence[str] = (),
        *,
        calendars: Sequence[str] = (),
        embedded: Mapping[str, str] | None = None,
        spread: Sequence[str] = (),
        compact: bool = False,
        is_ordinal: bool = True,
        random_state: int | None = None,
    ) -> None:
        self.texts = texts
        self.scored = scored
        self.scales = scales
        self.dates = dates
        self.calendars = calendars
        self.embedded = embedded
        self.spread = spread
        self.compact = compact
        self.is_ordinal = is_ordinal
        self.random_state = random_state

    @classmethod
    def for_schema(cls, schema: Schema, *, compact: bool) -> Self | None:
        """Return an unfitted expander for a table's features, or None if they need none.

        `compact` is for a method that wants few columns. It also has shorter lists of unordered
        levels replaced by scores.
        """
        categories = schema.features("category")
        scored = [
            each
            for each in categories
            if not each.ordered
            and (each.has_many_levels or (compact and len(each.levels) > MOST_STEPS))
        ]
        scales = [each for each in categories if each.ordered]
        kinds = schema.features("text"), scored, scales, schema.features("date")
        names = [[each.name for each in columns] for columns in kinds]
        # A few scores would hide too much from a method that has nothing else, or many classes.
        is_alone = len(schema.features()) == 1 and not compact
        spread = [c.name for c in schema.features("image") if is_alone or not schema.ordered]
        embedded = {each.name: each.embedded_as for each in schema.embedded}
        if not (any(names) or embedded):
            return None
        return cls(
            *names,
            calendars=schema.calendars,
            embedded=embedded,
            spread=spread,
            compact=compact,
            is_ordinal=schema.ordered,
        )

    @classmethod
    def for_embeddings(cls, schema: Schema) -> Self | None:
        """Return an expander for a method that takes the raw table, or None if none is needed.

        It only turns each embedding into its numbers, and the time column into its calendar parts.
        """
        embedded = {each.name: each.embedded_as for each in schema.embedded}
        times = schema.calendars
        if not (embedded or times):
            return None
        return cls(dates=times, calendars=times, embedded=embedded, spread=list(embedded))

    def fit(
        self, X: Any, y: Array, sample_weight: Any = None, groups: Any = None, times: Any = None
    ) -> Self:
        self.fit_transform(X, y, sample_weight, groups, times)
        return self

    def fit_transform(
        self, X: Any, y: Array, sample_weight: Any = None, groups: Any = None, times: Any = None
    ) -> pd.DataFrame:
        """Fit, and expand the training rows with scores from the folds that held them out.

        So the result differs from ``fit(X, y).transform(X)``, whose scores have seen the rows'
        labels. Afterwards `parts_` names the parts that were chosen for each column, and `sources_`
        maps each column of the output to its source.
        """
        rng = np.random.default_rng(self.random_state)
        plan = CrossFitPlan.plan(y, sample_weight, groups, times, rng, is_ordinal=self.is_ordinal)
        residuals = unexplained(X, plan.targets)
        self.words_: dict[str, TextScore] = {}
        self.levels_: dict[str, LevelScore] = {}
        self.embeddings_: dict[str, EmbeddingScore] = {}
        learned = {name: self._learn(name, X[name], plan) for name in (*self.texts, *self.scored)}
        for name in (each for each in self.embedded or () if each not in self.spread):
            self.embeddings_[name], numbers = EmbeddingScore.learn(self._vectors(X, name), plan)
            learned[name] = learned.get(name, {}) | _numbered("embedding", numbers)
        beside_texts = [held for name, held in (self.embedded or {}).items() if held != name]
        names = X.columns.drop(beside_texts)
        targets = np.hstack([plan.targets - plan.targets.mean(axis=0), residuals])
        self.parts_ = self._choose_scores(learned, targets, len(names) - len(self.calendars))
        self.words_ = {name: each for name, each in self.words_.items() if self.parts_[name]}
        self.levels_ = {name: each for name, each in self.levels_.items() if self.parts_[name]}
        self.parts_ |= {
            name: self._choose_seasons(X[name].to_numpy(), residuals) for name in self.dates
        }
        self.parts_ |= {name: ["gap"] if X[name].hasnans else [] for name in self.scales}
        by_source = self._expand_each(X, names, learned)
        self.sources_ = {made: name for name, parts in by_source.items() for made in parts}
        return _as_frame(by_source)

    def transform(self, X: pd.DataFrame) -> pd.DataFrame:
        """Expand new rows into the columns of the fit, with scores learned from all its rows."""
        learned = {n: _numbered("level score", each(X[n])) for n, each in self.levels_.items()}
        for name, score in self.words_.items():
            words = Words.of(X[name], self.text_form)
            learned[name] = learned.get(name, {}) | self._word_parts(name, words, score(words))
        for name, summary in self.embeddings_.items():
            numbers = summary(self._vectors(X, name))
            learned[name] = learned.get(name, {}) | _numbered("embedding", numbers)
        names = dict.fromkeys(self.sources_.values())
        keeps_all = X.columns.tolist() == list(names) and names.keys() <= self.sources_.keys()
        if self.embedded or not keeps_all:
            return _as_frame(self._expand_each(X, names, learned))
        # Every column stays, and dates only gain parts. For one row, a new frame takes far longer.
        parts: Parts = {}
        for name in filter(self.parts_.get, self.dates):
            parts |= self._expand(X, name, {})
        X = X.copy(deep=False)
        for place, made in enumerate(self.sources_):
            if made not in names:
                X.insert(place, made, parts[made])
        return X

    def _vectors(self, X: pd.DataFrame, name: str) -> Array:
        """Return the embeddings of the column `name` as a matrix, with a row for each row of X."""
        assert self.embedded is not None
        return stack_vectors(X[self.embedded[name]])

    def _learn(self, name: str, column: pd.Series, plan: CrossFitPlan) -> Parts:
        """Fit and store the scores of a text or a category, and return its out-of-fold parts.

        A category gets its levels' scores, and also a score of their names if those share words.
        """
        parts = {}
        if name in self.scored:
            self.levels_[name], scores = LevelScore.learn(column, plan)
            parts = _numbered("level score", scores)
        if name in self.texts or _names_share_words(column):
            self.words_[name], scores = TextScore.learn(words := Words.of(column), plan)
            parts |= self._word_parts(name, words, scores)
        return parts

    def _word_parts(self, name: str, words: Words, scores: Array) -> Parts:
        """Return the parts that come from a column's words, given their fitted `scores`.

        A text has all the scores, its length, and its words' mean length and rarity. A category has
        only the first score.
        """
        if name in self.scored:
            return _numbered("score", scores[:, :1])
        return _numbered("score", scores) | {
            "length": np.log1p(words.lengths()),
            "word length": words.mean_by_row(np.log([len(each) for each in words.vocabulary])),
            "rarity": words.mean_by_row(self.words_[name].vocabulary.rarities(words)),
        }

    def _choose_scores(
        self, learned: Mapping[str, Parts], targets: Array, n_columns: int
    ) -> dict[str, list[str]]:
        """Name, for each column, the `learned` parts whose slope on some target is significant.

        `n_columns` counts the table's features, apart from the time column. If the table would be
        left with nothing, all parts stay.
        """
        telling = {
            name: [k for k, values in parts.items() if p_of_slope(values, targets) < _P_OF_A_SCORE]
            for name, parts in learned.items()
        }
        leaves_some = len(learned) < n_columns or any(telling.values())
        return telling if leaves_some else {name: list(parts) for name, parts in learned.items()}

    def _choose_seasons(self, days: Array, residuals: Array) -> list[str]:
        """Name those of a date's month, weekday and hour between whose levels the residuals differ.

        `days` are the dates as days since 1970. `residuals` are what the table's numbers leave
        unexplained of the targets.
        """
        is_known = ~np.isnan(days)
        if not is_known.any():
            return []
        centred = residuals[is_known] - residuals[is_known].mean(axis=0)
        most = _P_OF_A_COMPACT_SEASON if self.compact else _P_OF_A_SEASON
        return [
            p for p in PARTS if p_of_levels(calendar_numbers(days[is_known], p), centred) < most
        ]

    def _steps(self, name: str, column: pd.Series) -> Parts:
        """Return the parts of an ordered category: a flag for each step up, or else its position.

        With the levels low < mid < high, "mid" has 1 for "step 1" and 0 for "step 2". The position
        serves if the expander is compact or the scale is long. A gap is NaN, and also sets the part
        "gap" if the training rows had any.
        """
        places, n_levels = column.cat.codes.to_numpy(), len(column.cat.categories)
        steps = {"place": places.astype(float)}
        if not self.compact and n_levels <= MOST_STEPS:
            steps = {f"step {n}": places >= n for n in range(1, n_levels)}
        parts = {part: np.where(places < 0, np.nan, values) for part, values in steps.items()}
        return parts | dict.fromkeys(self.parts_[name], (places < 0).astype(float))

    def _expand(self, X: pd.DataFrame, name: Any, learned: Parts) -> Parts:
        """Return the output for one column of X, by name: itself if it stays, and its parts.

        `learned` holds that column's scores for these rows, of which only the chosen ones are
        taken.
        """
        column, kept = X[name], dict[str, Any]()
        if name in self.scales:
            parts = self._steps(name, column)
        elif name in self.spread:
            parts = _numbered("embedding", self._vectors(X, name))
            if name not in (self.embedded or {}).values():  # a text, beside its embedding
                kept = {name: column.array}
        elif name in self.texts or name in self.scored or name in self.embeddings_:
            parts = {part: learned[part].astype(float) for part in self.parts_[name]}
        else:
            kept = {} if name in self.calendars else {name: column.array}
            read = calendar_numbers if self.compact else calendar_levels
            parts = {part: read(column.to_numpy(), part) for part in self.parts_.get(name, ())}
        return kept | {_part_name(name, part): values for part, values in parts.items()}

    def _expand_each(
        self, X: pd.DataFrame, names: Iterable[str], learned: Mapping[str, Parts]
    ) -> dict[str, Parts]:
        """Map each of these columns of X to its output columns."""
        return {name: self._expand(X, name, learned.get(name, {})) for name in names}
