"""Add the papers' own tables and figures to a run and its report."""

import pkgutil
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

from ornc_bench.common.errors import unknown
from ornc_bench.papers import figures
from ornc_bench.papers.relaxation import relaxation_tables
from ornc_bench.report.render import Extras
from ornc_bench.report.table import Omission
from ornc_bench.results.grid import Grid
from ornc_bench.runs.trial import Recorder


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


def _drawn(name: str, grid: Grid) -> Iterator[Any]:
    module = _figure(name)
    yield from list(module.draw(grid)) or [Omission(f"There is no figure {name}: {module.NEEDS}.")]


def report_extras(figure_names: Iterable[str]) -> Extras:
    return Extras([relaxation_tables], [partial(_drawn, name) for name in figure_names])
