"""Turn cells into values, by the kind and the levels that their column has been given.

`Schema.parse` calls this for every table, so that training rows and new rows are read alike. A
cell that cannot be read is noted and becomes a gap. The caller decides whether that is an error.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import listed, quoted
from ornc_bench.common.text import tidied
from ornc_bench.tables.cells.dates import (
    could_start_with_year,
    months_as_days,
    read_dates,
    were_swapped,
)
from ornc_bench.tables.cells.levels import YES_OR_NO, find_levels, group_spellings
from ornc_bench.tables.cells.missing import (
    USUAL_WORDS,
    MissingValues,
    is_gap_among_numbers,
    missing_values,
)
from ornc_bench.tables.cells.numbers import Amounts, amounts_of, is_number
from ornc_bench.tables.columns import UNTICKED, Column, Conventions
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.problems import Problem, keys_to_paste_between, missing_answer
from ornc_bench.tables.rare_levels import recognise_levels
from ornc_bench.tables.sheet import Distinct, RawColumn, Sheet, as_mask, text_array
from ornc_bench.tables.values import Values

# One digit, or two rising ones such as "1,3", as a list of ticked choices would have them.
_ASCENDING_PAIR = re.compile(r"1,[2-9]|2,[3-9]|3,[4-9]|4,[5-9]|5,[6-9]|6,[7-9]|7,[89]|8,9|\d")
# The most unreadable words that a message quotes, and that it offers to count as missing.
_WORDS_SHOWN = 8


@dataclass
class FileStyle:
    """The decimal marks and the orders of day and month that one file's cells have shown so far.

    A `Parser` adds to it, so that what one piece of the file shows holds for the next.
    """

    marks: set[str] = field(default_factory=set)  # decimal ones, "point" or "comma"
    day_first: dict[str, bool] = field(default_factory=dict)  # by column


def written_words(raw: RawColumn, rows: Array, missing: MissingValues) -> Distinct:
    """Return the distinct texts in these rows, with those that mean "missing" made gaps.

    Callers pass the rows of a numeric column that are no numbers, to get its stray words. The
    result has an entry for each of `rows`.
    """
    found = missing.present(RawColumn("", raw.text.take(rows)))  # type: ignore[union-attr]
    return found.renamed(["" if is_gap_among_numbers(text) else text for text in found.texts])


def _listed_cells(raw: RawColumn, numbers: Array, missing: MissingValues) -> Array:
    """Return a mask of the cells whose text `dataset.missing` lists.

    A cell that was read as one of the `numbers` must be spelled exactly as listed. One that was not
    (NaN) may differ in case and spaces.
    """
    is_listed = as_mask(pc.is_in(raw.text, text_array(missing.words))).copy()
    unread = raw.take(gaps := np.flatnonzero(np.isnan(numbers))).distinct
    is_listed[gaps] = unread.spread(list(map(missing.lists, unread.texts)), False)
    return is_listed


def _usual_mark(amounts: Amounts, example: str, separator: str | None) -> str | None:
    """Choose the decimal mark for cells such as 1.327 or 1,327, if no column of the file shows it.

    `example` is such a cell. Its comma is taken as decimal if the file's `separator` is a
    semicolon, and its point if the separator is anything else. Return None, so that the user is
    asked, in the other cases, and if the column's values suggest thousands.
    """
    sizes = np.abs(amounts.by_mark["point" if "." in example else "comma"])
    # Money has no three decimals, and 847 beside 1.327 looks like thousands too.
    has_hundreds = (np.delete(sizes, amounts.two_readings) >= 100).any()
    if amounts.is_money or (has_hundreds and separator != ","):
        return None
    if "," in example:
        return "comma" if separator == ";" else None  # the very reason for semicolons
    return None if separator == ";" else "point"


@dataclass
class Parser:
    """A converter of one sheet's cells to `Values`.

    `trained` says how the training table was written. `style` gathers what this file shows, and is
    changed by parsing.
    """

    sheet: Sheet
    options: TableOptions
    trained: Conventions
    style: FileStyle

    def parse(self, columns: Mapping[int, tuple[Column, RawColumn]]) -> dict[int, Values]:
        """Parse each raw column as its `Column` says. Return the values under the same keys.

        They are parsed together, since one column of numbers can show the decimal mark of another.
        """
        numeric = (raw for column, raw in columns.values() if column.kind == "number")
        self.style.marks |= {mark for raw in numeric if (mark := amounts_of(raw).own_mark)}
        return {place: self._parse(*columns[place]) for place in sorted(columns)}

    def _parse(self, column: Column, raw: RawColumn) -> Values:
        """Parse one column by its kind, and make gaps of what `dataset.missing` lists."""
        missing = missing_values(self.options, column.missing, raw)
        if column.kind not in ("number", "date"):
            return self._parse_texts(column, raw, missing)
        values = (self._parse_numbers if column.kind == "number" else self._parse_dates)(
            column, raw, missing
        )
        if not missing.words:
            return values
        is_listed = np.isin(values.numbers, missing.codes) & (column.kind == "number")
        if raw.text is not None:
            is_listed |= _listed_cells(raw, values.numbers, missing)
        numbers = np.where(is_listed, np.nan, values.numbers)
        return replace(values, numbers=numbers, n_blanked=int(is_listed.sum()))

    def _parse_texts(self, column: Column, raw: RawColumn, missing: MissingValues) -> Values:
        """Parse a category, free text or images' paths, as each row's index into a list of texts.

        A category's list starts with the column's levels, and goes on with any new ones. A blank
        cell of a checkbox gets level 0, and is no gap.
        """
        # A word such as "NA" may be a level, a group or a label. Then it is no gap.
        keep_usual_words = column.kind == "category" or column.role == "target"
        found = missing.present(raw, keep_usual_words=keep_usual_words)
        n_blanked = 0
        if missing.words:
            n_blanked = int(raw.distinct.sizes() @ list(map(missing.lists, raw.distinct.texts)))
        if column.kind != "category":
            numbers = np.where(found.rows < 0, np.nan, found.rows)
            return Values(column, raw, numbers, found.texts, n_blanked=n_blanked)
        levels = [[level] for level in recognise_levels(column.levels, found.texts)]
        places = find_levels(found.texts, levels, column.codes, raw.value_labels)
        place_of: dict[str, float] = {
            t: p for t, p in zip(found.texts, places, strict=True) if p >= 0
        }
        texts = list(column.levels)
        if len(place_of) < len(places):
            sizes = dict(zip(found.texts, found.sizes().tolist(), strict=True))
            new = [text for text in found.texts if text not in place_of]
            # A firm may well be called NA, but among numbers that is a gap.
            real = [text for text in new if text.lower() not in USUAL_WORDS]
            if column.role != "group" or all(map(is_number, real[:1000])):
                new = real
            for spellings in group_spellings(new, [sizes[text] for text in new]):
                place_of |= dict.fromkeys(spellings, len(texts))
                texts.append(tidied(spellings[0]))
        blank = 0.0 if column.levels[:1] == (UNTICKED,) else np.nan
        numbers = found.spread([place_of.get(text, blank) for text in found.texts], blank)
        return Values(column, raw, numbers.astype(float), texts, n_blanked=n_blanked)

    def _parse_numbers(self, column: Column, raw: RawColumn, missing: MissingValues) -> Values:
        """Parse a column of numbers, under the decimal mark that `_decimal_mark` chooses.

        Words and infinities become gaps, and their rows are noted as unreadable. So do a few cells
        with a unit among plain numbers. But a yes or a no is 1 or 0 in the target, and in a column
        that ranged from 0 to 1 in training. Dates, another unit than training's, or a doubtful mark
        are a problem of the whole column.
        """
        amounts = amounts_of(raw)
        if raw.is_date and amounts.readable.any():
            problem = "it holds dates, and the training table held numbers."
            return Values(column, raw, amounts.likeliest, problem=problem)
        mark, problem = self._decimal_mark(raw, amounts)
        numbers, words = amounts.by_mark[mark], np.empty(0, dtype=int)
        if others := [unit for unit in amounts.units if unit != column.unit]:
            n_others = sum(amounts.units[unit] for unit in others)
            if not column.unit and 3 * n_others < np.count_nonzero(amounts.readable):
                numbers = np.where(amounts.has_unit, np.nan, numbers)  # type: ignore[arg-type]
            elif not (amounts.is_money and not column.unit and len(others) == 1):
                wanted = f"amounts in {column.unit}" if column.unit else "plain numbers"
                problem = f"it holds amounts in {listed(others, 5)}. Convert them to {wanted}."
        if raw.text is not None and len(gaps := np.flatnonzero(np.isnan(numbers))):
            found = written_words(raw, gaps, missing)
            if column.span == (0, 1) or column.role == "target":
                numbers = numbers.copy()
                numbers[gaps] = found.spread(
                    [YES_OR_NO.get(t.lower(), np.nan) for t in found.texts]
                )
            words = gaps[(found.rows >= 0) & np.isnan(numbers[gaps])]
        if np.count_nonzero(is_infinite := np.isinf(numbers)):
            is_infinite &= ~np.isin(numbers, missing.codes)
            words = np.union1d(words, np.flatnonzero(is_infinite))
            numbers = np.where(is_infinite, np.nan, numbers)
        if column.unit == "%" and column.span[1:] > (1,):
            problem = problem or self._fraction_problem(numbers, amounts)
        return Values(column, raw, numbers, unreadable=words, problem=problem)

    def _fraction_problem(self, numbers: Array, amounts: Amounts) -> str:
        """Return a problem if a column of percentages now seems to hold fractions, or else "".

        A spreadsheet shows 60% and stores 0.6. So it is suspect if there are nonzero numbers with
        no percent sign, and they all lie between -1 and 1.
        """
        is_bare = np.nan_to_num(numbers) != 0
        rows = np.flatnonzero(is_bare if amounts.has_unit is None else is_bare & ~amounts.has_unit)
        if not len(rows) or np.abs(numbers[rows]).max() > 1:
            return ""
        return (
            f"the training table held percentages, and {numbers[rows[0]]:g} may be a fraction "
            f"({self.sheet.where(rows, 'cell')}). Write it as text with its sign, or in percent."
        )

    def _decimal_mark(self, raw: RawColumn, amounts: Amounts) -> tuple[str, str]:
        """Return the column's decimal mark, "point" or "comma", and a problem with it or "".

        The first of these that gives a mark decides: the column's own cells, `dataset.decimal`, the
        file's other parsed columns, the training table if it had the same separator, the sheet's
        remaining columns, and `_usual_mark`. If none does and a cell has two readings, the problem
        asks the user. It also does so if cells such as "1,2" may be lists of choices.
        """
        own, asked, separator = amounts.own_mark, self.options.decimal, self.sheet.separator
        # Another separator means another program or locale, and perhaps another mark.
        trained = self.trained.decimal if separator == self.trained.separator else None
        if own == "comma" and separator == "," and not asked and trained != own:
            texts = (text for text in raw.distinct.texts if not is_gap_among_numbers(text))
            if all(map(_ASCENDING_PAIR.fullmatch, texts)):
                return own, (
                    "cells such as '1,2' may be numbers or lists of choices. "
                    "Set dataset.decimal=comma, or name it in dataset.categorical."
                )
        if mark := own or asked or (None if self.style.marks else trained):
            return mark, ""
        if not len(rows := amounts.two_readings):
            return "point", ""
        example = raw.take(rows[:1]).distinct.texts[0]
        if not (marks := self.style.marks or self._marks_of_other_columns()):
            mark = _usual_mark(amounts, example, separator)
        # Between commas, a quoted "1,2" may be a list, and so says nothing about 1.125.
        elif len(marks) == 1 and (marks == {"point"} or separator != "," or "," in example):
            (mark,) = self.style.marks = marks
        if mark:
            return mark, ""
        return "point", (
            f"{quoted(example)} has two readings ({self.sheet.where(rows, 'cell')}). "
            "Set dataset.decimal=point or dataset.decimal=comma."
        )

    def _marks_of_other_columns(self) -> set[str]:
        """Return the decimal marks that the numeric columns show in the first 1000 rows."""
        first_rows = np.arange(min(self.sheet.n_rows, 1000))
        heads = (amounts_of(column.take(first_rows)) for column in self.sheet.columns)
        return {each.own_mark for each in heads if each.own_mark and each.readable.mean() > 0.5}

    def _parse_dates(self, column: Column, raw: RawColumn, missing: MissingValues) -> Values:
        """Parse a column of dates to days since 1970, from typed cells, from texts or from both.

        The order of day and month is the one that an earlier piece of the file showed, or else
        `dataset.day_first`, or else what the texts show, or else the training table's. If it stays
        in doubt, that is the column's problem. Texts that are no dates are noted as unreadable.
        """
        days, offsets = np.full(self.sheet.n_rows, np.nan), raw.zone_offsets
        if raw.is_date and raw.numbers is not None:
            days = raw.numbers
        if raw.is_date and raw.text is None:
            return self._to_utc_if_trained_so(Values(column, raw, days, zone_offsets=offsets))
        found = missing.present(RawColumn("", raw.text) if raw.is_date else raw)
        found = found.renamed(["" if is_gap_among_numbers(text) else text for text in found.texts])
        if (months := months_as_days(found.texts)) is not None:
            return Values(column, raw, found.spread(months))
        # Once day and month have an order, it holds for the whole file.
        known = self.style.day_first.get(column.name, self.options.day_first)
        dates, problem = read_dates(found.texts, known), ""
        if known is None and (trained := self.trained.day_first) is None:
            problem = self._order_problem(raw, found, dates.could_swap)
        elif known is None and dates.could_swap.any():
            dates = read_dates(found.texts, trained)._replace(day_first=trained)
        if known is None and dates.day_first is not None:
            self.style.day_first[column.name] = dates.day_first
        written, offsets = found.spread(dates.days), offsets + found.spread(dates.zone_offsets, 0)
        words = np.flatnonzero(np.isnan(written) & (found.rows >= 0))
        days = np.fmax(days, written)
        return self._to_utc_if_trained_so(Values(column, raw, days, (), offsets, words, problem))

    def _to_utc_if_trained_so(self, dates: Values) -> Values:
        """Convert the dates to UTC if the training table's were, or else leave them as they are."""
        if self.trained.in_utc:
            return replace(dates, numbers=dates.numbers - dates.zone_offsets, zone_offsets=0.0)
        return dates

    def _order_problem(self, raw: RawColumn, found: Distinct, could_swap: Array) -> str:
        """Return the reason why the order of day, month and year is in doubt, or "" if it is not.

        `could_swap` marks the texts in `found` whose day and month could be either way round.
        """
        if raw.is_date and raw.numbers is not None and were_swapped(raw.numbers, found.texts):
            return (
                "its dates up to the 12th are typed and the others are text, so a spreadsheet "
                "may have swapped day and month. Correct that, or set dataset.day_first."
            )
        if could_start_with_year(found.texts):
            return (
                f"its dates, such as {quoted(found.texts[0])}, may start with the year. Give "
                "the years four digits, or set dataset.day_first if they stand last."
            )
        if not could_swap.any():
            return ""
        rows = np.flatnonzero(found.spread(could_swap, False))
        return (
            f"day and month could swap in {self.sheet.where(rows, 'date')} "
            f"({quoted(found.texts[found.rows[rows[0]]])}). Set dataset.day_first=true or false."
        )


