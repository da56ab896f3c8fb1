r"""Set a table or a figure as LaTeX floats that fit the page. A table needs booktabs alone.

The arrangement is chosen here, from estimated widths. LaTeX then measures it, and takes the largest
type that fits, down to \scriptsize.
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
    measure_source,
    measure_widest_joint,
    wrap_to_ems,
)

GAP = 0.5  # ems between two columns, at the least
_WIDEST_NAME, _WIDEST_TIGHT_NAME, _WIDEST_HEADING, _NARROWEST_PROSE = 19.0, 12.0, 7.0, 12.0
_HEADING_LINES = 3
_MINUS = re.compile(r"(?:^|(?<= )|(?<=bf\{)|(?<=line\{))-(?=\d)")  # also in a marked number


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
    fields: Sequence[Sequence[str]]  # the lines of each row
    width: float


def set_words(value: Value, limit: float) -> Text:
    if value.latex is not None:
        suffix = escape_latex(value.suffix)
        return Text([value.latex + suffix], measure_source(value.latex) + measure_ems(value.suffix))
    lines = wrap_to_ems(value.text + value.suffix, limit)
    return Text(list(map(escape_latex, lines)), max(map(measure_ems, lines)))


def _set_deviation(value: Value, style: Style) -> tuple[str, float]:
    if value.deviation is None:
        return "", 0
    decimals = value.decimals - 1 if style.short and value.decimals > 1 else value.decimals
    digits = f"{value.deviation:.{decimals}f}"
    if not style.subscripts:
        return rf"\,$\pm$\,{digits}", measure_ems(f" ±{digits}")
    digits = re.sub(r"^0\.", ".", digits)
    return f"$_{{{digits}}}$", SUBSCRIPT * measure_ems(digits) + 0.1


def _set_number(value: Value, style: Style) -> Text:
    latex, ems = escape_latex(value.text), measure_ems(value.text)
    if value.bold:
        latex, ems = rf"\textbf{{{latex}}}", BOLD * ems
    elif value.underlined:
        latex = rf"\underline{{{latex}}}"
    latex, n_minuses = _MINUS.subn("$-$", latex)
    ems += n_minuses * (measure_ems("+") - measure_ems("-"))
    deviation, more = _set_deviation(value, style)
    return Text(
        [latex + deviation + escape_latex(value.suffix)], ems + more + measure_ems(value.suffix)
    )


def _limit_heading(text: str, style: Style) -> float:
    narrowest = max(measure_widest_joint(text), measure_ems(text) / _HEADING_LINES)
    return min(narrowest if style.tight else max(narrowest, _WIDEST_HEADING), _WIDEST_TIGHT_NAME)


def _set_column(table: Table, place: int, style: Style, text_limit: float) -> Column:
    is_text, group = table.is_text(place), table.groups[place] if table.groups else Value("")
    fields = [
        set_words(row[place], text_limit) if is_text else _set_number(row[place], style)
        for row in table.rows
    ]
    ems = max((field.width for field in fields), default=0)
    if group.text:
        title = set_words(group, _limit_heading(str(group), style))
        ems = max(ems, title.width / table.groups.count(group))
    heading = set_words(
        table.header[place], max(ems, _limit_heading(table.header[place].text, style))
    )
    lines = [field.lines for field in fields]
    return Column("l" if is_text else "r", group, heading.lines, lines, max(ems, heading.width))


def set_columns(table: Table, style: Style, line: float) -> list[Column]:
    """Set every column in LaTeX. A column of prose takes what the others leave of `line`."""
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
        return [max(c.width for c in shared if c) for shared in zip_longest(*self.parts)]

    @property
    def width(self) -> float:
        return sum(each + GAP for each in self.widths) - GAP

    @property
    def blocks(self) -> list[Block]:
        return [(part, range(len(self.table.rows))) for part in self.parts]

    def lines(self, blocks: Sequence[Block]) -> list[str]:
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
        alignments = "".join(column.alignment for column in max(self.parts, key=len))
        opening = rf"\begin{{tabular}}{{@{{}}{alignments}@{{}}}}"
        return "\n".join(
            [opening, r"\toprule", *self.lines(blocks), r"\bottomrule", r"\end{tabular}"]
        )

    def _group_lines(self, part: Part) -> list[str]:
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
    """Join fields into rows. One of several lines takes several, since a tabular does not wrap."""
    depth = max(map(len, fields))
    if at_bottom:
        fields = [[*[""] * (depth - len(lines)), *lines] for lines in fields]
    return [" & ".join(row) + r" \\" for row in zip_longest(*fields, fillvalue="")]


def arrange(table: Table, style: Style, line: float) -> Arrangement:
    """Split the columns into the fewest equal parts that fit `line`, or else into the narrowest."""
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


# In ems of \scriptsize in the class article: one of two columns, a page of one, and both of two.
_COLUMN, _LINE, _TWO_COLUMNS = 26.5, 41.5, 58.0
_WIDEST_PAGE = 65.0  # both columns of a journal with narrow margins
_WIDEST_COLUMN_INCHES = 3.6
_PAGE_LINES, _CAPTION_LINE, _RULE = 51, 1.4, 0.5  # heights, in rows of \scriptsize
_LONGEST_WORD = 10.0  # ems, in a caption
_STYLES = (  # the best first
    Style(),
    Style(tight=True),
    Style(subscripts=True),
    Style(subscripts=True, tight=True),
    Style(subscripts=True, tight=True, short=True),
)
_SIZES = (  # the type, the padding of a column in points, and the height of a row
    (r"\small", 5, 1.4),
    (r"\footnotesize", 4, 1.2),
    (r"\scriptsize", 4, 1.0),
    (r"\scriptsize", 2, 1.0),
)


@dataclass(frozen=True)
class Latex:
    floats: str
    tabular: str  # the whole table, with no caption and no size
    fits: bool


@dataclass(frozen=True)
class _Plan:
    arrangement: Arrangement
    style_number: int
    spans_columns: bool

    @property
    def room(self) -> float:
        """The height left for rows on a page that also holds the caption."""
        caption = wrap_to_ems(
            self.arrangement.table.full_caption(), 32 if self.spans_columns else 19
        )
        return max(_PAGE_LINES - _CAPTION_LINE * len(caption), _PAGE_LINES / 3)

    @property
    def cost(self) -> tuple[bool, int, bool, int]:
        too_wide = self.arrangement.width > _LINE
        return too_wide, len(self.arrangement.parts), self.spans_columns, self.style_number


def _plan_table(table: Table) -> _Plan:
    plans = []
    for number, style in enumerate(_STYLES):
        found = arrange(table, style, _LINE)
        if len(found.parts) == 1 or not style.short:  # digits are given up only to stay whole
            in_column = found.width <= _COLUMN and len(found.parts) == 1 and not style.subscripts
            plans.append(_Plan(found, number, spans_columns=not in_column))
    return min(plans, key=lambda plan: plan.cost)


def _arrange_roomily(plan: _Plan) -> Arrangement | None:
    """Find a better arrangement for a line that spans two columns, if there is one."""
    if not plan.spans_columns:
        return None
    table, is_whole = plan.arrangement.table, len(plan.arrangement.parts) == 1
    styles = _STYLES[: plan.style_number] if is_whole else _STYLES
    better = [Arrangement(table, [set_columns(table, each, _TWO_COLUMNS)]) for each in styles]
    fitting = [each for each in better if each.width <= _TWO_COLUMNS]
    if not fitting and not is_whole:  # worth a try, since the widths are estimates
        fitting = [each for each in better[-1:] if each.width <= _WIDEST_PAGE]
    return fitting[0] if fitting else None


def _measure_height(arrangement: Arrangement, blocks: Sequence[Block]) -> float:
    return sum(1 if line.endswith(r"\\") else _RULE for line in arrangement.lines(blocks))


def _cut_into_blocks(arrangement: Arrangement, room: float) -> Iterator[Block]:
    """Cut each part that is longer than a page into blocks of equal length."""
    for part, rows in arrangement.blocks:
        fewest = math.ceil(_measure_height(arrangement, [(part, rows)]) / room)
        for size in range(math.ceil(len(rows) / fewest), 0, -1):
            even = math.ceil(len(rows) / math.ceil(len(rows) / size))
            blocks = [(part, rows[at : at + even]) for at in range(0, len(rows), even)]
            if size == 1 or all(_measure_height(arrangement, [block]) <= room for block in blocks):
                yield from blocks
                break


def _fill_pages(arrangement: Arrangement, room: float) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    for block in _cut_into_blocks(arrangement, room):
        if pages[-1] and _measure_height(arrangement, [*pages[-1], block]) > room:
            pages.append([])
        pages[-1].append(block)
    return pages


def _set_caption(text: str) -> str:
    words = (wrap_to_ems(word, _LONGEST_WORD) for word in text.split())
    latex = " ".join(r"\allowbreak{}".join(map(escape_latex, pieces)) for pieces in words)
    return re.sub(r"\bp (=|\$<\$) ", r"p~\1~", _MINUS.sub("$-$", latex))


def _set_heading(text: str, *label_parts: str) -> str:
    label = re.sub(r"[^\w:.-]+", "_", ":".join(filter(None, label_parts)), flags=re.A)
    return f"\\caption{{{_set_caption(text)}}}\n\\label{{{label}}}"


def _set_float(plan: _Plan, heading: str, bodies: Sequence[tuple[Arrangement, list[Block]]]) -> str:
    """Write a float that tries each body in each size until one fits, or else lets LaTeX warn."""
    kind, places = ("table*", "tp") if plan.spans_columns else ("table", "htbp")
    lines = [rf"\begin{{{kind}}}[{places}]", r"\centering\frenchspacing", heading, r"\medskip"]
    lines.append(r"\def\arraystretch{1.1}")
    for number, (arrangement, blocks) in enumerate(bodies):
        lines.append(rf"\def\tablebody{{{arrangement.tabular(blocks)}}}")
        height = _measure_height(arrangement, blocks)
        sizes = [size for size in _SIZES if size[2] == 1 or size[2] * height <= plan.room]
        for attempt, (size, padding, _) in enumerate(sizes):
            box = rf"\sbox0{{{size}\tabcolsep={padding}pt\tablebody}}"
            lines.append(rf"\ifdim\wd0>\linewidth{box}\fi" if number or attempt else box)
    return "\n".join([*lines, r"\usebox0", rf"\end{{{kind}}}", ""])


def typeset_table(table: Table, prefix: str = "") -> Latex:
    plan = min(
        map(_plan_table, filter(None, [table, table.transposed])), key=lambda plan: plan.cost
    )
    arrangement, roomy = plan.arrangement, _arrange_roomily(plan)
    table, (first, *others) = arrangement.table, _fill_pages(arrangement, plan.room)
    heading = _set_heading(table.full_caption(), "tab", prefix, table.name)
    bodies = [(arrangement, first)]
    if roomy and not others:
        bodies.insert(0, (roomy, roomy.blocks))
    continued = r"\addtocounter{table}{-1}\caption{Continued.}"
    floats = [
        _set_float(plan, heading, bodies),
        *(_set_float(plan, continued, [(arrangement, page)]) for page in others),
    ]
    whole = arrangement
    if len(arrangement.parts) > 1:
        whole = roomy or Arrangement(table, [set_columns(table, _STYLES[plan.style_number], _LINE)])
    return Latex("\n".join(floats), whole.tabular(whole.blocks) + "\n", arrangement.width <= _LINE)


def typeset_figure(name: str, caption: str, inches: float, prefix: str = "") -> str:
    """Write a float that finds NAME.pdf beside itself, and shrinks it only to fit the line."""
    kind, places = ("figure*", "tp") if inches > _WIDEST_COLUMN_INCHES else ("figure", "htbp")
    width = rf"\ifdim{inches:g}in>\linewidth\linewidth\else{inches:g}in\fi"
    folder = r"\ifx\CurrentFilePath\empty\else\CurrentFilePath/\fi"
    lines = [
        rf"\begin{{{kind}}}[{places}]",
        r"\centering\frenchspacing",
        rf"\includegraphics[width={width}]{{{folder} {name}.pdf}}",
        _set_heading(caption, "fig", prefix, name),
        rf"\end{{{kind}}}",
    ]
    return "\n".join([*lines, ""])
