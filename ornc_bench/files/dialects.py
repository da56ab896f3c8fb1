"""Find how delimited text parts and quotes its cells."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from clevercsv import Sniffer

from ornc_bench.common.errors import InputError

_SEPARATORS = ",;\t| "
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_SNIFFED_CHARACTERS, _FEWEST_CHECKED_ROWS = 20_000, 20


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

    def escaped(self, text: str) -> str:
        """Double each escape that escapes nothing, as in 1/13/2024, so that a parser keeps it."""
        escape = self.escape or ""
        special = self.separator + self.quote + ("\\" if escape == "\\" else "")
        pattern = f"({re.escape(escape)}[{re.escape(special)}])|{re.escape(escape)}"
        return re.sub(pattern, lambda found: found[1] or 2 * escape, text)

    def width_if_valid(self, lines: Iterable[str], n_rows: int | None = None) -> int:
        """The one width of the first rows. It is 0 if they differ, or break CSV's rules."""
        rows = filter(None, self.reader(lines, strict=True))
        try:
            widths = set(map(len, islice(rows, n_rows)))
        except csv.Error:
            return 0
        return widths.pop() if len(widths) == 1 else 0


def lines_of(text: str) -> Iterator[str]:
    """Without a copy of the whole text, since often only the first are needed."""
    return (f"{line[1]}\n" for line in re.finditer(r"(?!\Z)([^\r\n]*)(?:\r\n?|\n|\Z)", text))


def _sniffed(text: str, separators: str) -> Dialect | None:
    start = text[: text.rfind("\n", 0, _SNIFFED_CHARACTERS) + 1] or text[:_SNIFFED_CHARACTERS]
    found = Sniffer().sniff(start, delimiters=separators)
    if found is None or not found.delimiter:
        return None
    return Dialect(found.delimiter, found.quotechar or '"', found.escapechar or None)


def find_dialect(text: str, asked: str | None) -> Dialect:
    """`asked` is `dataset.separator`. Valid CSV with rows of one width is read as such."""
    if not text or text.isspace():
        raise InputError("it is empty.")
    if asked is not None:
        if len(separator := _SEPARATOR_NAMES.get(asked, asked)) != 1:
            raise InputError("dataset.separator must be one character, or tab or space.")
        return Dialect(separator)
    n_rows = max(_FEWEST_CHECKED_ROWS, text.count("\n", 0, _SNIFFED_CHARACTERS))

    def is_valid(dialect: Dialect) -> bool:
        return dialect.width_if_valid(lines_of(text), n_rows) > 1

    valid = "".join(each for each in _SEPARATORS if is_valid(Dialect(each)))
    if valid.strip(" "):  # lines may have equally many spaces by chance
        found = _sniffed(text, valid)
        plain = found._replace(escape=None) if found else None
        return plain if plain and is_valid(plain) else Dialect(valid[0])
    found = _sniffed(text, _SEPARATORS)
    if found is None:
        raise InputError("no separator parts it into columns. Set dataset.separator, such as tab.")
    return found
