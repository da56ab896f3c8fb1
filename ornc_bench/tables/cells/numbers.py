"""Read numbers as people write them: with either decimal mark, thousands separators and units.

A cell such as 1.327 is one number if the mark is a point, and another if it is a comma. So
`amounts_of` reads a column both ways. `guessing.py` judges from that whether it holds numbers, and
`parsing.py` chooses the mark. `plain_numbers` reads short lists, such as labels and codes.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.tables.sheet import RawColumn, TextArray, as_mask, normalised, text_array

_CURRENCY_SIGNS = "$€£¥₹₩₽"
_CURRENCY = f"[A-Z]{{0,2}}[{_CURRENCY_SIGNS}]"
_LETTER = r"[A-Za-z\x{c0}-\x{4ff}]"
# A number with its sign or brackets, and with a currency before it or a unit after it.
_AMOUNT = (
    rf"^(?P<bracket>\(?)(?P<sign>[-+]?)(?P<before>{_CURRENCY}|(?:USD|EUR|GBP|CHF) |) ?"
    r"(?P<digits>[-+]?(?:[.,]?\d(?:[\d.,' \x{2019}]*\d)?[.,]?(?:[eE][-+]?\d+)?|(?i:inf|infinity)))"
    rf" ?(?P<after>{_CURRENCY}|%|°[CF]?|{_LETTER}+[23.]?(?:/{_LETTER}+[23]?)?|)\)?$"
)
# As accounting programs write it. With no decimals, "2-" may be a school grade.
_TRAILING_MINUS = r"^(\d[\d.,]*[.,]\d+)-$"
_GROUPING = r"' \x{2019}"  # what may separate thousands, besides a point or a comma
_PLAIN_GAPS = ["?", "NA", "N/A", "n/a", "null", "NULL", "."]  # as programs write them
_HEAD = 500  # cells that show what a column is like, before all are read
# A cell with a point that cannot be a group of thousands.
_PLAIN_POINT = r"\.(\d{0,2}|\d{4,})(\D|$)|^[-+]?(0?|\d{4,})\."
_MAY_BE_NUMBER = re.compile(r"\d|inf", re.IGNORECASE)
# A looser test of a single cell, for `is_number`.
_CELL = re.compile(
    rf"[(+\-\u2212]?(\D{{0,3}}[{_CURRENCY_SIGNS}] ?)?"
    r"[+\-]?[.,]?\d[\d.,' \u00a0\u202f\u2019]*(e[+-]?\d+)?"
    rf"( ?[{_CURRENCY_SIGNS}%)])?|[+-]?inf",
    re.IGNORECASE,
)


def is_number(cell: str) -> bool:
    """Say whether one cell looks like a number, under either decimal mark.

    It may have a common currency sign or a percent sign, as "$5" and "5 %" do, but no other unit.
    """
    return bool(_CELL.fullmatch(cell))


@dataclass(frozen=True)
class Amounts:
    """A column's numbers under each decimal mark, and their units.

    A cell that is no number under a mark is NaN there. So "1,5" is NaN under "point" and 1.5 under
    "comma", while "1,500" is 1500 and 1.5.
    """

    by_mark: dict[str, Array]  # under "point" and "comma", or only "point" if that is certain
    units: Counter[str] = field(default_factory=Counter)  # how many cells have each unit
    has_unit: Array | None = None  # marks those cells. None if all are plain or typed numbers

    @cached_property
    def readable(self) -> Array:
        """A mask of the cells that are a number under at least one mark."""
        return np.asarray(np.any([~np.isnan(each) for each in self.by_mark.values()], axis=0))

    @property
    def is_money(self) -> bool:
        """Whether any cell has a currency sign, such as $ or €."""
        return any(sign in unit for unit in self.units for sign in _CURRENCY_SIGNS)

    @cached_property
    def own_mark(self) -> str | None:
        """The mark under which more cells are numbers, or None if neither reads more."""
        if len(self.by_mark) == 1:
            return next(iter(self.by_mark))
        if self.by_mark["point"] is self.by_mark["comma"]:
            return None
        point, comma = (np.isnan(self.by_mark[mark]).sum() for mark in ("point", "comma"))
        return None if point == comma else "point" if point < comma else "comma"

    @property
    def likeliest(self) -> Array:
        """The numbers under the column's own mark, or under a point if it shows none."""
        return self.by_mark[self.own_mark or "point"]

    @property
    def two_readings(self) -> Array:
        """The indices of the rows that are one number under a point, and another under a comma."""
        point, comma = self.by_mark["point"], self.by_mark["comma"]
        if point is comma:
            return np.empty(0, dtype=int)
        return np.flatnonzero((point != comma) & ~np.isnan(point) & ~np.isnan(comma))


def _floats(cells: TextArray) -> Array:
    """Cast texts to floats, with NaN for a null. Raise `pa.ArrowInvalid` if one is no number."""
    return np.asarray(pc.cast(cells, pa.float64()).to_numpy(zero_copy_only=False))


