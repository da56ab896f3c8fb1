"""Read new rows as a model's training table was read, and count what is unlike that table.

Whatever predicts from a table comes through here. `sheets_of` yields a file in pieces, and a
`NewRowReader` parses each by the model's schema. Afterwards the reader can refuse a column that
seems recoded, and words the warnings about new levels, far values and gaps.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, counted, listed, quoted
from ornc_bench.common.text import folded
from ornc_bench.tables.cells.missing import USUAL_WORDS
from ornc_bench.tables.columns import Role
from ornc_bench.tables.formats.frames import python_sheet
from ornc_bench.tables.formats.reading import read_pieces
from ornc_bench.tables.options import EVERY_COLUMN, TableOptions, missing_by_column
from ornc_bench.tables.parsing import FileStyle, cell_problems
from ornc_bench.tables.problems import Problem, keys_to_paste_for, refusal, refusal_with_words
from ornc_bench.tables.rare_levels import is_pseudonym
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import RawColumn, Sheet
from ornc_bench.tables.stray_rows import without_stray_rows
from ornc_bench.tables.totals import without_totals
from ornc_bench.tables.values import Values

_EXAMPLES = 5  # the most values of a column that a message quotes
# It takes so many rows with new levels to refuse a column. Fewer may all have one by chance.
_FEWEST_JUDGED = 5
# With more levels than this, a fresh sample may well have mostly others, so more are allowed.
_MANY_LEVELS = 20


class NewRows(NamedTuple):
    """The parsed rows of one sheet. `weights` is None unless both they and a target were read."""

    features: pd.DataFrame
    y: Array | None  # positions on the model's scale, or NaN. None with no target
    weights: Array | None


def sheets_of(path: Path, schema: Schema, options: TableOptions) -> Iterator[Sheet]:
    """Yield a file of new rows as consecutive sheets, so that a long one need not fit in memory.

    Notes, repeated headers, totals and the empty rows at the end are left out. The schema helps to
    tell them from data: a known level is neither a note nor the word of a total.
    """
    levels = {folded(level) for column in schema.columns for level in column.levels}
    kinds = {folded(column.name): column.kind for column in schema.columns}
    held = list[Sheet]()  # a file of one piece is read only once

    def without_notes(piece: Sheet) -> Sheet:
        """Drop a piece's stray rows, but keep a lone first cell that could be data."""
        kind = kinds.get(folded(piece.columns[0].name), "category")

        def may_be_data(cell: str) -> bool:
            is_a_word = kind == "category" and " " not in cell
            return kind in ("text", "image") or is_a_word or folded(cell) in levels

        return without_stray_rows(piece, may_be_data)

    def pieces() -> Iterator[Sheet]:
        """Yield the file's pieces from its start, anew at each call."""
        if held:
            yield from held
            return
        n_pieces = 0
        for piece in map(without_notes, read_pieces(path, options, kinds)):
            n_pieces += 1
            yield piece
        held.extend([piece] if n_pieces == 1 else [])

    return without_totals(pieces, levels)


