"""Draw the papers' figures, which an experiment asks for by name.

Before a run, `execution.py` asks `find_figure` what the trials must keep: a recorder's arrays (see
`recorders.py`) or the data's images. Afterwards it has the report call `draw_figure`. A `_draw_*`
function yields nothing if the run lacks what it needs.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from matplotlib.colors import ListedColormap

from ornc_bench.common.arrays import Array, class_means
from ornc_bench.common.errors import unknown
from ornc_bench.learning.metrics import share_within
from ornc_bench.papers.recorders import CONVERGENCE, DIRECTION, PLANE
from ornc_bench.report.caption import note_kernels
from ornc_bench.report.figures.drawing import (
    Drawing,
    add_legend_below,
    flow_panels,
    group_cases_by_data,
    make_panels,
    name_panel,
    set_title,
    style_series,
)
from ornc_bench.report.table import Omission
from ornc_bench.runs.results.grid import Entry, Grid
from ornc_bench.runs.results.run_data import RunData
from ornc_bench.runs.trial import Recorder

_PROBES = 8  # the most test faces in the figure "corrected"
_MAX_TOLERANCE = 10  # the largest error, in ranks, in the figure "cumulative"
_PER_CLASS = 6  # the most images of one class in the figure "samples"


def _find_records(
    grid: Grid, key: str
) -> Iterator[tuple[str, str, Entry, list[Mapping[str, Array]]]]:
    """Yield the data set's label, the method's label, the entry and its records that hold `key`.

    A record is the arrays that one trial kept. Entries with no such record are skipped.
    """
    for (case, label), entry in grid.entries.items():
        records = [
            found for i in entry.trials["id"] if key in (found := grid.results.records.get(i, {}))
        ]
        if records:
            yield case.dataset_label, label, entry, records


def _show_tiles(ax: Any, tiles: list[list[Array]]) -> tuple[int, int]:
    """Show rows of grey images as one picture. Return a tile's height and width with its border."""
    padded = [[np.pad(tile, 1, constant_values=255) for tile in row] for row in tiles]
    ax.imshow(np.block(padded), cmap="gray", vmin=0, vmax=255, interpolation="nearest")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    height, width = padded[0][0].shape
    return height, width


