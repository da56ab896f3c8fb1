r"""Set a table or a figure as LaTeX floats that fit the page. A table needs booktabs alone.

`render.save_table` and `Drawing.save` write what this module returns. One of the arrangements of
`tabular.py` is chosen from estimated widths, and cut into pages if it is too long. LaTeX then
measures it, and takes the largest type that fits, down to \scriptsize.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ornc_bench.report.table import Table
from ornc_bench.report.tabular import MINUS, Arrangement, Block, Style, arrange, set_columns
from ornc_bench.report.text import escape_latex, wrap_to_ems

# Widths of a line, in ems of \scriptsize. The first three are those of the class article.
_COLUMN = 26.5  # one column of a two-column page
_LINE = 41.5  # a one-column page
_TWO_COLUMNS = 58.0  # both columns of a two-column page
_WIDEST_PAGE = 65.0  # both columns of a journal with narrow margins
_WIDEST_COLUMN_INCHES = 3.6  # a wider figure spans both columns
# Heights, in rows of \scriptsize.
_PAGE_LINES = 51  # a page
_CAPTION_LINE = 1.4  # one line of a caption
_RULE = 0.5  # a horizontal rule
_LONGEST_WORD = 10.0  # ems; a caption's word that is wider may break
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
    """A table's LaTeX source, in the two forms that are saved."""

    floats: str  # with the caption; one float for each page
    tabular: str  # the whole table, with no caption and no size
    fits: bool  # its estimated width fits a one-column page


@dataclass(frozen=True)
class _Plan:
    """One way to set a table: its columns' arrangement, their style, and the kind of float."""

    arrangement: Arrangement
    style_number: int  # its index in _STYLES
    spans_columns: bool  # it is a table*, across both columns of a two-column page

    @property
    def room(self) -> float:
        """The height left for rows on a page that also holds the caption."""
        caption = wrap_to_ems(
            self.arrangement.table.full_caption(), 32 if self.spans_columns else 19
        )
        return max(_PAGE_LINES - _CAPTION_LINE * len(caption), _PAGE_LINES / 3)

    @property
    def cost(self) -> tuple[bool, int, bool, int]:
        """A key by which the best plan sorts first.

        In order of importance: it fits the line, has few parts, stays in one column of a two-column
        page, and has a style that comes early in `_STYLES`.
        """
        too_wide = self.arrangement.width > _LINE
        return too_wide, len(self.arrangement.parts), self.spans_columns, self.style_number


def _plan_table(table: Table) -> _Plan:
    """Arrange the table in each style, and return the plan with the lowest cost."""
    plans = []
    for number, style in enumerate(_STYLES):
        found = arrange(table, style, _LINE)
        if len(found.parts) == 1 or not style.short:  # digits are given up only to stay whole
            in_column = found.width <= _COLUMN and len(found.parts) == 1 and not style.subscripts
            plans.append(_Plan(found, number, spans_columns=not in_column))
    return min(plans, key=lambda plan: plan.cost)


def _arrange_for_two_columns(plan: _Plan) -> Arrangement | None:
    """Find a better arrangement for a line that spans two columns, or return None.

    The plan assumes the line of a one-column page, and a two-column page has a wider one. A better
    arrangement has an earlier style, or is in one part where the plan has several. LaTeX tries it
    first.
    """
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
    r"""Estimate how high these blocks are in a tabular, in rows of \scriptsize."""
    return sum(1 if line.endswith(r"\\") else _RULE for line in arrangement.lines(blocks))


def _cut_into_blocks(arrangement: Arrangement, room: float) -> Iterator[Block]:
    """Yield the parts as blocks, with one that is higher than `room` cut into even runs of rows."""
    for part, rows in arrangement.blocks:
        fewest = math.ceil(_measure_height(arrangement, [(part, rows)]) / room)
        for size in range(math.ceil(len(rows) / fewest), 0, -1):
            even = math.ceil(len(rows) / math.ceil(len(rows) / size))
            blocks = [(part, rows[at : at + even]) for at in range(0, len(rows), even)]
            if size == 1 or all(_measure_height(arrangement, [block]) <= room for block in blocks):
                yield from blocks
                break


def _fill_pages(arrangement: Arrangement, room: float) -> list[list[Block]]:
    """Share the table out over pages with `room` rows each, and list each page's blocks."""
    pages: list[list[Block]] = [[]]
    for block in _cut_into_blocks(arrangement, room):
        if pages[-1] and _measure_height(arrangement, [*pages[-1], block]) > room:
            pages.append([])
        pages[-1].append(block)
    return pages


def _set_caption(text: str) -> str:
    """Escape a caption for LaTeX, and mark where its lines may break.

    A very long word may break inside, and "p = 0.01" may not. Negative numbers get a true minus
    sign.
    """
    words = (wrap_to_ems(word, _LONGEST_WORD) for word in text.split())
    latex = " ".join(r"\allowbreak{}".join(map(escape_latex, pieces)) for pieces in words)
    return re.sub(r"\bp (=|\$<\$) ", r"p~\1~", MINUS.sub("$-$", latex))


def _set_heading(text: str, *label_parts: str) -> str:
    r"""Write a float's \caption and \label. The label joins the non-empty parts with colons."""
    label = re.sub(r"[^\w:.-]+", "_", ":".join(filter(None, label_parts)), flags=re.A)
    return f"\\caption{{{_set_caption(text)}}}\n\\label{{{label}}}"


def _set_float(plan: _Plan, heading: str, bodies: Sequence[tuple[Arrangement, list[Block]]]) -> str:
    r"""Write a float that tries each body in each size until one fits, or else lets LaTeX warn.

    A body is an arrangement with the blocks to show of it, and the preferred body comes first. A
    size above \scriptsize is tried only if the rows would still fit the page's height.
    """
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
    """Set a table in LaTeX, both as floats that fit the page and as a bare tabular.

    The transposed table is taken if there is one and it fits better. A table that is longer than a
    page continues in further floats. The label is ``tab:PREFIX:NAME``, or ``tab:NAME`` with no
    prefix.
    """
    plan = min(
        map(_plan_table, filter(None, [table, table.transposed])), key=lambda plan: plan.cost
    )
    arrangement, roomy = plan.arrangement, _arrange_for_two_columns(plan)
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
    """Write a float that finds NAME.pdf beside itself, and shrinks it only to fit the line.

    `inches` is the figure's width. The label is ``fig:PREFIX:NAME``, or ``fig:NAME`` with no
    prefix.
    """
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
