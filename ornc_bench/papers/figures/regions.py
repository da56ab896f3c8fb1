"""Ma et al.'s Figure 1: decision regions before and after re-weighting."""

from collections.abc import Iterator

import numpy as np
from matplotlib.colors import ListedColormap

from ornc_bench.common.arrays import Array, class_means
from ornc_bench.papers.drawing import recorded
from ornc_bench.papers.recorders import PLANE
from ornc_bench.report.figures.layout import flowing_panels, legend_below
from ornc_bench.report.figures.style import Drawing, series_style
from ornc_bench.results.grid import Grid

RECORDER = PLANE
NEEDS = "it needs a re-weighted method that keeps two axes"


def _nearest(points: Array, means: Array, alphas: Array) -> Array:
    return np.asarray((((points[..., None, :] - means) * alphas) ** 2).sum(axis=-1).argmin(axis=-1))


def draw(grid: Grid) -> Iterator[Drawing]:
    for _, label, _, (record, *_) in recorded(grid, "weights"):
        points, classes, train = record["points"], record["classes"], record["train"]
        means, is_test = (
            class_means(points[train], classes[train]),
            ~np.isin(np.arange(len(points)), train),
        )
        across, up = np.meshgrid(*np.linspace(points.min(axis=0), points.max(axis=0), 400).T)
        weightings = {
            "LDA": np.ones(2),
            "LDA, rescaled": np.array([0.2, 1]),
            "RW-LDA": np.sqrt(record["weights"]),
        }
        width = grid.results.presentation.figure_width
        figure, axes = flowing_panels(
            3, width, 2, 0.6 if width < 4 else 1, sharex=True, sharey=True
        )
        greys = ListedColormap([str(shade) for shade in np.linspace(1, 0.82, len(means))])
        for ax, (name, alphas) in zip(axes, weightings.items(), strict=True):
            winners = _nearest(np.dstack([across, up]), means, alphas)
            ax.pcolormesh(across, up, winners, cmap=greys, rasterized=True)
            for k in range(len(means)):
                style = series_style(k)
                ax.scatter(
                    *points[train][classes[train] == k].T,
                    8,
                    color=style["color"],
                    marker=style["marker"],
                    linewidths=0,
                    label=f"Class {k + 1}",
                )
            ax.scatter(*means.T, 45, color="k", marker="+")
            error = 100 * np.mean(_nearest(points[is_test], means, alphas) != classes[is_test])
            title = f"{name}\nalpha = ({alphas[0]:.2f}, {alphas[1]:.2f}), error {error:.2f}%"
            ax.set(title=title, xlabel="First LDA axis", ylabel="Second LDA axis")
            ax.label_outer()
        legend_below(figure, axes)
        text = f"Decision regions, training points and test error of the first draw ({label})."
        yield Drawing("regions", text, figure)
        return
