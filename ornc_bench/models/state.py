"""Write a fitted pipeline as JSON and arrays, which open under any scikit-learn, and read it back.

`folder.py` stores the result as pipeline.npz. Our own estimators hold nothing but plain values and
arrays. Any other object is *foreign*: it is set aside for skops (`trust.py`), and the JSON refers
to it by its place in a list.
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

_STRUCTURE = "structure"  # the name of the array that holds the JSON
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
    """Say whether an object can be stored as its class's name and its attributes, without skops.

    That holds for our own classes, and for a few of scikit-learn's if they have no private
    attribute.
    """
    kind = type(value)
    if _SCIKIT_LEARNS.get(kind.__name__) is kind:
        return not any(name.startswith("_") for name in vars(value))
    return kind.__module__.startswith("ornc_bench.") and find_own_class(kind.__name__) is kind


class _Writer:
    """A converter of values to JSON data, which collects their arrays and objects on the side.

    A value that JSON lacks becomes ``{KIND: CONTENT}``. So (1, 2) is ``{"tuple": [1, 2]}``, and the
    first array is ``{"array": "array0"}``, which is its key in `arrays`. An object is a place in
    `objects` or in `foreign`, and is written only once however often it is held.
    """

    def __init__(self) -> None:
        self.arrays: dict[str, Array] = {}
        self.objects: list[Any] = []
        self.foreign: list[Any] = []
        self._written: dict[int, tuple[Any, Any]] = {}  # holding the value keeps its id taken

    def write(self, value: Any) -> Any:
        """Return the JSON data for a value, and collect the arrays and objects that it holds."""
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
        """Store an array or object that is not yet stored, and return its ``{KIND: CONTENT}``."""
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
    """Make an object of the class with this name, and give it the attributes in `state`.

    It raises ValueError unless the class is ours, or one of scikit-learn's few that are listed
    above.
    """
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
    """Serialise a fitted pipeline, and return an .npz file's bytes and a list of foreign objects.

    The caller must store those objects too, and give them to `read_state` in the same order.
    """
    writer, content = _Writer(), io.BytesIO()
    structure = json.dumps({"pipeline": writer.write(pipeline), "objects": writer.objects})
    arrays = writer.arrays | {_STRUCTURE: np.frombuffer(structure.encode(), np.uint8)}
    np.savez_compressed(content, allow_pickle=False, **arrays)
    return content.getvalue(), writer.foreign


def read_state(content: bytes, foreign: Sequence[Any]) -> Any:
    """Rebuild the pipeline from the bytes and the foreign objects that `write_state` returned.

    It reads no pickle, and makes objects only of the classes that `_build` allows.
    """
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
