"""Find the rows that sum up the others."""

import re
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.tables.options import quoted
from ornc_bench.tables.sheet import Sheet, as_mask
from ornc_bench.tables.stray_rows import TOTAL_WORD, is_total_word
from ornc_bench.tables.values import Values

_STATISTICS: dict[str, Callable[[Array], float]] = {
    rf"({TOTAL_WORD}|all|overall)( .{{1,12}})?": np.sum,
    "mean|average|avg": np.mean,
    "median": np.median,
    "min(imum)?": np.min,
    "max(imum)?": np.max,
    r"sd|std|stdev|std\.? ?dev\.?": lambda numbers: float(np.std(numbers, ddof=1)),
}
SUBTOTAL = r"(?i)^\s*(sub-?totals?\b.*|.+ (sub-?)?total|total .+)\s*$"
LAST_ROWS = 8  # among which summaries are sought


def statistic_named(word: str) -> Callable[[Array], float] | None:
    found = (f for pattern, f in _STATISTICS.items() if re.fullmatch(pattern, word, re.IGNORECASE))
    return next(found, None)


def _summary_word(values: Sequence[Values], row: int) -> str | None:
    """A word such as "Total" in the row, which no other row has in that column."""
    for each in values:
        if each.column.text is not None and (each.numbers is None or row in each.words):
            cell = each.column.text[row].as_py() or ""
            word = cell.strip(" :")
            if statistic_named(word) and pc.sum(pc.equal(each.column.text, cell)).as_py() == 1:
                return word
    return None


def _subtotal_rows(values: Sequence[Values], columns: Sequence[Array], ends: list[int]) -> Array:
    """Rows such as "North total", if in some column they add up to the same as the others."""
    for text in (each.column.text for each in values if each.column.text is not None):
        if not any(re.match(SUBTOTAL, cell or "") for cell in text[-LAST_ROWS:].to_pylist()):
            continue
        is_subtotal = as_mask(pc.match_substring_regex(text, SUBTOTAL)).copy()
        is_data = ~is_subtotal
        is_data[ends] = False
        # Half the rows may well be of a category such as "Total care", and add up to the rest.
        for numbers in columns if 1 < is_subtotal.sum() <= is_data.sum() / 1.5 else ():
            total = np.nansum(numbers[is_data])
            if total and np.isclose(np.nansum(numbers[is_subtotal]), total, rtol=5e-3):
                return np.flatnonzero(is_subtotal)
    return np.empty(0, dtype=int)


def _agreements(
    columns: Sequence[Array], row: int, is_data: Array, statistic: Callable[[Array], float]
) -> Iterator[bool]:
    """For each number in the row, whether it is that statistic of the data, perhaps rounded."""
    for numbers in columns:
        if (number := numbers[row]) and not np.isnan(number):
            rest = numbers[is_data & ~np.isnan(numbers)]
            expected = statistic(rest) if np.count_nonzero(rest) > 2 else np.nan
            rounded = (round(expected, digits) for digits in (1, 2))
            yield bool(np.isclose(number, expected, rtol=5e-3) or number in rounded)


def summary_rows(sheet: Sheet, values: Sequence[Values]) -> tuple[Array, list[str]]:
    """Totals, means and their like at either end, and subtotals; with a notice for each."""
    columns = [v.numbers for v in values if v.kind == "number" and v.numbers is not None]
    last = sheet.n_rows - 1
    ends = {0, *range(max(sheet.n_rows - LAST_ROWS, 0), sheet.n_rows)}
    words = {row: word for row in ends if (word := _summary_word(values, row))}
    subtotals = _subtotal_rows(values, columns, list(words))
    found = subtotals.tolist()
    notices = [f"Left out subtotals: {sheet.where(subtotals)}."] if found else []
    for row in sorted({*words, last}.difference(found)):
        is_data, word = np.ones(sheet.n_rows, dtype=bool), words.get(row, "")
        is_data[[row, *words, *subtotals]] = False
        statistic = statistic_named(word) or np.sum
        agreements = _agreements(columns, row, is_data, statistic)
        is_total = is_total_word(word)
        if not word:  # then only the numbers can tell: at least two, and all of them
            is_summary = next(agreements, False) and next(agreements, False) and all(agreements)
        elif statistic is np.sum:
            cells = (column.take(np.array([row])).cells() for column in sheet.columns)
            has_gaps = sum(cell.null_count for cell in cells) > len(sheet.spacers)
            is_summary = any(agreements) or bool(is_total and row == last and has_gaps)
        else:  # a row of data can be some column's largest, or near its mean
            checked = list(agreements)
            is_summary = 2 * sum(checked) > len(checked)
        where = f"row {sheet.row_numbers[row]}" + (f" ({quoted(word)})" if word else "")
        if is_summary:
            found.append(row)
            notices.append(f"Left out {where}, which sums up the others.")
        elif is_total or (word and row == last):
            notices.append(f"Kept {where}, since its numbers do not sum up the others.")
    return np.array(found, dtype=int), notices
