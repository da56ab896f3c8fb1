"""What a table holds, and its plain forms: text for the terminal, and Markdown.

The modules in `tables/` build a `Table`, which belongs to no format. This module, `latex.py` and
the HTML templates then each write it in their own. `Omission` and `SavedFigure` are here too, so
that a page can use them without importing matplotlib.
"""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest
from typing import Any

from ornc_bench.report.text import escape_markdown

BLANK = "\u2013"  # an en dash, for a number that is missing
_GAP = "  "  # between two columns in the terminal
_CAPTION_WIDTH = 100  # characters, at the most, in the terminal


@dataclass(frozen=True)
class Value:
    """One field of a table: its text, its marks, and what follows the text."""

    text: str
    bold: bool = False
    underlined: bool = False
    deviation: float | None = None  # shown with as many decimals as `text` has
    suffix: str = ""
    latex: str | None = None  # stands for `text` in LaTeX, and is not escaped

    @property
    def decimals(self) -> int:
        """The number of characters after the decimal point in `text`."""
        return len(self.text.partition(".")[2])

    @property
    def tail(self) -> str:
        """The deviation and the suffix as they follow `text`, such as " ± 0.02 (9/10)"."""
        spread = "" if self.deviation is None else f" ± {self.deviation:.{self.decimals}f}"
        return spread + self.suffix

    def __str__(self) -> str:
        return self.text + self.tail


@dataclass(frozen=True)
class Section:
    """A run of rows in a table, under a title unless that is empty."""

    title: str
    rows: Sequence[Sequence[Value]]


@dataclass(frozen=True)
class Table:
    """A table's headings, rows and caption, ready to be written in any format."""

    name: str  # of its files
    title: str  # its heading in a page
    caption: str
    header: Sequence[Value]
    sections: Sequence[Section]
    frame: Any  # the same content with numbers as numbers, for the CSV
    n_names: int = 1  # leading columns that hold names
    key: str = ""  # explains the marks, which it calls {bold} and {underlined}
    groups: Sequence[Value] = ()  # for each column, a heading that it shares with its neighbours
    ends_in_prose: bool = False  # the last column holds sentences
    is_detail: bool = False  # it is not printed, and a page folds it away
    subject: str = ""  # "data" or "methods", if it belongs in that part of a page
    transposed: "Table | None" = None  # LaTeX takes this one if it fits better

    @property
    def rows(self) -> list[Sequence[Value]]:
        """The rows of all sections, in order."""
        return [row for section in self.sections for row in section.rows]

    @property
    def group_spans(self) -> list[tuple[str, int]]:
        """Each group heading's text, with the number of neighbouring columns that it spans."""
        return [(str(name), len(list(columns))) for name, columns in groupby(self.groups)]

    def is_text(self, column: int) -> bool:
        """Tell whether a column holds names or prose, and so is aligned to the left."""
        return column < self.n_names or (self.ends_in_prose and column == len(self.header) - 1)

    def full_caption(self, bold: str = "Bold", underlined: str = "underlined") -> str:
        """Return the caption followed by the key, which calls the two marks by the given words.

        Each format names its own marks: the terminal passes "*" and "~".
        """
        return f"{self.caption} {self.key.format(bold=bold, underlined=underlined)}".strip()


@dataclass(frozen=True)
class Omission:
    """The reason why a table or a figure that a reader may expect is absent, or not as asked."""

    text: str


@dataclass(frozen=True)
class SavedFigure:
    """What a page needs to know of a figure whose files have been written."""

    name: str
    caption: str
    width: float  # in inches
    private: bool  # it shows images of a data set
    notice: str = ""  # of letters that no installed font has


def make_values(*texts: str) -> list[Value]:
    """Make an unmarked `Value` of each text."""
    return [Value(text) for text in texts]


def tabulate_frame(
    name: str, caption: str, frame: Any, formats: Sequence[str], title: str = ""
) -> Table:
    """Make a table of one section from a DataFrame.

    `formats` holds a format spec, such as ".3f", for each of the last columns. The columns before
    them hold names. NaN is shown as an empty field.
    """
    n_names = frame.shape[1] - len(formats)
    specs = [""] * n_names + list(formats)
    rows = [
        [Value(format(v, spec) if v == v else "") for v, spec in zip(row, specs, strict=True)]
        for row in frame.itertuples(index=False)
    ]
    return Table(
        name, title, caption, make_values(*frame.columns), [Section("", rows)], frame, n_names
    )


def _join_headings(table: Table) -> list[str]:
    """Return each column's heading with its group's in front, as in "MAE, Rank"."""
    pairs = zip_longest(table.groups, table.header, fillvalue="")
    return [", ".join(filter(None, map(str, pair))) for pair in pairs]


def _mark_for_terminal(value: Value) -> str:
    """Spell a value, followed by * if it is bold or by ~ if it is underlined."""
    return str(value) + ("*" if value.bold else "~" if value.underlined else "")


def _split_columns(widths: Sequence[int], n_names: int, room: int) -> Iterator[list[int]]:
    """Yield lists of column numbers, each for a part that fits in `room` characters.

    Every part begins with the `n_names` columns of names, and takes at least one more even if that
    is too wide.
    """
    names = list(range(n_names))
    part = list(names)
    for column in range(n_names, len(widths)):
        needed = sum(widths[each] + len(_GAP) for each in part) + widths[column]
        if needed > room and part != names:
            yield part
            part = list(names)
        part.append(column)
    yield part


def format_for_terminal(table: Table) -> str:
    """Format a table and its caption as plain text, in parts if it is wider than the terminal.

    Output to a pipe or a file keeps its rows whole.
    """
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    header = _join_headings(table)
    sections = [
        (s.title, [list(map(_mark_for_terminal, r)) for r in s.rows]) for s in table.sections
    ]
    everything = [header, *(row for _, rows in sections for row in rows)]
    widths = [max(map(len, column)) for column in zip(*everything, strict=True)]

    def line(fields: Sequence[str], columns: Sequence[int]) -> str:
        return _GAP.join(fields[each].ljust(widths[each]) for each in columns).rstrip()

    lines = []
    for columns in _split_columns(widths, table.n_names, room):
        lines += [line(header, columns), line(["-" * width for width in widths], columns)]
        for title, rows in sections:
            if title:
                lines.append(f"[{title}]")
            lines += [line(row, columns) for row in rows]
        lines.append("")
    caption = textwrap.fill(
        table.full_caption("*", "~"), min(room, _CAPTION_WIDTH), break_on_hyphens=False
    )
    return "\n".join([*lines, caption])


def _mark_in_markdown(value: Value) -> str:
    """Escape a value for Markdown, in bold if it is bold or in italics if it is underlined."""
    mark = "**" if value.bold else "*" if value.underlined else ""
    return f"{mark}{escape_markdown(str(value))}{mark}"


def format_as_markdown(table: Table) -> str:
    """Format a table and its caption in Markdown, with italics where other formats underline."""
    columns = range(len(table.header))
    rule = [":--" if table.is_text(column) else "--:" for column in columns]
    lines = [list(map(escape_markdown, _join_headings(table))), rule]
    for section in table.sections:
        if section.title:
            lines.append([f"*{escape_markdown(section.title)}*", *("" for _ in columns[1:])])
        lines += [list(map(_mark_in_markdown, row)) for row in section.rows]
    body = "\n".join(f"| {' | '.join(fields)} |" for fields in lines)
    return f"{body}\n\n{escape_markdown(table.full_caption(underlined='italic'))}\n"
