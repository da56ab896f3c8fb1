"""Make every table and figure of a run."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from matplotlib import rc_context

from ornc_bench.errors import unknown
from ornc_bench.report.analysis_tables import analysis_tables, relaxation_tables
from ornc_bench.report.figures import images, models, scores
from ornc_bench.report.figures.style import RC, Drawing
from ornc_bench.report.folder import Run
from ornc_bench.report.grid import Grid, grids
from ornc_bench.report.page import write_page
from ornc_bench.report.score_tables import score_tables
from ornc_bench.report.table import Table
from ornc_bench.report.text import file_name

# Those that an experiment can ask for; curves, dot plots and rank diagrams come by themselves.
_EXTRA_FIGURES = {
    "cumulative": scores.cumulative_scores,
    "directions": models.directions,
    "regions": models.regions,
    "convergence": models.convergence,
    "samples": images.contact_sheets,
    "corrected": images.corrected_probes,
}


def check_figures(names: Iterable[str]) -> None:
    for name in names:
        if name not in _EXTRA_FIGURES:
            raise unknown("figure", str(name), _EXTRA_FIGURES)


def _drawings(all_grids: Sequence[Grid]) -> Iterator[Drawing]:
    main = all_grids[0]
    for grid in all_grids:
        yield from (scores.learning_curves if grid.sizes_vary else scores.dot_plots)(grid)
    yield from scores.critical_differences(main)
    for name in main.run.shown.figures:
        yield from _EXTRA_FIGURES[name](main)


def _save_figures(all_grids: Sequence[Grid], folder: Path) -> list[tuple[Drawing, Path]]:
    saved: dict[str, tuple[Drawing, Path]] = {}
    names = all_grids[0].run.shown.figure_names
    with rc_context(RC), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        for drawing in _drawings(all_grids):
            name = file_name(names.get(drawing.name, drawing.name))
            name = f"{name}_{len(saved)}" if name in saved else name
            saved[name] = drawing, replace(drawing, name=name).save(folder)
    return list(saved.values())


def all_tables(all_grids: Sequence[Grid]) -> list[Table]:
    main = all_grids[0]
    tables = [table for grid in all_grids for table in score_tables(grid)]
    return [*tables, *analysis_tables(main), *relaxation_tables(main.run.trials)]


def render(run: Run, folder: Path) -> list[Table]:
    all_grids = grids(run)
    tables = all_tables(all_grids)
    for table in tables:
        table.save(folder)
    write_page(all_grids[0], tables, _save_figures(all_grids, folder), folder / "report.html")
    return tables
