import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ornc_bench.report.figures.scores import draw_scores
from ornc_bench.report.files import save_table
from ornc_bench.report.latex import typeset_table
from ornc_bench.report.render import make_tables
from ornc_bench.report.tables.scores import make_score_tables
from ornc_bench.runs.results.grid import make_grids

SHAPES = [(1, 1), (1, 15), (4, 11), (8, 3), (17, 12), (40, 1), (40, 15)]


def assert_inside_the_margins(article):
    assert "Overfull" not in article.log
    assert "Float too large" not in article.log
    assert min(word.xMin for word in article.words) >= article.left - 0.5
    assert max(word.xMax for word in article.words) <= article.right + 0.5
    assert max(word.yMax for word in article.words) <= 680  # the text block of a letter page


@pytest.mark.slow
def test_every_table_fits_an_article_of_one_or_two_columns(made_up, typeset):
    tables = []
    for shape in SHAPES:
        results = made_up(shape, control="Ordinal boosting" if shape[1] % 2 else None)
        by_metric = [make_grids(results), make_grids(results, "error_rate")]
        tables += [typeset_table(table, str(shape)) for table in make_tables(by_metric, ())[0]]
    assert all(table.fits for table in tables)
    source = "".join(table.floats for table in tables)
    assert not re.search(r"\\(tiny|makebox|resizebox|scalebox)", source)
    for options in ("", "twocolumn"):
        assert_inside_the_margins(typeset([table.floats for table in tables], options))


def test_a_table_in_parts_loses_no_number(made_up, typeset):
    (grid,) = make_grids(made_up((40, 15)))
    floats = typeset_table(make_score_tables(grid)[0]).floats
    words = [word.text for word in typeset([floats], "twocolumn").words]
    found = re.findall(r"\d\.\d{3}", " ".join(words))
    assert sorted(found) == sorted(f"{entry.mean:.3f}" for entry in grid.entries.values())
    assert words.count("Table") == words.count("1:") > 1


def test_a_small_table_stays_in_its_column_with_a_label_and_a_bare_tabular(made_up, typeset):
    (table,) = make_score_tables(make_grids(made_up((3, 2)))[0])
    save_table(table, Path(), "my paper")
    floats, bare = Path("table.tex").read_text(), Path("table_tabular.tex").read_text()
    assert "table*" not in floats
    assert r"\label{tab:my_paper:table}" in floats
    assert "Mean rank &" in bare
    assert bare.startswith(r"\begin{tabular}")
    assert bare.endswith("\\end{tabular}\n")
    article = typeset([floats, rf"\noindent{bare}"], "twocolumn")
    middle = (article.left + article.right) / 2
    assert max(word.xMax for word in article.words if word.page == 0) < middle


def test_long_and_odd_names_wrap(made_up, typeset):
    labels = ["W" * 60, "a very long name " * 6, "\U0001f600\u1ec7" * 5, "[x] 100% $&_#"]
    results = made_up((3, 4), labels, [f"{label} data" for label in labels[:3]], note="x" * 200)
    tables = [typeset_table(table) for table in make_tables([make_grids(results)], ())[0]]
    assert all(table.fits for table in tables)
    assert_inside_the_margins(typeset([table.floats for table in tables], "twocolumn"))


def test_only_a_latex_label_is_latex(run, typeset):
    words = "dataset=machine_cpu", "kernel=linear", "protocol.trials=2", "method.label=tau $x$"
    run("method=kdlor", "method.ridge=1,2", r"method.latex_label=$\tau$-LDA", *words)
    source = Path("out/table.tex").read_text()
    assert r"$\tau$-LDA (ridge=1)" in source
    assert r"tau \$x\$ (ridge=1)" in Path("out/table.md").read_text()
    assert "τ" in "".join(word.text for word in typeset([source]).words)


def test_a_table_that_cannot_fit_says_so(made_up, typeset):
    (table,) = make_score_tables(make_grids(made_up(np.ones((1, 1, 2))))[0])
    header = [table.header[0], replace(table.header[1], latex="W" * 80)]
    (notice,) = save_table(replace(table, header=header, transposed=None), Path())
    assert "table.tex is wider than a page" in notice
    assert "Overfull" in typeset([Path("table.tex").read_text()]).log


def test_every_published_table_fits(checkout, typeset):
    paths = sorted((checkout / "results").glob("*/*.tex"))
    tables = [path.read_text() for path in paths if not path.stem.endswith(("_tabular", "_figure"))]
    assert len(tables) > 20
    for options in ("", "twocolumn"):
        assert_inside_the_margins(typeset(tables, options))


@pytest.mark.parametrize(("size", "folder"), [(3.2, "."), (3.5, "in/here"), (9, "out")])
def test_a_figure_is_input_from_any_folder_and_fits(made_up, typeset, size, folder):
    (drawing,) = draw_scores(make_grids(made_up((1, 2), figure_size=size))[0])
    Path(folder).mkdir(parents=True, exist_ok=True)
    drawing.save(Path(folder))
    article = typeset([rf"\input{{{Path(folder, 'scores_figure')}}}"], "twocolumn", ",graphicx")
    assert_inside_the_margins(article)
    assert {"QP-OrNCP", "Figure", "mean"} <= {word.text for word in article.words}