def _plain_amounts(cells: TextArray) -> Amounts | None:
    """Read a column of plain numbers, as a program writes them, by a quick cast.

    Return None if it needs the slower reading: if some cell is neither a float nor one of the
    `_PLAIN_GAPS`, or if every point in the column could separate thousands, as in 1.327.
    """
    for gaps in (None, text_array(_PLAIN_GAPS)):
        with suppress(pa.ArrowInvalid):
            present = pc.if_else(pc.is_in(cells, gaps), None, cells) if gaps else cells
            _floats(head := present[:_HEAD])  # a failure is quicker on a few
            values = _floats(present)
            for part in (head, present):
                if pc.any(pc.match_substring(part, ".")).as_py():
                    if pc.any(pc.match_substring_regex(part, _PLAIN_POINT)).as_py():
                        return Amounts({"point": values})
                elif part is present:
                    return Amounts({"point": values, "comma": values})
            return None
    return None


def _parse_under_mark(digits: TextArray, mark: str, other: str) -> Array:
    """Convert texts to floats, with the character `mark` as the decimal mark.

    The character `other`, a space or an apostrophe may separate groups of three digits. A text that
    does not fit becomes NaN.
    """
    whole = rf"(\d+|[1-9]\d{{0,2}}([{other}{_GROUPING}]\d{{3}})+)"
    pattern = rf"(?i)^[-+]?(({whole}([{mark}]\d*)?|[{mark}]\d+)(e[-+]?\d+)?|inf|infinity)$"
    fitting = pc.if_else(pc.match_substring_regex(digits, pattern), digits, None)
    bare = pc.replace_substring_regex(fitting, rf"[{other}{_GROUPING}]|^\+", "")
    return _floats(pc.replace_substring(bare, mark, "."))


def _split_amounts(cells: TextArray) -> TextArray:
    """Split each cell into the named groups of `_AMOUNT`. A cell that is no amount gives null."""
    tidy = pc.replace_substring(normalised(cells), "\u2212", "-")
    tidy = pc.replace_substring_regex(tidy, _TRAILING_MINUS, r"-\1")
    return pc.extract_regex(tidy, _AMOUNT)


def _unit_name(unit: str) -> str:
    """Return a unit's standard name, in lower case and singular, so that "Years" is "year".

    Two letters that start with m or M keep their case, since "mW" is not "MW".
    """
    name = unit.strip(" .")
    if len(name) > 2:
        return name.casefold().removesuffix("s")
    return name if len(name) == 2 and name[0] in "mM" else name.casefold()  # milli is not mega


def _written_amounts(cells: TextArray) -> Amounts:
    """Read texts as numbers under both decimal marks, and count their units."""
    if plain := _plain_amounts(cells) or _plain_amounts(cells := RawColumn("", cells).cells()):
        return plain
    encoded = pc.dictionary_encode(cells)
    distinct, places = encoded.dictionary, encoded.indices
    parts = _split_amounts(distinct)
    bracket, sign, before, digits, after = parts.flatten()
    # Accounts put a negative amount in brackets.
    is_negative = as_mask(pc.or_(pc.equal(sign, "-"), pc.equal(bracket, "(")))
    rows = places.fill_null(-1).to_numpy()
    by_mark = {
        name: np.append(np.where(is_negative, -1, 1) * _parse_under_mark(digits, *marks), np.nan)[
            rows
        ]
        for name, marks in (("point", ".,"), ("comma", ",."))
    }
    units = pc.binary_join_element_wise(before, after, "").take(places)
    amounts = Amounts(by_mark)
    counted: Counter[str] = Counter()
    for found in pc.value_counts(units.filter(amounts.readable)).to_pylist():
        if found["values"]:
            counted[_unit_name(found["values"])] += found["counts"]
    return Amounts(by_mark, counted, as_mask(pc.not_equal(units, "")))


def amounts_of(column: RawColumn) -> Amounts:
    """Read a column's cells as numbers under both decimal marks, and cache that on the column.

    A number that the file has typed stays as it is. A value label counts as its code.
    """
    if "amounts" not in column.memo:  # guessing and parsing both ask
        typed = column.numbers
        if typed is None and column.value_labels:
            code_of = {label: code for code, label in column.value_labels.items()}
            typed = column.distinct.spread([code_of.get(t, np.nan) for t in column.distinct.texts])
        if column.text is None or column.value_labels:
            assert typed is not None
            amounts = Amounts({"point": typed, "comma": typed})
        else:
            amounts = _written_amounts(column.text)
            if typed is not None:
                by_mark = {mark: np.fmax(each, typed) for mark, each in amounts.by_mark.items()}
                amounts = replace(amounts, by_mark=by_mark)
        column.memo["amounts"] = amounts
    return cast(Amounts, column.memo["amounts"])


def in_single_precision(numbers: Array) -> Array:
    """Round fractions to float32, and leave whole numbers as they are.

    That gives the value that a float32 column holds, which is Stata's default: 0.1 becomes
    0.100000001...
    """
    with np.errstate(over="ignore"):
        return np.where(numbers == np.rint(numbers), numbers, numbers.astype(np.float32))


def plain_numbers(texts: list[str], mark: str = "point") -> Array:
    """Read a few labels or codes as numbers, with NaN for any that is a word or has a unit.

    `mark`, "point" or "comma", is the decimal mark to assume if the texts do not show theirs.
    """
    if not any(map(_MAY_BE_NUMBER.search, texts)):
        return np.full(len(texts), np.nan)  # pyarrow would take milliseconds over its patterns
    amounts = _written_amounts(text_array(texts))
    values = amounts.by_mark[amounts.own_mark or mark]
    return values if amounts.has_unit is None else np.where(amounts.has_unit, np.nan, values)
