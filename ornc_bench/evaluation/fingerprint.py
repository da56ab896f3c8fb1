"""Identify the code behind a result, so that changed code never returns an old number."""

import sys
import sysconfig
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from ornc_bench.data.dataset import digest
from ornc_bench.files import PACKAGE

# What runs inside a trial. The data and the split enter a key by their content instead.
_TRIAL_CODE = (
    *("solvers/*.py", "ordinal/*.py", "discriminant/*.py", "features/*.py"),
    *("arrays.py", "validation.py", "config/components.py"),
    *(f"evaluation/{name}.py" for name in ("trial", "search", "folds", "splits", "records")),
)
_NUMERICAL_LIBRARIES = ("numpy", "scipy", "scikit-learn", "cvxopt")
_ALREADY_COVERED = {"ornc_bench", "sklearn", "builtins", "numpy"}


def library_versions() -> dict[str, str]:
    return {name: metadata.version(name) for name in _NUMERICAL_LIBRARIES}


@cache
def trial_code_fingerprint() -> str:
    files = sorted(path for pattern in _TRIAL_CODE for path in PACKAGE.glob(pattern))
    return digest(str(library_versions()), *(path.read_text(encoding="utf-8") for path in files))


@cache
def _sources(top_module: str) -> tuple[bool, dict[str, bytes]]:
    """Whether a module is installed, and its files by their path below the import root.

    A lone module that is not installed may import the modules beside it, so those count too.
    """
    module = sys.modules[top_module]
    if hasattr(module, "__path__"):
        folder = Path(next(iter(module.__path__)))
        root = folder.parent
        files = [path for path in folder.rglob("*") if path.suffix in (".py", ".so", ".pyd")]
    elif file := getattr(module, "__file__", None):
        root, files = Path(file).parent, [Path(file)]
    else:
        return True, {}
    installed = "site-packages" in root.parts or root.is_relative_to(sysconfig.get_path("stdlib"))
    if not installed:
        files += root.glob("*.py")
    return installed, {
        path.relative_to(root).as_posix(): path.read_bytes() for path in sorted(files)
    }


def _foreign_modules(pipeline: Any) -> list[str]:
    parts = [part for part in pipeline.get_params().values() if hasattr(part, "get_params")]
    modules = {kind.__module__.split(".")[0] for part in parts for kind in type(part).__mro__}
    return sorted(modules - _ALREADY_COVERED)


@cache
def _module_fingerprint(top_module: str) -> str:
    return digest(*(part for file in _sources(top_module)[1].items() for part in file))


def code_fingerprint(pipeline: Any) -> str:
    return digest(trial_code_fingerprint(), *map(_module_fingerprint, _foreign_modules(pipeline)))


def local_sources(pipeline: Any) -> dict[str, bytes]:
    """The user's own modules, which a cluster's workers do not have."""
    found = map(_sources, _foreign_modules(pipeline))
    return {
        name: code for installed, files in found if not installed for name, code in files.items()
    }
