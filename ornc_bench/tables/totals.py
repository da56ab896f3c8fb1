"""Leave out the rows that sum up the others, by one rule for training tables and files to predict.

A row at either end is a *suspect* if it has a word such as "Total" or "Median", or if it is unlike
the rows above it. It is left out only if its numbers bear that out, as a rule by being that
statistic of the other rows. A long file comes in pieces, so it is read again for each suspect.

`reading.py` and `new_rows.py` call `without_totals` once the stray rows are gone.
"""

import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import counted, quoted
from ornc_bench.common.text import folded
from ornc_bench.tables.cells.numbers import amounts_of, is_number
from ornc_bench.tables.sheet import RawColumn, Sheet, text_array
from ornc_bench.tables.stray_rows import empty_rows

# "Total", in many languages.
_TOTAL_WORD = (
    "(grand )?(total[set]?|totaal|total g[eé]n[eé]ral|sum|summ[ae]|s[ou]ma|somme|(ins)?gesamt"
    "|gesamt(summe|ergebnis)|razem|celkem|i alt|yhteensä|összesen|toplam|итого|всего"
    "|[合总總][计計]|합계)"
)
# For each statistic, a pattern of the words that announce it.
_STATISTIC_WORDS = {
    "sum": rf"({_TOTAL_WORD}|all|overall)( .{{1,12}})?",
    "mean": "mean|average|avg",
    "median": "median",
    "min": "min(imum)?",
    "max": "max(imum)?",
    "sd": r"sd|std|stdev|std\.? ?dev\.?",
}
_SUBTOTAL = re.compile(r"sub-?totals?\b.*|.+ (sub-?)?total|total .+", re.IGNORECASE)
_SUSPECTS = 8  # so many of the last rows may be summaries
_TAIL = 100  # so many of the last rows are kept, to compare the suspects with
_MOST_COLUMNS = 50  # only the first so many columns are looked at
_FEWEST_ROWS = 20  # with fewer, a row may well hold the middle values by chance
_ROUNDING = 5e-3  # the share by which a written statistic may differ from the computed one
# A function that yields a file's sheets from its start, each time that it is called.
Pieces = Callable[[], Iterable[Sheet]]


class _Row(NamedTuple):
    """One row near an end of the file, with its first cells as texts, and "" for an empty one."""

    place: int  # among all the rows
    number: int  # as an editor shows it
    cells: list[str]


def is_total_word(cell: str) -> bool:
    """Say whether a cell is just a word for "total", such as "Grand Total:" or "Summe"."""
    return bool(re.fullmatch(_TOTAL_WORD, cell.strip(" :"), re.IGNORECASE))


def _statistic_named(word: str) -> str:
    """Return the statistic that a word announces, such as "mean" for "Average", or else ""."""
    return next(
        (name for name, form in _STATISTIC_WORDS.items() if re.fullmatch(form, word, re.I)), ""
    )


def _with_places(pieces: Pieces) -> Iterator[tuple[Sheet, Array]]:
    """Yield each piece with its rows' indices among the rows of all the pieces."""
    n_before = 0
    for piece in pieces():
        yield piece, n_before + np.arange(piece.n_rows)
        n_before += piece.n_rows


def _read_numbers(columns: Sequence[RawColumn]) -> Array:
    """Return the columns' numbers in an array of shape (columns, 2 decimal marks, rows).

    Both readings are kept, since a total such as 1.327 does not show its mark. A cell that is no
    finite number is NaN.
    """
    readings = (list(amounts_of(each).by_mark.values()) for each in columns)
    numbers = np.array([[each[0], each[-1]] for each in readings])
    return np.where(np.isinf(numbers), np.nan, numbers)


def _numbers_in(rows: Sequence[_Row], columns: Sequence[int]) -> Array:
    """Return the numbers of these rows in these columns, shaped as (columns, 2 marks, rows)."""
    return _read_numbers([RawColumn("", text_array(row.cells[c] for row in rows)) for c in columns])


