"""Figures of the scores: learning curves, dot plots and mean ranks."""

import math
from collections.abc import Iterator

import numpy as np

from ornc_bench.report.figures.style import Drawing, legend_below, panels, series_style
from ornc_bench.report.standings import ranked_methods
from ornc_bench.report.text import file_name, kernel_title
from ornc_bench.results.grid import Case, Grid


def cases_by_data(grid: Grid) -> dict[tuple[str, str], dict[str, list[Case]]]:
    """Cases with results, by a file name and a title for their data, and then by kernel."""
    groups: dict[tuple[str, str], dict[str, list[Case]]] = {}
    for case in grid.cases:
        if entries := grid.complete_entries(case):
            dataset = next(iter(entries.values())).cell.config["dataset"]
            title = ", ".join(filter(None, [case.dataset_label, case.condition, case.test_set]))
            name = (
                title
                if dataset.get("path")
                else f"{dataset['name']} {case.condition} {case.test_set}"
            )
            groups.setdefault((file_name(name), title), {}).setdefault(case.kernel, []).append(case)
    return groups


def panel_title(title: str, kernel: str) -> str:
    return ", ".join(filter(None, [title, kernel_title(kernel)]))


def learning_curves(grid: Grid) -> Iterator[Drawing]:
    for (name, title), by_kernel in cases_by_data(grid).items():
        figure, axes = panels(1, len(by_kernel), (1.6 + 2.9 * len(by_kernel), 3.9), sharey=True)
        for ax, (kernel, cases) in zip(axes[0], by_kernel.items(), strict=True):
            cases = sorted(cases, key=lambda case: float(case.train_size or 0))
            sizes = np.array([float(case.train_size or 0) for case in cases])
            logarithmic = sizes[-1] >= 8 * sizes[0] > 0
            places = np.log(sizes) if logarithmic else sizes
            for place, label in enumerate(grid.labels):
                entries = [grid.complete_entries(case).get(label) for case in cases]
                if known := next(filter(None, entries), None):
                    means, spreads = np.array(
                        [(e.mean, e.std) if e else (np.nan,) * 2 for e in entries]
                    ).T
                    # Shifted a little, so that the error bars do not hide each other.
                    shift = (place - (len(grid.labels) - 1) / 2) * np.ptp(places) / 90
                    style = series_style(place, baseline=known.cell.baseline)
                    ax.errorbar(
                        places + shift,
                        means,
                        spreads,
                        elinewidth=0.7,
                        capsize=1.5,
                        label=label,
                        **style,
                    )
                    per_class = known.cell.size_is_per_class
                    ax.set_xlabel("Training rows per class" if per_class else "Training size")
            ax.set_xticks(places, [case.train_size for case in cases])
            ax.set_title(panel_title(title, kernel))
            ax.grid(axis="y", alpha=0.25)
        axes[0, 0].set_ylabel(grid.metric.title)
        legend_below(figure, axes[0])
        text = f"{title}: the learning curves. Bars are one standard deviation."
        yield Drawing(f"curve_{name}", text, figure)


def dot_plots(grid: Grid) -> Iterator[Drawing]:
    groups = cases_by_data(grid)
    if not groups or len(groups) > 12:
        return
    n_columns = min(len(groups), 4)
    n_rows = math.ceil(len(groups) / n_columns)
    width = 1.8 + 0.075 * max(map(len, grid.labels)) + 1.8 * n_columns
    figure, axes = panels(
        n_rows, n_columns, (width, 0.8 + n_rows * (0.5 + 0.24 * len(grid.labels))), sharey=True
    )
    for ax, ((_, title), by_kernel) in zip(axes.flat, groups.items(), strict=False):
        for place, (kernel, (case, *_)) in enumerate(by_kernel.items()):
            entries = grid.complete_entries(case)
            heights = np.array([grid.labels.index(label) for label in entries], dtype=float)
            heights += 0.3 * (place - (len(by_kernel) - 1) / 2)
            means, spreads = np.array([(entry.mean, entry.std) for entry in entries.values()]).T
            style = series_style(place) | {"linestyle": "", "label": kernel_title(kernel)}
            ax.errorbar(means, heights, xerr=spreads, capsize=2, **style)
        ax.set_title(title)
        ax.grid(axis="x", alpha=0.25)
    for ax in axes.flat[len(groups) :]:
        ax.set_visible(False)
    for ax in axes[-1]:
        ax.set_xlabel(grid.metric.title)
    axes[0, 0].set_yticks(range(len(grid.labels)), grid.labels)
    axes[0, 0].set_ylim(len(grid.labels) - 0.4, -0.6)
    if len(grid.kernels) > 1:
        legend_below(figure, list(axes.flat))
    name = "scores" if grid.name == "table" else grid.name
    yield Drawing(name, f"{grid.metric.title}: mean and one standard deviation.", figure)


def critical_differences(grid: Grid) -> Iterator[Drawing]:
    for kernel in grid.kernels:
        if (found := ranked_methods(grid, kernel)) is None:
            continue
        labels, n_sets, ranking = found
        order, count = np.argsort(ranking.mean_ranks, kind="stable"), len(labels)
        ranks, distance = ranking.mean_ranks[order], ranking.critical_difference
        reach = np.searchsorted(ranks, ranks + distance) - 1
        cliques = [(i, j) for i, j in enumerate(reach) if j > i and (i == 0 or j > reach[i - 1])]
        half = math.ceil(count / 2)
        bottom = 1 + 0.5 * len(cliques) + half
        figure, axes = panels(1, 1, (7, 1.0 + 0.24 * bottom))
        ax, right = axes[0, 0], max(count, 1 + distance)
        for place, method in enumerate(order):
            on_left = place < half
            depth = 1 + 0.5 * len(cliques) + (place if on_left else count - 1 - place)
            edge = 0.9 if on_left else right + 0.1
            ax.plot(
                [ranks[place], ranks[place], edge],
                [0, depth, depth],
                "k",
                linewidth=0.8,
                clip_on=False,
            )
            ax.text(
                edge,
                depth,
                f" {labels[method]} ({ranks[place]:.2f}) ",
                va="center",
                ha="right" if on_left else "left",
            )
        for level, (first, last) in enumerate(cliques, 1):
            ax.plot(
                ranks[[first, last]],
                [0.5 * level] * 2,
                "k",
                linewidth=3.5,
                solid_capstyle="projecting",
            )
        ax.plot([1, 1 + distance], [bottom] * 2, "k|-", linewidth=1, clip_on=False)
        ax.text(
            1 + distance / 2,
            bottom + 0.25,
            f"critical difference {distance:.2f}",
            ha="center",
            va="top",
        )
        ax.set(xlim=(0.9, right + 0.1), ylim=(bottom + 1, 0), yticks=[], xticks=range(1, count + 1))
        ax.xaxis.tick_top()
        ax.spines[["left", "bottom"]].set_visible(False)
        ax.spines["top"].set(visible=True, bounds=(1, count))
        ax.set_title(panel_title(f"Mean rank over {n_sets} data sets", kernel))
        text = "Mean ranks. A bar joins methods that Nemenyi's test cannot tell apart at 5%."
        yield Drawing(file_name(f"critical_difference {kernel}"), text, figure)
