"""A table, and its forms for the terminal, Markdown, LaTeX and CSV."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ornc_bench.report.text import latex_text, markdown_text
from ornc_bench.results.csv_text import csv_text

_LONG_TABLE_ROWS = 32  # a float cannot break across pages, so a longer table is set in parts


@dataclass(frozen=True)
class Value:
    text: str
    bold: bool = False


@dataclass(frozen=True)
class Section:
    title: str
    rows: Sequence[Sequence[Value]]


@dataclass(frozen=True)
class Table:
    name: str
    caption: str
    header: Sequence[str]
    sections: Sequence[Section]
    frame: Any  # the same content with numbers as numbers, for the CSV
    n_names: int = 1  # leading columns that hold names

    def _lines(self, plain: Callable[[str], str], bold: str) -> list[tuple[str, list[list[str]]]]:
        return [
            (
                plain(section.title),
                [[(bold if v.bold else "%s") % plain(v.text) for v in row] for row in section.rows],
            )
            for section in self.sections
        ]

    def terminal(self) -> str:
        sections = self._lines(str, "%s*")
        everything = [self.header, *(row for _, rows in sections for row in rows)]
        widths = [max(map(len, column)) for column in zip(*everything, strict=True)]

        def line(cells: Sequence[str]) -> str:
            return "  ".join(c.ljust(w) for c, w in zip(cells, widths, strict=True)).rstrip()

        lines = [line(self.header), line(["-" * width for width in widths])]
        for title, rows in sections:
            if title:
                lines.append(f"[{title}]")
            lines += map(line, rows)
        return "\n".join([*lines, "", textwrap.fill(self.caption.replace("Bold:", "*:"), 100)])

    def markdown(self) -> str:
        blanks = [""] * (len(self.header) - 1)
        rule = [":--"] * self.n_names + ["--:"] * (len(self.header) - self.n_names)
        lines = [[markdown_text(name) for name in self.header], rule]
        for title, rows in self._lines(markdown_text, "**%s**"):
            if title:
                lines.append([f"*{title}*", *blanks])
            lines += rows
        body = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        return f"{body}\n\n{markdown_text(self.caption)}\n"

    def latex(self) -> str:
        """Needs booktabs alone. The type shrinks as far as the table's width demands."""
        lines: list[str] = []
        for title, rows in self._lines(latex_text, r"{\bfseries\boldmath %s}"):
            if lines:
                lines.append(r"\midrule")
            if title:
                lines.append(rf"\multicolumn{{{len(self.header)}}}{{l}}{{\itshape {title}}} \\")
            lines += [" & ".join(row) + r" \\" for row in rows]
        for loose, tight in ((r"$^\dagger$", r"\rlap{\smash{$^\dagger$}}"), (r" $\pm$ ", r"$\pm$")):
            lines = [line.replace(loose, tight) for line in lines]
        starts = range(0, len(lines), _LONG_TABLE_ROWS)
        return "\n".join(self._float(lines[at : at + _LONG_TABLE_ROWS], at == 0) for at in starts)

    def _float(self, lines: list[str], first: bool) -> str:
        columns = "l" * self.n_names + "r" * (len(self.header) - self.n_names)
        smaller = "".join(
            rf"\ifdim\wd0>\linewidth\sbox0{{{size}\tabcolsep={gap}pt\body}}\fi" + "\n"
            for size, gap in ((r"\footnotesize", 4), (r"\scriptsize", 3), (r"\tiny", 3))
        )
        body = "\n".join(lines)
        return (
            "\\begin{table}[htbp]\n"
            f"\\caption{{{latex_text(self.caption) if first else 'Continued.'}}}\n\\smallskip\n"
            "\\def\\arraystretch{1.15}\n"
            f"\\def\\body{{\\begin{{tabular}}{{{columns}}}\n\\toprule\n"
            f"{' & '.join(map(latex_text, self.header))} \\\\\n\\midrule\n{body}\n"
            "\\bottomrule\n\\end{tabular}}\n"
            f"\\sbox0{{\\small\\body}}\n{smaller}"
            "\\makebox[\\linewidth]{\\usebox0}\n\\end{table}\n"
        )

    def save(self, folder: Path) -> None:
        (folder / f"{self.name}.csv").write_bytes(csv_text(self.frame).encode())
        (folder / f"{self.name}.md").write_text(self.markdown(), encoding="utf-8")
        (folder / f"{self.name}.tex").write_text(self.latex(), encoding="utf-8")


def plain_table(name: str, caption: str, frame: Any, formats: Sequence[str]) -> Table:
    """A table straight from a frame, with a format for each of its last columns."""
    n_names = frame.shape[1] - len(formats)
    specs = [""] * n_names + list(formats)
    rows = [
        [Value(format(v, spec) if v == v else "") for v, spec in zip(row, specs, strict=True)]
        for row in frame.itertuples(index=False)
    ]
    return Table(name, caption, list(frame.columns), [Section("", rows)], frame, n_names)