def cell_problems(sheet: Sheet, values: Values, key: str, *, is_new: bool) -> Iterator[Problem]:
    """Yield the problems of a parsed column: that of the whole, and that of its unreadable cells.

    The latter lists remedies, and may have an answer to paste. `key` is the column's name in a
    `dataset.*` key. `is_new` says that these are rows to predict, whose columns cannot change their
    kind.
    """
    column, rows, name = values.column, values.unreadable, f"column {quoted(values.name)}"
    if values.problem:
        yield Problem(f"{name}: {values.problem}")
    if not len(rows):
        return
    words, is_target = values.raw.take(rows).distinct.texts, column.role == "target"
    is_infinite = all(word.lower().lstrip("+-") in ("inf", "infinity") for word in words)
    text = f"{name} holds {column.kind}s, but also {listed(map(quoted, words), _WORDS_SHOWN)}"
    text = f"{name} is infinite" if is_infinite else text
    remedies = ["Correct them"]
    if rows.tolist() == [0] and not is_infinite:
        remedies.append(
            f"take that row as a header with dataset.header_rows={sheet.n_header_rows + 1}"
        )
    if column.kind == "date" and is_number(words[0]):
        remedies.append("save them as dates, such as 2024-01-31")
    elif is_target:
        remedies.append("list all of the target's labels in dataset.order")
    elif not is_new:
        remedies.append("read the column as text by naming it in dataset.categorical")
    answer = missing_answer(key, words, is_target=is_target)
    if len(words) > _WORDS_SHOWN:
        answer = {} if is_target or is_new else {"categorical": [key]}
    else:
        remedies.append("count them as missing")
    if "missing" in answer and any(re.match(r"[<>≤≥] ?\d|\d+ ?\+", word) for word in words):
        # A limit such as "<0.5" says much, so erasing it is no advice.
        remedies[-1] += f" with {keys_to_paste_between(TableOptions(), TableOptions(**answer))}"
        answer = {}
    yield Problem(f"{text} ({sheet.where(rows, 'cell')}). {', or '.join(remedies)}.", answer)
