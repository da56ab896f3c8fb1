"""Find the table in a sheet: its header, its rows, and the type of each column."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.errors import InputError, suggestion
from ornc_bench.tables import numbers
from ornc_bench.tables.formats import NumberedRow, Sheet, read_sheet

_SAMPLE = 300  # rows that decide the layout and the decimal mark


@dataclass(frozen=True)
class TextTable:
    path: Path
    names: list[str]
    columns: list[list[str]]
    row_numbers: Sequence[int | str]  # as an editor or a spreadsheet shows them
    has_header: bool
    declared_text: set[int]
    decimal: str | None  # the file's mark; None if no cell settles it
    notices: list[str]

    def error(self, column: int, row: int | None, problem: str) -> InputError:
        place = "" if row is None else f", row {self.row_numbers[row]}"
        return InputError(f"{self.path}, column '{self.names[column]}'{place}: {problem}")

    def find(self, name: str) -> int:
        wanted = numbers.folded(str(name))
        found = [i for i, each in enumerate(self.names) if each == name] or [
            i for i, each in enumerate(self.names) if numbers.folded(each) == wanted
        ]
        if len(found) > 1:
            raise InputError(f"{self.path} has {len(found)} columns named '{name}'. Rename one.")
        if not found:
            hint = suggestion(str(name), self.names)
            raise InputError(f"{self.path} has no column '{name}'. {hint}")
        return found[0]

    def numbers(self, column: int, advice: str) -> Array | None:
        """A column as floats with NaN where missing, or None if at least half of it is words."""
        cells = self.columns[column]
        mark = numbers.decimal_mark(cells[:_SAMPLE]) or self.decimal or "point"
        values = numbers.parse_numbers(cells, mark)
        words = [
            int(row)
            for row in np.flatnonzero(np.isnan(values))
            if not numbers.is_missing(cells[row])
        ]
        if words and len(words) > np.count_nonzero(~np.isnan(values)):
            return None
        if words:
            problem = f"'{cells[words[0]]}' is not a number like the others. {advice}"
            raise self.error(column, words[0], problem)
        for row in np.flatnonzero(np.isinf(values)):
            raise self.error(column, int(row), f"'{cells[row]}' is infinite.")
        if not self.decimal and "," in "".join(cells) and not numbers.decimal_mark(cells):
            place = next(place for place, cell in enumerate(cells) if "," in cell)
            problem = f"'{cells[place]}' has two readings. Set dataset.decimal=point or comma."
            raise self.error(column, place, problem)
        return values


def _length(cells: list[str]) -> int:
    """Up to the last cell that holds something."""
    return next((len(cells) - back for back, cell in enumerate(reversed(cells)) if cell), 0)


def _find_start(rows: list[NumberedRow], header: bool | None) -> tuple[int, bool]:
    """The first row of the table, after any titles, and whether that row is a header."""
    sample = [cells for _, cells in rows[:_SAMPLE]]
    filled = [sum(map(bool, cells)) for cells in sample]
    is_number = [{i for i, cell in enumerate(cells) if numbers.is_number(cell)} for cells in sample]
    body = is_number[len(sample) // 2 :]
    numeric = {i for i, n in Counter(i for row in body for i in row).items() if n > len(body) / 2}
    usual = Counter(filled[len(sample) // 2 :]).most_common(1)[0][0]
    words = [
        sum(
            i not in found and not numbers.is_missing(c)
            for i, c in enumerate(cells)
            if i in numeric
        )
        for cells, found in zip(sample, is_number, strict=True)
    ]
    wide = [i for i, count in enumerate(filled) if count > usual / 2]
    first_data = next((i for i in wide if not words[i]), wide[-1]) if numeric else len(sample)
    if above := [i for i in wide if i < first_data]:
        start = max(above, key=lambda i: (min(filled[i], usual), words[i]))
        return start, header is not False
    names = [cell for cell in sample[first_data] if cell]
    numbered = len(names) > 2 and names == [str(i) for i in range(len(names))]  # as pandas saves
    return first_data, numbered if header is None else header


def read_table(path: Path, header: bool | None = None, decimal: str | None = None) -> TextTable:
    return find_table(read_sheet(path), path, header, decimal)


def find_table(sheet: Sheet, path: Path, header: bool | None, decimal: str | None) -> TextTable:
    notices, names = list(sheet.notices), sheet.names
    rows = [row for row in sheet.rows if any(row[1])]
    if names is None and rows:
        start, has_header = _find_start(rows, header)
        if start:
            notices.append(f"Skipped the text above row {rows[start][0]}.")
        if has_header:
            names = rows[start][1][: _length(rows[start][1])]
        else:
            notices.append("Found no header, so the columns are numbered from 1.")
        rows = rows[start + has_header :]
        rows = [row for row in rows if not (row[1][0].startswith("#") and _length(row[1]) == 1)]
    if not rows:
        raise InputError(f"{path} is empty: it has no rows of data.")

    usual = Counter(_length(cells) for _, cells in rows[:_SAMPLE]).most_common(1)[0][0]
    if names is None:
        names = [""] * max(_length(cells) for _, cells in rows if len(cells) <= len(rows[0][1]))
    elif usual == len(names) + 1 and len({cells[0] for _, cells in rows}) == len(rows):
        names = ["", *names]  # R writes no heading for its row names
    width = len(names)
    for number, cells in rows:
        if len(cells) < width or any(cells[width:]):
            count = max(_length(cells), min(len(cells), width))
            raise InputError(
                f"{path}, row {number}: {count} cells, but the table has {width} columns."
            )

    columns = [[cells[i] for _, cells in rows] for i in range(width)]
    kept = [i for i in range(width) if names[i] or any(columns[i])]
    found = numbers.decimal_mark(cell for _, cells in rows[:_SAMPLE] for cell in cells)
    if sheet.separator == ";" and not found and any("," in "".join(each) for each in columns):
        found = "comma"
    return TextTable(
        path,
        names=[names[i] or f"column {place}" for place, i in enumerate(kept, 1)],
        columns=[columns[i] for i in kept],
        row_numbers=[number for number, _ in rows],
        has_header=any(names),
        declared_text={place for place, i in enumerate(kept) if names[i] in sheet.text_names},
        decimal=decimal or found,
        notices=notices,
    )
