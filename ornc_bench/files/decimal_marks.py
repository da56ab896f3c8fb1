"""Settle whether a column's decimal mark is a point or a comma, or say why that cannot be done."""

import numpy as np
import pyarrow.compute as pc

from ornc_bench.files.advice import quoted
from ornc_bench.files.numbers import Amounts
from ornc_bench.files.sheet import Sheet, TextArray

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
