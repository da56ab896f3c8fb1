"""CSV in which a name stays text, also in a spreadsheet."""

import re
from typing import Any

import pyarrow.compute as pc

_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def _guarded(value: Any) -> Any:
    """A spreadsheet takes a leading apostrophe to mean text, and not a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def guarded_cells(cells: Any) -> Any:
    """For a pyarrow array of text, in which a negative number is no formula."""
    is_formula = pc.match_substring_regex(cells, f"^{_FORMULA.pattern}")
    is_number = pc.match_substring_regex(cells, r"^[-+]\d[\d.,]*([eE][-+]?\d+)?$")
    marked = pc.binary_join_element_wise("'", cells, "")
    return pc.if_else(pc.and_not(is_formula, is_number), marked, cells)


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_text(frame: Any) -> str:
    safe = frame.astype(object).rename(columns=_guarded)
    for place in range(safe.shape[1]):
        safe.iloc[:, place] = [_guarded(value) for value in safe.iloc[:, place]]
    return str(safe.to_csv(index=False, lineterminator="\n"))
