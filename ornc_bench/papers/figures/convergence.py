"""Ma et al.'s Figure 2: the ranks at each gradient step."""

from collections.abc import Iterator

import numpy as np

from ornc_bench.papers.drawing import recorded
from ornc_bench.papers.recorders import CONVERGENCE
from ornc_bench.report.figures.layout import flowing_panels, legend_below, set_title
from ornc_bench.report.figures.style import Drawing, series_style
from ornc_bench.results.grid import Grid

RECORDER = CONVERGENCE
NEEDS = "it needs a re-weighted method with method.solver=gradient"


def draw(grid: Grid) -> Iterator[Drawing]:
    found = list(recorded(grid, "rank1_test"))
    datasets = list(dict.fromkeys(dataset for dataset, *_ in found))
    if not found:
        return
    quantities = [
        (measure, side) for measure in ("rank1", "mean_rank") for side in ("training", "test")
    ]
    width = grid.results.presentation.figure_width
    narrowest = width / (4 if width >= 6 else 2)
    figure, axes = flowing_panels(4 * len(datasets), width, narrowest, 0.8)
    for dataset, label, _, records in found:
        for ax, (measure, side) in zip(
            axes[4 * datasets.index(dataset) :], quantities, strict=False
        ):
            curve = np.mean([record[f"{measure}_{side}"] for record in records], axis=0)
            ax.plot(
                curve,
                markevery=max(1, len(curve) // 8),
                label=label,
                **series_style(grid.labels.index(label)),
            )
            # The descent starts from equal weights, which is the method before re-weighting.
            ax.axhline(curve[0], label="LDA (equal weights)", **series_style(0, baseline=True))
            set_title(ax, f"{dataset}, {side}")
            ax.set_ylabel("Rank-1 rate (%)" if measure == "rank1" else "Mean rank")
            if ax.get_subplotspec().is_last_row():
                ax.set_xlabel("Iterations")
            ax.ticklabel_format(useOffset=False)
            if not np.ptp(curve):  # no axis should run past 100 % or below rank 1
                ax.set_yticks(curve[:1])
    legend_below(figure, axes)
    text = "The best gradient step so far, averaged over the trials."
    yield Drawing("convergence", f"{text} {grid.results.presentation.note}", figure)
