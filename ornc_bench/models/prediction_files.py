"""Write a file's predictions piece by piece: as CSV, Parquet or JSON Lines.

`commands/predict.py` chooses the format by the name of `out`, and `predicting.py` yields the pieces
as Arrow tables. Each format can also recognise its own earlier output, which may be replaced.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv
from pyarrow import parquet

from ornc_bench.common.errors import InputError, listed
from ornc_bench.runs.results.csv_text import guard_texts
from ornc_bench.tables.sheet import RawColumn, TextArray, in_one_piece, text_array

_LONGEST_LINE = 2**20  # bytes that are read to find a file's columns


def as_copied(column: RawColumn) -> TextArray:
    """Return an input column as text, to be copied into the output.

    Text keeps its spelling. A whole number is written with no exponent, and a date at midnight with
    no time.
    """
    numbers = column.numbers
    if numbers is None:
        return in_one_piece(column.text)
    is_whole = (np.abs(numbers) < 2**53) & (numbers == np.rint(numbers))
    whole = pa.array(np.where(is_whole, numbers, 0).astype(np.int64), mask=~is_whole)
    if column.is_date:
        whole = whole.cast(pa.int32()).cast(pa.date32())
    return pc.coalesce(whole.cast(pa.string()), column.cells())


def _write_csv(pieces: Iterable[Any], out: IO[bytes]) -> None:
    """Write the tables as CSV, in which no text acts as a spreadsheet's formula."""
    for number, table in enumerate(pieces):
        columns = [guard_texts(c) if pa.types.is_string(c.type) else c for c in table.columns]
        headings = guard_texts(text_array(table.column_names)).to_pylist()
        options = arrow_csv.WriteOptions(include_header=number == 0)
        arrow_csv.write_csv(pa.table(columns, names=headings), out, options)


def _write_parquet(pieces: Iterable[Any], out: IO[bytes]) -> None:
    """Write the tables as the row groups of one Parquet file."""
    first = next(rest := iter(pieces))
    with parquet.ParquetWriter(out, first.schema) as writer:
        for table in chain([first], rest):
            writer.write_table(table)


def _write_json_lines(pieces: Iterable[Any], out: IO[bytes]) -> None:
    """Write each row of the tables as a JSON object on a line of its own."""
    for table in pieces:
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in table.to_pylist())
        out.write("".join(lines).encode())


def _first_line(path: Path) -> str:
    with path.open("rb") as file:
        return file.readline(_LONGEST_LINE).decode().strip()


def _columns_of_csv(path: Path) -> list[str]:
    """Return the names in a CSV file's first line, if each is quoted as ours are."""
    line = _first_line(path)
    return line[1:-1].split('","') if line.startswith('"') else []


class OutputFormat(NamedTuple):
    """How to write predictions in one format, and how to find the columns of such a file."""

    write: Callable[[Iterable[Any], IO[bytes]], None]
    find_columns: Callable[[Path], Sequence[str]]

    def holds_predictions(self, path: Path) -> bool:
        """Say whether a file has the columns of this command's output."""
        with suppress(ValueError, TypeError, OSError):
            names = list(self.find_columns(path))
            after = names[names.index("predicted") + 1 :]
            return names[0] == "row" and any(name.startswith("p_") for name in after[:1])
        return False


CSV = OutputFormat(_write_csv, _columns_of_csv)
_JSON_LINES = OutputFormat(_write_json_lines, lambda path: list(json.loads(_first_line(path))))
_BY_ENDING = {
    ".csv": CSV,
    ".txt": CSV,
    ".parquet": OutputFormat(_write_parquet, lambda path: parquet.read_schema(path).names),
    ".jsonl": _JSON_LINES,
    ".ndjson": _JSON_LINES,
}


def format_of(out: Path) -> OutputFormat:
    """Return the format that a file's ending names, which is CSV if it has none."""
    if (ending := out.suffix.lower() or ".csv") not in _BY_ENDING:
        raise InputError(f"The name in out={out} should end in one of {listed(_BY_ENDING)}.")
    return _BY_ENDING[ending]
