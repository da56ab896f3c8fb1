"""The layers of docs/architecture.md, and the typed exports."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import ornc_bench

PACKAGE = Path(ornc_bench.__file__).parent
EXPORTS = (PACKAGE / "__init__.pyi").read_text(encoding="utf-8")
LAYERS = [
    "__main__ cli commands",
    "api analysis",
    "fitting bundles",
    "execution",
    "papers",
    "report",
    "models",
    "runs",
    "inference",
    "learning",
    "data",
    "ordinal discriminant features pretrained",
    "solvers",
    "config",
    "tables",
    "common __version__",
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names.split()}
FILES = sorted(set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"})


def layer(file):
    return file.relative_to(PACKAGE).parts[0].removesuffix(".py")


def imported_parts(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = [f"{prefix}{alias.name}".split(".") for alias in node.names]
            yield from (name[1] for name in names if name[0] == "ornc_bench" and name[1:])


def test_a_folder_imports_only_from_those_below_it():
    imports = {(layer(file), part) for file in FILES for part in imported_parts(file)}
    assert ("report", "runs") in imports
    assert [(upper, lower) for upper, lower in imports if DEPTH[upper] > DEPTH[lower]] == []


@pytest.mark.parametrize("folder", ["report", "models", "runs", "learning", "config"])
def test_the_core_knows_no_particular_method(folder):
    files = [file for file in FILES if layer(file) == folder]
    assert files
    methods = "|".join(re.findall(r"from \.((?:ordinal|discriminant)\S+)", EXPORTS))
    named = re.compile(rf"\b(Figure \d|eq5|rw_lda|qp_orncp|abalone|{methods})\b")
    assert [file.name for file in files if named.search(file.read_text(encoding="utf-8"))] == []


def test_no_modules_import_each_other_in_a_circle():
    def imported(file):
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        for node in (each for each in nodes if isinstance(each, ast.ImportFrom)):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))

    names = {".".join(f.relative_to(PACKAGE.parent).with_suffix("").parts): f for f in FILES}
    graph = {name: names.keys() & imported(file) for name, file in names.items()}
    assert len([*TopologicalSorter(graph).static_order()]) == len(FILES)  # or it raises CycleError


def test_type_checkers_see_the_exports():
    assert len(ornc_bench.__all__) == len(re.findall("^from ", EXPORTS, re.M)) > 30
    assert (PACKAGE / "py.typed").exists()
