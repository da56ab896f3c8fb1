"""Decide which classes and functions a model folder may name, and save and load through skops.

Opening a model imports and runs the code that it names. So a name must be *known*, as our own
estimators, scikit-learn's and PyTorch's layers are, or the user must list it in `trusted`.
`saving.py` and `state.py` rely on this for the fitted pipeline, and `refitting.py` for the recipe.
"""

import inspect
import io
import json
import pkgutil
import re
import sys
import warnings
import zipfile
from collections.abc import Collection, Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import sklearn
from sklearn.base import BaseEstimator
from sklearn.exceptions import InconsistentVersionWarning

from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.paths import PACKAGE
from ornc_bench.models.old_formats import RENAMED_CLASSES

# The classes of these folders compute on arrays and do nothing else, so a model may name them all.
_OUR_HOLDERS = ("ordinal", "discriminant", "features", "learning", "solvers")
# scikit-learn's modules whose classes hold numbers, and call nothing that they are given.
_HOLDERS = (
    "sklearn._loss.",
    "sklearn.calibration.",
    "sklearn.ensemble._hist_gradient_boosting.predictor.",
    "sklearn.gaussian_process.kernels.",
    "sklearn.metrics._dist_metrics.",
    "sklearn.neighbors._ball_tree.",
    "sklearn.neighbors._kd_tree.",
    "sklearn.neural_network._stochastic_optimizers.",
    "sklearn.tree._tree.",
)
# The paths by which PyTorch offers such classes, and how the names of their own modules begin.
_TORCH_HOLDERS = r"torch\.(nn|nn\.modules\.[a-z]+|optim)\.[A-Z]\w*"
_TORCH_MODULES = ("torch.nn.modules.", "torch.optim.")
_SUBPACKAGES = {*sklearn.__all__, "_loss"} - {"datasets", "experimental", "externals"}
_OURS = "ornc_bench."
_LOSSES = "sklearn._loss._loss"  # scikit-learn 1.8's classes there say that their module is _loss


class Untrusted(InputError):
    """The error for a model that names unknown code. Its message tells how to trust those names."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(
            f"The model names code that ornc-bench does not know: {listed(names)}. If you trust "
            f"it, say so: trusted=[{','.join(names)}]"
        )


@cache
def list_own_classes() -> dict[str, str]:
    """Map each class of ours that a model may hold to its module. Nothing is imported for that."""
    return {
        name: f"{_OURS}{folder}.{file.stem}"
        for folder in _OUR_HOLDERS
        for file in sorted((PACKAGE / folder).glob("*.py"))
        for name in re.findall(r"^class ([A-Z]\w*)", file.read_text(encoding="utf-8"), re.M)
    }


def find_own_class(name: str) -> type | None:
    """Import and return our class with this name, or None if a model may hold no such class.

    The name alone finds it, so that a class may move to another module. Former names work too.
    """
    name = RENAMED_CLASSES.get(name, name)
    module = list_own_classes().get(name)
    return getattr(import_module(module), name) if module else None


def public_path(named: Any) -> str:
    """Return a class's or function's import path, by the highest module that exports it.

    So SVC is "sklearn.svm.SVC" and not "sklearn.svm._classes.SVC". It raises ValueError if no
    module does.
    """
    module, name = getattr(named, "__module__", None) or "", named.__name__
    parts = module.split(".")
    for parent in (".".join(parts[:depth]) for depth in range(1, len(parts) + 1)):
        if getattr(sys.modules.get(parent), name, None) is named:
            return f"{parent}.{name}"
    if named.__qualname__ == name and hasattr(sys.modules.get(module), name):
        return f"{module}.{name}"  # it was defined again, as when a notebook's cell is run twice
    raise ValueError(f"{named.__qualname__} cannot be imported")


def _is_of_torch(path: str) -> bool:
    """Say whether an import path names one of PyTorch's own layers or optimisers."""
    if not (re.fullmatch(_TORCH_HOLDERS, path) and find_spec("torch")):
        return False
    found = pkgutil.resolve_name(path)
    return inspect.isclass(found) and found.__module__.startswith(_TORCH_MODULES)


def is_known(path: str) -> bool:
    """Say whether a model may name this import path without the user's trust.

    It may name our own classes, scikit-learn's estimators and its holders of numbers, PyTorch's
    layers and optimisers, `numpy.dtype` and `dict`.
    """
    if path.startswith(_OURS):
        return find_own_class(path.rpartition(".")[2]) is not None
    parts = path.split(".")
    # Finding a name imports its module, so even that is kept to the library proper.
    if parts[0] != "sklearn" or not _SUBPACKAGES.intersection(parts[1:2]) or "tests" in parts:
        return path in ("numpy.dtype", "builtins.dict") or _is_of_torch(path)
    found = pkgutil.resolve_name(path)
    if not inspect.isclass(found):
        return False
    module = _LOSSES if found.__module__ == "_loss" else found.__module__
    is_estimator = module.startswith("sklearn.") and issubclass(found, BaseEstimator)
    return is_estimator or f"{module}.".startswith(_HOLDERS)


def import_trusted(path: str, trusted: Collection[str]) -> Any:
    """Import the class or function at a path. Raise `Untrusted` unless it is known or trusted."""
    if path not in trusted and not is_known(path):
        raise Untrusted([path])
    own = find_own_class(path.rpartition(".")[2]) if path.startswith(_OURS) else None
    return own or pkgutil.resolve_name(path)


def _at_todays_paths(content: bytes, compression: int = zipfile.ZIP_STORED) -> bytes:
    """Return a skops file's bytes, rewritten to name each class by the module that holds it now."""

    def moved(node: dict[str, Any]) -> dict[str, Any]:
        """Correct the module and the class that one node of the file's schema names."""
        module, name = node.get("__module__"), node.get("__class__")
        is_ours = isinstance(module, str) and f"{module}.".startswith(_OURS)
        own = find_own_class(str(name)) if is_ours else None
        if own is not None:
            return node | {"__module__": own.__module__, "__class__": own.__name__}
        return node | {"__module__": _LOSSES} if module == "_loss" else node

    rewritten = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(rewritten, "w", compression) as new,
    ):
        for name in old.namelist():
            is_schema, part = name == "schema.json", old.read(name)
            new.writestr(
                name, json.dumps(json.loads(part, object_hook=moved)) if is_schema else part
            )
    return rewritten.getvalue()


def dump_with_skops(value: Any) -> bytes:
    """Serialise a value as the bytes of a compressed skops file."""
    import skops.io  # it takes most of a second, which our own estimators need not spend

    return _at_todays_paths(skops.io.dumps(value), zipfile.ZIP_DEFLATED)


def names_to_trust(content: bytes) -> list[str]:
    """List the unknown import paths in a skops file, which the user must trust to load it."""
    import skops.io

    named = skops.io.get_untrusted_types(data=_at_todays_paths(content))
    return [name for name in named if not is_known(name)]


def load_with_skops(content: bytes) -> Any:
    """Load a skops file's bytes. The caller must first see that `names_to_trust` are trusted."""
    import skops.io

    content = _at_todays_paths(content)
    # The check predictions tell whether another version of scikit-learn matters.
    with warnings.catch_warnings(action="ignore", category=InconsistentVersionWarning):
        return skops.io.loads(content, trusted=skops.io.get_untrusted_types(data=content))
