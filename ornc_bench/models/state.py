"""Write a fitted pipeline as JSON and arrays, which open under any scikit-learn.

Our own estimators hold nothing else. Whatever is not ours is set aside for skops.
"""

import inspect
import io
import json
from collections.abc import Iterator, Sequence
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import Normalizer, StandardScaler

from ornc_bench.common.arrays import Array
from ornc_bench.models.trust import find_own_class

_STRUCTURE = "structure"
# The built-in pipelines use these. Their whole state is documented, and so it lasts.
_SCIKIT_LEARNS = {kind.__name__: kind for kind in (Pipeline, StandardScaler, Normalizer)}


def held_objects(estimator: Any) -> Iterator[Any]:
    """Yield the estimator and every object that it holds, at any depth."""
    waiting, seen = [estimator], set[int]()
    while waiting:
        if id(part := waiting.pop()) in seen or isinstance(part, type | ModuleType | FunctionType):
            continue
        seen.add(id(part))
        yield part
        held = part if isinstance(part, dict) else getattr(part, "__dict__", {})
        waiting += part if isinstance(part, list | tuple) else held.values()


def _is_written_plainly(value: Any) -> bool:
    kind = type(value)
    if _SCIKIT_LEARNS.get(kind.__name__) is kind:
        return not any(name.startswith("_") for name in vars(value))
    return kind.__module__.startswith("ornc_bench.") and find_own_class(kind.__name__) is kind


class _Writer:
    """A value that JSON lacks becomes ``{KIND: CONTENT}``. An object is written only once."""

    def __init__(self) -> None:
        self.arrays: dict[str, Array] = {}
        self.objects: list[Any] = []
        self.foreign: list[Any] = []
        self._written: dict[int, tuple[Any, Any]] = {}  # holding the value keeps its id taken

    def write(self, value: Any) -> Any:
        if value is None or type(value) in (bool, int, float, str):
            return value
        if type(value) is list:
            return [self.write(each) for each in value]
        if type(value) is tuple:
            return {"tuple": self.write(list(value))}
        if type(value) is dict:
            return {"dict": [self.write(list(pair)) for pair in value.items()]}
        if isinstance(value, np.generic):
            return {"scalar": self.write(np.asarray(value))}
        if id(value) not in self._written:
            self._written[id(value)] = value, self._write_once(value)
        return self._written[id(value)][1]

    def _write_once(self, value: Any) -> dict[str, Any]:
        if type(value) is np.ndarray and value.dtype == object and value.ndim == 1:
            return {"objects": self.write(value.tolist())}
        if type(value) is np.ndarray and not value.dtype.hasobject:
            self.arrays[name := f"array{len(self.arrays)}"] = value
            return {"array": name}
        if type(value) is sparse.csr_array:
            return {"csr": self.write([(value.data, value.indices, value.indptr), value.shape])}
        if not _is_written_plainly(value):
            self.foreign.append(value)
            return {"foreign": len(self.foreign) - 1}
        state = value._asdict() if isinstance(value, tuple) else vars(value)  # type: ignore[attr-defined]
        parts = {name: self.write(each) for name, each in state.items()}
        self.objects.append({"class": type(value).__name__, "state": parts})
        return {"object": len(self.objects) - 1}


def _build(name: str, state: dict[str, Any]) -> Any:
    kind: Any = _SCIKIT_LEARNS.get(name) or find_own_class(name)
    if kind is None:
        raise ValueError(f"ornc-bench has no class {name}.")
    if issubclass(kind, tuple):
        return kind(**state)
    if name in _SCIKIT_LEARNS:  # a parameter that a later version adds gets its default
        made = kind(**{k: state[k] for k in inspect.signature(kind).parameters if k in state})
        vars(made).update(state)
        return made
    made = kind.__new__(kind)
    vars(made).update(state)
    return made


def write_state(pipeline: Any) -> tuple[bytes, list[Any]]:
    """Return an .npz file's bytes, and the foreign objects that it refers to by their place."""
    writer, content = _Writer(), io.BytesIO()
    structure = json.dumps({"pipeline": writer.write(pipeline), "objects": writer.objects})
    arrays = writer.arrays | {_STRUCTURE: np.frombuffer(structure.encode(), np.uint8)}
    np.savez_compressed(content, allow_pickle=False, **arrays)
    return content.getvalue(), writer.foreign


def read_state(content: bytes, foreign: Sequence[Any]) -> Any:
    """Rebuild the pipeline. No pickle is read, and no class is made but those named above."""
    with np.load(io.BytesIO(content), allow_pickle=False) as file:
        arrays = dict(file)
    structure, objects = json.loads(arrays.pop(_STRUCTURE).tobytes()), list[Any]()
    makers: dict[str, Any] = {
        "tuple": tuple,
        "dict": dict,
        "scalar": lambda array: array[()],
        "objects": lambda values: np.fromiter(values, object),
        "array": arrays.__getitem__,
        "csr": lambda parts: sparse.csr_array(*parts),
        "foreign": foreign.__getitem__,
        "object": objects.__getitem__,
    }

    def read(node: Any) -> Any:
        if isinstance(node, dict):
            ((kind, inner),) = node.items()
            return makers[kind](read(inner))
        return [read(each) for each in node] if isinstance(node, list) else node

    for each in structure["objects"]:  # each comes after those that it holds
        objects.append(_build(each["class"], {k: read(v) for k, v in each["state"].items()}))
    return read(structure["pipeline"])
