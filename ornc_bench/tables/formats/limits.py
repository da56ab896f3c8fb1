"""Refuse at once a table that is too large to read."""

from ornc_bench.common.errors import InputError
from ornc_bench.common.machine import machine_bytes, process_bytes

MAX_BYTES = 2 * 10**9  # unpacked
MAX_CELLS = 10**8
MAX_COLUMNS = 10**5
_PEAK_PER_BYTE, _PEAK_PER_CELL, _PEAK_PER_ROW = 4, 40, 80  # bytes of memory while reading


def check_bytes(n_bytes: int) -> None:
    if n_bytes > MAX_BYTES:
        raise InputError(f"unpacked, it is larger than the limit of {MAX_BYTES / 1e9:g} GB.")
    _check_memory(_PEAK_PER_BYTE * n_bytes)


def check_cells(n_rows: int, n_columns: int) -> None:
    if n_rows * n_columns > MAX_CELLS or n_columns > MAX_COLUMNS:
        raise InputError(
            f"it has {n_rows} rows of {n_columns} columns, and the limits are {MAX_CELLS} cells "
            f"and {MAX_COLUMNS} columns."
        )
    _check_memory(n_rows * (_PEAK_PER_ROW + _PEAK_PER_CELL * n_columns))


def _check_memory(needed: int) -> None:
    if needed > 1e7 and needed > (available := min(machine_bytes(), process_bytes())):
        raise InputError(
            f"reading it needs {needed / 1e9:.1f} GB of memory or more, and the limit here leaves "
            f"{available / 1e9:.1f} GB."
        )
