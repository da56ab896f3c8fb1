"""Read numbers as people write them: with either decimal mark, in groups, and with a unit."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.tables.options import quoted
from ornc_bench.tables.sheet import Sheet, TextArray, as_mask, text_array

_SIGNS = "$€£¥₹₩₽"
_CURRENCY = f"[A-Z]{{0,2}}[{_SIGNS}]"
_LETTER = r"[A-Za-z\x{c0}-\x{4ff}]"
_AMOUNT = (
    rf"^(?P<bracket>\(?)(?P<sign>[-+]?)(?P<before>{_CURRENCY}|(?:USD|EUR|GBP|CHF) |) ?"
    r"(?P<digits>[-+]?(?:[.,]?\d(?:[\d.,' \x{2019}]*\d)?[.,]?(?:[eE][-+]?\d+)?|(?i:inf|infinity)))"
    rf" ?(?P<after>{_CURRENCY}|%|°[CF]?|{_LETTER}+[23.]?(?:/{_LETTER}+[23]?)?|)\)?$"
)
_GROUPING = r"' \x{2019}"
_HEAD = 500  # cells that show what a column is like, before all are read
# A cell with a point that cannot be a group of thousands.
PLAIN_POINT = r"\.(\d{0,2}|\d{4,})(\D|$)|^[-+]?(0?|\d{4,})\."
_MAY_BE_NUMBER = re.compile(r"\d|inf", re.IGNORECASE)
_CELL = re.compile(
    r"[(+\-\u2212]?(\D{0,3}[$€£¥₹] ?)?[+\-]?[.,]?\d[\d.,' \u00a0\u202f\u2019]*(e[+-]?\d+)?"
    r"( ?[$€£%)])?|[+-]?inf",
    re.IGNORECASE,
)


def is_number(cell: str) -> bool:
    """For single cells, under either decimal mark."""
    return bool(_CELL.fullmatch(cell))


@dataclass(frozen=True)
class Amounts:
    """A column under each decimal mark, with NaN where a cell is no number under it."""

    by_mark: dict[str, Array]
    units: Counter[str] = field(default_factory=Counter)
    has_unit: Array | None = None

    @property
    def readable(self) -> Array:
        return np.asarray(np.any([~np.isnan(each) for each in self.by_mark.values()], axis=0))

    @property
    def is_money(self) -> bool:
        return any(sign in unit for unit in self.units for sign in _SIGNS)

    @property
    def own_mark(self) -> str | None:
        """The mark that most cells demand, if any does."""
        if len(self.by_mark) == 1:
            return next(iter(self.by_mark))
        point, comma = (np.isnan(self.by_mark[mark]).sum() for mark in ("point", "comma"))
        return None if point == comma else "point" if point < comma else "comma"

    @property
    def two_readings(self) -> Array:
        """The rows that are one number under a point, and another under a comma."""
        point, comma = self.by_mark["point"], self.by_mark["comma"]
        if point is comma:
            return np.empty(0, dtype=int)
        return np.flatnonzero((point != comma) & ~np.isnan(point) & ~np.isnan(comma))


def _floats(cells: TextArray) -> Array:
    return np.asarray(pc.cast(cells, pa.float64()).to_numpy(zero_copy_only=False))


def _plain_amounts(cells: TextArray) -> Amounts | None:
    """The quick way, for a column as a program writes it. None for any other."""
    with suppress(pa.ArrowInvalid):
        _floats(head := cells[:_HEAD])
        values = _floats(cells)
        for part in (head, cells):
            if pc.any(pc.match_substring(part, ".")).as_py():
                if pc.any(pc.match_substring_regex(part, PLAIN_POINT)).as_py():
                    return Amounts({"point": values})
            elif part is cells:
                return Amounts({"point": values, "comma": values})
    return None


def _under_mark(digits: TextArray, mark: str, other: str) -> Array:
    whole = rf"(\d+|[1-9]\d{{0,2}}([{other}{_GROUPING}]\d{{3}})+)"
    pattern = rf"(?i)^[-+]?(({whole}([{mark}]\d*)?|[{mark}]\d+)(e[-+]?\d+)?|inf|infinity)$"
    fitting = pc.if_else(pc.match_substring_regex(digits, pattern), digits, None)
    bare = pc.replace_substring_regex(fitting, rf"[{other}{_GROUPING}]|^\+", "")
    return _floats(pc.replace_substring(bare, mark, "."))


def _parts(cells: TextArray) -> TextArray:
    tidy = pc.replace_substring(pc.utf8_normalize(cells, "NFKC"), "\u2212", "-")
    return pc.extract_regex(tidy, _AMOUNT)


def _unit_name(unit: str) -> str:
    """The same for "1 year" and "2 Years"."""
    name = unit.strip(" .")
    if len(name) > 2:
        return name.casefold().removesuffix("s")
    return name if len(name) == 2 and name[0] in "mM" else name.casefold()  # milli is not mega


def written_amounts(cells: TextArray) -> Amounts:
    if plain := _plain_amounts(cells):
        return plain
    encoded = pc.dictionary_encode(cells)
    distinct, places = encoded.dictionary, encoded.indices
    parts = _parts(distinct)
    bracket, sign, before, digits, after = parts.flatten()
    # Accounts put a negative amount in brackets.
    is_negative = as_mask(pc.or_(pc.equal(sign, "-"), pc.equal(bracket, "(")))
    rows = places.fill_null(-1).to_numpy()
    by_mark = {
        name: np.append(np.where(is_negative, -1, 1) * _under_mark(digits, *marks), np.nan)[rows]
        for name, marks in (("point", ".,"), ("comma", ",."))
    }
    units = pc.binary_join_element_wise(before, after, "").take(places)
    amounts = Amounts(by_mark)
    counted: Counter[str] = Counter()
    for found in pc.value_counts(units.filter(amounts.readable)).to_pylist():
        if found["values"]:
            counted[_unit_name(found["values"])] += found["counts"]
    return Amounts(by_mark, counted, as_mask(pc.not_equal(units, "")))


def in_single_precision(numbers: Array) -> Array:
    """Fractions as a float32 column holds them, which is Stata's default: 0.1 is 0.100000001..."""
    with np.errstate(over="ignore"):
        return np.where(numbers == np.rint(numbers), numbers, numbers.astype(np.float32))


