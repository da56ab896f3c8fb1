"""What a table holds, whatever form it is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

BLANK = "\u2013"


@dataclass(frozen=True)
class Value:
    text: str
    bold: bool = False
    underlined: bool = False
    deviation: float | None = None  # shown with as many decimals as `text` has
    suffix: str = ""
    latex: str | None = None  # stands for `text` in LaTeX, and is not escaped

    @property
    def decimals(self) -> int:
        return len(self.text.partition(".")[2])

    @property
    def tail(self) -> str:
        """What follows `text`."""
        spread = "" if self.deviation is None else f" ± {self.deviation:.{self.decimals}f}"
        return spread + self.suffix

    def __str__(self) -> str:
        return self.text + self.tail


@dataclass(frozen=True)
class Section:
    title: str
    rows: Sequence[Sequence[Value]]


@dataclass(frozen=True)
class Table:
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
        return [row for section in self.sections for row in section.rows]

    @property
    def group_spans(self) -> list[tuple[str, int]]:
        return [(str(name), len(list(columns))) for name, columns in groupby(self.groups)]

    def is_text(self, column: int) -> bool:
        return column < self.n_names or (self.ends_in_prose and column == len(self.header) - 1)

    def full_caption(self, bold: str = "Bold", underlined: str = "underlined") -> str:
        """The caption and the key, with each mark called as the form shows it."""
        return f"{self.caption} {self.key.format(bold=bold, underlined=underlined)}".strip()


@dataclass(frozen=True)
class Omission:
    """Says why a table or a figure that a reader may expect is not there, or not as asked."""

    text: str


@dataclass(frozen=True)
class SavedFigure:
    """What a page needs to know of a figure whose files have been written."""

    name: str
    caption: str
    width: float  # in inches
    private: bool  # it shows images of a data set


def values(*texts: str) -> list[Value]:
    return [Value(text) for text in texts]


def plain_table(
    name: str, caption: str, frame: Any, formats: Sequence[str], title: str = ""
) -> Table:
    """A table straight from a frame, with a format for each of its last columns."""
    n_names = frame.shape[1] - len(formats)
    specs = [""] * n_names + list(formats)
    rows = [
        [Value(format(v, spec) if v == v else "") for v, spec in zip(row, specs, strict=True)]
        for row in frame.itertuples(index=False)
    ]
    return Table(name, title, caption, values(*frame.columns), [Section("", rows)], frame, n_names)
