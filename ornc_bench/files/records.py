"""Split delimited text into rows, where a quoted cell may span lines or a quote may be stray."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ornc_bench.common.errors import InputError
from ornc_bench.files.dialects import Dialect, lines_of
from ornc_bench.files.layout import Row
from ornc_bench.files.sheet import SPACES

_JUDGED_LINES = 20  # of those that a quote runs over


def _own_cells(line: str, dialect: Dialect) -> list[str]:
    """A line by itself. If its quotes do not pair up, they are letters."""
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
        """Each row that is not empty. Lines are numbered from `number`."""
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
        """Whether the lines are rows of the table apart, and no valid row of it together."""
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
