"""Arrange a table's columns so that they fit a line, and write them as a tabular."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from ornc_bench.report.forms.columns import GAP, Column, Style, set_columns, set_words
from ornc_bench.report.forms.widths import wrapped
from ornc_bench.report.table import Table
from ornc_bench.report.text import latex_text

Part = Sequence[Column]  # the names, and some of the other columns
Block = tuple[Part, range]  # a part, and some of its rows


@dataclass(frozen=True)
class Arrangement:
    """The parts stand one below another, in one tabular."""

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
            lines += [*self._group_lines(part), *_rows([c.heading for c in part], at_bottom=True)]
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
        cells = [
            [rf"\multicolumn{{{span}}}{{c@{{}}}}{{{line}}}" for line in [""] * (depth - len(t)) + t]
            for span, t in zip(spans, titles, strict=True)
        ]
        return [*_rows(cells), rules]

    def _body_lines(self, part: Part, rows: range) -> Iterator[str]:
        start = 0
        for section in self.table.sections:
            own = range(max(start, rows.start), min(start + len(section.rows), rows.stop))
            start += len(section.rows)
            if not own:
                continue
            yield r"\midrule"
            for line in wrapped(section.title, self.width) if section.title else ():
                title = rf"\itshape {latex_text(line)}"
                yield rf"\multicolumn{{{len(part)}}}{{@{{}}l@{{}}}}{{{title}}} \\"
            for row in own:
                yield from _rows([column.cells[row] for column in part])


def _rows(cells: Sequence[Sequence[str]], *, at_bottom: bool = False) -> list[str]:
    """A cell of several lines takes several rows, since tabular's own columns do not wrap."""
    depth = max(map(len, cells))
    if at_bottom:
        cells = [[*[""] * (depth - len(lines)), *lines] for lines in cells]
    return [" & ".join(row) + r" \\" for row in zip_longest(*cells, fillvalue="")]


def arranged(table: Table, style: Style, line: float) -> Arrangement:
    """In the fewest parts of equal size that fit `line`, or else in the narrowest."""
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
