"""Find how delimited text parts and quotes its cells, and split it into rows accordingly."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any, NamedTuple

from ornc_bench.common.errors import InputError
from ornc_bench.tables.formats.layout import Row
from ornc_bench.tables.sheet import SPACES

_SEPARATORS = ",;\t|"
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_SNIFFED_CHARACTERS, _SNIFFED_LINES = 10_000, 6  # at least so many of each
_UNUSUAL = 0.9  # the share of its score that a dialect keeps if it is not standard CSV
_JUDGED_LINES = 20  # of those that a quote runs over


class Dialect(NamedTuple):
    separator: str
    quote: str = '"'
    escape: str | None = None

    def reader(self, lines: Iterable[str], *, strict: bool = False) -> Any:
        return csv.reader(
            map(self.escaped, lines) if self.escape else lines,
            delimiter=self.separator,
            quotechar=self.quote,
            escapechar=self.escape,
            skipinitialspace=True,
            strict=strict,
        )

    def escaped(self, line: str) -> str:
        """Double each escape that escapes nothing, as in 1/13/2024, so that a parser keeps it."""
        escape = self.escape or ""
        special = self.separator + self.quote + ("\\" if escape == "\\" else "")
        pattern = f"({re.escape(escape)}[{re.escape(special)}])|{re.escape(escape)}"
        return re.sub(pattern, lambda found: found[1] or 2 * escape, line)

    def width_if_valid(self, lines: Iterable[str]) -> int:
        """Return the one width of the rows, or 0 if they differ or break CSV's rules."""
        try:
            widths = set(map(len, filter(None, self.reader(lines, strict=True))))
        except csv.Error:
            return 0
        return widths.pop() if len(widths) == 1 else 0


def lines_of(text: str) -> Iterator[str]:
    """Yield the lines with no copy of the whole text, since often only the first are needed."""
    return (f"{line[1]}\n" for line in re.finditer(r"(?!\Z)([^\r\n]*)(?:\r\n?|\n|\Z)", text))


def _first_lines(text: str) -> str:
    """Return the lines that the dialect is judged by. They are whole, unless the first is huge.

    A line that was cut would have a width of its own under every separator.
    """
    n_lines = max(_SNIFFED_LINES, text.count("\n", 0, _SNIFFED_CHARACTERS))
    first, *others = [*islice(lines_of(text), n_lines), ""]
    longest = max(_SNIFFED_CHARACTERS, 2 * len(first))
    lines = [first, *(line for line in others if len(line) <= longest)]
    return "".join(lines)[: 10 * _SNIFFED_CHARACTERS]


def find_dialect(text: str, asked: str | None) -> Dialect:
    """Take the separator that is `asked` for, or else the dialect that clevercsv scores best."""
    if asked is not None:
        if len(separator := _SEPARATOR_NAMES.get(asked, asked)) != 1:
            raise InputError("dataset.separator must be one character, or tab or space.")
        return Dialect(separator)
    from clevercsv.consistency import ConsistencyDetector
    from clevercsv.dialect import SimpleDialect

    sample = _first_lines(text)
    # Sentences of equal length look like columns, so spaces count only where nothing else can.
    lines = [line for line in lines_of(sample) if line.strip()]
    spaces = "" if any(all(sign in line for line in lines) for sign in _SEPARATORS) else " "
    candidates = {
        SimpleDialect(separator, quote, escape): 1 if quote + escape == '"' else _UNUSUAL
        for separator, quote, escape in product(_SEPARATORS + spaces, "\"'", ("", "\\", "/"))
        if (separator == "," or separator in sample)
        and (quote == '"' or quote in sample)
        and (not escape or escape + separator in sample or escape + quote in sample)
    }
    scores = ConsistencyDetector(skip=False).compute_consistency_scores(sample, list(candidates))
    best = max(candidates, key=lambda each: candidates[each] * scores[each].Q)
    return Dialect(best.delimiter, best.quotechar, best.escapechar or None)


def _own_cells(line: str, dialect: Dialect) -> list[str]:
    """Split a line by itself. If its quotes do not pair up, they are letters."""
    is_paired = line.count(dialect.quote) % 2 == 0
    return next(dialect.reader([line])) if is_paired else line.split(dialect.separator)


@dataclass
class RowSplitter:
    """Splits one text. `width` is that of the last row, or of the table if that is known."""

    dialect: Dialect
    width: int = 0
    keep_empty: bool = False  # so that a row of empty cells is a row
    _notices: dict[str, str] = field(default_factory=dict)  # the first of each kind

    def rows(self, text: str, number: int = 1) -> Iterator[Row]:
        """Yield each row that is not empty. Lines are numbered from `number`."""
        lines, again, held = lines_of(text), deque[str](), list[str]()

        def holding() -> Iterator[str]:
            while line := again.popleft() if again else next(lines, ""):
                held.append(line)
                yield line

        reader = self.dialect.reader(holding())
        while (cells := next(reader, None)) is not None:
            if len(held) > 1 and self._opens_stray_quote(held, number):
                again.extendleft(reversed(held[1:]))
                del held[1:]
                cells, reader = _own_cells(held[0], self.dialect), self.dialect.reader(holding())
            elif len(held) > 1 and self._is_open(held, cells):
                raise InputError(
                    f"row {number} opens a quote that is never closed. Close or remove it."
                )
            cells = [cell.strip(SPACES) for cell in cells]
            if any(cells):
                self.width = len(cells)
            if any(cells) or (
                self.keep_empty and held[0].strip(" \n") and len(cells) >= self.width
            ):
                yield Row(number, cells)
            number += len(held)
            held.clear()

    def notices(self) -> tuple[str, ...]:
        return tuple(self._notices.values())

    def _is_open(self, lines: Sequence[str], cells: Sequence[str]) -> bool:
        return cells[-1].endswith("\n") and "".join(lines).count(self.dialect.quote) % 2 == 1

    def _opens_stray_quote(self, lines: Sequence[str], number: int) -> bool:
        """Say whether the lines are rows of the table apart, and no valid row of it together."""
        apart = (_own_cells(line, self.dialect) for line in lines[:_JUDGED_LINES] if line.strip())
        fit = [len(cells) == self.width for cells in apart]
        if self.width < 2 or not fit[0] or 2 * sum(fit) <= len(fit):
            return False
        if self.dialect.width_if_valid(lines) != self.width:
            self._notices.setdefault("stray", f"Took stray quotes as letters, from row {number}.")
            return True
        if all(fit) and len(fit) > 2:
            self._notices.setdefault(
                "joined",
                f"Read the {len(lines)} lines from row {number} as one row, since quotes join "
                "them. Remove the quotes if they are stray.",
            )
        return False
