"""Find where a table starts in a file's first rows, and what its columns are called.

The readers of delimited text and of workbooks pass `first_rows` to `find_layout`. A file may have
titles above the table, and no header or one of several rows. The second half of the sample shows
what the data, the *body*, looks like. A title is then a row that is much narrower than the body,
and a header is a row whose cells are unlike the rest of their columns.

A *value* here is a number, a percentage, a date or a number with a unit. Any other cell is a
*word*. A *place* is a position in a row or in the sample, from 0.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from ornc_bench.common.errors import InputError
from ornc_bench.tables.cells.dates import is_date
from ornc_bench.tables.cells.missing import USUAL_WORDS
from ornc_bench.tables.cells.numbers import is_number
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.sheet import RawColumn
from ornc_bench.tables.stray_rows import COUNT_LINE

_FEWEST_SAMPLE_ROWS = 40  # rows that the layout is found from, however wide they are
_SAMPLE_ROWS = 300  # the most rows that it is found from
_SAMPLE_CELLS = 4000  # between those two, the sample ends once it has so many cells
_MOST_HEADER_ROWS = 4  # unless `dataset.header_rows` asks for more
_MOST_TITLE_ROWS = 30  # rows that are tried as the table's first
_ROWS_TO_KNOW_LEVELS = 20  # with fewer, a level that occurs once is no surprise
_WITH_UNIT = re.compile(r"[-+]?\d[\d.,]* ?[^\W\d]{1,4}")  # such as "70 kg"
_QUESTION = re.compile(r"[?:}]$|\w \w+ \w")  # ends in "?", ":" or "}", or has three words
EMPTY = "it is empty: it has no rows of data."


@dataclass(frozen=True)
class Row:
    """One row of a file as text, with the `number` that an editor shows for it, from 1."""

    number: int
    cells: list[str]

    @cached_property
    def present(self) -> dict[int, str]:
        """The cells that are neither empty nor a word for "missing", case-folded, by place."""
        folded = enumerate(map(str.casefold, self.cells))
        return {place: cell for place, cell in folded if cell and cell not in USUAL_WORDS}

    @cached_property
    def fingerprint(self) -> int:
        """A hash that equal rows share. It is cached, so that a long row is hashed only once."""
        return hash(tuple(self.cells))

    @cached_property
    def n_filled(self) -> int:
        """The number of cells that are not empty."""
        return sum(map(bool, self.cells))

    @cached_property
    def length(self) -> int:
        """The number of cells up to the last one that is not empty."""
        return max((place for place, cell in enumerate(self.cells, 1) if cell), default=0)


class _Evidence(NamedTuple):
    """How many of a row's cells are unlike the others in their column, and how many like them."""

    unlike: int
    like: int


@dataclass(frozen=True)
class Layout:
    """Where a file's data starts and what its columns are called, with notices of any guesses."""

    names: list[list[str]]  # for each column, its cell in each header row
    first_row: int  # the number of the body's first row
    n_header_rows: int
    notices: tuple[str, ...]
    last_row_above: int  # the number of the header's last row, or of a line of counts, or 0

    def name_columns(self, columns: Iterable[RawColumn]) -> list[RawColumn]:
        """Return the columns with their names from the header.

        A column's `name` is its highest header cell that is not empty, or "" if it has none. Those
        below become its `other_names`.
        """
        present = (list(filter(None, names)) or [""] for names in self.names)
        return [
            replace(column, name=name, other_names=(*rest,))
            for column, (name, *rest) in zip(columns, present, strict=True)
        ]


def first_rows(rows: Iterable[Row]) -> list[Row]:
    """Take enough rows from the start to find the layout: 300, or as few as 40 of a wide table."""
    sample: list[Row] = []
    for row in islice(rows, _SAMPLE_ROWS):
        sample.append(row)
        if len(sample) >= _FEWEST_SAMPLE_ROWS and len(sample) * len(row.cells) >= _SAMPLE_CELLS:
            break
    return sample


@lru_cache(maxsize=4096)
def _value_kind(cell: str) -> str | None:
    """Classify a cell as "number", "share" (5%), "date" or "amount" (70 kg), or None if a word."""
    if is_number(cell):
        return "share" if cell.endswith("%") else "number"
    return "date" if is_date(cell) else "amount" if _WITH_UNIT.fullmatch(cell) else None


def _is_value(cell: str) -> bool:
    """Say whether the cell is a number, a percentage, a date or a number with a unit."""
    return _value_kind(cell) is not None


