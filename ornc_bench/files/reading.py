"""Read a file of any known format. Its content says which, so a wrong extension does no harm."""

import codecs
import csv
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ornc_bench.common.errors import InputError, one_line
from ornc_bench.files import frames, statistical
from ornc_bench.files.delimited import read_delimited
from ornc_bench.files.options import TableOptions
from ornc_bench.files.sheet import Sheet
from ornc_bench.files.text import decode, encoding_of, unpadded
from ornc_bench.files.unpacking import GZIP, ZIP, unpacked
from ornc_bench.files.weka import read_arff
from ornc_bench.files.workbooks import read_workbook

_UNKNOWN = (
    "its format is not known. The known ones are CSV, TSV and other delimited text, ARFF, LIBSVM, "
    "xlsx, xls, ods, Parquet, Stata, SPSS and SAS, each also in a gzip or a zip."
)
PARQUET, _XLS, _SPSS = b"PAR1\x15", b"\xd0\xcf\x11\xe0", (b"$FL2", b"$FL3")
_XPORT, _SAS7BDAT = b"HEADER RECORD*******LIB", bytes(12) + b"\xc2\xea\x81\x60"
_STATA = re.compile(rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01")
_ARFF = re.compile(r"^\s*@attribute\s", re.IGNORECASE | re.MULTILINE)
_LIBSVM = re.compile(
    r"(?:#.*\n|[-+\d.]+[ \r]*\n)*[-+\d.e]+(?:[ \t]+(?:qid|\d+):[-+\d.eE]+)+\s*(#|\n|$)"
)
_DOCUMENT = re.compile(r"""\s*(\{\s*"|\[\s*[\[{]|<[?!a-zA-Z][^,;\t\n]*>|%PDF)""")
_CONTROLS = re.compile(rb"[\x01-\x08\x0e-\x19]")
_DAMAGED = (ValueError, LookupError, EOFError, RuntimeError, zlib.error, csv.Error)


def _read_binary(
    source: str, content: bytes, options: TableOptions, keep_empty: bool
) -> Sheet | None:
    try:
        if content.startswith((ZIP, _XLS)):
            return read_workbook(source, content, options, keep_empty=keep_empty)
        if options.sheet is not None:
            raise InputError("dataset.sheet is set, but this is no workbook.")
        if content.startswith(PARQUET):
            return frames.read_parquet(source, content)
        if content.startswith(_SPSS):
            return statistical.read_spss(source, content)
        if content.startswith(_XPORT):
            return statistical.read_xport(source, content, options.encoding)
        if content.startswith(_SAS7BDAT):
            return statistical.read_sas7bdat(source, content)
        return statistical.read_stata(source, content) if _STATA.match(content) else None
    except (InputError, MemoryError):
        raise
    except Exception as error:  # on a damaged file, these libraries raise errors of every kind
        raise InputError(f"it is damaged ({str(error) or type(error).__name__})") from None


def _is_no_table(head: str) -> bool:
    n_controls = len(_CONTROLS.findall(head[:2000].encode(errors="replace")))
    return bool(_DOCUMENT.match(head)) or n_controls > 2


def _check_not_unmarked_utf_16(content: bytes, options: TableOptions) -> None:
    """Latin letters are right once their NULs are dropped as padding. Others would be garbled."""
    if options.encoding or content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return
    for name, high in (("utf-16-le", 1), ("utf-16-be", 0)):
        lower, upper = content[1 - high : 2000 : 2], content[high:2000:2]
        is_utf_16 = upper.count(0) > max(len(upper) / 10, 10 * lower.count(0))
        if is_utf_16 and content[high::2].strip(b"\0"):
            raise InputError(f"it is UTF-16 with no byte-order mark. Set dataset.encoding={name}.")


def delimited_encoding(head: bytes, options: TableOptions) -> str | None:
    """The encoding of a file that starts so, or None unless it is delimited text."""
    marks = (GZIP, ZIP, PARQUET, _XLS, *_SPSS, _XPORT, _SAS7BDAT)
    if head.startswith(marks) or _STATA.match(head) or options.sheet is not None:
        return None
    _check_not_unmarked_utf_16(head, options)
    encoding = options.encoding or encoding_of(head)
    text = unpadded(head[:200_000].decode(encoding, "ignore"))
    return None if _is_no_table(text) or _ARFF.search(text) or _LIBSVM.match(text) else encoding


def _read(source: str, content: bytes, options: TableOptions, keep_empty: bool) -> Sheet:
    if sheet := _read_binary(source, content, options, keep_empty):
        return sheet
    _check_not_unmarked_utf_16(content, options)
    try:
        text = decode(content, options.encoding)
    except InputError:
        if _CONTROLS.search(content[:2000]):
            raise InputError(_UNKNOWN) from None
        raise
    text = unpadded(text)
    head = text[:200_000]
    if _is_no_table(head):
        raise InputError(_UNKNOWN)
    if _ARFF.search(head):
        return read_arff(source, text)
    if _LIBSVM.match(head):
        return frames.read_libsvm(source, text)
    return read_delimited(source, content, text, options)


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Whatever keeps the file from being read becomes one `InputError`."""
    try:
        yield
    except MemoryError:
        problem = "it does not fit in the memory that this process may use"
    except OSError as error:
        problem = str(error.strerror or error)
    except (*_DAMAGED, zipfile.BadZipFile) as error:
        problem = one_line(error)
    else:
        return
    raise InputError(f"Cannot read {path}: {problem.removesuffix('.')}.")


def read_sheet(path: Path, options: TableOptions, *, keep_empty: bool = False) -> Sheet:
    """With `keep_empty`, a workbook's empty rows stay if others follow them."""
    with errors_naming(path):
        return _read(str(path), unpacked(path), options, keep_empty)
