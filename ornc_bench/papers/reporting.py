"""Add the papers' own tables and figures to a run and its report."""

import pkgutil
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ornc_bench.common.errors import unknown
from ornc_bench.papers import figures
from ornc_bench.papers.relaxation import relaxation_tables
from ornc_bench.report.figures.style import Drawing
from ornc_bench.report.render import Extras, Report, render
from ornc_bench.report.table import Omission
from ornc_bench.results.contents import Contents
from ornc_bench.results.grid import Grid
from ornc_bench.runs.trial import Recorder

EXTRA_TABLES = (relaxation_tables,)


def _figure(name: str) -> ModuleType:
    known = [module.name for module in pkgutil.iter_modules(figures.__path__)]
    if name not in known:
        raise unknown("figure", str(name), known)
    return import_module(f"{figures.__name__}.{name}")


def recorders(names: Iterable[str]) -> dict[str, Recorder]:
    modules = {name: _figure(name) for name in names}
    return {name: each.RECORDER for name, each in modules.items() if hasattr(each, "RECORDER")}


def need_images(names: Iterable[str]) -> bool:
    return any(getattr(_figure(name), "NEEDS_IMAGES", False) for name in names)


def _drawn(name: str, grid: Grid) -> Iterator[Drawing | Omission]:
    module = _figure(name)
    yield from list(module.draw(grid)) or [Omission(f"There is no figure {name}: {module.NEEDS}.")]


def write_report(results: Contents, folder: Path) -> Report:
    drawings = [partial(_drawn, name) for name in results.presentation.figures]
    return render(results, Extras(EXTRA_TABLES, drawings), folder)
