"""The quick way through a few new rows, for the cells that are typed or spelled as in training.

It works on Python's own values, since each call of pyarrow costs more than a whole row does here.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.tables.cells.missing import USUAL_WORDS, MissingValues
from ornc_bench.tables.formats.frames import as_days
from ornc_bench.tables.new_values import MISSING
from ornc_bench.tables.schema import Column

_ISO_DAY = re.compile(r"(19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}")
_FLOATS, _WHOLE = (float, np.floating), (int, np.integer)


def _is_gap(cell: Any) -> bool:
    return (
        cell is None
        or cell is pd.NA
        or cell is pd.NaT
        or (isinstance(cell, _FLOATS) and cell != cell)
    )


def _is_number(cell: Any) -> bool:
    return isinstance(cell, _FLOATS + _WHOLE) and not isinstance(cell, bool | np.timedelta64)


@lru_cache(maxsize=1024)
def _codes_by_level(levels: tuple[str, ...]) -> dict[str, int]:
    return {level: code for code, level in enumerate(levels) if level}


def _level_code(cell: Any, column: Column, missing: MissingValues) -> int | None:
    if isinstance(cell, str):
        return None if missing.lists(cell) else _codes_by_level(column.levels).get(cell)
    if _is_number(cell) and abs(cell) < 1e9 and not cell % 1 and not missing.words:
        return _level_code(str(int(cell)), column, missing)
    return _level_code(str(cell), column, missing) if isinstance(cell, bool | np.bool_) else None


def _text(cell: Any, _column: Column, missing: MissingValues) -> str | None:
    is_plain = isinstance(cell, str) and cell.strip().lower() not in {"", *USUAL_WORDS}
    return cell if is_plain and not missing.lists(cell) else None


def _days(cell: Any, missing: MissingValues) -> float | None:
    if isinstance(cell, str) and _ISO_DAY.fullmatch(cell) and not missing.lists(cell):
        with suppress(ValueError):
            cell = date.fromisoformat(cell)
    return as_days(cell) if isinstance(cell, date) else None


def _measure(cell: Any, column: Column, missing: MissingValues) -> float | None:
    if column.kind == "date":
        number = _days(cell, missing)
    elif not _is_number(cell) or (column.unit == "%" and abs(cell) <= 1):
        return None
    else:
        number = None if missing.words and float(cell) in missing.codes else float(cell)
    low, high = column.usual_range
    return number if number is not None and low <= number <= high else None


_READERS: dict[str, Any] = {"category": (_level_code, MISSING), "text": (_text, np.nan)}


def read_plain_cells(cells: Sequence[Any], column: Column, missing: MissingValues) -> Array | None:
    """Return a feature's numbers, texts or levels' codes, or None if a cell needs a closer look."""
    if column.kind == "image":
        return None  # opening it takes far longer anyway
    read, gap = _READERS.get(column.kind, (_measure, np.nan))
    values = [gap if _is_gap(cell) else read(cell, column, missing) for cell in cells]
    return None if None in values else np.array(values, object if column.kind == "text" else None)
