"""Ma et al.'s Figure 3: probes that re-weighting corrects. They are for the user alone."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.papers.drawing import show_tiles
from ornc_bench.report.figures.layout import panels
from ornc_bench.report.figures.style import Drawing
from ornc_bench.results.contents import Contents
from ornc_bench.results.grid import Grid

NEEDS_IMAGES = True
NEEDS = "it needs a face image that lda gets wrong and rw_lda gets right"
_PROBES = 8


def _corrections(results: Contents, name: str, trials: Any) -> Iterator[list[Array]]:
    """Each probe that LDA gets wrong and RW-LDA right, once, with an image of both matches."""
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


def draw(grid: Grid) -> Iterator[Drawing]:
    results, ran = grid.results, grid.trials[grid.trials["status"] == "ok"]
    keys = ["dataset", "condition", "train_size", "test_set", "trial"]
    pairs = ran[ran["method"] == "lda"].merge(ran[ran["method"] == "rw_lda"], on=keys)
    for name, trials in pairs.groupby("dataset"):
        if name not in results.images or not results.predictions:
            continue
        if columns := list(islice(_corrections(results, name, trials), _PROBES)):
            width = results.presentation.figure_width
            figure, axes = panels(1, 1, (width, 0.2 + 3.7 * (width - 0.7) / _PROBES))
            height, _ = show_tiles(axes[0, 0], [list(row) for row in zip(*columns, strict=True)])
            names = ["Probe", "LDA's\nmatch", "RW-LDA's\nmatch"]
            axes[0, 0].set_yticks(height * np.array([0.5, 1.5, 2.5]), names)
            axes[0, 0].set_xticks([])
            text = "The first probes that re-weighting corrects."
            yield Drawing(f"corrected_{name}", text, figure, private=True)
