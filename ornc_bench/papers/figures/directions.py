"""Tian and Chen's Figure 3: the points of a plane, and each method's direction."""

from collections.abc import Iterator

import numpy as np

from ornc_bench.papers.drawing import recorded
from ornc_bench.papers.recorders import DIRECTION
from ornc_bench.report.figures.layout import flowing_panels, legend_below
from ornc_bench.report.figures.style import Drawing, series_style
from ornc_bench.results.grid import Grid

RECORDER = DIRECTION
NEEDS = "it needs a linear method on a data set with two features"


def draw(grid: Grid) -> Iterator[Drawing]:
    found = {label: (entry, records[0]) for _, label, entry, records in recorded(grid, "direction")}
    if not found:
        return
    figure, (ax,) = flowing_panels(1, grid.results.presentation.figure_width, aspect=0.85)
    _, first = next(iter(found.values()))
    points, classes = first["points"], first["classes"]
    is_train = np.isin(np.arange(len(points)), first["train"])
    for k in np.unique(classes):
        style = series_style(int(k))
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
        dashes = series_style(len(found) - 1 - place)["linestyle"]
        text = f"{label} (test {entry.scores.iloc[0]:.2f})"
        ax.plot(*ends.T, color="0.1", linestyle=dashes, linewidth=1.2, label=text)
    ax.set(aspect="equal", xlabel="First feature", ylabel="Second feature")
    legend_below(figure, [ax])
    text = "The first draw and the learned directions. Hollow marks are test points."
    yield Drawing("directions", text, figure)
