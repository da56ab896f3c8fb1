"""A method as the config builds it: an unfitted pipeline, and the parameters to tune.

`components.py` makes these, and `learning/` tunes and fits them. They stand apart from `specs.py`,
which trials do not need.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ornc_bench.config.intervals import Interval


@dataclass(frozen=True)
class Axis:
    """One tuned parameter: its config key, its name in the pipeline, and its candidates.

    If those are drawn from an `interval`, `values` holds its two ends.
    """

    name: str
    parameter: str
    values: tuple[Any, ...]
    spellings: tuple[Any, ...]  # each candidate as trials.csv shows it
    bounds: tuple[float, ...] | None = None  # within which the search may pass the list's ends
    interval: Interval | None = None


@dataclass(frozen=True)
class Method:
    """An unfitted scikit-learn pipeline and its parameter grid.

    `search_with` has the parameters that hold only while tuning, by their names in the pipeline.
    `task` is "ordinal" or "nominal". A `baseline` gets no kernel and no preprocessing.
    """

    pipeline: Any
    axes: tuple[Axis, ...] = ()
    search_with: Mapping[str, Any] = field(default_factory=dict)
    task: str = "ordinal"
    baseline: bool = False
    takes_frame: bool = False  # the typed DataFrame, and not a matrix of numbers
    image_pixels: int | None = None  # the side of the images that it takes in place of embeddings
