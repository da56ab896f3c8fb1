"""The `Sheet`, which holds a table as its file gives it, before any column is interpreted.

Every reader in `formats/` returns sheets, and guessing and parsing start from one. Texts stay in
pyarrow arrays, and a column is interpreted through `Distinct`, once for each different text.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.errors import InputError, suggestion
from ornc_bench.common.text import folded
from ornc_bench.tables.columns import TextForm

TextArray = Any  # a pyarrow array of strings
SPACES = " \t\r\n\0\u00a0"  # what is trimmed from both ends of a cell


def text_array(cells: Iterable[str | None]) -> TextArray:
    """Make a pyarrow array of strings, with null for None."""
    return pa.array(list(cells), pa.string())


def numbered_name(place: int) -> str:
    """Return the name of a column that has no heading, such as "column 1" for place 0."""
    return f"column {place + 1}"


def in_one_piece(array: Any) -> Any:
    """Join a pyarrow ChunkedArray into one array. Return any other array as it is."""
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array


def normalised(texts: TextArray, form: TextForm = "NFKC") -> TextArray:
    """Return the texts in this Unicode normal form.

    It uses Python's function, since pyarrow's own differs between its versions.
    """
    if as_mask(pc.string_is_ascii(texts)).all():
        return texts
    coded = in_one_piece(texts).dictionary_encode()
    distinct = [unicodedata.normalize(form, text) for text in coded.dictionary.to_pylist()]
    return pa.array(distinct, texts.type).take(coded.indices)


def as_mask(flags: Any) -> Array:
    """Convert a pyarrow array of booleans to a NumPy one, with null as false."""
    return np.asarray(flags.fill_null(False).to_numpy(zero_copy_only=False))


class Distinct(NamedTuple):
    """A column as its different texts and each row's index into them.

    So each text is interpreted only once. The cells b, a, (empty), b have the texts ["b", "a"] and
    the rows [0, 1, -1, 0].
    """

    texts: list[str]
    rows: Array  # each row's place among the texts, or -1 for a gap

    def spread(self, by_text: Any, gap: Any = np.nan) -> Array:
        """Expand `by_text`, with one value for each text, to one for each row. A gap gets `gap`."""
        return np.asarray(np.concatenate([by_text, [gap]])[self.rows])

    def renamed(self, names: list[str]) -> "Distinct":
        """Return a copy with a new name for each text. Equal names merge, and "" makes a gap."""
        if names == self.texts and all(names):
            return self
        place_of = {"": -1}
        places = [place_of.setdefault(name, len(place_of) - 1) for name in names]
        return Distinct(list(place_of)[1:], np.array([*places, -1])[self.rows])

    def sizes(self, rows: Array | slice = slice(None)) -> Array:
        """Count how many of these rows, or of all, have each text."""
        return np.bincount(self.rows[rows] + 1, minlength=len(self.texts) + 1)[1:]


@dataclass(frozen=True)
class RawColumn:
    """One column's cells as its file gives them, with whatever the format declares about it.

    A cell is in `text`, or in `numbers` if the format typed it as a number or a date, or in neither
    if it is empty. Each of the two has an entry for every row, or is None.
    """

    name: str
    text: TextArray | None = None
    numbers: Array | None = None
    is_date: bool = False  # `numbers` are days since 1970, on the clock that they were written by
    zone_offsets: Array | float = 0.0  # how many days that clock is ahead of UTC
    is_declared_text: bool = False  # so that "NA" is a word and "007" is no number
    levels: tuple[str, ...] | None = None  # if the format declares them
    is_ordered: bool = False  # the levels are, lowest first
    order_problem: str = ""  # why it cannot be a target without `dataset.order`
    value_labels: Mapping[float, str] = field(default_factory=dict)  # by code, as in Stata and SPSS
    other_names: tuple[str, ...] = ()  # from further header rows
    # A cache of what has been computed from the cells, which `amounts_of` uses.
    memo: dict[str, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def take(self, rows: Array) -> "RawColumn":
        """Return a column of the rows at these indices."""
        return replace(
            self,
            text=None if self.text is None else self.text.take(rows),
            numbers=None if self.numbers is None else self.numbers[rows],
            zone_offsets=np.take(self.zone_offsets, rows) if np.ndim(self.zone_offsets) else 0.0,
        )

    def cells(self) -> TextArray:
        """Return every cell as trimmed text, and null where it is empty."""
        parts = [] if self.text is None else [self.text]
        if self.numbers is not None:
            typed = pa.array(self.numbers, from_pandas=True)
            if self.is_date:
                seconds = pc.cast(pc.round(pc.multiply(typed, 86400)), pa.int64())
                typed = seconds.cast(pa.timestamp("s"))
            parts.append(typed.cast(pa.string()))
        trimmed = pc.utf8_trim(in_one_piece(pc.coalesce(*parts)), SPACES)
        return pc.if_else(pc.equal(trimmed, ""), None, trimmed)

    @cached_property
    def distinct(self) -> Distinct:
        """The different cells as trimmed text, in the order of their first rows."""
        cells: TextArray = self.text if self.numbers is None else self.cells()
        if len(cells) == 1:  # each call of pyarrow takes longer than all the rest here
            texts, rows = [cells[0].as_py() or ""], np.zeros(1, dtype=int)
        else:
            encoded = in_one_piece(cells).dictionary_encode()
            texts, rows = encoded.dictionary.to_pylist(), encoded.indices.fill_null(-1).to_numpy()
        return Distinct(texts, rows).renamed([text.strip(SPACES) for text in texts])


@dataclass(frozen=True)
class Sheet:
    """A table, or one piece of a long file, as raw columns with notes on how it was written."""

    source: str  # what messages call the table
    columns: Sequence[RawColumn]
    row_numbers: Array  # as an editor or a spreadsheet shows them
    n_header_rows: int = 1
    separator: str | None = None
    guessed_encoding: str | None = None  # of a text that is not UTF-8, if the user named none
    is_sparse: bool = False  # a column that it lacks is all zeros
    spacers: frozenset[int] = frozenset()  # the places of columns with no heading and no cells
    weights: Array | None = None  # if the format has them
    places: Array | None = None  # each row's index before the totals were left out, over all pieces
    notices: tuple[str, ...] = ()  # what the user should be told
    problems: tuple[str, ...] = ()  # why it cannot be used as it is

    @property
    def n_rows(self) -> int:
        return len(self.row_numbers)

    def named_columns(self) -> list[RawColumn]:
        """Return the columns, with a name such as "column 3" for each that has no heading."""
        return [replace(c, name=c.name or numbered_name(p)) for p, c in enumerate(self.columns)]

    def take(self, rows: Array) -> "Sheet":
        """Return a sheet of the rows at these indices, which keep their row numbers."""
        return replace(
            self,
            columns=[column.take(rows) for column in self.columns],
            row_numbers=self.row_numbers[rows],
            weights=rows_or_none(self.weights, rows),
            places=rows_or_none(self.places, rows),
        )

    def without(self, rows: Array, *notices: str) -> "Sheet":
        """Return the sheet without the rows at these indices, and with these notices added."""
        kept = self.take(np.delete(np.arange(self.n_rows), rows)) if len(rows) else self
        return replace(kept, notices=(*self.notices, *notices))

    def find(self, name: object) -> int:
        """Return the place, from 0, of the column that the user means by `name`.

        It tries the exact heading, the heading in any case, a name in another header row, and then
        the column's number from 1. Raise `InputError` if no column fits, or if several do.
        """
        typed = str(name)
        wanted, names = folded(typed), [column.name for column in self.columns]
        found = (
            [place for place, each in enumerate(names) if each == typed]
            or [place for place, each in enumerate(names) if folded(each) == wanted]
            or [p for p, each in enumerate(self.columns) if wanted in map(folded, each.other_names)]
        )
        if len(found) == 1:
            return found[0]
        if found:
            numbers = " or ".join(str(place + 1) for place in found)
            raise InputError(f"{len(found)} columns are named '{typed}'. Give a number: {numbers}.")
        if typed.isdecimal() and 1 <= int(typed) <= len(names):
            return int(typed) - 1
        raise InputError(
            f"there is no column '{typed}'. {suggestion(typed, names)}{self.encoding_hint}"
        )

    @property
    def encoding_hint(self) -> str:
        """Advice on `dataset.encoding`, to end a message that a name or a label was not found.

        It is "" unless the encoding was guessed.
        """
        if self.guessed_encoding is None:
            return ""
        return (
            f" The file is not in UTF-8, and was read as {self.guessed_encoding}. If its letters "
            "look wrong, set dataset.encoding, such as cp1251, cp949, gbk or shift_jis."
        )

    @cached_property
    def _n_named(self) -> Counter[str]:
        """The number of columns that have each name."""
        return Counter(column.name for column in self.columns)

    def key_for(self, place: int) -> str:
        """Return what names this column in a `dataset.*` key.

        That is its heading, or its number from 1 if the heading is missing or shared.
        """
        name = self.columns[place].name
        is_unique = self._n_named[name] == 1
        return name if is_unique and name != numbered_name(place) else str(place + 1)

    def where(self, rows: Array, noun: str = "row") -> str:
        """Return a phrase with the rows' count and start, such as "3 rows, from row 7".

        `rows` are indices, and must not be empty. `noun` is what is counted, such as "cell".
        """
        first = f"row {self.row_numbers[rows[0]]}"
        return f"1 {noun}, at {first}" if len(rows) == 1 else f"{len(rows)} {noun}s, from {first}"
