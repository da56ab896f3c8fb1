"""Read new rows as a model's training table was read, and count what is unlike that table."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, counted, listed
from ornc_bench.tables.cells.missing import MissingValues
from ornc_bench.tables.cells.numbers import Amounts
from ornc_bench.tables.formats.frames import frame_sheet, series_column
from ornc_bench.tables.matching import matched_columns
from ornc_bench.tables.new_classes import ClassPlacer
from ornc_bench.tables.new_values import (
    MISSING,
    MeasureReader,
    level_codes,
    with_answers_as_numbers,
)
from ornc_bench.tables.options import (
    EVERY_COLUMN,
    TableOptions,
    missing_by_column,
    quoted,
    refusal,
    words_for,
)
from ornc_bench.tables.plain_cells import read_plain_cells
from ornc_bench.tables.schema import UNTICKED, Column, Schema
from ornc_bench.tables.sheet import RawColumn, Sheet
from ornc_bench.tables.values import present_cells, with_months_as_dates

_FEW_ROWS = 30  # so few are read quicker cell by cell
_EXAMPLES = 5
_FEWEST_JUDGED = 5  # rows. Fewer may all have one new level by chance
_MANY_LEVELS = 20  # of which a fresh sample may well lack most


class NewRows(NamedTuple):
    features: pd.DataFrame
    y: Array | None  # positions on the model's scale, or NaN. None with no target
    weights: Array | None


def _check_no_fractions(sheet: Sheet, values: Array, amounts: Amounts | None) -> None:
    """A spreadsheet shows 60% and stores 0.6."""
    is_bare = np.nan_to_num(values) != 0
    if amounts is not None and amounts.has_unit is not None:
        is_bare &= ~amounts.has_unit
    if len(rows := np.flatnonzero(is_bare)) and np.abs(values[rows]).max() <= 1:
        raise InputError(
            f"the training table held percentages, and {values[rows[0]]:g} may be a fraction "
            f"({sheet.where(rows, 'cell')}). Write it as text with its sign, or in percent."
        )


_missing_values = lru_cache(maxsize=256)(MissingValues)
_categories = lru_cache(maxsize=1024)(pd.CategoricalDtype)


def _whole_sheet(X: Any) -> Sheet:
    if isinstance(X, np.ndarray):
        return replace(frame_sheet("X", pd.DataFrame(X)), n_header_rows=0)
    return replace(frame_sheet("X", pd.DataFrame([X]) if isinstance(X, Mapping) else X), notices=())


def _few_rows(X: Any, schema: Schema) -> tuple[list[str], list[list[Any]]]:
    """Return the names and the cells of the columns if the rows are few, and otherwise none."""
    if isinstance(X, Mapping):
        if any(map(pd.api.types.is_list_like, X.values())):
            raise InputError(
                "A dict is one row, with a value for each column. Use a DataFrame for more."
            )
        return list(map(str, X)), [[cell] for cell in X.values()]
    if isinstance(X, pd.DataFrame):
        is_few = 0 < len(X) <= _FEW_ROWS
        return (
            (list(map(str, X.columns.tolist())), X.to_numpy(object).T.tolist())
            if is_few
            else ([], [])
        )
    if isinstance(X, np.ndarray) and X.ndim == 2:
        is_few = 0 < len(X) <= _FEW_ROWS and X.shape[1] == len(schema.columns)
        return ([c.name for c in schema.columns], list(map(list, X.T))) if is_few else ([], [])
    raise InputError(
        f"X must be a pandas DataFrame, a dict or a 2-D array, not a {type(X).__name__}."
    )


def _series_at(X: Any, place: int, cells: list[Any]) -> pd.Series:
    return X.iloc[:, place] if isinstance(X, pd.DataFrame) else pd.Series(cells)


class NewRowReader:
    """One reader for one file."""

    def __init__(self, schema: Schema, options: TableOptions) -> None:
        self._schema, self._options = schema, options
        self._measures = MeasureReader(schema.conventions, options)
        self._missing = self._missing_by_name()
        self._as_is = self._names_of(options.as_is or [])
        self._n_known, self.n_unplaced = Counter[str](), 0
        self._unseen, self._far, self._gaps = Counter[str](), Counter[str](), Counter[str]()
        self._examples: dict[str, list[str]] = {}
        self._notices: dict[str, None] = {}
        self._n_empty = self._n_unweighted = self._n_new_classes = 0

    def _names_of(self, asked: Collection[str]) -> list[str]:
        """Find columns of the schema as a `dataset.*` key names them."""
        if not asked:
            return []
        headings = Sheet("", [RawColumn(each.name) for each in self._schema.columns], np.empty(0))
        try:
            return [self._schema.columns[headings.find(name)].name for name in asked]
        except InputError as error:
            raise InputError(f"In the model, {error}") from None

    def _missing_by_name(self) -> dict[str, MissingValues]:
        given = missing_by_column(self._options.missing)
        everywhere = given.pop(EVERY_COLUMN, [])
        own = dict(zip(self._names_of(given), given.values(), strict=True))
        return {
            column.name: _missing_values((*everywhere, *column.missing, *own.get(column.name, [])))
            for column in self._schema.columns
        }

    def _prepared(self, raw: RawColumn, column: Column) -> RawColumn:
        raw = self._missing[column.name].removed_from(raw)
        if column.kind == "date":
            return with_months_as_dates(raw, fewest=1)
        is_flag = column.kind == "number" and column.span == (0, 1)
        return with_answers_as_numbers(raw) if is_flag else raw

    def read(self, sheet: Sheet, *, with_target: bool = True) -> NewRows:
        """Read the features, and also the target and the weights if the sheet has them."""
        roles = ["feature", "target"] if with_target else ["feature"]
        if with_target and self._options.weight_kind != "ignored":
            roles.append("weight")
        found = matched_columns(sheet, self._schema)
        wanted = {p: raw for p, raw in found.items() if self._schema.columns[p].role in roles}
        return self._read_columns(sheet, wanted, {})

    def read_features(self, X: Any) -> pd.DataFrame:
        """Read a DataFrame or one row as a dict by name, or a 2-D array by position."""
        names, cells = _few_rows(X, self._schema)
        place_of = {name: place for place, name in enumerate(names)}
        features = {p: c for p, c in enumerate(self._schema.columns) if c.role == "feature"}
        is_matched = len(place_of) == len(names) > 0 and all(
            c.name in place_of for c in features.values()
        )
        if not is_matched:
            return self.read(_whole_sheet(X), with_target=False).features
        plain, others = {}, {}
        for place, column in features.items():
            own = cells[at := place_of[column.name]]
            if (values := read_plain_cells(own, column, self._missing[column.name])) is None:
                others[place] = series_column(column.name, _series_at(X, at, own))
            else:
                plain[place] = values
        numbers, n_header_rows = np.arange(1, 1 + len(cells[0])), int(not isinstance(X, np.ndarray))
        return self._read_columns(Sheet("X", [], numbers, n_header_rows), others, plain).features

    def _read_columns(
        self, sheet: Sheet, found: dict[int, RawColumn], plain: dict[int, Array]
    ) -> NewRows:
        """Read the columns that were `found`, and join them with the `plain` ones."""
        columns = self._schema.columns
        found = {place: self._prepared(raw, columns[place]) for place, raw in found.items()}
        amounts = self._measures.amounts_of(
            {place: raw for place, raw in found.items() if self._holds_numbers(columns[place])}
        )
        values, unseen = dict(plain), dict[int, list[str]]()
        problems, y, weights = list(sheet.problems), None, None
        for place, raw in sorted(found.items()):
            column = columns[place]
            if column.role == "target":
                y = self._ranks(sheet, raw, column, amounts.get(place))
            elif column.role == "weight":
                weights = self._leniently(sheet, raw, column, amounts.get(place))
            elif column.kind in ("text", "image"):
                values[place] = present_cells(raw).to_numpy(zero_copy_only=False)
            elif column.kind == "category":
                groups = [[level] for level in column.levels]
                values[place], unseen[place] = level_codes(raw, groups, column.codes)
            else:
                try:
                    values[place] = self._measure(sheet, raw, column, amounts.get(place))
                except InputError as error:
                    problems.append(f"column {quoted(column.name)}: {error}")
        if problems:
            raise refusal(sheet.source, problems)
        self._notices |= dict.fromkeys(sheet.notices)
        if weights is not None and y is not None:
            self._n_unweighted += int(np.count_nonzero(~(weights >= 0) & ~np.isnan(y)))
        return NewRows(self._frame(sheet.n_rows, values, unseen), y, weights)

    def _frame(
        self, n_rows: int, values: dict[int, Array], unseen: dict[int, list[str]]
    ) -> pd.DataFrame:
        """Make the features' frame from their numbers and codes, and count its gaps."""
        arrays, gaps = {}, []
        for place, own in sorted(values.items()):
            column = self._schema.columns[place]
            if column.kind == "category":
                arrays[column.name] = self._categorical(own, column, unseen.get(place, []))
                gaps.append(arrays[column.name].codes == MISSING)
            else:
                arrays[column.name] = own
                gaps.append(pd.isna(own))
            if column.kind != "text":  # where a gap is an empty text, and nothing is filled in
                self._gaps[column.name] += int(np.count_nonzero(gaps[-1]))
        if gaps and gaps[0].any():
            self._n_empty += int(np.count_nonzero(np.all(gaps, axis=0)))
        return pd.DataFrame(arrays, pd.RangeIndex(n_rows), copy=n_rows > _FEW_ROWS)

    def _holds_numbers(self, column: Column) -> bool:
        """A binned target does, also if its format calls it text."""
        is_binned = column.role == "target" and bool(self._schema.bin_edges)
        return column.kind == "number" or (is_binned and column.kind == "category")

    def _note_examples(self, name: str, texts: list[str]) -> None:
        self._examples[name] = [*dict.fromkeys([*self._examples.get(name, []), *texts])][:_EXAMPLES]

    def _categorical(self, codes: Array, column: Column, unseen: list[str]) -> pd.Categorical:
        """Give the codes their levels, which the `unseen` ones follow, and count both kinds."""
        n_unseen = int(np.count_nonzero(codes >= len(column.levels))) if unseen else 0
        self._n_known[column.name] += int(np.count_nonzero(codes != MISSING)) - n_unseen
        self._unseen[column.name] += n_unseen
        self._note_examples(column.name, unseen)
        if column.levels[:1] == (UNTICKED,):
            codes = np.maximum(codes, 0)
        dtype = _categories(column.levels, column.ordered)
        if column.ordered:  # a new level has no place on the scale
            codes = np.where(codes < len(column.levels), codes, MISSING)
        elif unseen:
            dtype = pd.CategoricalDtype([*column.levels, *unseen])
        return pd.Categorical.from_codes(codes, dtype=dtype, validate=False)

    def _measure(
        self, sheet: Sheet, raw: RawColumn, column: Column, amounts: Amounts | None
    ) -> Array:
        missing = self._missing[column.name]
        values, words = self._measures.numbers(sheet, raw, column, amounts, missing)
        if len(words):
            raise InputError(self._measures.words_problem(sheet, raw, column, words))
        if column.unit == "%" and column.span[1] > 1:
            _check_no_fractions(sheet, values, amounts)
        low, high = column.usual_range
        if len(far := np.flatnonzero((values < low) | (values > high))):
            self._far[column.name] += len(far)
            self._note_examples(column.name, raw.take(far[:_EXAMPLES]).cells().to_pylist())
        return values

    def _leniently(
        self, sheet: Sheet, raw: RawColumn, column: Column, amounts: Amounts | None
    ) -> Array:
        """What only the scores need is no reason to refuse a row."""
        with suppress(InputError):
            return self._measures.numbers(sheet, raw, column, amounts, self._missing[column.name])[
                0
            ]
        return np.full(sheet.n_rows, np.nan)

    def _ranks(
        self, sheet: Sheet, raw: RawColumn, column: Column, amounts: Amounts | None
    ) -> Array:
        if edges := self._schema.bin_edges:
            values = self._leniently(sheet, raw, column, amounts)
            return np.where(np.isnan(values), np.nan, np.searchsorted(edges, values))
        positions, unplaced = self._placer.place(raw)
        self.n_unplaced += len(unplaced)
        self._note_examples(column.name, raw.take(unplaced).cells().unique().to_pylist())
        is_trained = np.isin(positions, np.arange(len(self._schema.labels)))
        self._n_new_classes += int(np.count_nonzero(~is_trained & ~np.isnan(positions)))
        return positions

    @cached_property
    def _placer(self) -> ClassPlacer:
        return ClassPlacer(self._schema, self._options)

    def check_levels(self, source: str) -> None:
        """Refuse the rows so far if a column's values are mostly unknown, as in another coding."""
        problems = {}
        for column in self._schema.features("category"):
            n_unseen, n_known = self._unseen[column.name], self._n_known[column.name]
            allowed = n_known * (9 if len(column.levels) > _MANY_LEVELS else 1)
            is_recoded = n_unseen > allowed and n_unseen >= _FEWEST_JUDGED
            if column.unlisted:  # its rare levels are known by their hashes alone
                is_recoded = (1 - column.unlisted) * (n_unseen + n_known) > 10 * (n_known + 2)
            if is_recoded and column.name not in self._as_is:
                problems[column.name] = (
                    f"{quoted(column.name)} has values that training lacked in {n_unseen} of "
                    f"{n_unseen + n_known} rows: {listed(map(quoted, self._examples[column.name]))}"
                    f". The model knows {listed(map(quoted, column.levels), _EXAMPLES)}."
                )
        if problems:
            words = words_for(self._options, as_is=problems)
            ending = f"Recode them. If they are new levels indeed, add: {words}"
            raise refusal(source, list(problems.values()), ending)

    def warnings(self, *, gaps: bool = True) -> Iterator[str]:
        """Say how the rows so far are unlike the training table. `gaps` adds what they lack."""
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
            )
        are_unlisted = {column.name for column in self._schema.columns if column.unlisted}
        for name, count in (+self._unseen).items():
            if name in are_unlisted:
                continue
            yield (
                f"{quoted(name)} has a level that training lacked in {counted(count, 'row')}, "
                f"such as {listed(map(quoted, self._examples[name]))}. They count as none of the "
                "known levels."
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
