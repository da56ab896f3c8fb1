"""A table's four files."""

from pathlib import Path

from ornc_bench.report.forms.latex import latex
from ornc_bench.report.forms.plain import markdown
from ornc_bench.report.table import Table
from ornc_bench.results.csv_text import csv_text

ENDINGS = (".csv", ".md", ".tex", "_tabular.tex")


def save_table(table: Table, folder: Path, latex_prefix: str = "") -> list[str]:
    """Returns a notice if the LaTeX cannot fit the line."""
    typeset = latex(table, latex_prefix)
    texts = csv_text(table.frame), markdown(table), typeset.floats, typeset.tabular
    for ending, text in zip(ENDINGS, texts, strict=True):
        (folder / f"{table.name}{ending}").write_bytes(text.encode())
    if typeset.fits:
        return []
    return [f"{table.name}.tex is wider than a page, even in parts. Shorten its labels."]
