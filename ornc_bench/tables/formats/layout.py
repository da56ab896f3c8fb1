"""Find where a table starts in a file's first rows, and what its columns are called."""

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

_FEWEST_SAMPLE_ROWS, _SAMPLE_ROWS, _SAMPLE_CELLS = 40, 300, 4000
_MOST_HEADER_ROWS, _MOST_TITLE_ROWS = 4, 30
_ROWS_TO_KNOW_LEVELS = 20  # with fewer, a level that occurs once is no surprise
_WITH_UNIT = re.compile(r"[-+]?\d[\d.,]* ?[^\W\d]{1,4}")
_QUESTION = re.compile(r"[?:}]$|\w \w+ \w")
EMPTY = "it is empty: it has no rows of data."


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]

    @cached_property
    def present(self) -> dict[int, str]:
        """The cells that are not missing, by their place and with no case."""
        folded = enumerate(map(str.casefold, self.cells))
        return {place: cell for place, cell in folded if cell and cell not in USUAL_WORDS}

    @cached_property
    def fingerprint(self) -> int:
        """The same for equal rows. A long row is hashed only once."""
        return hash(tuple(self.cells))

    @cached_property
    def n_filled(self) -> int:
        return sum(map(bool, self.cells))

    @cached_property
    def length(self) -> int:
        """Up to the last cell that holds something."""
        return max((place for place, cell in enumerate(self.cells, 1) if cell), default=0)


class _Evidence(NamedTuple):
    """How many of a row's cells are unlike the others in their column, and how many like them."""

    unlike: int
    like: int


@dataclass(frozen=True)
class Layout:
    names: list[list[str]]  # for each column, its cell in each header row
    first_row: int  # the number of the body's first row
    n_header_rows: int
    notices: tuple[str, ...]
    last_row_above: int  # of the header or a line of counts, or 0

    def name_columns(self, columns: Iterable[RawColumn]) -> list[RawColumn]:
        """Give each column its names, the first from the highest header row that has one."""
        present = (list(filter(None, names)) or [""] for names in self.names)
        return [
            replace(column, name=name, other_names=(*rest,))
            for column, (name, *rest) in zip(columns, present, strict=True)
        ]


def first_rows(rows: Iterable[Row]) -> list[Row]:
    """Enough to find the layout from: fewer of a wide table."""
    sample: list[Row] = []
    for row in islice(rows, _SAMPLE_ROWS):
        sample.append(row)
        if len(sample) >= _FEWEST_SAMPLE_ROWS and len(sample) * len(row.cells) >= _SAMPLE_CELLS:
            break
    return sample


@lru_cache(maxsize=4096)
def _kind(cell: str) -> str | None:
    """None for a word."""
    if is_number(cell):
        return "share" if cell.endswith("%") else "number"
    return "date" if is_date(cell) else "amount" if _WITH_UNIT.fullmatch(cell) else None


def _is_value(cell: str) -> bool:
    return _kind(cell) is not None


class _Body:
    """What the rows of data look like, judged from the sample's second half."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._is_long, later = len(rows) >= _ROWS_TO_KNOW_LEVELS, rows[len(rows) // 2 :]
        self.n_filled = Counter(row.n_filled for row in later).most_common(1)[0][0]
        self.n_cells = Counter(len(row.cells) for row in later).most_common(1)[0][0]
        self.length = Counter(row.length for row in later).most_common(1)[0][0]
        balance, self._kinds = Counter[int](), set[tuple[int, str | None]]()
        for row in later:
            for place, cell in row.present.items():
                balance[place] += 1 if _is_value(cell) else -1
                self._kinds.add((place, _kind(cell)))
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
        """Unlike the heading "2024-01" or "10%" above plain numbers."""
        return place in self._numeric and _is_value(cell) and (place, _kind(cell)) in self._kinds

    def _has_value(self, row: Row) -> bool:
        return any(self._is_usual_value(place, cell) for place, cell in row.present.items())

    def is_wide(self, row: Row) -> bool:
        """Unlike a title."""
        return row.n_filled > self.n_filled / 2 and len(row.cells) >= self.length - 1

    def is_full(self, row: Row) -> bool:
        return len(row.cells) >= self.length and row.n_filled >= self.n_filled

    def evidence(self, row: Row) -> _Evidence:
        unlike, like, itself = 0, 0, {row.fingerprint}
        for place, cell in row.present.items():
            recurs = not self._witnesses.get((place, cell), set()) <= itself
            if recurs or self._is_usual_value(place, cell):
                like += 1
            elif place in self._numeric or place in self._repeating:
                unlike += 1
        return _Evidence(unlike, like)

    def is_header(self, row: Row) -> bool:
        (unlike, like), present = self.evidence(row), row.present
        numbers = [cell for cell in row.cells if _kind(cell) == "number"]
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
        """Units, or a survey's questions. Stricter, since a row of data must not be lost."""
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
        """What one survey tool writes below each question."""
        is_rare = len(self._witnesses.get((place, cell), ())) < 2
        return cell in ("response", "open-ended response") and is_rare

    def is_data(self, row: Row) -> bool:
        unlike, like = self.evidence(row)
        return len(row.cells) == self.n_cells and like > 0 and not unlike


