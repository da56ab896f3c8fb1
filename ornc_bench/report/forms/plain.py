"""A table for the terminal, and in Markdown."""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ornc_bench.report.table import Table, Value
from ornc_bench.report.text import markdown_text

_GAP = "  "
_CAPTION_WIDTH = 100


def _headings(table: Table) -> list[str]:
    pairs = zip_longest(table.groups, table.header, fillvalue="")
    return [", ".join(filter(None, map(str, pair))) for pair in pairs]


def _terminal_value(value: Value) -> str:
    return str(value) + ("*" if value.bold else "~" if value.underlined else "")


def _parts(widths: Sequence[int], n_names: int, room: int) -> Iterator[list[int]]:
    """The columns of each part. Every part begins with the names."""
    names = list(range(n_names))
    part = list(names)
    for column in range(n_names, len(widths)):
        needed = sum(widths[each] + len(_GAP) for each in part) + widths[column]
        if needed > room and part != names:
            yield part
            part = list(names)
        part.append(column)
    yield part


def terminal(table: Table) -> str:
    """In parts if it is wider than the terminal. A pipe or a file gets whole rows."""
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    header = _headings(table)
    sections = [(s.title, [list(map(_terminal_value, r)) for r in s.rows]) for s in table.sections]
    everything = [header, *(row for _, rows in sections for row in rows)]
    widths = [max(map(len, column)) for column in zip(*everything, strict=True)]

    def line(cells: Sequence[str], columns: Sequence[int]) -> str:
        return _GAP.join(cells[each].ljust(widths[each]) for each in columns).rstrip()

    lines = []
    for columns in _parts(widths, table.n_names, room):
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


def _markdown_value(value: Value) -> str:
    mark = "**" if value.bold else "*" if value.underlined else ""
    return f"{mark}{markdown_text(str(value))}{mark}"


def markdown(table: Table) -> str:
    """Markdown cannot underline, so it uses italics."""
    columns = range(len(table.header))
    rule = [":--" if table.is_text(column) else "--:" for column in columns]
    lines = [list(map(markdown_text, _headings(table))), rule]
    for section in table.sections:
        if section.title:
            lines.append([f"*{markdown_text(section.title)}*", *("" for _ in columns[1:])])
        lines += [list(map(_markdown_value, row)) for row in section.rows]
    body = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
    return f"{body}\n\n{markdown_text(table.full_caption(underlined='italic'))}\n"