@dataclass
class _Suspect:
    """A row that may be a total, or another summary of the other rows."""

    row: _Row
    word: str  # such as "Total", or a word that the rows above it lack, or else ""
    is_level: bool  # other rows have the word too
    is_last: bool  # only other suspects follow it

    @property
    def columns(self) -> list[int]:
        """The places of the row's cells that are numbers."""
        return [place for place, cell in enumerate(self.row.cells) if is_number(cell)]

    def agreements(self, pieces: Pieces, skipped: Collection[int]) -> dict[str, Array]:
        """Compare the row's numbers with each statistic of the other rows, in one pass.

        Return a mask for each statistic, such as "sum" or "median", with an entry for each nonzero
        number of the row whose column has other numbers. It is true if the two agree, but for
        rounding, under either decimal mark. The further mask "outsized" marks the numbers that are
        more than twice their column's mean in size. The rows at the places `skipped` do not count.
        """
        if not self.columns:
            return dict.fromkeys([*_STATISTIC_WORDS, "outsized"], np.empty(0, dtype=bool))
        stated = _numbers_in([self.row], self.columns)
        slack, sums = np.maximum(_ROUNDING * np.abs(stated), 0.05 * (stated % 1 > 0)), np.zeros(1)
        for piece, places in _with_places(pieces):
            numbers = _read_numbers([piece.columns[c] for c in self.columns])
            numbers[..., np.isin(places, [self.row.place, *skipped])] = np.nan
            terms = [numbers == numbers, np.abs(numbers) > 0, numbers, numbers**2]
            terms += [numbers < stated - slack, numbers > stated + slack]
            sums = sums + np.array([np.nansum(each, axis=-1) for each in terms])
        count, n_terms, total, squares, n_below, n_above = sums
        stated, slack, mean = stated[..., 0], slack[..., 0], total / np.maximum(count, 1)
        deviation = np.sqrt(np.abs(squares - total * mean) / np.maximum(count - 1, 1))
        is_among = n_below + n_above < count
        agree = {
            "sum": (np.abs(stated - total) <= slack) & (n_terms > (0 if self._is_total else 2)),
            "mean": np.abs(stated - mean) <= slack,
            "median": (2 * np.maximum(n_below, n_above) <= count) & (stated == stated),
            "min": is_among & (n_below == 0),
            "max": is_among & (n_above == 0),
            "sd": np.abs(stated - deviation) <= slack,
            "outsized": np.abs(stated) > 2 * np.abs(mean),
        }
        tells = np.any((np.abs(stated) > 0) & (count > 0), axis=1)  # a zero agrees too easily
        return {name: each.any(axis=1)[tells] for name, each in agree.items()}

    @property
    def _is_total(self) -> bool:
        """Whether its word means "total", and is no level of its column."""
        return is_total_word(self.word) and not self.is_level

    def sums_up(self, pieces: Pieces, skipped: Collection[int]) -> bool:
        """Say whether the row's numbers show it to be a summary of the rows that are not `skipped`.

        How many must agree depends on its word:

        - With a word for a sum, one is enough. A final "Total" row with empty cells needs only an
          outsized number, or no number at all.
        - With a word for another statistic, more than half must agree.
        - With no such word, all must be sums. Beside a word that other rows lack, all may instead
          be means, or all medians.
        """
        agree, statistic = self.agreements(pieces, skipped), _statistic_named(self.word)
        n_numbers, has_gaps = len(agree["sum"]), not all(self.row.cells)
        if statistic == "sum" and not self.is_level:
            # The rows may have been filtered since their total was typed.
            is_stale = self._is_total and self.is_last and has_gaps
            return bool(
                agree["sum"].any() or (is_stale and (agree["outsized"].any() or not n_numbers))
            )
        if statistic and not self.is_level:  # a row of data can hold some column's largest value
            return bool(2 * agree[statistic].sum() > n_numbers)
        # With no word to go by, there must be two numbers or nothing else, and all must agree.
        is_alone = sum(map(bool, self.row.cells)) == n_numbers == 1
        tried = ["sum", "mean", "median"] if self.word and not statistic else ["sum"]
        return (n_numbers > 1 or is_alone) and any(agree[each].all() for each in tried)


def _read_ends(pieces: Pieces) -> tuple[list[_Row], int]:
    """Return the first and the last `_TAIL` rows that are not empty, and the count of all rows."""
    first, tail, n_rows = list[_Row](), deque[_Row](maxlen=_TAIL), 0
    for piece, places in _with_places(pieces):
        filled, n_rows = np.delete(np.arange(piece.n_rows), empty_rows(piece)), n_rows + len(places)
        rows = np.union1d(filled[:1], filled[-_TAIL:])
        columns = (each.take(rows).distinct for each in piece.columns[:_MOST_COLUMNS])
        cells = zip(
            *(each.spread(np.array(each.texts, object), "") for each in columns), strict=True
        )
        found = list(map(_Row, places[rows].tolist(), piece.row_numbers[rows], map(list, cells)))
        first = first or found[:1]
        tail.extend(found)
    return list({row.place: row for row in (*first, *tail)}.values()), n_rows


def _find_word(row: _Row, others: Sequence[_Row], levels: Collection[str]) -> tuple[str, bool]:
    """Return the word that makes a row suspect, or "", and whether that word is a level.

    It is the row's first word for a statistic, such as "Total". That is a level if the `others`
    have it in the same column, or if it is among the known `levels`. Failing that, it is the first
    word that is no level, in a column where the others, at least `_FEWEST_ROWS`, have few words.
    """
    stranger = ""
    for place, cell in enumerate(row.cells):
        if not cell or is_number(cell):
            continue
        column = [other.cells[place] for other in others]
        is_level = cell in column or folded(cell) in levels
        if _statistic_named(word := cell.strip(" :")):
            return word, is_level
        if not is_level and len(others) >= _FEWEST_ROWS:
            has_few_words = 2 * len({each for each in column if not is_number(each)}) < len(column)
            stranger = stranger or (word if has_few_words else "")
    return stranger, False


