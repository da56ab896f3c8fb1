"""Figures of fitted models, drawn from what their trials recorded."""

from collections.abc import Iterator

import numpy as np
from matplotlib.colors import ListedColormap

from ornc_bench.arrays import Array, class_means
from ornc_bench.report.figures.style import Drawing, legend_below, panels, series_style
from ornc_bench.report.grid import Entry, Grid


def _recorded(grid: Grid, key: str) -> Iterator[tuple[str, str, Entry, list[dict[str, Array]]]]:
    """Each entry whose trials recorded `key`, after its data set's and its own label."""
    for (case, label), entry in grid.entries.items():
        records = [found for i in entry.trials["id"] if key in (found := grid.run.records(i))]
        if records:
            yield case.dataset_label, label, entry, records


def directions(grid: Grid) -> Iterator[Drawing]:
    found = {
        label: (entry, records[0]) for _, label, entry, records in _recorded(grid, "direction")
    }
    if not found:
        return
    figure, axes = panels(1, 1, (5.6, 5.4))
    ax, (_, first) = axes[0, 0], next(iter(found.values()))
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
                22,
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


def _nearest(points: Array, means: Array, alphas: Array) -> Array:
    return np.asarray((((points[..., None, :] - means) * alphas) ** 2).sum(axis=-1).argmin(axis=-1))


def regions(grid: Grid) -> Iterator[Drawing]:
    for _, label, _, (record, *_) in _recorded(grid, "weights"):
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
        figure, axes = panels(1, 3, (7.6, 3.3), sharex=True, sharey=True)
        greys = ListedColormap([str(shade) for shade in np.linspace(1, 0.82, len(means))])
        for ax, (name, alphas) in zip(axes[0], weightings.items(), strict=True):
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
            ax.set(title=title, xlabel="First LDA axis")
        axes[0, 0].set_ylabel("Second LDA axis")
        legend_below(figure, axes[0])
        text = f"Decision regions, training points and test error of the first draw ({label})."
        yield Drawing("regions", text, figure)
        return


def convergence(grid: Grid) -> Iterator[Drawing]:
    found = list(_recorded(grid, "rank1_test"))
    datasets = list(dict.fromkeys(dataset for dataset, *_ in found))
    if not found:
        return
    quantities = [
        (measure, side) for measure in ("rank1", "mean_rank") for side in ("training", "test")
    ]
    figure, axes = panels(len(datasets), 4, (10, 0.7 + 2.4 * len(datasets)), sharex=True)
    for dataset, label, _, records in found:
        for ax, (measure, side) in zip(axes[datasets.index(dataset)], quantities, strict=True):
            curve = np.mean([record[f"{measure}_{side}"] for record in records], axis=0)
            ax.plot(
                curve,
                markevery=max(1, len(curve) // 8),
                label=label,
                **series_style(grid.labels.index(label)),
            )
            # The descent starts from equal weights, which is the method before re-weighting.
            ax.axhline(curve[0], label="LDA (equal weights)", **series_style(0, baseline=True))
            ax.set(
                title=f"{dataset}, {side}",
                ylabel="Rank-1 rate in percent" if measure == "rank1" else "Mean rank",
            )
            ax.ticklabel_format(useOffset=False)
            if not np.ptp(curve):  # no axis should run past 100 % or below rank 1
                ax.set_yticks(curve[:1])
    for ax in axes[-1]:
        ax.set_xlabel("Iterations")
    legend_below(figure, list(axes.flat))
    yield Drawing(
        "convergence",
        f"The best gradient step so far, averaged over the trials. {grid.run.shown.note}",
        figure,
    )
