"""Read a column as the type that a schema gives it. Nothing is guessed from its cells."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.text import folded
from ornc_bench.tables.cells.dates import read_dates
from ornc_bench.tables.cells.levels import places_among
from ornc_bench.tables.cells.missing import USUAL_WORDS, MissingValues, without_placeholders
from ornc_bench.tables.cells.numbers import (
    Amounts,
    decimal_mark,
    is_number,
    plain_numbers,
    written_amounts,
)
from ornc_bench.tables.options import TableOptions, quoted, words_for
from ornc_bench.tables.schema import UNTICKED, Column, Conventions
from ornc_bench.tables.sheet import RawColumn, Sheet, TextArray, as_mask, text_array
from ornc_bench.tables.values import Values, written_cells

MISSING = -1  # in place of a level's code


_ANSWERS = {
    **dict.fromkeys(("0", "0.0", "false", "no", "falsch", "nein", "faux", "non", "falso"), 0),
    **dict.fromkeys(("1", "1.0", "true", "yes", "wahr", "ja", "vrai", "oui", "verdadero"), 1),
}


def _places_by_meaning(texts: list[str], levels: list[str], codes: Sequence[float]) -> list[int]:
    """Find each text's level or -1: as the code of a value label, or as another yes or no."""
    if codes and levels[0] != UNTICKED:
        return [codes.index(each) if each in codes else -1 for each in plain_numbers(texts)]
    meanings = [0, 1] if levels[:1] == [UNTICKED] else [_ANSWERS.get(folded(n)) for n in levels]
    if None in meanings or len(set(meanings)) < len(meanings):
        return [-1] * len(texts)
    place_of = {meaning: place for place, meaning in enumerate(meanings)}
    return [place_of.get(_ANSWERS.get(folded(text)), -1) for text in texts]


def level_codes(
    raw: RawColumn, groups: Sequence[Sequence[str]], codes: Sequence[float] = ()
) -> tuple[Array, list[str]]:
    """Return each row's place among the groups of spellings, and the texts that are in none.

    Those texts take the places after the groups.
    """
    # A word such as "NA" is a level if the training table had it as one.
    values = Values(raw, "category").taken_literally()
    texts, rows = values.distinct()
    places = places_among(texts, groups, values, "point")
    if -1 in places:
        others = _places_by_meaning(texts, [group[0] for group in groups], codes)
        places = [other if p < 0 else p for p, other in zip(places, others, strict=True)]
    unknown: list[str] = []
    for number, text in enumerate(texts):
        if places[number] < 0 and text.lower() not in USUAL_WORDS:
            places[number] = len(groups) + len(unknown)
            unknown.append(text)
    return np.array([*places, MISSING])[rows], unknown


def with_answers_as_numbers(raw: RawColumn) -> RawColumn:
    """Spell True and False, or yes and no, as 1 and 0."""
    if raw.text is None or raw.value_labels:
        return raw
    places = pc.index_in(pc.utf8_lower(raw.cells()), text_array(list(_ANSWERS)))
    digits = text_array(map(str, _ANSWERS.values())).take(places)
    return replace(raw, text=pc.coalesce(digits, raw.text))


def _written_cells(raw: RawColumn) -> TextArray:
    return without_placeholders(written_cells(raw))


class MeasureReader:
    """For numbers and dates. It keeps what the earlier sheets of one file showed of their form."""

    def __init__(self, trained: Conventions, options: TableOptions) -> None:
        self._trained, self._options = trained, options
        self._marks: set[str] = set()
        self._day_first: dict[str, bool] = {}

    def amounts_of(self, columns: dict[int, RawColumn]) -> dict[int, Amounts]:
        """Of a sheet's numeric columns together, since each has a say in the decimal mark."""
        written = (place for place, raw in columns.items() if raw.text is not None)
        amounts = {place: written_amounts(_written_cells(columns[place])) for place in written}
        self._marks |= {mark for each in amounts.values() if (mark := each.own_mark)}
        return amounts

    def numbers(
        self,
        sheet: Sheet,
        raw: RawColumn,
        column: Column,
        amounts: Amounts | None,
        missing: MissingValues,
    ) -> tuple[Array, Array]:
        """The values with NaN for gaps, and the rows that hold something else."""
        values = np.full(sheet.n_rows, np.nan) if raw.numbers is None else raw.numbers
        if raw.is_date != (column.kind == "date") and not np.isnan(values).all():
            held = "dates" if raw.is_date else "plain numbers"
            raise InputError(f"it holds {held}, and the training table held {column.kind}s.")
        is_word = np.isinf(values)
        if raw.text is not None:
            cells = _written_cells(raw)
            if raw.value_labels:
                code_of = {label: code for code, label in raw.value_labels.items()}
                read = pd.Series(cells.to_pylist()).map(code_of).to_numpy(float)
            elif amounts is None:
                read = self._dates(sheet, cells, column.name)
            else:
                read = self._amounts(sheet, cells, column, amounts)
            is_word |= ~np.isfinite(read) & as_mask(cells.is_valid())
            values = np.where(np.isnan(read), values, read)
        if column.kind == "number":
            values = np.where(np.isin(values, missing.codes), np.nan, values)
        return np.where(is_word, np.nan, values), np.flatnonzero(is_word)

    def words_problem(self, sheet: Sheet, raw: RawColumn, column: Column, rows: Array) -> str:
        words = raw.take(rows).cells().unique()[:9].to_pylist()
        key = words_for(self._options, missing={column.name: words[:8]})
        remedy = f"Correct them, or count them as missing with {key}"
        if not sheet.n_header_rows and sheet.row_numbers[rows].tolist() == [1]:
            remedy = "If that row is a header, set dataset.header=true."
        elif column.kind == "date" and is_number(words[0]):
            remedy = "Save them as dates, such as 2024-01-31."
        return (
            f"it must hold {column.kind}s, but has {listed(map(quoted, words), 8)} "
            f"({sheet.where(rows, 'cell')}). {remedy}"
        )

    def _amounts(self, sheet: Sheet, cells: TextArray, column: Column, amounts: Amounts) -> Array:
        other_units = [unit for unit in amounts.units if unit != column.unit]
        is_bare_money = amounts.is_money and not column.unit and len(other_units) == 1
        if other_units and not is_bare_money:
            raise InputError(
                f"it holds amounts in {listed(other_units, 5)}, and the training table's were "
                f"{f'in {column.unit}' if column.unit else 'plain numbers'}. Convert them."
            )
        # Another separator means another program or locale, and perhaps another mark.
        trained = self._trained.decimal if sheet.separator == self._trained.separator else None
        asked = self._options.decimal or (None if self._marks else trained)
        if amounts.own_mark and amounts.own_mark == trained:
            asked = trained
        mark, problem = decimal_mark(sheet, cells, amounts, asked, self._marks)
        if problem:
            raise InputError(problem)
        return amounts.by_mark[mark]

    def _dates(self, sheet: Sheet, cells: TextArray, name: str) -> Array:
        """Once day and month have an order it holds for the whole file."""
        dates = read_dates(cells, self._day_first.get(name, self._options.day_first))
        if len(dates.could_swap) and self._trained.day_first is None:
            raise InputError(
                f"day and month could swap in {sheet.where(dates.could_swap, 'date')} "
                f"({quoted(cells[dates.could_swap[0]])}). Set dataset.day_first=true or false."
            )
        shown = self._trained.day_first if len(dates.could_swap) else dates.day_first
        if shown is not None and self._options.day_first is None:
            self._day_first.setdefault(name, shown)
        return read_dates(cells, shown).days if len(dates.could_swap) else dates.days
