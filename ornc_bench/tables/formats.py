"""Turn a file of any supported format into rows of text cells, each with its row number."""

import codecs
import csv
import gzip
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from ornc_bench.errors import InputError

NumberedRow = tuple[int, list[str]]
_SEPARATORS = "\t;|,"  # a comma last, since it may be the decimal mark
_ATTRIBUTE = re.compile(r"""@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)\s*(.*)""", re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    rows: list[NumberedRow]
    names: list[str] | None = None  # where the format states them
    text_names: tuple[str, ...] = ()  # columns that the format declares to be text
    separator: str | None = None
    notices: tuple[str, ...] = ()


def decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return content.decode("utf-32")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16")
    start = content[:2000]
    if start.count(0) > len(start) / 4:
        return content.decode(
            "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
        )
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252")


def _split(lines: list[str], separator: str | None) -> Iterator[NumberedRow]:
    if separator is None:
        for number, line in enumerate(lines, 1):
            yield number, [cell.strip('"') for cell in re.findall(r'"[^"]*"|\S+', line)]
        return
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    for cells in reader:
        yield reader.line_num, [cell.strip() for cell in cells]


def _guess_separator(lines: list[str]) -> str | None:
    """The one that gives most lines the same number of cells; None is white space."""
    sample = [line for line in lines[:500] if line.strip()][:200]
    agreement = {}
    for separator in _SEPARATORS:
        widths = Counter(len(cells) for _, cells in _split(sample, separator) if any(cells[1:]))
        agreement[separator] = max(widths.values(), default=0)
    most = max(agreement.values())
    if most <= len(sample) / 4:
        return None
    return next(separator for separator in _SEPARATORS if agreement[separator] >= 0.8 * most)


def _delimited(text: str) -> Sheet:
    lines = io.StringIO(text.rstrip("\x1a"), newline=None).readlines()
    if lines and (hint := re.fullmatch(r'"?sep=(.)"?\n', lines[0], re.IGNORECASE)):
        return Sheet(list(_split(["", *lines[1:]], hint[1])), separator=hint[1])
    separator = _guess_separator(lines)
    return Sheet(list(_split(lines, separator)), separator=separator)


def _arff(text: str) -> Sheet:
    names, text_names, rows = [], [], []
    for number, line in enumerate(map(str.strip, io.StringIO(text, newline=None)), 1):
        if attribute := _ATTRIBUTE.match(line):
            names.append(attribute[1].strip("'\""))
            if attribute[2].lower().startswith(("{", "string")):
                text_names.append(names[-1])
        elif line.startswith("{"):
            raise ValueError(f"row {number} is sparse ARFF, which is not supported")
        elif line and not line.startswith(("%", "@")):
            quote = '"' if re.search(r'(^|,)\s*"', line) else "'"
            cells = next(
                csv.reader([line], quotechar=quote, escapechar="\\", skipinitialspace=True)
            )
            rows.append((number, [cell.strip() for cell in cells]))
    return Sheet(rows, names, tuple(text_names))


def _workbook(content: bytes) -> Sheet:
    from openpyxl import load_workbook

    filled = {}
    for sheet in load_workbook(io.BytesIO(content), data_only=True).worksheets:
        rows = [["" if v is None else str(v).strip() for v in row] for row in sheet.values]
        if any(map(any, rows)) and sheet.sheet_state == "visible":
            filled[sheet.title] = rows
    if not filled:
        return Sheet([])
    title = max(filled, key=lambda title: len(filled[title]))
    notices = (
        (f"Read the sheet '{title}', the longest of {len(filled)}.",) if len(filled) > 1 else ()
    )
    return Sheet(list(enumerate(filled[title], 1)), notices=notices)


def _parquet(content: bytes) -> Sheet:
    import pandas as pd

    return frame_sheet(pd.read_parquet(io.BytesIO(content)))


def frame_sheet(frame: Any) -> Sheet:
    import pandas as pd

    saved_index = not isinstance(frame.index, pd.RangeIndex)
    cells = frame.astype(object).where(frame.notna(), "").to_numpy()
    rows = [(number, [str(cell).strip() for cell in row]) for number, row in enumerate(cells, 1)]
    return Sheet(
        rows,
        names=[str(name) for name in frame.columns],
        text_names=tuple(str(name) for name in frame.select_dtypes("category").columns),
        notices=("Left out the saved row index.",) if saved_index else (),
    )


def read_sheet(path: Path) -> Sheet:
    """The format is told from the content, so a wrong or missing extension does no harm."""
    try:
        content = path.read_bytes()
        if content.startswith(b"\x1f\x8b"):
            content = gzip.decompress(content)
        if content.startswith(b"PK\x03\x04"):
            return _workbook(content)
        if content.startswith(b"PAR1") and content.endswith(b"PAR1"):
            return _parquet(content)
        text = "\0" if content.startswith(b"\xd0\xcf\x11\xe0") else decode(content)
        if "\0" in text:
            raise ValueError("it is not CSV, TSV, ARFF, xlsx or Parquet")
        is_arff = re.search(r"^\s*@attribute\s", text[:100_000], re.IGNORECASE | re.MULTILINE)
        return _arff(text) if is_arff else _delimited(text)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from None
    except (ValueError, KeyError, EOFError, BadZipFile, csv.Error, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {error}.") from None
