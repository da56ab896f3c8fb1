"""Read the text formats of learning tools: Weka's ARFF, dense or sparse, and LIBSVM.

`reading.py` calls `read_arff` and `read_libsvm`. An ARFF file is first rewritten into a simpler
form, with no dates, row weights or comments, which the library `arff` then parses. scikit-learn
parses LIBSVM.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError
from ornc_bench.tables.formats.frames import series_column, with_levels
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.formats.source import Source
from ornc_bench.tables.sheet import RawColumn, Sheet, text_array

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_COMMENT = re.compile(rf"({_QUOTED})|(?:^|\s)%.*|%[^,}}\s].*")
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_WEIGHT = re.compile(r"(?<=\S)\s*,\s*\{\s*([\d.eE+-]+)\s*\}$")  # such as ", {2.5}" after a row
_UNQUOTED_WORDS = re.compile(rf"{_QUOTED}|([^\s,{{}}'\"]+(?: +[^\s,{{}}'\"]+)+)")
# A pattern for each part of a Java date format, with its `strptime` code. The first match counts.
_JAVA_DATE = {"y{3,}": "%Y", "yy": "%y", "M{4}": "%B", "MMM": "%b", "MM?": "%m", "dd?": "%d"}
_JAVA_DATE |= {"HH?": "%H", "hh?": "%I", "mm?": "%M", "ss?": "%S", "S+": "%f", "a": "%p"}
_JAVA_DATE |= {"[ZX]+": "%z", "E+": "%a", "'": ""}


def _date_format(java: str) -> str:
    """Translate a Java date format for `strptime`, such as "yyyy-MM-dd" to "%Y-%m-%d".

    An empty format gives "ISO8601".
    """
    forms = list(_JAVA_DATE.values())
    pattern = "|".join(f"({part})" for part in _JAVA_DATE)
    return re.sub(pattern, lambda part: forms[(part.lastindex or 1) - 1], java) or "ISO8601"


def _with_quotes(values: str) -> str:
    """Put quotes around each value that has a space and no quotes.

    Weka wants them there, and people leave them out.
    """
    return _UNQUOTED_WORDS.sub(lambda found: f"'{found[1]}'" if found[1] else found[0], values)


@dataclass
class _Simplified:
    """An ARFF file rewritten for the library, with what the rewriting took out of it.

    `lines` matches the file line for line, so that the library's errors have the right line
    numbers. `names` has the attributes' real names, and `row_numbers` the line of each row of data.
    `date_formats` is by column and `weights` by row, both counted from 0.
    """

    lines: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    date_formats: dict[int, str] = field(default_factory=dict)
    row_numbers: list[int] = field(default_factory=list)
    weights: dict[int, float] = field(default_factory=dict)

    def add(self, line: str) -> None:
        """Simplify the file's next line, and append it to `lines`.

        Comments go, attributes are renamed a0, a1 and so on, a row's weight moves to `weights`, and
        missing quotes are added.
        """
        line = (_COMMENT.sub(r"\1", line) if "%" in line else line).strip()
        if attribute := _ATTRIBUTE.match(line):
            line = f"@attribute a{len(self.names)} {self._plain_type(attribute[2])}"
            self.names.append(attribute[1].strip("'\""))
        elif line.lower().startswith("@relation"):
            line = "@relation r"
        elif line and not line.startswith("@"):
            if line.endswith("}") and (weight := _WEIGHT.search(line)):
                self.weights[len(self.row_numbers)], line = float(weight[1]), line[: weight.start()]
            if not line.startswith("{") and re.search(r"[^,\s] +[^,\s]", line):
                line = _with_quotes(line)
            self.row_numbers.append(len(self.lines) + 1)
        self.lines.append(line.removesuffix(","))

    def _plain_type(self, declared: str) -> str:
        """Return the type to give the library for the next attribute, in place of the declared one.

        A date becomes "string", and its format is recorded. Every kind of number becomes "numeric".
        """
        kind, _, detail = " ".join(declared.split()).partition(" ")
        if kind.lower() == "date":
            java = re.sub(r"""^(["'])(.*)\1$""", r"\2", detail)
            self.date_formats[len(self.names)] = _date_format(java)
            return "string"
        is_numeric = kind.lower().startswith(("integer", "real", "numeric"))  # perhaps with a range
        return "numeric" if is_numeric else _with_quotes(declared)


def _column(name: str, kind: Any, cells: tuple[Any, ...], date_format: str | None) -> RawColumn:
    """Make a column of one ARFF attribute's cells.

    `kind` is the library's type: a name such as "STRING", or a list of levels, which are taken as
    ordered. `date_format` is None unless the attribute is a date.
    """
    if date_format and date_format != "ISO8601" and "%z" not in date_format:
        moments = pd.to_datetime(pd.Series(cells, dtype=object), format=date_format)
        if "%y" in date_format:  # pandas' century ends in 2068, and ours in 2029
            moments = moments.mask(moments.dt.year >= 2030, moments - pd.DateOffset(years=100))
        return series_column(name, moments)
    if isinstance(kind, list):
        levels = [level for level in dict.fromkeys(kind) if level is not None]
        return with_levels(name, pd.Categorical(cells, levels, ordered=True))
    if kind == "STRING":  # or dates in ISO's form or with zones, which are read as any text is
        return RawColumn(name, text_array(cells), is_declared_text=True)
    return RawColumn(name, numbers=np.array(cells, dtype=float))


def read_arff(source: Source) -> Iterator[Sheet]:
    """Yield an ARFF file as one sheet, with its row weights if it has any.

    Rows are numbered by their lines in the file. A malformed file raises `InputError`.
    """
    import arff

    text, file = source.text(), _Simplified()
    check_cells(text.count("\n"), len(re.findall("(?i)@attribute", text)))
    for line in re.split(r"\r\n?|\n", text):
        file.add(line)
    try:
        parsed = arff.loads("\n".join(file.lines))
    except arff.ArffException as error:
        # Its own message breaks on a value with a percent sign.
        raise InputError(error.message.replace("%d", str(error.line))) from None
    by_column = list(zip(*parsed["data"], strict=True)) or [()] * len(file.names)
    columns = [
        _column(file.names[place], kind, by_column[place], file.date_formats.get(place))
        for place, (_, kind) in enumerate(parsed["attributes"])
    ]
    weights = np.array([file.weights.get(row, 1.0) for row in range(len(file.row_numbers))])
    yield Sheet(
        source.name, columns, np.array(file.row_numbers), weights=weights if file.weights else None
    )


def read_libsvm(source: Source) -> Iterator[Sheet]:
    """Yield a LIBSVM file as one sheet, with zeros for the features that a row omits.

    The columns are "feature 1", "feature 2" and so on, after "feature 0" if the file uses that. The
    last is "label", since the last column is where a target is sought.
    """
    from sklearn.datasets import load_svmlight_file

    # Numbered as written, so that the files of a partition agree though one lacks a feature.
    features, labels = load_svmlight_file(io.BytesIO(source.text().encode()), zero_based=True)
    check_cells(*features.shape)
    by_number = enumerate(features.toarray(order="F").T)
    columns = [RawColumn(f"feature {n}", numbers=each) for n, each in by_number if n or each.any()]
    yield Sheet(
        source.name,
        [*columns, RawColumn("label", numbers=labels)],
        1 + np.arange(len(labels)),
        is_sparse=True,
    )
