"""Tian and Chen's Figures 4 and 7: a few images of each class. They are for the user alone."""

from collections.abc import Iterator

import numpy as np

from ornc_bench.papers.drawing import show_tiles
from ornc_bench.report.figures.style import Drawing, panels
from ornc_bench.results.grid import Grid

NEEDS_IMAGES = True
_PER_CLASS = 6


def draw(grid: Grid) -> Iterator[Drawing]:
    for name, title in grid.trials[["dataset", "dataset_label"]].drop_duplicates().to_numpy():
        if name not in grid.results.images:
            continue
        images, labels = (grid.results.images[name][part] for part in ("images", "labels"))
        classes, counts = np.unique(labels, return_counts=True)
        depth = min(_PER_CLASS, counts.min())
        figure, axes = panels(1, 1, (7.5, 0.7 + 7.3 * depth / len(classes)))
        _, width = show_tiles(
            axes[0, 0], [[images[labels == k][i] for k in classes] for i in range(depth)]
        )
        axes[0, 0].set(title=title, yticks=[])
        axes[0, 0].set_xticks(width * (np.arange(len(classes)) + 0.5) - 0.5, classes)
        yield Drawing(f"samples_{name}", f"Examples from {title}, by class.", figure, private=True)
