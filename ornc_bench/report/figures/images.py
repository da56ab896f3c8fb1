"""Figures that show a data set's own images. They are for the user alone."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.report.figures.style import Drawing, panels
from ornc_bench.report.folder import Run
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


def _corrections(run: Run, name: str, trials: Any) -> Iterator[list[Array]]:
    """Each probe that LDA gets wrong and RW-LDA right, once, with an image of both matches."""
    rows, labels, images = (run.samples[f"{name}/{part}"] for part in ("rows", "labels", "images"))
    seen = set()
    for lda, rw_lda in zip(trials["id_x"], trials["id_y"], strict=True):
        probes, true, before = (
            run.predictions[f"{lda}/{n}"] for n in ("rows", "true", "predicted")
        )
        known = ~np.isin(rows, probes)
        for i in np.flatnonzero(
            (before != true) & (run.predictions[f"{rw_lda}/predicted"] == true)
        ):
            matches = [images[known & (labels == person)] for person in (before[i], true[i])]
            if probes[i] not in seen and all(map(len, matches)):
                seen.add(probes[i])
                yield [images[rows == probes[i]][0], *(match[0] for match in matches)]


def corrected_probes(grid: Grid) -> Iterator[Drawing]:
    run, ran = grid.run, grid.trials[grid.trials["status"] == "ok"]
    keys = ["dataset", "condition", "train_size", "test_set", "trial"]
    pairs = ran[ran["method"] == "lda"].merge(ran[ran["method"] == "rw_lda"], on=keys)
    for name, trials in pairs.groupby("dataset"):
        if f"{name}/images" not in run.samples or not run.predictions:
            continue
        if columns := list(islice(_corrections(run, name, trials), _PROBES)):
            figure, axes = panels(1, 1, (1.8 + 0.8 * len(columns), 3.2))
            height, _ = _show(axes[0, 0], [list(row) for row in zip(*columns, strict=True)])
            names = ["Probe", "LDA's match", "RW-LDA's match"]
            axes[0, 0].set_yticks(height * np.array([0.5, 1.5, 2.5]), names)
            axes[0, 0].set_xticks([])
            text = "The first probes that re-weighting corrects."
            yield Drawing(f"corrected_{name}", text, figure, private=True)
