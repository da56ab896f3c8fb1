"""Find how delimited text separates and quotes its cells, and split it into rows accordingly.

`delimited.py` calls `find_dialect` once, on the start of a file. It uses `RowSplitter` for the
first rows, and for any text that is too irregular for pyarrow, such as one with a stray quote.
"""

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

_SEPARATORS = ",;\t|"  # those that are tried, besides the space
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_SNIFFED_CHARACTERS = 10_000  # the dialect is judged by the lines within so many characters
_SNIFFED_LINES = 6  # or by so many lines, if that is more
_NONSTANDARD_WEIGHT = 0.9  # the share of its score that a dialect keeps if it is not standard CSV
_JUDGED_LINES = 20  # of the lines that a quote runs over, so many show whether it is stray


class Dialect(NamedTuple):
    """The characters with which a text separates, quotes and escapes its cells."""

    separator: str
    quote: str = '"'
    escape: str | None = None

    def reader(self, lines: Iterable[str], *, strict: bool = False) -> Any:
        """Return a `csv.reader` of the lines. With `strict`, bad quoting raises `csv.Error`."""
        return csv.reader(
            map(self.escaped, lines) if self.escape else lines,
            delimiter=self.separator,
            quotechar=self.quote,
            escapechar=self.escape,
            skipinitialspace=True,
            strict=strict,
        )

    def escaped(self, line: str) -> str:
        """Double each escape character that escapes nothing, so that the parser keeps it.

        If the escape is "/", the date 1/13/2024 becomes 1//13//2024, and is parsed as it was
        written.
        """
        escape = self.escape or ""
        special = self.separator + self.quote + ("\\" if escape == "\\" else "")
        pattern = f"({re.escape(escape)}[{re.escape(special)}])|{re.escape(escape)}"
        return re.sub(pattern, lambda found: found[1] or 2 * escape, line)

    def width_if_valid(self, lines: Iterable[str]) -> int:
        """Return the number of cells that every row has, or 0 if they differ or break CSV's rules.

        Blank lines do not count.
        """
        try:
            widths = set(map(len, filter(None, self.reader(lines, strict=True))))
        except csv.Error:
            return 0
        return widths.pop() if len(widths) == 1 else 0


def lines_of(text: str) -> Iterator[str]:
    """Yield the text's lines, each ending in a line feed, whatever it ended in before.

    The whole text is never copied, since often only the first lines are needed.
    """
    return (f"{line[1]}\n" for line in re.finditer(r"(?!\Z)([^\r\n]*)(?:\r\n?|\n|\Z)", text))


def _first_lines(text: str) -> str:
    """Return the start of the text, as a sample to judge the dialect by.

    A line that was cut would have a width of its own under every separator. So a line that is far
    longer than the first is left out, and the sample is cut only at 100,000 characters.
    """
    n_lines = max(_SNIFFED_LINES, text.count("\n", 0, _SNIFFED_CHARACTERS))
    first, *others = [*islice(lines_of(text), n_lines), ""]
    longest = max(_SNIFFED_CHARACTERS, 2 * len(first))
    lines = [first, *(line for line in others if len(line) <= longest)]
    return "".join(lines)[: 10 * _SNIFFED_CHARACTERS]


def find_dialect(text: str, asked: str | None) -> Dialect:
    """Return the dialect that clevercsv scores best on the start of the text.

    Standard CSV quoting gets a small advantage. `asked` is `dataset.separator`: one character, or a
    name such as "tab". If it is given, it is used with standard quoting and nothing is scored. Any
    other value of it raises `InputError`.
    """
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
        SimpleDialect(separator, quote, escape): 1 if quote + escape == '"' else _NONSTANDARD_WEIGHT
        for separator, quote, escape in product(_SEPARATORS + spaces, "\"'", ("", "\\", "/"))
        if (separator == "," or separator in sample)
        and (quote == '"' or quote in sample)
        and (not escape or escape + separator in sample or escape + quote in sample)
    }
    scores = ConsistencyDetector(skip=False).compute_consistency_scores(sample, list(candidates))
    best = max(candidates, key=lambda each: candidates[each] * scores[each].Q)
    return Dialect(best.delimiter, best.quotechar, best.escapechar or None)


def _split_line(line: str, dialect: Dialect) -> list[str]:
    """Split one line into cells. If its quotes do not pair up, they are ordinary characters."""
    is_paired = line.count(dialect.quote) % 2 == 0
    return next(dialect.reader([line])) if is_paired else line.split(dialect.separator)


@dataclass
class RowSplitter:
    """A splitter of one text into rows, which copes with stray quotes and reports them.

    `width` is the number of cells that the next row is expected to have. It starts as the table's,
    if that is known, and then follows the last row that was not empty.
    """

    dialect: Dialect
    width: int = 0
    keep_empty: bool = False  # so that a row of empty cells is a row
    _notices: dict[str, str] = field(default_factory=dict)  # the first of each kind

    def rows(self, text: str, number: int = 1) -> Iterator[Row]:
        """Yield the text's rows, with their cells trimmed. Its first line is line `number`.

        A row has the number of its first line, since a quoted cell may span several. Empty rows are
        skipped, but `keep_empty` keeps one that has the full width, such as ",,".

        A stray quote is kept as a character, and the lines that it swallowed are read again. Raise
        `InputError` for any other quote that is never closed.
        """
        # `held` has the lines of the row being read, and `again` those to read a second time.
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
                cells, reader = _split_line(held[0], self.dialect), self.dialect.reader(holding())
            elif len(held) > 1 and self._has_unclosed_quote(held, cells):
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
        """Return the messages for the user about the quotes in the rows split so far."""
        return tuple(self._notices.values())

    def _has_unclosed_quote(self, lines: Sequence[str], cells: Sequence[str]) -> bool:
        """Say whether the `cells` parsed from these lines end inside a quote."""
        return cells[-1].endswith("\n") and "".join(lines).count(self.dialect.quote) % 2 == 1

    def _opens_stray_quote(self, lines: Sequence[str], number: int) -> bool:
        """Say whether the quote that joins these lines into one row is a stray character.

        It is if the first line and most of the lines have the table's width when each is split
        alone, while together they make no valid row of that width. In a table of three columns,
        that holds for the lines `1,"tall,5` and `2,short,6`.

        A notice is recorded for a stray quote, and also when three or more lines make sense both
        ways. `number` is that of the first line.
        """
        apart = (_split_line(line, self.dialect) for line in lines[:_JUDGED_LINES] if line.strip())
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