class _Body:
    """What the rows of data look like, with tests of whether a row is a title, a header or data.

    `n_filled`, `n_cells` and `length` are the commonest in the sample's second half. `_numeric` has
    the places of the columns in which values outnumber words there, and `_kinds` the kinds of cell
    at each place. `_witnesses` gives, for a place and a word, the fingerprints of the rows that
    have it. `_repeating` has the places of the columns whose words recur, as a category's levels
    do.
    """

    def __init__(self, rows: Sequence[Row]) -> None:
        self._is_long, later = len(rows) >= _ROWS_TO_KNOW_LEVELS, rows[len(rows) // 2 :]
        self.n_filled = Counter(row.n_filled for row in later).most_common(1)[0][0]
        self.n_cells = Counter(len(row.cells) for row in later).most_common(1)[0][0]
        self.length = Counter(row.length for row in later).most_common(1)[0][0]
        balance, self._kinds = Counter[int](), set[tuple[int, str | None]]()
        for row in later:
            for place, cell in row.present.items():
                balance[place] += 1 if _is_value(cell) else -1
                self._kinds.add((place, _value_kind(cell)))
        self._numeric = {place for place, surplus in balance.items() if surplus > 0}
        # Header rows must not vouch for each other's words, so only rows with a number count.
        self._witnesses: dict[tuple[int, str], set[int]] = {}
        n_words = Counter[int]()
        for row in (row for row in rows if not self._numeric or self._has_value(row)):
            for place, cell in row.present.items():
                if not self._is_usual_value(place, cell):
                    self._witnesses.setdefault((place, cell), set()).add(row.fingerprint)
                    n_words[place] += 1
        n_levels = Counter(place for place, _ in self._witnesses)
        self._repeating = {p for p, count in n_levels.items() if 2 * count <= n_words[p] + 2}

    def _is_usual_value(self, place: int, cell: str) -> bool:
        """Say whether the cell is a value in a numeric column, of a kind that the column holds.

        The heading "2024-01" or "10%" above plain numbers is a value, but not a usual one.
        """
        return (
            place in self._numeric and _is_value(cell) and (place, _value_kind(cell)) in self._kinds
        )

    def _has_value(self, row: Row) -> bool:
        """Say whether any of the row's cells is a usual value for its column."""
        return any(self._is_usual_value(place, cell) for place, cell in row.present.items())

    def is_wide(self, row: Row) -> bool:
        """Say whether the row is wide enough to belong to the table, as a title is not.

        It must fill more than half as many cells as a row of data, and be at most one cell short.
        """
        return row.n_filled > self.n_filled / 2 and len(row.cells) >= self.length - 1

    def is_full(self, row: Row) -> bool:
        """Say whether the row has, and fills, at least as many cells as a usual row of data."""
        return len(row.cells) >= self.length and row.n_filled >= self.n_filled

    def evidence(self, row: Row) -> _Evidence:
        """Count the row's cells that are unlike the rest of their column, and those like it.

        A cell is like its column if it is a usual value, or if a different row has it too.
        Otherwise it is unlike, provided that the column is numeric or its words repeat. A new word
        in a column of names counts neither way. Above rows such as "Ann, 34, yes", the row "name,
        age, smoker" has two cells unlike and none like.
        """
        unlike, like, itself = 0, 0, {row.fingerprint}
        for place, cell in row.present.items():
            recurs = not self._witnesses.get((place, cell), set()) <= itself
            if recurs or self._is_usual_value(place, cell):
                like += 1
            elif place in self._numeric or place in self._repeating:
                unlike += 1
        return _Evidence(unlike, like)

    def is_header(self, row: Row) -> bool:
        """Say whether the row looks like a header, and not like data.

        A row with no numbers is one if at least as many cells are unlike their columns as like
        them. If the table has a numeric column, at least one cell must be unlike.

        A row with numbers is one if it reads 0, 1, 2 and so on. Otherwise it needs a cell that is
        unlike, and either a word above a numeric column or a long sample. Its numbers then count
        against it as cells that are like, unless they form a series, as in "id, 2019, 2020,
        2021".
        """
        (unlike, like), present = self.evidence(row), row.present
        numbers = [cell for cell in row.cells if _value_kind(cell) == "number"]
        if not numbers:
            return bool(present) and unlike >= like and (unlike > 0 or not self._numeric)
        if len(numbers) > 2 and numbers == [str(place) for place in range(row.n_filled)]:
            return True  # as pandas numbers the columns
        # Years or wavelengths run one way, and stand beside names for the other columns.
        plain = [float(cell) for cell in numbers if re.fullmatch(r"\d+(\.\d+)?", cell)]
        steps = {a < b for a, b in pairwise(plain) if a != b}
        runs = len(set(plain)) == len(numbers) == like > 1 and len(steps) == 1
        has_word = any(not _is_value(present[place]) for place in self._numeric & present.keys())
        is_series = runs and (has_word or len(plain) > 4 or plain[0] > 100)
        return unlike > 0 and (has_word or self._is_long) and (unlike >= like or is_series)

    def is_further_header(self, row: Row, above: Row) -> bool:
        """Say whether the row continues the header row `above`, with units or a survey's questions.

        This is stricter than `is_header`, since a row of data must not be lost. A row with any
        usual value is never taken.
        """
        (unlike, like), words = self.evidence(row), list(row.present.values())
        if self._has_value(row):
            return False
        # The options of a question with check boxes are also its answers, so they recur below.
        pairs = zip(above.cells[1:], row.cells[1:], strict=False)
        names_a_gap = any(lower and not upper for upper, lower in pairs)
        if unlike and (
            names_a_gap or any(self._is_lone_response(*cell) for cell in row.present.items())
        ):
            return True
        n_in_numeric = len(self._numeric & row.present.keys())
        is_bracketed = all(cell[0] + cell[-1] in ("()", "[]") for cell in row.cells if cell)
        is_one_unit = n_in_numeric == row.n_filled and self.n_filled > 2
        asks = unlike >= 2 and self._is_long and any(_QUESTION.search(word) for word in words)
        return not like and (n_in_numeric >= 2 or asks or is_bracketed or is_one_unit)

    def _is_lone_response(self, place: int, cell: str) -> bool:
        """Say whether the cell is the "Response" that one survey tool writes below each question.

        It is not if two different rows of data have it at this place.
        """
        is_rare = len(self._witnesses.get((place, cell), ())) < 2
        return cell in ("response", "open-ended response") and is_rare

    def is_data(self, row: Row) -> bool:
        """Say whether the row has the usual width, a cell like its column, and none unlike."""
        unlike, like = self.evidence(row)
        return len(row.cells) == self.n_cells and like > 0 and not unlike


def _may_be_upper_header(row: Row, below: Row) -> bool:
    """Say whether `row` may be the upper row of a header that goes on `below`, and so no title.

    The two must be adjacent and equally wide, and hold only words. The upper must fill several
    cells, and not start with a caption such as "Exported:".
    """
    is_adjacent = row.number + 1 == below.number and len(row.cells) == len(below.cells)
    has_value = any(map(_is_value, [*row.cells, *below.cells]))
    return is_adjacent and row.n_filled > 1 and not has_value and not row.cells[0].endswith(":")


def _find_start(rows: Sequence[Row], body: _Body) -> int:
    """Return the place in `rows` of the table's first row, after any titles and export details.

    It is the first wide row that fits. A full row fits if it is a header, or as long as the data. A
    row with gaps fits if no full header follows, or if it is the upper row of that header.
    """
    wide = [place for place, row in enumerate(rows) if body.is_wide(row)] or [0]
    for place in wide[:_MOST_TITLE_ROWS]:
        row, below = rows[place], rows[place + 1 : place + _MOST_TITLE_ROWS]
        if body.is_full(row):
            if body.is_header(row) or len(row.cells) == body.n_cells or row.length == body.length:
                return place
            continue
        header_follows = any(body.is_full(each) and body.is_header(each) for each in below)
        if not header_follows or (body.is_header(below[0]) and _may_be_upper_header(row, below[0])):
            return place
    return wide[0]


def _find_header(rows: Sequence[Row], body: _Body, options: TableOptions) -> tuple[int, int]:
    """Return the place in `rows` where the table starts, and its number of header rows, or 0.

    `dataset.header` and `dataset.header_rows` overrule the guess at that number.
    """
    start, asked = _find_start(rows, body), 0 if options.header is False else options.header_rows
    if asked == 0 or not (asked or options.header or body.is_header(rows[start])):
        while start and body.is_data(rows[start - 1]):  # with many gaps, and still no title
            start -= 1
        return start, 0
    count, above = 1, rows[start - 1]
    pairs = zip(above.cells, rows[start].cells, strict=False)
    if (
        start
        and _may_be_upper_header(above, rows[start])
        and any(up and not low for up, low in pairs)
    ):
        start, count = start - 1, 2
    for row in rows[start + count : start + _MOST_HEADER_ROWS][: len(rows) - start - count - 1]:
        if not body.is_further_header(row, rows[start + count - 1]):
            break
        count += 1
    return start, asked or count


def _column_names(header: list[list[str]], data: Sequence[Row], body: _Body) -> list[list[str]]:
    """Return each column's cells in the `header` rows, from the top down.

    The result's length is the table's width. A lone "#" before the names, as NumPy writes, is
    removed. If most rows of `data` are one cell longer than the header, and all start differently,
    they start with R's row names, and that column gets an empty name.
    """
    if header[0][0] == "#" and len(header[0]) > body.n_cells:
        header[0] = header[0][1:]  # as NumPy writes a header
    starts_differ = len({row.cells[0] for row in data}) == len(data)
    n_longer = sum(row.length == len(header[0]) + 1 for row in data)
    if 2 * n_longer > len(data) and starts_differ:
        header = [["", *cells] for cells in header]  # R gives its row names no heading
    width = max(min(len(header[0]), body.n_cells), *(Row(0, cells).length for cells in header))
    padded = (cells + [""] * width for cells in header)
    return [list(names) for names in zip(*padded, strict=False)][:width]


def _starts_with_counts(rows: Sequence[Row], body: _Body) -> bool:
    """Say whether the first row gives the table's size, as in scikit-learn's own CSV files.

    Those begin with their numbers of rows and features, and the classes, such as
    "150,4,setosa,versicolor,virginica". If such a line could be data, the answer is no, and
    `stray_rows.py` decides once the rows have been counted.
    """
    n_rows, n_features = [*rows[0].cells, ""][:2]
    if not n_rows.isdecimal() or n_features != str(body.n_cells - 1):
        return False
    could_fit = 1 < len(rows) <= int(n_rows) + 1
    return could_fit and (rows[0].length > body.n_cells or body.is_header(rows[0]))


def _layout_of(rows: Sequence[Row], options: TableOptions) -> Layout:
    """Find the layout from a file's first rows that are not empty, with a notice of each doubt.

    A row of one cell that starts with "#" is a comment, and is ignored. Raise `InputError` if no
    row of data is left.
    """
    rows = [row for row in rows if not (row.cells[0].startswith("#") and row.length == 1)]
    if not rows:
        raise InputError(EMPTY)
    body = _Body(rows)
    if not (options.header or options.header_rows) and _starts_with_counts(rows, body):
        below = _layout_of(rows[1:], options)
        above = below.last_row_above if below.n_header_rows else rows[0].number
        return replace(below, notices=(COUNT_LINE, *below.notices), last_row_above=above)
    start, count = _find_header(rows, body, options)
    header, data = [row.cells for row in rows[start : start + count]], rows[start + count :]
    if not data:
        raise InputError(EMPTY)
    notices = [f"Skipped the text above row {rows[start].number}."] if start else []
    is_guess = options.header is None and options.header_rows is None
    unlike, like = body.evidence(rows[start])
    if not count and is_guess:
        notices.append(
            "Found no header, so the columns are numbered from 1. "
            "If there is one, set dataset.header=true."
        )
    elif count > 1 and options.header_rows is None:
        notices.append(f"Read {count} header rows. If that is wrong, set dataset.header_rows.")
    elif count and is_guess and (not unlike or like):
        notices.append(
            f"Took row {rows[start].number} as the header. If it is data, set dataset.header=false."
        )
    names = _column_names(header, data, body) if count else [[] for _ in range(body.n_cells)]
    above = rows[start + count - 1].number if count else 0
    return Layout(names, data[0].number, count, tuple(notices), above)


def find_layout(rows: Sequence[Row], options: TableOptions, *, keep_empty: bool) -> Layout:
    """Find the header and the start of the data in a file's first rows.

    With `keep_empty`, as for rows to predict, the data starts no later than the first row below the
    header that has a cell for each column, even if they are empty. So a row with many gaps is data
    and never a title. Raise `InputError` if there is no row of data.
    """
    layout = _layout_of([row for row in rows if row.n_filled], options)
    if not keep_empty:
        return layout
    above = layout.last_row_above
    full = (
        row.number for row in rows if row.number > above and len(row.cells) >= len(layout.names)
    )
    first = min(layout.first_row, next(full, layout.first_row))
    is_whole = not layout.n_header_rows and first < layout.first_row
    return replace(layout, first_row=first, notices=() if is_whole else layout.notices)
