"""Set a table as a LaTeX tabular, in as many parts as a line's estimated width needs.

`set_columns` turns a `Table` into columns of LaTeX, each with its width in ems as `text.py`
estimates it. `arrange` splits columns that are too wide for the line into parts, which stand one
below another and each repeat the names. `latex.py` chooses the style, and wraps it all in floats.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest
from typing import NamedTuple

from ornc_bench.report.table import Table, Value
from ornc_bench.report.text import (
    BOLD,
    SUBSCRIPT,
    escape_latex,
    measure_ems,
    measure_latex_ems,
    measure_widest_piece,
    wrap_to_ems,
)

GAP = 0.5  # ems between two columns, at the least
_WIDEST_NAME = 19.0  # ems; a wider name is wrapped
_WIDEST_TIGHT_NAME = 12.0  # the same in a tight style, and the most that a heading asks for
_UNWRAPPED_HEADING = 7.0  # ems; a narrower heading stays on one line, unless the style is tight
_NARROWEST_PROSE = 12.0  # ems that a column of prose gets, however wide the others are
_HEADING_LINES = 3  # about the most lines that a heading is wrapped to
MINUS = re.compile(r"(?<!\S)-(?=\d)")  # a hyphen that is a number's sign


class Style(NamedTuple):
    """The ways in which a table is made narrower. The default uses none of them."""

    subscripts: bool = False  # the deviations are subscripts, with no plus-minus sign
    tight: bool = False  # headings and names take more lines, to be narrow
    short: bool = False  # the deviations have one digit fewer


class Text(NamedTuple):
    """A field's lines of LaTeX, and the estimated width of the widest in ems."""

    lines: Sequence[str]  # of LaTeX
    width: float


@dataclass(frozen=True)
class Column:
    """One column of a table as LaTeX, with its estimated width in ems."""

    alignment: str
    group: Value
    heading: Sequence[str]
    fields: Sequence[Sequence[str]]  # the lines of each row
    width: float


def set_words(value: Value, limit: float) -> Text:
    """Set a name or a heading in LaTeX, wrapped to `limit` ems.

    A value that has its own `latex` is used as it is, on one line.
    """
    if value.latex is not None:
        suffix = escape_latex(value.suffix)
        return Text(
            [value.latex + suffix], measure_latex_ems(value.latex) + measure_ems(value.suffix)
        )
    lines = wrap_to_ems(value.text + value.suffix, limit)
    return Text(list(map(escape_latex, lines)), max(map(measure_ems, lines)))


def _set_deviation(value: Value, style: Style) -> tuple[str, float]:
    """Return the LaTeX that follows a number to show its deviation, and its width in ems."""
    if value.deviation is None:
        return "", 0
    decimals = value.decimals - 1 if style.short and value.decimals > 1 else value.decimals
    digits = f"{value.deviation:.{decimals}f}"
    if not style.subscripts:
        return rf"\,$\pm$\,{digits}", measure_ems(f" ±{digits}")
    digits = re.sub(r"^0\.", ".", digits)
    return f"$_{{{digits}}}$", SUBSCRIPT * measure_ems(digits) + 0.1


def _set_number(value: Value, style: Style) -> Text:
    """Set a number on one line of LaTeX, with its mark, its deviation and its suffix."""
    latex, n_minuses = MINUS.subn("$-$", escape_latex(value.text))
    ems = measure_ems(value.text)
    if value.bold:
        latex, ems = rf"\textbf{{{latex}}}", BOLD * ems
    elif value.underlined:
        latex = rf"\underline{{{latex}}}"
    ems += n_minuses * (measure_ems("+") - measure_ems("-"))
    deviation, more = _set_deviation(value, style)
    return Text(
        [latex + deviation + escape_latex(value.suffix)], ems + more + measure_ems(value.suffix)
    )


def _choose_heading_width(text: str, style: Style) -> float:
    """Return the width in ems to which a heading is wrapped, unless its column is wider.

    The narrowest width splits no word but at a joint, and takes about `_HEADING_LINES` lines. A
    tight style uses it, and others use at least `_UNWRAPPED_HEADING`. None exceeds
    `_WIDEST_TIGHT_NAME`.
    """
    narrowest = max(measure_widest_piece(text), measure_ems(text) / _HEADING_LINES)
    return min(narrowest if style.tight else max(narrowest, _UNWRAPPED_HEADING), _WIDEST_TIGHT_NAME)


def _set_column(table: Table, place: int, style: Style, text_limit: float) -> Column:
    """Set column number `place` in LaTeX. Names and prose are wrapped to `text_limit` ems.

    The column is as wide as its fields, its heading, and its share of its group's heading need.
    """
    is_text, group = table.is_text(place), table.groups[place] if table.groups else Value("")
    fields = [
        set_words(row[place], text_limit) if is_text else _set_number(row[place], style)
        for row in table.rows
    ]
    ems = max((field.width for field in fields), default=0)
    if group.text:
        title = set_words(group, _choose_heading_width(str(group), style))
        ems = max(ems, title.width / table.groups.count(group))
    heading = set_words(
        table.header[place], max(ems, _choose_heading_width(table.header[place].text, style))
    )
    lines = [field.lines for field in fields]
    return Column("l" if is_text else "r", group, heading.lines, lines, max(ems, heading.width))


