"""Tian and Chen's Figures 4 and 7: a few images of each class. They are for the user alone."""

import math
from collections.abc import Iterator

import numpy as np

from ornc_bench.papers.drawing import show_tiles
from ornc_bench.report.figures.layout import panels
from ornc_bench.report.figures.style import Drawing
from ornc_bench.results.grid import Grid

NEEDS_IMAGES = True
NEEDS = "it needs the images of a data set, which are in the run's folder private"
_PER_CLASS = 6


def draw(grid: Grid) -> Iterator[Drawing]:
    for name, title in grid.trials[["dataset", "dataset_label"]].drop_duplicates().to_numpy():
        if name not in grid.results.images:
            continue
        images, labels = (grid.results.images[name][part] for part in ("images", "labels"))
        classes, counts = np.unique(labels, return_counts=True)
        depth = min(_PER_CLASS, counts.min())
        inches = grid.results.presentation.figure_width
        figure, axes = panels(1, 1, (inches, 0.5 + inches * depth / len(classes)))
        _, width = show_tiles(
            axes[0, 0], [[images[labels == k][i] for k in classes] for i in range(depth)]
        )
        axes[0, 0].set(title=title, yticks=[])
        named = np.arange(0, len(classes), math.ceil(0.18 * len(classes) / inches))
        axes[0, 0].set_xticks(width * (named + 0.5) - 0.5, classes[named])
        yield Drawing(f"samples_{name}", f"Examples from {title}, by class.", figure, private=True)
