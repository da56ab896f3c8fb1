"""Refuse at once a table that is too large to read.

The readers call these checks as soon as they know a size, and before they build the table where
they can. A message here says "it": while a file is read, `open_source` puts its name in front.
"""

from ornc_bench.common.errors import InputError
from ornc_bench.common.machine import machine_bytes, process_bytes_left

MAX_BYTES = 2 * 10**9  # of a file, once it is unpacked
MAX_CELLS = 10**8
MAX_COLUMNS = 10**5
# Estimates of the peak memory that reading takes, in bytes:
_PEAK_PER_BYTE = 4  # for each byte of the unpacked file
_PEAK_PER_CELL = 40  # for each cell
_PEAK_PER_ROW = 80  # for each row, on top of its cells


def check_bytes(n_bytes: int) -> None:
    """Raise `InputError` if an unpacked file of this size passes the limit or the memory."""
    if n_bytes > MAX_BYTES:
        raise InputError(f"unpacked, it is larger than the limit of {MAX_BYTES / 1e9:g} GB.")
    _check_memory(_PEAK_PER_BYTE * n_bytes)


def check_cells(n_rows: int, n_columns: int) -> None:
    """Raise `InputError` if a table of this shape passes the limits or the memory."""
    if n_rows * n_columns > MAX_CELLS or n_columns > MAX_COLUMNS:
        raise InputError(
            f"it has {n_rows} rows of {n_columns} columns, and the limits are {MAX_CELLS} cells "
            f"and {MAX_COLUMNS} columns."
        )
    _check_memory(n_rows * (_PEAK_PER_ROW + _PEAK_PER_CELL * n_columns))


def _check_memory(needed: int) -> None:
    """Raise `InputError` if `needed` bytes are more than the machine or this process allows.

    A need of up to 10 MB always passes.
    """
    if needed > 1e7 and needed > (available := min(machine_bytes(), process_bytes_left())):
        raise InputError(
            f"reading it needs {needed / 1e9:.1f} GB of memory or more, and the limit here leaves "
            f"{available / 1e9:.1f} GB."
        )