def set_columns(table: Table, style: Style, line: float) -> list[Column]:
    """Set every column in LaTeX. A column of prose takes what the others leave of `line` ems."""
    limit, last = _WIDEST_TIGHT_NAME if style.tight else _WIDEST_NAME, len(table.header) - 1
    columns = [_set_column(table, place, style, limit) for place in range(last)]
    if table.ends_in_prose:
        limit = max(line - sum(each.width + GAP for each in columns) - 0.01, _NARROWEST_PROSE)
    return [*columns, _set_column(table, last, style, limit)]


Part = Sequence[Column]  # the names, and some of the other columns
Block = tuple[Part, range]  # a part, and some of its rows


@dataclass(frozen=True)
class Arrangement:
    """A table's columns in parts, which stand one below another in one tabular."""

    table: Table
    parts: Sequence[Part]

    @property
    def widths(self) -> list[float]:
        """The width in ems of each column of the tabular, which all parts share."""
        return [max(c.width for c in shared if c) for shared in zip_longest(*self.parts)]

    @property
    def width(self) -> float:
        """The estimated width of the whole tabular in ems, with the gaps between its columns."""
        return sum(each + GAP for each in self.widths) - GAP

    @property
    def blocks(self) -> list[Block]:
        """The whole table as blocks: each part with all its rows."""
        return [(part, range(len(self.table.rows))) for part in self.parts]

    def lines(self, blocks: Sequence[Block]) -> list[str]:
        """List the LaTeX lines of these blocks, each with its headings, parted by double rules."""
        lines: list[str] = []
        for part, rows in blocks:
            lines += [r"\midrule\midrule"] if lines else []
            lines += [
                *self._group_lines(part),
                *_join_rows([c.heading for c in part], at_bottom=True),
            ]
            lines += self._body_lines(part, rows)
        return lines

    def tabular(self, blocks: Sequence[Block]) -> str:
        """Write a whole tabular environment that holds these blocks."""
        alignments = "".join(column.alignment for column in max(self.parts, key=len))
        opening = rf"\begin{{tabular}}{{@{{}}{alignments}@{{}}}}"
        return "\n".join(
            [opening, r"\toprule", *self.lines(blocks), r"\bottomrule", r"\end{tabular}"]
        )

    def _group_lines(self, part: Part) -> list[str]:
        """List the lines of the headings that span a part's columns, and of the rules below them.

        The list is empty if the part has no such headings.
        """
        if not any(column.group.text for column in part):
            return []
        spans, titles, rules, first = [], [], "", 1
        for group, members in groupby(part, lambda column: column.group):
            ems = [column.width + GAP for column in members]
            spans.append(len(ems))
            titles.append(list(set_words(group, sum(ems) - GAP + 0.01).lines))
            if group.text:
                rules += rf"\cmidrule(l){{{first}-{first + len(ems) - 1}}}"
            first += len(ems)
        depth = max(map(len, titles))
        fields = [
            [rf"\multicolumn{{{span}}}{{c@{{}}}}{{{line}}}" for line in [""] * (depth - len(t)) + t]
            for span, t in zip(spans, titles, strict=True)
        ]
        return [*_join_rows(fields), rules]

    def _body_lines(self, part: Part, rows: range) -> Iterator[str]:
        """Yield the lines of these rows of a part, with a rule and any title above each section."""
        start = 0
        for section in self.table.sections:
            own = range(max(start, rows.start), min(start + len(section.rows), rows.stop))
            start += len(section.rows)
            if not own:
                continue
            yield r"\midrule"
            for line in wrap_to_ems(section.title, self.width) if section.title else ():
                title = rf"\itshape {escape_latex(line)}"
                yield rf"\multicolumn{{{len(part)}}}{{@{{}}l@{{}}}}{{{title}}} \\"
            for row in own:
                yield from _join_rows([column.fields[row] for column in part])


def _join_rows(fields: Sequence[Sequence[str]], *, at_bottom: bool = False) -> list[str]:
    """Join the fields of one table row, each a list of lines, into rows of a tabular.

    A field of several lines takes several rows, since a tabular does not wrap. Shorter fields stand
    at the top, or at the bottom if `at_bottom`.
    """
    depth = max(map(len, fields))
    if at_bottom:
        fields = [[*[""] * (depth - len(lines)), *lines] for lines in fields]
    return [" & ".join(row) + r" \\" for row in zip_longest(*fields, fillvalue="")]


def arrange(table: Table, style: Style, line: float) -> Arrangement:
    """Split the columns into the fewest equal parts that fit `line` ems, or else the narrowest.

    Columns under one group heading stay together if any such split fits. The narrowest arrangement
    has the names and one other column in each part.
    """
    columns = set_columns(table, style, line)
    names, others = columns[: table.n_names], columns[table.n_names :]
    found = Arrangement(table, [columns])
    by_group = [list(members) for _, members in groupby(others, lambda column: column.group)]
    for units in (by_group, [[column] for column in others]):
        sizes = {math.ceil(len(units) / n_parts) for n_parts in range(1, len(units) + 1)}
        for size in sorted(sizes, reverse=True):
            shares = (units[at : at + size] for at in range(0, len(units), size))
            parts = [[*names, *(column for unit in share for column in unit)] for share in shares]
            if (found := Arrangement(table, parts)).width <= line:
                return found
    return found