def plain_numbers(texts: list[str], mark: str = "point") -> Array:
    """A few labels or codes as numbers, with NaN for any that is a word or has a unit."""
    if not any(map(_MAY_BE_NUMBER.search, texts)):
        return np.full(len(texts), np.nan)  # pyarrow would take milliseconds over its patterns
    amounts = written_amounts(text_array(texts))
    values = amounts.by_mark[amounts.own_mark or mark]
    return values if amounts.has_unit is None else np.where(amounts.has_unit, np.nan, values)


_ASCENDING_PAIR = "^(1,[2-9]|2,[3-9]|3,[4-9]|4,[5-9]|5,[6-9]|6,[7-9]|7,[89]|8,9|\\d)$"


def _usual_mark(amounts: Amounts, example: str, separator: str | None) -> str | None:
    """For cells such as 1.327 or 1,327, when no column of the file says more."""
    sizes = np.abs(amounts.by_mark["point" if "." in example else "comma"])
    # Money has no three decimals, and 847 beside 1.327 looks like thousands too.
    has_hundreds = (np.delete(sizes, amounts.two_readings) >= 100).any()
    if amounts.is_money or (has_hundreds and separator != ","):
        return None
    if "," in example:
        return "comma" if separator == ";" else None  # the very reason for semicolons
    return None if separator == ";" else "point"


def decimal_mark(
    sheet: Sheet, cells: TextArray, amounts: Amounts, asked: str | None, marks: set[str]
) -> tuple[str, str]:
    """The mark, and any problem. `marks` are those that the sheet's numeric columns demand."""
    own = amounts.own_mark
    may_list = own == "comma" and sheet.separator == "," and not asked
    if may_list and pc.all(pc.match_substring_regex(cells, _ASCENDING_PAIR)).as_py():
        return "comma", (
            "cells such as '1,2' may be numbers or lists of choices. "
            "Set dataset.decimal=comma, or name it in dataset.categorical."
        )
    if mark := own or asked:
        return mark, ""
    if not len(rows := amounts.two_readings):
        return "point", ""
    example = cells[rows[0]].as_py()
    if not marks:
        mark = _usual_mark(amounts, example, sheet.separator)
    # Between commas, a quoted "1,2" may be a list, and so says nothing about 1.125.
    elif len(marks) == 1 and (marks == {"point"} or sheet.separator != "," or "," in example):
        (mark,) = marks
    if mark:
        return mark, ""
    return "point", (
        f"{quoted(example)} has two readings ({sheet.where(rows, 'cell')}). "
        "Set dataset.decimal=point or dataset.decimal=comma."
    )
