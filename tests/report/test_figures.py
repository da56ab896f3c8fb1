from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from matplotlib import rc_context
from matplotlib.text import Text
from PIL import Image

from ornc_bench import load_results
from ornc_bench.papers.figures import draw_figure
from ornc_bench.report.figures.curves import draw_sweep_curves
from ornc_bench.report.figures.drawing import RC
from ornc_bench.report.figures.heat_maps import draw_heat_maps
from ornc_bench.report.figures.scores import (
    draw_critical_differences,
    draw_scores,
    draw_times,
    find_cliques,
)
from ornc_bench.runs.results.grid import make_grids


@pytest.fixture(autouse=True)
def style():
    with rc_context(RC):
        yield


def written_boxes(figure):
    """Of every text that is drawn. A tick beyond its axis has a label that is not."""
    boxes, draw = {}, Text.draw

    def noting(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text():
            boxes[text] = text.get_window_extent(renderer).padded(-1)

    figure.draw_without_rendering()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Text, "draw", noting)
        figure.draw_without_rendering()
    return boxes


@pytest.mark.parametrize(("shape", "count"), [((1, 2), 2), ((3, 7), 2), ((40, 15), 3)])
def test_at_a_columns_width_no_text_is_cut_tiny_or_covered(made_up, shape, count):
    (grid,) = make_grids(made_up(shape))
    drawings = [*draw_scores(grid), *draw_critical_differences(grid), *draw_times(grid)]
    assert len(drawings) == count
    for figure in (drawing.figure for drawing in drawings):
        assert figure.get_figwidth() == 3.2
        boxes = written_boxes(figure)
        assert len(boxes) > shape[1]
        for text, box in boxes.items():
            assert text.get_fontsize() >= 7
            assert all(figure.bbox.contains(*corner) for corner in box.corners()), text
            assert box.count_overlaps(list(boxes.values())) == 1, text


@pytest.mark.parametrize("n_datasets", [1, 40])
def test_the_baseline_does_not_stretch_the_axis(made_up, n_datasets):
    scores = np.tile([[0.5, 0.52], [0.6, 0.62], [2.5, 2.5]], (n_datasets, 1, 1))
    (drawing,) = draw_scores(make_grids(made_up(scores, ["A", "B", "median"]))[0])
    (ax,) = drawing.figure.axes
    assert np.ptp(ax.get_xlim()) < 0.2
    assert ax.texts[0].get_text() == ("2.500 →" if n_datasets == 1 else "mean 1.990 →")
    assert "off the scale" in drawing.caption


def test_a_figure_that_is_left_out_says_why(made_up):
    (grid,) = make_grids(made_up((5, 51), [f"m{number}" for number in range(51)]))
    for draw in (draw_scores, draw_critical_differences, draw_times):
        (omission,) = draw(grid)
        assert "up to 50 methods" in omission.text


def test_the_bars_of_a_diagram_join_the_longest_runs():
    assert find_cliques(np.array([1, 1.5, 2.2, 2.4, 5]), 1.3) == [(0, 2), (1, 3)]


def test_time_stands_against_the_score(made_up):
    scores = np.tile([[1.0], [3], [9]], (2, 1, 2))
    (drawing,) = draw_times(make_grids(made_up(scores, ["Slower", "Fast", "median"]))[0])
    (ax,) = drawing.figure.axes
    assert [text.get_text() for text in ax.get_legend().texts] == ["Fast", "Slower"]
    assert np.ravel([line.get_xydata() for line in ax.lines[:2]]) == pytest.approx([3.6, 1, 1.6, 3])


@pytest.mark.draws
def test_a_swept_number_gives_a_line_and_a_key_gives_the_size(run, cli):
    words = "dataset=machine_cpu", "kernel=linear", "protocol.trials=2"
    trials = run("method=kdlor", "method.ridge=100,0.01,1", *words, "figure_size=[4,2.5]").trials
    assert Image.open("out/sweep_ridge_machine_cpu.png").size == (800, 500)
    (drawing,) = draw_sweep_curves(make_grids(load_results("out"))[0])
    (ax,) = drawing.figure.axes
    assert [each.get_text() for each in ax.get_xticklabels()] == ["0.01", "1", "100"]
    means = trials.groupby("variant", sort=False)["mae"].mean().to_numpy()
    assert ax.lines[0].get_ydata().tolist() == pytest.approx(means[[1, 2, 0]])
    assert "The figure time is 3.6 inches high" in cli("export", "out", "figure_size=[6,2]").out
    assert {Image.open(path).width for path in Path("out").glob("*.png")} == {1200}


def test_two_swept_numbers_give_a_heat_map_with_readable_axes(run):
    words = "dataset=machine_cpu", "protocol.trials=1", "method.lam=1", "method=or_m2m,median"
    trials = run("method.ridge=1,0.01", "kernel.width=10,0.1,1", *words).trials
    (drawing,) = draw_heat_maps(make_grids(load_results("out"))[0])
    ax = drawing.figure.axes[0]
    assert (ax.get_title(), ax.get_xlabel(), ax.get_ylabel()) == ("OR-M2M", "Ridge", "Kernel width")
    assert [each.get_text() for each in ax.get_yticklabels()] == ["0.1", "1", "10"]
    means = trials.set_index("variant")["mae"]
    expected = [
        [means[f"method.ridge={ridge} kernel.width={width}"] for ridge in (0.01, 1)]
        for width in (0.1, 1, 10)
    ]
    np.testing.assert_allclose(ax.images[0].get_array(), expected)
    column, row = np.add(ax.patches[0].get_xy(), 0.5).astype(int)
    assert expected[row][column] == np.min(expected)
    boxes = written_boxes(drawing.figure)
    assert all(box.count_overlaps(list(boxes.values())) == 1 for box in boxes.values())


def test_one_methods_negative_scores_keep_their_sign(made_up):
    results = made_up(np.ones((40, 1, 2)))
    results.trials["qwk"] = -0.25
    (drawing,) = draw_scores(make_grids(results, "qwk")[0])
    assert set(drawing.figure.axes[0].lines[0].get_xdata()) == {-0.25}


def test_the_cumulative_score_weighs_the_rows(made_up):
    results = made_up(np.ones((1, 1, 1)))
    answers = replace(
        results.predictions[0], predicted_ranks=np.zeros(3, int), weights=np.array([6, 1, 1])
    )
    (drawing,) = draw_figure(
        "cumulative", make_grids(replace(results, predictions={0: answers}))[0]
    )
    assert drawing.figure.axes[0].lines[0].get_ydata()[:3].tolist() == [75, 87.5, 100]
