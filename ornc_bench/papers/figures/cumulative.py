"""The share of test rows within each error."""

from collections.abc import Iterator

import numpy as np

from ornc_bench.learning.metrics import share_within
from ornc_bench.report.caption import kernel_note
from ornc_bench.report.figures.cases import cases_by_data, panel_title
from ornc_bench.report.figures.layout import flowing_panels, legend_below, set_title
from ornc_bench.report.figures.style import Drawing, series_style
from ornc_bench.results.grid import Grid

NEEDS = "it needs the predictions of a finished trial"
_MAX_TOLERANCE = 10


def draw(grid: Grid) -> Iterator[Drawing]:
    if not grid.results.predictions:
        return
    tolerances, width = range(_MAX_TOLERANCE + 1), grid.results.presentation.figure_width
    for (name, title), by_kernel in cases_by_data(grid).items():
        figure, axes = flowing_panels(len(by_kernel), width, sharey=True)
        for ax, (kernel, cases) in zip(axes, by_kernel.items(), strict=True):
            case = max(cases, key=lambda case: float(case.train_size or 0))
            for label, entry in grid.complete_entries(case).items():
                answers = [grid.results.predictions[each] for each in entry.trials["id"]]
                trials = [(a.true_ranks.astype(int), a.predicted_ranks, a.weights) for a in answers]
                curves = np.array([[share_within(t, *each) for t in tolerances] for each in trials])
                spread = curves.std(axis=0, ddof=1) if len(curves) > 1 else None
                style = series_style(grid.labels.index(label), baseline=entry.cell.baseline)
                ax.errorbar(
                    tolerances, curves.mean(axis=0), spread, elinewidth=0.5, label=label, **style
                )
            set_title(ax, panel_title(grid.title(case), kernel))
            ax.set(xlabel="Error allowed, in ranks", ylabel="Cumulative score (%)")
            ax.grid(alpha=0.25)
        legend_below(figure, axes)
        text = (
            f"{title}: the share of test rows within each error. Bars are one standard deviation."
        )
        yield Drawing(f"cumulative_{name}", text + kernel_note(grid), figure)
