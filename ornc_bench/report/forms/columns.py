"""Set each column of a table in LaTeX, in one style, and measure it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ornc_bench.report.forms import widths
from ornc_bench.report.forms.widths import width, wrapped
from ornc_bench.report.table import Table, Value
from ornc_bench.report.text import latex_text

GAP = 0.5  # ems between two columns, at the least
_WIDEST_NAME, _WIDEST_TIGHT_NAME, _WIDEST_HEADING, _NARROWEST_PROSE = 19.0, 12.0, 7.0, 12.0
_HEADING_LINES = 3


class Style(NamedTuple):
    subscripts: bool = False  # for the deviations
    tight: bool = False  # headings and names take more lines, to be narrow
    short: bool = False  # the deviations have one digit fewer


class Text(NamedTuple):
    lines: Sequence[str]  # of LaTeX
    width: float


@dataclass(frozen=True)
class Column:
    alignment: str
    group: Value
    heading: Sequence[str]
    cells: Sequence[Sequence[str]]  # the lines of each row
    width: float


def set_words(value: Value, limit: float) -> Text:
    if value.latex is not None:
        suffix = latex_text(value.suffix)
        return Text([value.latex + suffix], widths.source_width(value.latex) + width(value.suffix))
    lines = wrapped(value.text + value.suffix, limit)
    return Text(list(map(latex_text, lines)), max(map(width, lines)))


def _deviation(value: Value, style: Style) -> tuple[str, float]:
    if value.deviation is None:
        return "", 0
    decimals = value.decimals - 1 if style.short and value.decimals > 1 else value.decimals
    digits = f"{value.deviation:.{decimals}f}"
    if not style.subscripts:
        return rf"\,$\pm$\,{digits}", width(f" ±{digits}")
    digits = re.sub(r"^0\.", ".", digits)
    return f"$_{{{digits}}}$", widths.SUBSCRIPT * width(digits) + 0.1


def _number(value: Value, style: Style) -> Text:
    latex, ems = latex_text(value.text), width(value.text)
    if value.bold:
        latex, ems = rf"\textbf{{{latex}}}", widths.BOLD * ems
    elif value.underlined:
        latex = rf"\underline{{{latex}}}"
    if re.match(r"-\d", value.text):
        latex, ems = latex.replace("-", "$-$", 1), ems + width("+") - width("-")
    deviation, more = _deviation(value, style)
    return Text([latex + deviation + latex_text(value.suffix)], ems + more + width(value.suffix))


def _heading_limit(text: str, style: Style) -> float:
    narrowest = max(widths.widest_joint(text), width(text) / _HEADING_LINES)
    return min(narrowest if style.tight else max(narrowest, _WIDEST_HEADING), _WIDEST_TIGHT_NAME)


def _column(table: Table, place: int, style: Style, text_limit: float) -> Column:
    is_text, group = table.is_text(place), table.groups[place] if table.groups else Value("")
    cells = [
        set_words(row[place], text_limit) if is_text else _number(row[place], style)
        for row in table.rows
    ]
    ems = max((cell.width for cell in cells), default=0)
    if group.text:
        title = set_words(group, _heading_limit(str(group), style))
        ems = max(ems, title.width / table.groups.count(group))
    heading = set_words(
        table.header[place], max(ems, _heading_limit(table.header[place].text, style))
    )
    lines = [cell.lines for cell in cells]
    return Column("l" if is_text else "r", group, heading.lines, lines, max(ems, heading.width))


def set_columns(table: Table, style: Style, line: float) -> list[Column]:
    """A column of prose takes what the others leave of `line`."""
    limit, last = _WIDEST_TIGHT_NAME if style.tight else _WIDEST_NAME, len(table.header) - 1
    columns = [_column(table, place, style, limit) for place in range(last)]
    if table.ends_in_prose:
        limit = max(line - sum(each.width + GAP for each in columns) - 0.01, _NARROWEST_PROSE)
    return [*columns, _column(table, last, style, limit)]
