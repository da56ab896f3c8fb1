"""What several of the papers' figures share."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.results.grid import Entry, Grid


def recorded(grid: Grid, key: str) -> Iterator[tuple[str, str, Entry, list[Mapping[str, Array]]]]:
    """Each entry whose trials recorded `key`, after its data set's and its own label."""
    for (case, label), entry in grid.entries.items():
        records = [
            found for i in entry.trials["id"] if key in (found := grid.results.records.get(i, {}))
        ]
        if records:
            yield case.dataset_label, label, entry, records


def show_tiles(ax: Any, tiles: list[list[Array]]) -> tuple[int, int]:
    """Tile images in rows, and return a tile's height and width with its border."""
    padded = [[np.pad(tile, 1, constant_values=255) for tile in row] for row in tiles]
    ax.imshow(np.block(padded), cmap="gray", vmin=0, vmax=255, interpolation="nearest")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    height, width = padded[0][0].shape
    return height, width