def _find_suspects(ends: Sequence[_Row], levels: Collection[str]) -> list[_Suspect]:
    """Return the rows that may be summaries, in the file's order.

    The last `_SUSPECTS` rows and the first are looked at. One is a suspect if it has a word for a
    statistic that is no level. A row that only such worded suspects follow is one also if it has an
    unusual word, if at least half its numbers are the largest of their columns among the `ends`, or
    if it has numbers and the table is very short.
    """
    suspects, is_last = list[_Suspect](), True
    for row in {row.place: row for row in (*ends[: -_SUSPECTS - 1 : -1], *ends[:1])}.values():
        others = [other for other in ends if other is not row]
        word, is_level = _find_word(row, others, levels)
        suspect = _Suspect(row, word, is_level, is_last and row is not ends[0])
        is_worded = bool(word) and not is_level and (is_last or bool(_statistic_named(word)))
        if not is_worded and suspect.is_last and suspect.columns:
            sizes = np.abs(np.nan_to_num(_numbers_in([row, *others], suspect.columns))).max(axis=1)
            stands_out = (sizes[:, 0] > sizes[:, 1:].max(axis=1)).mean() >= 0.5
            suspects += [suspect] if stands_out or len(others) < _FEWEST_ROWS else []
        suspects += [suspect] if is_worded else []
        is_last = is_last and is_worded
    return suspects[::-1]


def _find_subtotals(
    pieces: Pieces, ends: Sequence[_Row], levels: Collection[str]
) -> dict[int, int]:
    """Find the subtotals, such as "North total", and return their row numbers by their places.

    They are sought only if one stands among the last rows. They count only if there are several, at
    most two for every three other rows, and if in some column they add up to the same as those.
    """

    def is_subtotal(cell: str) -> bool:
        return bool(_SUBTOTAL.fullmatch(cell)) and not (
            is_total_word(cell) or folded(cell) in levels
        )

    hints = (
        (row, c)
        for row in ends[-_SUSPECTS:]
        for c, cell in enumerate(row.cells)
        if is_subtotal(cell)
    )
    row, column = next(hints, (None, 0))
    if row is None or not (numeric := [c for c, cell in enumerate(row.cells) if is_number(cell)]):
        return {}
    summaries = [r.place for r in ends if any(_statistic_named(c.strip(" :")) for c in r.cells)]
    found, n_others, of_found, of_others = dict[int, int](), 0, np.zeros(1), np.zeros(1)
    for piece, places in _with_places(pieces):
        cells = piece.columns[column].distinct
        numbers = _read_numbers([piece.columns[c] for c in numeric])
        is_found = cells.spread(list(map(is_subtotal, cells.texts)), False) > 0
        is_other = ~is_found & ~np.isin(places, summaries)
        found |= zip(places[is_found].tolist(), piece.row_numbers[is_found], strict=True)
        of_found = of_found + np.nansum(numbers[..., is_found], axis=-1)
        of_others = of_others + np.nansum(numbers[..., is_other], axis=-1)
        n_others += int(is_other.sum())
    # Half the rows may well be of a category such as "Total care", and add up to the rest.
    add_up = (np.isclose(of_found, of_others, rtol=_ROUNDING) & (of_found != 0)).any()
    return found if add_up and 1 < len(found) <= n_others / 1.5 else {}


def without_totals(pieces: Pieces, levels: Collection[str] = ()) -> Iterator[Sheet]:
    """Yield the pieces without their summary rows, and without the empty rows at the file's end.

    `pieces` is called several times. Each sheet has notices of what was left out, and its `places`
    hold its rows' indices among all the rows before that. `levels` are words, in `folded` form,
    that are known to be data.
    """
    ends, n_rows = _read_ends(pieces)
    totals, notices = _find_subtotals(pieces, ends, levels), []
    if totals:
        notices.append(f"Left out subtotals: {len(totals)} rows, from row {min(totals.values())}.")
    suspects = [each for each in _find_suspects(ends, levels) if each.row.place not in totals]
    skipped = [*totals, *(each.row.place for each in suspects if each.word and not each.is_level)]
    for each in suspects:
        where = f"row {each.row.number}" + (f" ({quoted(each.word)})" if each.word else "")
        if each.sums_up(pieces, skipped):
            totals[each.row.place] = each.row.number
            notices.append(f"Left out {where}, which is a total or a summary of the others.")
        elif each.is_last and _statistic_named(each.word) and not each.is_level:
            notices.append(f"Kept {where}. It looks like a total, but its numbers do not agree.")
    end = max((row.place + 1 for row in ends if row.place not in totals), default=0)
    if n_empty := n_rows - end - sum(place >= end for place in totals):
        notices.append(f"Left out {counted(n_empty, 'empty row')} at the end.")
    for piece, places in _with_places(pieces):
        left_out = np.flatnonzero((places >= end) | np.isin(places, list(totals)))
        yield replace(piece, places=places).without(left_out, *notices)
