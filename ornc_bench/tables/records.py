"""Split delimited text into rows, where a quoted cell may span lines or a quote may be stray."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice

from ornc_bench.errors import InputError
from ornc_bench.tables.dates import is_date
from ornc_bench.tables.layout import Row
from ornc_bench.tables.missing import USUAL_WORDS
from ornc_bench.tables.numbers import is_number
from ornc_bench.tables.regular import Dialect
from ornc_bench.tables.sheet import SPACES

_PROFILED_LINES = 1000
_Test = Callable[[str], bool]


def lines_of(text: str) -> Iterator[str]:
    """Without a copy of the whole text, since often only the first are needed."""
    return (f"{line[1]}\n" for line in re.finditer(r"(?!\Z)([^\r\n]*)(?:\r\n?|\n|\Z)", text))


def _own_cells(line: str, dialect: Dialect) -> list[str]:
    """A line by itself. If its quotes do not pair up, they are letters."""
    is_paired = line.count(dialect.quote) % 2 == 0
    cells = next(dialect.reader([line])) if is_paired else line.split(dialect.separator)
    return [cell.strip(SPACES) for cell in cells]


def _is_value(cell: str) -> bool:
    return is_number(cell) or is_date(cell)


def _is_value_or_gap(cell: str) -> bool:
    return _is_value(cell) or cell.lower() in USUAL_WORDS or not any(map(str.isalpha, cell))


def _column_tests(text: str, dialect: Dialect, width: int) -> dict[int, _Test]:
    """For each column of numbers, dates or a few levels: whether a cell could be one of its own."""
    lines = islice(lines_of(text), _PROFILED_LINES)
    rows = (_own_cells(line, dialect) for line in lines if line.count(dialect.quote) % 2 == 0)
    tests: dict[int, _Test] = {}
    for place, cells in enumerate(zip(*(row for row in rows if len(row) == width), strict=True)):
        counts = Counter(filter(None, cells))
        if 2 * sum(count for cell, count in counts.items() if _is_value(cell)) > counts.total():
            tests[place] = _is_value_or_gap
        elif 2 * len(counts) <= counts.total():
            tests[place] = {"", *counts}.__contains__
    return tests


def _are_rows(rows: Sequence[list[str]], width: int, tests: dict[int, _Test]) -> bool:
    """Whether most of the lines that a quoted cell ran over are rows like the others."""
    fitting = [
        cells
        for cells in rows
        if len(cells) == width and all(test(cells[place]) for place, test in tests.items())
    ]
    return 2 * len(fitting) > len(rows) > 1


def rows_of(
    text: str, dialect: Dialect, stray_quotes: set[int], *, first: int = 1, keep_empty: bool = False
) -> Iterator[Row]:
    """Each row that is not empty, and with `keep_empty` also a row of empty cells.

    Lines are numbered from `first`. `stray_quotes` gets the lines whose quote opened no cell.
    """
    held: list[str] = []

    def holding() -> Iterator[str]:
        for line in lines_of(text):
            held.append(line)
            yield line

    tests_for = cache(lambda width: _column_tests(text, dialect, width))
    number, width = first, 0
    for cells in dialect.reader(holding()):
        found = [[cell.strip(SPACES) for cell in cells]]
        if len(held) > 1 and width > 1:
            apart = [_own_cells(line, dialect) for line in held]
            opened = next((place for place, cell in enumerate(cells) if "\n" in cell), None)
            tests = {place: test for place, test in tests_for(width).items() if place != opened}
            if _are_rows([each for each in apart if any(each)], width, tests):
                if tests:
                    found = apart
                    stray_quotes.add(number)
                elif len(held) > 2:
                    raise InputError(
                        f"row {number} opens a quote that runs over {len(held)} lines, which look "
                        "like rows. Remove it if it is stray."
                    )
        is_open = len(held) > 1 and cells[-1].endswith("\n") and number not in stray_quotes
        if is_open and "".join(held).count(dialect.quote) % 2:
            raise InputError(
                f"row {number} opens a quote that is never closed. Close or remove it."
            )
        for offset, each in enumerate(found):
            if any(each):
                width = len(each)
            if any(each) or (keep_empty and held[offset].strip(" \n") and len(each) >= width):
                yield Row(number + offset, each)
        number += len(held)
        held.clear()