def _leads_into(row: Row, below: Row) -> bool:
    """Whether it may be the upper row of one header, and no title."""
    is_adjacent = row.number + 1 == below.number and len(row.cells) == len(below.cells)
    has_value = any(map(_is_value, [*row.cells, *below.cells]))
    return is_adjacent and row.n_filled > 1 and not has_value and not row.cells[0].endswith(":")


def _start(rows: Sequence[Row], body: _Body) -> int:
    """The first row after any titles and export details."""
    wide = [place for place, row in enumerate(rows) if body.is_wide(row)] or [0]
    for place in wide[:_MOST_TITLE_ROWS]:
        row, below = rows[place], rows[place + 1 : place + _MOST_TITLE_ROWS]
        if body.is_full(row):
            if body.is_header(row) or len(row.cells) == body.n_cells or row.length == body.length:
                return place
            continue
        header_follows = any(body.is_full(each) and body.is_header(each) for each in below)
        if not header_follows or (body.is_header(below[0]) and _leads_into(row, below[0])):
            return place
    return wide[0]


def _header(rows: Sequence[Row], body: _Body, options: TableOptions) -> tuple[int, int]:
    """Where the table starts, and how many of its rows are the header."""
    start, asked = _start(rows, body), 0 if options.header is False else options.header_rows
    if asked == 0 or not (asked or options.header or body.is_header(rows[start])):
        while start and body.is_data(rows[start - 1]):  # with many gaps, and still no title
            start -= 1
        return start, 0
    count, above = 1, rows[start - 1]
    pairs = zip(above.cells, rows[start].cells, strict=False)
    if start and _leads_into(above, rows[start]) and any(up and not low for up, low in pairs):
        start, count = start - 1, 2
    for row in rows[start + count : start + _MOST_HEADER_ROWS][: len(rows) - start - count - 1]:
        if not body.is_further_header(row, rows[start + count - 1]):
            break
        count += 1
    return start, asked or count


def _names(header: list[list[str]], data: Sequence[Row], body: _Body) -> list[list[str]]:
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
    """scikit-learn's own CSV files begin with their numbers of rows and features, and the classes.

    Such a line that could be data is left until the rows have been counted.
    """
    n_rows, n_features = [*rows[0].cells, ""][:2]
    if not n_rows.isdecimal() or n_features != str(body.n_cells - 1):
        return False
    could_fit = 1 < len(rows) <= int(n_rows) + 1
    return could_fit and (rows[0].length > body.n_cells or body.is_header(rows[0]))


def _layout_of(rows: Sequence[Row], options: TableOptions) -> Layout:
    """`rows` are the first that are not empty."""
    rows = [row for row in rows if not (row.cells[0].startswith("#") and row.length == 1)]
    if not rows:
        raise InputError(EMPTY)
    body = _Body(rows)
    if not (options.header or options.header_rows) and _starts_with_counts(rows, body):
        below = _layout_of(rows[1:], options)
        above = below.last_row_above if below.n_header_rows else rows[0].number
        return replace(below, notices=(COUNT_LINE, *below.notices), last_row_above=above)
    start, count = _header(rows, body, options)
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
    names = _names(header, data, body) if count else [[] for _ in range(body.n_cells)]
    above = rows[start + count - 1].number if count else 0
    return Layout(names, data[0].number, count, tuple(notices), above)


def find_layout(rows: Sequence[Row], options: TableOptions, *, keep_empty: bool) -> Layout:
    """Find the header and the start of the body in a file's first rows.

    With `keep_empty`, as for new rows, a row with many gaps is data and never a title.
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
