"""Read numbers as people write them, and say which decimal mark a column uses."""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from ornc_bench.arrays import Array

# "none" and "-" are not here: they are as likely to be a category.
_MISSING = {"", "?", "na", "n/a", "nan", "null", "#n/a", "<na>"}
_DECORATION = re.compile(r"[$€£]\s*|\s*[$€£%]$")
_GROUPING = "' \u2019\u00a0\u202f"


def _number_pattern(mark: str, other: str) -> re.Pattern[str]:
    whole = rf"\d+|[1-9]\d{{0,2}}(?:[{other}{_GROUPING}]\d{{3}})+"
    digits = rf"(?:{whole})(?:[{mark}]\d*)?|[{mark}]\d+"
    return re.compile(rf"[+-]?(?:(?:{digits})(?:e[+-]?\d+)?|inf|infinity)", re.IGNORECASE)


_PATTERNS = {"point": _number_pattern(".", ","), "comma": _number_pattern(",", ".")}
_TO_PYTHON = {
    "point": str.maketrans("", "", f",{_GROUPING}"),
    "comma": str.maketrans(",", ".", f".{_GROUPING}"),
}


def folded(text: str) -> str:
    """The form in which names and labels are compared: no case, no extra spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def _bare(cell: str) -> str:
    return _DECORATION.sub("", cell.replace("\u2212", "-"))


def is_number(cell: str) -> bool:
    return any(pattern.fullmatch(_bare(cell)) for pattern in _PATTERNS.values())


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that most cells demand, or None if every cell can be read with either."""
    votes = 0
    for cell in map(_bare, cells):
        votes += bool(_PATTERNS["point"].fullmatch(cell)) - bool(_PATTERNS["comma"].fullmatch(cell))
    return None if votes == 0 else "point" if votes > 0 else "comma"


def parse_numbers(cells: list[str], mark: str) -> Array:
    """The cells as floats, with NaN for any that is not a number."""
    if mark == "point" and "_" not in "".join(cells):  # Python would read 1_2 as twelve
        try:
            return np.array(cells, dtype=float)
        except ValueError:
            pass
    pattern, table = _PATTERNS[mark], _TO_PYTHON[mark]
    bare = map(_bare, cells)
    return np.array([float(c.translate(table)) if pattern.fullmatch(c) else np.nan for c in bare])