def _draw_convergence(grid: Grid) -> Iterator[Drawing]:
    """Draw Ma et al.'s Figure 2: the rank-1 rate and the true class's mean rank by gradient step.

    Each data set gets four panels: both measures, on the training rows and on the test rows.
    """
    found = list(_find_records(grid, "rank1_test"))
    datasets = list(dict.fromkeys(dataset for dataset, *_ in found))
    if not found:
        return
    quantities = [
        (measure, side) for measure in ("rank1", "mean_rank") for side in ("training", "test")
    ]
    width = grid.results.presentation.figure_width
    narrowest = width / (4 if width >= 6 else 2)
    figure, axes = flow_panels(4 * len(datasets), width, narrowest, 0.8)
    for dataset, label, _, records in found:
        for ax, (measure, side) in zip(
            axes[4 * datasets.index(dataset) :], quantities, strict=False
        ):
            curve = np.mean([record[f"{measure}_{side}"] for record in records], axis=0)
            ax.plot(
                curve,
                markevery=max(1, len(curve) // 8),
                label=label,
                **style_series(grid.labels.index(label)),
            )
            # The descent starts from equal weights, which is the method before re-weighting.
            ax.axhline(curve[0], label="LDA (equal weights)", **style_series(0, baseline=True))
            set_title(ax, f"{dataset}, {side}")
            ax.set_ylabel("Rank-1 rate (%)" if measure == "rank1" else "Mean rank")
            if ax.get_subplotspec().is_last_row():
                ax.set_xlabel("Iterations")
            ax.ticklabel_format(useOffset=False)
            if not np.ptp(curve):  # no axis should run past 100 % or below rank 1
                ax.set_yticks(curve[:1])
    add_legend_below(figure, axes)
    text = "The best gradient step so far, averaged over the trials."
    yield Drawing("convergence", f"{text} {grid.results.presentation.note}", figure)


def _find_corrections(results: RunData, name: str, trials: Any) -> Iterator[list[Array]]:
    """Yield three images for each test face (probe) that LDA gets wrong and RW-LDA gets right.

    They are the probe, and an image outside the test rows of each person that LDA and RW-LDA chose.
    A probe comes only once. `name` is the data set's, and `trials` pairs the ids of LDA's trials
    (`id_x`) with those of RW-LDA's (`id_y`).
    """
    rows, labels, images = (results.images[name][part] for part in ("rows", "labels", "images"))
    seen = set()
    for lda, rw_lda in zip(trials["id_x"], trials["id_y"], strict=True):
        before, after = results.predictions[lda], results.predictions[rw_lda]
        probes, true, wrong = before.rows, before.true, before.predicted
        known = ~np.isin(rows, probes)
        for i in np.flatnonzero((wrong != true) & (after.predicted == true)):
            matches = [images[known & (labels == person)] for person in (wrong[i], true[i])]
            if probes[i] not in seen and all(map(len, matches)):
                seen.add(probes[i])
                yield [images[rows == probes[i]][0], *(match[0] for match in matches)]


def _draw_corrected(grid: Grid) -> Iterator[Drawing]:
    """Draw Ma et al.'s Figure 3 for each data set: test faces that re-weighting corrects.

    The figure is private, since it shows the data set's images.
    """
    results, ran = grid.results, grid.trials[grid.trials["status"] == "ok"]
    keys = ["dataset", "condition", "train_size", "test_set", "trial"]
    pairs = ran[ran["method"] == "lda"].merge(ran[ran["method"] == "rw_lda"], on=keys)
    for name, trials in pairs.groupby("dataset"):
        if name not in results.images or not results.predictions:
            continue
        if columns := list(islice(_find_corrections(results, name, trials), _PROBES)):
            width = results.presentation.figure_width
            figure, axes = make_panels(1, 1, (width, 0.2 + 3.7 * (width - 0.7) / _PROBES))
            height, _ = _show_tiles(axes[0, 0], [list(row) for row in zip(*columns, strict=True)])
            names = ["Probe", "LDA's\nmatch", "RW-LDA's\nmatch"]
            axes[0, 0].set_yticks(height * np.array([0.5, 1.5, 2.5]), names)
            axes[0, 0].set_xticks([])
            text = "The first probes that re-weighting corrects."
            yield Drawing(f"corrected_{name}", text, figure, private=True)


def _draw_cumulative(grid: Grid) -> Iterator[Drawing]:
    """Draw each data set's cumulative scores: the share of test rows within 0 to 10 ranks.

    Each kernel gets a panel, at the largest training size.
    """
    if not grid.results.predictions:
        return
    tolerances, width = range(_MAX_TOLERANCE + 1), grid.results.presentation.figure_width
    for (name, title), by_kernel in group_cases_by_data(grid).items():
        figure, axes = flow_panels(len(by_kernel), width, sharey=True)
        for ax, (kernel, cases) in zip(axes, by_kernel.items(), strict=True):
            case = max(cases, key=lambda case: float(case.train_size or 0))
            for label, entry in grid.complete_entries(case).items():
                answers = [grid.results.predictions[each] for each in entry.trials["id"]]
                trials = [(a.true_ranks.astype(int), a.predicted_ranks, a.weights) for a in answers]
                curves = np.array([[share_within(t, *each) for t in tolerances] for each in trials])
                spread = curves.std(axis=0, ddof=1) if len(curves) > 1 else None
                style = style_series(grid.labels.index(label), baseline=entry.cell.baseline)
                ax.errorbar(
                    tolerances, curves.mean(axis=0), spread, elinewidth=0.5, label=label, **style
                )
            set_title(ax, name_panel(grid.title(case), kernel))
            ax.set(xlabel="Error allowed, in ranks", ylabel="Cumulative score (%)")
            ax.grid(alpha=0.25)
        add_legend_below(figure, axes)
        text = (
            f"{title}: the share of test rows within each error. Bars are one standard deviation."
        )
        yield Drawing(f"cumulative_{name}", text + note_kernels(grid), figure)


def _draw_directions(grid: Grid) -> Iterator[Drawing]:
    """Draw Tian and Chen's Figure 3: the points of a plane, and each method's direction."""
    found = {
        label: (entry, records[0]) for _, label, entry, records in _find_records(grid, "direction")
    }
    if not found:
        return
    figure, (ax,) = flow_panels(1, grid.results.presentation.figure_width, aspect=0.85)
    _, first = next(iter(found.values()))
    points, classes = first["points"], first["classes"]
    is_train = np.isin(np.arange(len(points)), first["train"])
    for k in np.unique(classes):
        style = style_series(int(k))
        for rows, face, label in (
            (is_train, style["color"], f"Class {k + 1}"),
            (~is_train, "none", None),
        ):
            ax.scatter(
                *points[rows & (classes == k)].T,
                12,
                marker=style["marker"],
                facecolors=face,
                edgecolors=style["color"],
                label=label,
            )
    centre, radius = points.mean(axis=0), np.ptp(points, axis=0).max() / 2
    for place, (label, (entry, record)) in enumerate(found.items()):
        ends = centre + np.outer(
            [-radius, radius], record["direction"] / np.linalg.norm(record["direction"])
        )
        dashes = style_series(len(found) - 1 - place)["linestyle"]
        text = f"{label} (test {entry.scores.iloc[0]:.2f})"
        ax.plot(*ends.T, color="0.1", linestyle=dashes, linewidth=1.2, label=text)
    ax.set(aspect="equal", xlabel="First feature", ylabel="Second feature")
    add_legend_below(figure, [ax])
    text = "The first draw and the learned directions. Hollow marks are test points."
    yield Drawing("directions", text, figure)


def _find_nearest(points: Array, means: Array, alphas: Array) -> Array:
    """Return the index of each point's nearest class mean, with the axes scaled by `alphas`."""
    return np.asarray((((points[..., None, :] - means) * alphas) ** 2).sum(axis=-1).argmin(axis=-1))


def _draw_regions(grid: Grid) -> Iterator[Drawing]:
    """Draw Ma et al.'s Figure 1: decision regions before and after re-weighting.

    Its panels show LDA, LDA with its first axis scaled by 0.2, and RW-LDA. Only the first entry
    that recorded a plane is drawn.
    """
    for _, label, _, (record, *_) in _find_records(grid, "weights"):
        points, classes, train = record["points"], record["classes"], record["train"]
        means = class_means(points[train], classes[train])
        is_test = ~np.isin(np.arange(len(points)), train)
        across, up = np.meshgrid(*np.linspace(points.min(axis=0), points.max(axis=0), 400).T)
        weightings = {
            "LDA": np.ones(2),
            "LDA, rescaled": np.array([0.2, 1]),
            "RW-LDA": np.sqrt(record["weights"]),
        }
        width = grid.results.presentation.figure_width
        figure, axes = flow_panels(3, width, 2, 0.6 if width < 4 else 1, sharex=True, sharey=True)
        greys = ListedColormap([str(shade) for shade in np.linspace(1, 0.82, len(means))])
        for ax, (name, alphas) in zip(axes, weightings.items(), strict=True):
            winners = _find_nearest(np.dstack([across, up]), means, alphas)
            ax.pcolormesh(across, up, winners, cmap=greys, rasterized=True)
            for k in range(len(means)):
                style = style_series(k)
                ax.scatter(
                    *points[train][classes[train] == k].T,
                    8,
                    color=style["color"],
                    marker=style["marker"],
                    linewidths=0,
                    label=f"Class {k + 1}",
                )
            ax.scatter(*means.T, 45, color="k", marker="+")
            error = 100 * np.mean(_find_nearest(points[is_test], means, alphas) != classes[is_test])
            title = f"{name}\nalpha = ({alphas[0]:.2f}, {alphas[1]:.2f}), error {error:.2f}%"
            ax.set(title=title, xlabel="First LDA axis", ylabel="Second LDA axis")
            ax.label_outer()
        add_legend_below(figure, axes)
        text = f"Decision regions, training points and test error of the first draw ({label})."
        yield Drawing("regions", text, figure)
        return


def _draw_samples(grid: Grid) -> Iterator[Drawing]:
    """Draw Tian and Chen's Figures 4 and 7: a few images of each class, for each data set.

    The figures are private, since they show the data set's images.
    """
    for name, title in grid.trials[["dataset", "dataset_label"]].drop_duplicates().to_numpy():
        if name not in grid.results.images:
            continue
        images, labels = (grid.results.images[name][part] for part in ("images", "labels"))
        classes, counts = np.unique(labels, return_counts=True)
        depth = min(_PER_CLASS, counts.min())
        inches = grid.results.presentation.figure_width
        figure, axes = make_panels(1, 1, (inches, 0.5 + inches * depth / len(classes)))
        _, width = _show_tiles(
            axes[0, 0], [[images[labels == k][i] for k in classes] for i in range(depth)]
        )
        axes[0, 0].set(title=title, yticks=[])
        named = np.arange(0, len(classes), math.ceil(0.18 * len(classes) / inches))
        axes[0, 0].set_xticks(width * (named + 0.5) - 0.5, classes[named])
        yield Drawing(f"samples_{name}", f"Examples from {title}, by class.", figure, private=True)


@dataclass(frozen=True)
class PaperFigure:
    """How to draw a figure, and what the run must keep for it."""

    draw: Callable[[Grid], Iterator[Drawing]]
    needs: str  # why it may draw nothing
    recorder: Recorder | None = None
    shows_images: bool = False


_FIGURES = {
    "convergence": PaperFigure(
        _draw_convergence, "a re-weighted method with method.solver=gradient", CONVERGENCE
    ),
    "corrected": PaperFigure(
        _draw_corrected, "a face image that lda gets wrong and rw_lda gets right", shows_images=True
    ),
    "cumulative": PaperFigure(_draw_cumulative, "the predictions of a finished trial"),
    "directions": PaperFigure(
        _draw_directions, "a linear method on a data set with two features", DIRECTION
    ),
    "regions": PaperFigure(_draw_regions, "a re-weighted method that keeps two axes", PLANE),
    "samples": PaperFigure(
        _draw_samples,
        "the images of a data set, which are in the run's folder private",
        shows_images=True,
    ),
}


def find_figure(name: str) -> PaperFigure:
    """Return the papers' figure of this name, or raise an `InputError` if there is none."""
    if name not in _FIGURES:
        raise unknown("figure", name, _FIGURES)
    return _FIGURES[name]


def draw_figure(name: str, grid: Grid) -> Iterator[Drawing | Omission]:
    """Yield the drawings of the named figure, or an `Omission` that says what it needs."""
    figure = find_figure(name)
    yield from (drawings := list(figure.draw(grid)))
    if not drawings:
        yield Omission(f"There is no figure {name}: it needs {figure.needs}.")
