"""Figures that show a data set's own images. They are for the user alone."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.report.figures.style import Drawing, panels
from ornc_bench.report.grid import Grid

_PER_CLASS = 6
_PROBES = 8


def _show(ax: Any, tiles: list[list[Array]]) -> tuple[int, int]:
    """Tile images in rows, and return a tile's height and width with its border."""
    padded = [[np.pad(tile, 1, constant_values=255) for tile in row] for row in tiles]
    ax.imshow(np.block(padded), cmap="gray", vmin=0, vmax=255, interpolation="nearest")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    height, width = padded[0][0].shape
    return height, width


def contact_sheets(grid: Grid) -> Iterator[Drawing]:
    for name, title in grid.trials[["dataset", "dataset_label"]].drop_duplicates().to_numpy():
        if f"{name}/images" not in grid.run.samples:
            continue
        images, labels = (grid.run.samples[f"{name}/{part}"] for part in ("images", "labels"))
        classes, counts = np.unique(labels, return_counts=True)
        depth = min(_PER_CLASS, counts.min())
        figure, axes = panels(1, 1, (7.5, 0.7 + 7.3 * depth / len(classes)))
        _, width = _show(
            axes[0, 0], [[images[labels == k][i] for k in classes] for i in range(depth)]
        )
        axes[0, 0].set(title=title, yticks=[])
        axes[0, 0].set_xticks(width * (np.arange(len(classes)) + 0.5) - 0.5, classes)
        yield Drawing(f"samples_{name}", f"Examples from {title}, by class.", figure, private=True)


def corrected_probes(grid: Grid) -> Iterator[Drawing]:
    """For each data set, the first trial in which RW-LDA corrects a match of LDA's."""
    run = grid.run
    ran = grid.trials[grid.trials["status"] == "ok"]
    keys = ["dataset", "condition", "train_size", "test_set", "trial"]
    pairs = ran[ran["method"] == "lda"].merge(ran[ran["method"] == "rw_lda"], on=keys)
    for name, trials in pairs.groupby("dataset"):
        if f"{name}/images" not in run.samples or not run.predictions:
            continue
        rows, labels, images = (
            run.samples[f"{name}/{part}"] for part in ("rows", "labels", "images")
        )
        for trial in trials.itertuples():
            probes, true, before = (
                run.predictions[f"{trial.id_x}/{part}"] for part in ("rows", "true", "predicted")
            )
            fixed = np.flatnonzero(
                (before != true) & (run.predictions[f"{trial.id_y}/predicted"] == true)
            )[:_PROBES]
            if not len(fixed):
                continue
            known = ~np.isin(rows, probes)
            tiles = [[images[rows == probes[i]][0] for i in fixed]]
            tiles += [
                [images[known & (labels == who[i])][0] for i in fixed] for who in (before, true)
            ]
            figure, axes = panels(1, 1, (1.8 + 0.8 * len(fixed), 3.2))
            height, _ = _show(axes[0, 0], tiles)
            axes[0, 0].set(title=f"Trial {trial.trial}", xticks=[])
            axes[0, 0].set_yticks(
                height * np.array([0.5, 1.5, 2.5]), ["Probe", "LDA's match", "RW-LDA's match"]
            )
            yield Drawing(
                f"corrected_{name}", "Probes that re-weighting corrects.", figure, private=True
            )
            break
