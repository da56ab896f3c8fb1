"""What every kind of report needs to write its files: a table's four, and a page's parts.

The reports of runs, models and analyses share it. It imports nothing that only one of them needs,
so that `infer` starts without scikit-learn.
"""

import base64
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from ornc_bench.report.latex import typeset_table
from ornc_bench.report.table import SavedFigure, Table, format_as_markdown
from ornc_bench.report.text import list_unicode_notices
from ornc_bench.runs.results.csv_text import format_csv

ENDINGS = (".csv", ".md", ".tex", "_tabular.tex")  # of the four files of each table


def save_table(table: Table, folder: Path, latex_prefix: str = "") -> list[str]:
    """Write a table's four files into `folder`, and return any notices about its LaTeX.

    A notice says that the table is wider than a page, or has letters that pdflatex lacks.
    """
    typeset = typeset_table(table, latex_prefix)
    texts = format_csv(table.frame), format_as_markdown(table), typeset.floats, typeset.tabular
    for ending, text in zip(ENDINGS, texts, strict=True):
        (folder / f"{table.name}{ending}").write_bytes(text.encode())
    too_wide = f"{table.name}.tex is wider than a page, even in parts. Shorten its labels."
    return [*list_unicode_notices(typeset.floats), *([] if typeset.fits else [too_wide])]


@cache
def load_templates() -> Environment:
    """Return the Jinja environment of the HTML templates in `report/`, with escaping on."""
    loader = FileSystemLoader(Path(__file__).parent)
    return Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)


def embed_picture(figure: SavedFigure, folder: Path) -> tuple[str, str, float, str]:
    """Return a saved figure's caption, its PNG in base64, its width in inches and its name."""
    png = base64.b64encode((folder / f"{figure.name}.png").read_bytes()).decode()
    return figure.caption, png, figure.width, figure.name
