"""Names in any script stay as they are, and do not run into each other."""

import subprocess
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager

import ornc_bench
from ornc_bench.report.figures import fonts
from ornc_bench.report.figures.column_axis import lay_out_levels
from ornc_bench.report.figures.drawing import make_panels, use_figure_style
from ornc_bench.tables.columns import Column


def analyse(names):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(80, len(names))), columns=names)
    frame["y"] = np.digitize(frame.sum(axis=1) + rng.logistic(size=80), [-1, 1])
    with pytest.warns(UserWarning, match="pdflatex lacks") as caught:
        ornc_bench.infer(f"y ~ {' + '.join(names)}", "out=a", data=frame)
    return [str(each.message) for each in caught]


@pytest.fixture(autouse=True)
def fresh_choice():
    fonts._choose_families.cache_clear()


@pytest.mark.draws
def test_chinese_and_hebrew_reach_the_latex_and_the_figures(needs):
    needs("pdftotext")
    if fonts._choose_families(frozenset("年龄"))[1]:
        pytest.skip("needs a font with Chinese letters")
    (notice,) = analyse(["年龄", "גיל"])
    assert "lualatex" in notice
    assert all(name in Path("a/coefficients.tex").read_text("utf-8") for name in ("年龄", "גיל"))
    listed = subprocess.run(["pdffonts", "a/forest.pdf"], capture_output=True, text=True).stdout
    assert len(listed.splitlines()) > 3  # two lines of headings, our own font and another
    assert "LastResort" not in listed


@pytest.mark.names_figures
def test_one_line_says_that_no_font_has_the_letters(monkeypatch):
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    assert sum("No installed font has 年 龄" in text for text in analyse(["年龄"])) == 1


@pytest.mark.parametrize("n_panels", [1, 2, 3])
@pytest.mark.parametrize("name", ["{}", "Level {}", "WWW {}", "A rather long name {}"])
@pytest.mark.parametrize("n_levels", [3, 6, 9, 12])
def test_the_names_of_levels_do_not_overprint(n_panels, name, n_levels):
    with use_figure_style():
        figure, axes = make_panels(1, n_panels, (min(1.4 + 2.6 * n_panels, 6.5) - 1, 2.4))
        for ax in axes.flat:
            lay_out_levels(
                ax, Column("x", "category", "feature"), [*map(name.format, range(n_levels))]
            )
            ax.set_xlim(-0.5, n_levels - 0.5)
        figure.draw_without_rendering()
    labels = ax.get_xticklabels()
    if angle := np.radians(labels[0].get_rotation()):
        step = np.diff(ax.transData.transform([(0, 0), (1, 0)])[:, 0])[0] * 72 / figure.dpi
        assert step * np.sin(angle) > labels[0].get_fontsize()
    else:
        boxes = [label.get_window_extent() for label in labels]
        assert all(left.x1 < right.x0 for left, right in pairwise(boxes))