class NewRowReader:
    """A parser of new rows by a model's schema, which keeps count of what is unusual in them.

    Use one reader for all the pieces of one file: call `read` for each, and then `check_levels` and
    `warnings`. `n_unplaced` counts the rows whose class has no position on the model's scale.
    """

    def __init__(self, schema: Schema, options: TableOptions) -> None:
        self._schema, self._options, self._style = schema, options, FileStyle()
        self._as_is = self._names_of(options.as_is or [])
        given = missing_by_column(options.missing)
        given.pop(EVERY_COLUMN, None)
        if more := dict(zip(self._names_of(given), given.values(), strict=True)):
            columns = (
                replace(c, missing=(*c.missing, *more.get(c.name, ()))) for c in schema.columns
            )
            self._schema = replace(schema, columns=tuple(columns))
        self._n_known, self.n_unplaced = Counter[str](), 0
        self._unseen, self._far, self._gaps = Counter[str](), Counter[str](), Counter[str]()
        self._examples: dict[str, list[str]] = {}
        self._notices: dict[str, None] = {}
        self._n_empty = self._n_unweighted = self._n_new_classes = 0
        self._encoding_hint = ""

    def _names_of(self, asked: Collection[str]) -> list[str]:
        """Return the schema's names for columns that a key gives by heading or by number.

        Raise `InputError` if the model has no such column.
        """
        if not asked:
            return []
        headings = Sheet("", [RawColumn(each.name) for each in self._schema.columns], np.empty(0))
        try:
            return [self._schema.columns[headings.find(name)].name for name in asked]
        except InputError as error:
            raise InputError(f"In the model, {error}") from None

    def read(self, sheet: Sheet, *, with_target: bool = True) -> NewRows:
        """Parse a sheet's features, and add what is unusual in it to the counts.

        `with_target` also reads the target and the weights, if the sheet has them. Raise
        `InputError` if the sheet has problems of its own, lacks a feature, or has a feature's cell
        that cannot be read.
        """
        roles: list[Role] = ["feature", "target"] if with_target else ["feature"]
        if with_target and self._options.weight_kind != "ignored":
            roles.append("weight")
        parsed = self._schema.parse(sheet, self._options, roles, self._style)
        # What only the scores need is no reason to refuse a row.
        features = [each for each in parsed.values.values() if each.column.role == "feature"]
        problems = [*map(Problem, sheet.problems)]
        problems += (
            p for v in features for p in cell_problems(sheet, v, v.column.name, is_new=True)
        )
        if problems:
            raise refusal_with_words(sheet.source, problems, self._options)
        self._notices |= dict.fromkeys(sheet.notices)
        self._encoding_hint = sheet.encoding_hint
        gaps = [self._count_unusual(each) for each in features]
        if gaps and gaps[0].any():
            self._n_empty += int(np.count_nonzero(np.all(gaps, axis=0)))
        y, weight, weights = parsed.positions, parsed.of_role("weight"), None
        if y is not None and (target := parsed.of_role("target")):
            self._count_classes(target, y)
        if y is not None and weight is not None:
            weights = np.full(len(y), np.nan) if weight.problem else weight.numbers
            self._n_unweighted += int(np.count_nonzero(~(weights >= 0) & ~np.isnan(y)))
        return NewRows(parsed.features, y, weights)

    def read_features(self, X: Any) -> pd.DataFrame:
        """Return the parsed features of rows that come from Python.

        A DataFrame, a dict or a list of dicts is matched by name, and a 2-D array by position.
        """
        return self.read(python_sheet(X), with_target=False).features

    def _note_examples(self, name: str, texts: list[str]) -> None:
        """Keep a column's first few different unusual texts, for the messages to quote."""
        self._examples[name] = [*dict.fromkeys([*self._examples.get(name, []), *texts])][:_EXAMPLES]

    def _count_unusual(self, values: Values) -> Array:
        """Count a feature's new levels, far values and gaps, and return a mask of its gaps.

        A new level of an ordered category is a gap too, since it has no place on the scale.
        """
        column, numbers, gaps = values.column, values.numbers, np.isnan(values.numbers)
        if column.kind == "category":
            is_new = numbers >= len(column.levels)
            self._unseen[column.name] += int(np.count_nonzero(is_new))
            self._n_known[column.name] += int(np.count_nonzero(numbers < len(column.levels)))
            self._note_examples(column.name, list(values.texts[len(column.levels) :]))
            gaps = gaps | is_new if column.ordered else gaps
        elif values.is_measured and not column.is_calendar:
            low, high = column.usual_range
            if len(far := ((numbers < low) | (numbers > high)).nonzero()[0]):
                self._far[column.name] += len(far)
                self._note_examples(column.name, values.raw.take(far[:_EXAMPLES]).distinct.texts)
        if column.kind != "text" and not column.optional:  # nothing is filled in for those
            self._gaps[column.name] += int(np.count_nonzero(gaps))
        return np.asarray(gaps)

    def _count_classes(self, target: Values, positions: Array) -> None:
        """Count the rows whose class training lacked, and those whose class has no place."""
        if self._schema.bin_edges:
            return
        has_cell = ~np.isnan(target.numbers)
        has_cell[target.unreadable] = True
        cells = target.raw.take(np.flatnonzero(has_cell & np.isnan(positions))).distinct
        cells = cells.renamed(["" if text.lower() in USUAL_WORDS else text for text in cells.texts])
        self.n_unplaced += int(cells.sizes().sum())
        self._note_examples(target.column.name, cells.texts)
        is_trained = np.isin(positions, np.arange(len(self._schema.labels)))
        self._n_new_classes += int(np.count_nonzero(~is_trained & ~np.isnan(positions)))

    def check_levels(self, source: str) -> None:
        """Raise `InputError` if a category's values so far are mostly unknown, as after recoding.

        That is so if at least 5 rows have unknown levels, and they outnumber the rows with known
        ones. For a category of more than 20 levels, they must do so by more than nine to one. If
        the schema lists only a category's common levels, those must be about ten times rarer than
        in training. Columns in `dataset.as_is` pass. `source` names the rows in the message.
        """
        problems = {}
        for column in self._schema.features("category"):
            n_unseen, n_known = self._unseen[column.name], self._n_known[column.name]
            allowed = n_known * (9 if len(column.levels) > _MANY_LEVELS else 1)
            is_recoded = n_unseen > allowed and n_unseen >= _FEWEST_JUDGED
            if column.unlisted:  # its rare levels are known by their hashes alone
                is_recoded = (1 - column.unlisted) * (n_unseen + n_known) > 10 * (n_known + 2)
            if is_recoded and column.name not in self._as_is:
                named = [quoted(level) for level in column.levels if not is_pseudonym(level)]
                problems[column.name] = (
                    f"{quoted(column.name)} has values that training lacked in {n_unseen} of "
                    f"{n_unseen + n_known} rows: {listed(map(quoted, self._examples[column.name]))}"
                    f". The model knows {listed(named, _EXAMPLES) or 'only rare levels'}."
                )
        if problems:
            words = keys_to_paste_for(self._options, as_is=problems)
            ending = (
                f"Recode them.{self._encoding_hint} If they are new levels indeed, add: {words}"
            )
            raise refusal(source, list(problems.values()), ending)

    def warnings(self, *, gaps: bool = True) -> Iterator[str]:
        """Yield a warning for each way in which the rows so far are unlike the training table.

        The sheets' own notices come first. With `gaps` false, missing features are not mentioned.
        """
        yield from self._notices
        target = self._schema.name_of("target") or ""
        if self._n_new_classes:
            yield (
                f"{quoted(target)} has a class that training lacked in "
                f"{counted(self._n_new_classes, 'row')}. The model never predicts it, and the "
                "scores count that."
            )
        if self.n_unplaced:
            yield (
                f"{quoted(target)} has a class with no place on the scale in "
                f"{counted(self.n_unplaced, 'row')}, such as "
                f"{listed(map(quoted, self._examples[target]))}, which cannot be scored. Give the "
                "whole scale in dataset.order, or name what is no class in dataset.missing."
                + self._encoding_hint
            )
        are_unlisted = {column.name for column in self._schema.columns if column.unlisted}
        for name, count in (+self._unseen).items():
            if name in are_unlisted:
                continue
            yield (
                f"{quoted(name)} has a level that training lacked in {counted(count, 'row')}, "
                f"such as {listed(map(quoted, self._examples[name]))}. They count as none of the "
                f"known levels.{self._encoding_hint}"
            )
        for name, count in self._far.items():
            yield (
                f"{quoted(name)} is far outside its training range in {counted(count, 'row')}, "
                f"such as {listed(self._examples[name])}. Their predictions are guesses."
            )
        if gaps and (counts := +self._gaps):
            places = listed((f"{quoted(name)} ({count})" for name, count in counts.items()), 10)
            yield f"Missing values were filled in as in training: {places}."
        if self._n_unweighted:
            yield f"Not scored, for want of a weight: {counted(self._n_unweighted, 'row')}."
        if gaps and self._n_empty:
            yield f"Every feature is missing in {counted(self._n_empty, 'row')}."
