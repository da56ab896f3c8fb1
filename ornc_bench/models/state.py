"""Write a fitted pipeline as JSON and arrays, which open under any scikit-learn, and read it back.

`folder.py` stores the result as pipeline.npz. Our own estimators hold nothing but plain values and
arrays, and `tensors.py` reduces a PyTorch network to those. Any other object is *foreign*: it is
set aside for skops (`trust.py`), and the JSON refers to it by its place in a list.
"""

import inspect
import io
import json
import sys
from collections.abc import Collection, Iterator, Sequence
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import Normalizer, StandardScaler

from ornc_bench.common.arrays import Array
from ornc_bench.models.tensors import MAKERS, is_of_torch, take_apart
from ornc_bench.models.trust import find_own_class, import_trusted, is_known, public_path

_STRUCTURE = "structure"  # the name of the array that holds the JSON
_NAMES = "names"  # and of the one that lists the import paths in it, if it has any
# The built-in pipelines use these. Their whole state is documented, and so it lasts.
_SCIKIT_LEARNS = {kind.__name__: kind for kind in (Pipeline, StandardScaler, Normalizer)}


def held_objects(estimator: Any) -> Iterator[Any]:
    """Yield the estimator and every object that it holds, at any depth.

    Classes, functions and modules are yielded too, but not what they hold.
    """
    waiting, seen = [estimator], set[int]()
    while waiting:
        if id(part := waiting.pop()) in seen:
            continue
        seen.add(id(part))
        yield part
        if isinstance(part, type | ModuleType | FunctionType):
            continue
        held = part if isinstance(part, dict) else getattr(part, "__dict__", {})
        waiting += part if isinstance(part, list | tuple) else held.values()


def is_written_plainly(value: Any) -> bool:
    """Say whether an object can be stored as its class's name and its attributes, without skops.

    That holds for our own classes, and for a few of scikit-learn's if they have no private
    attribute.
    """
    kind = type(value)
    if _SCIKIT_LEARNS.get(kind.__name__) is kind:
        return not any(name.startswith("_") for name in vars(value))
    return kind.__module__.startswith("ornc_bench.") and find_own_class(kind.__name__) is kind


def _holds_network(value: Any) -> bool:
    """Say whether a value is or holds a tensor, a layer or anything else of PyTorch's."""
    return "torch" in sys.modules and any(map(is_of_torch, held_objects(value)))


def _attributes_of(value: Any) -> tuple[Any, bool]:
    """Return what to store of an object that holds a network, and if `__setstate__` takes that.

    It is what the object would give to pickle. But some pack their tensors into a pickle there,
    and their plain attributes are stored instead.
    """
    state = value.__getstate__()
    if is_of_torch(value) or _holds_network(state):
        return state or {}, hasattr(value, "__setstate__")
    return vars(value), False


class _Writer:
    """A converter of values to JSON data, which collects their arrays and objects on the side.

    A value that JSON lacks becomes ``{KIND: CONTENT}``. So (1, 2) is ``{"tuple": [1, 2]}``, and the
    first array is ``{"array": "array0"}``, which is its key in `arrays`. An object is a place in
    `objects` or in `foreign`, and is written only once however often it is held. `names` collects
    the import paths of the classes and functions that a network is made of.
    """

    def __init__(self) -> None:
        self.arrays: dict[str, Array] = {}
        self.objects: list[Any] = []
        self.foreign: list[Any] = []
        self.names: set[str] = set()
        self._is_in_network = False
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
        if not is_written_plainly(value):
            if (self._is_in_network or _holds_network(value)) and (node := self._write_part(value)):
                return node
            self.foreign.append(value)
            return {"foreign": len(self.foreign) - 1}
        state = value._asdict() if isinstance(value, tuple) else vars(value)  # type: ignore[attr-defined]
        parts = {name: self.write(each) for name, each in state.items()}
        self.objects.append({"class": type(value).__name__, "state": parts})
        return {"object": len(self.objects) - 1}

    def _write_part(self, value: Any) -> dict[str, Any] | None:
        """Store a network or one of its parts, or return None for a part that is left to skops."""
        if isinstance(value, type) or inspect.isroutine(value):
            self.names.add(path := public_path(value))
            return {"named": path}
        if not (found := take_apart(value)):
            if not _holds_network(value):
                return None
            found = "instance", [type(value), *_attributes_of(value)]
        (kind, parts), was_in_network, self._is_in_network = found, self._is_in_network, True
        self.objects.append({"kind": kind, "parts": self.write(parts)})
        self._is_in_network = was_in_network
        return {"object": len(self.objects) - 1}


def _make_instance(kind: Any, state: Any, sets_own_state: bool) -> Any:
    """Make an object of a class with this state, without calling its constructor."""
    made = kind.__new__(kind)
    if sets_own_state:
        made.__setstate__(state)
    else:
        vars(made).update(state)
    return made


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
    return _make_instance(kind, state, sets_own_state=False)


def write_state(pipeline: Any) -> tuple[bytes, list[Any]]:
    """Serialise a fitted pipeline, and return an .npz file's bytes and a list of foreign objects.

    The caller must store those objects too, and give them to `read_state` in the same order.
    """
    writer, content = _Writer(), io.BytesIO()
    structure = json.dumps({"pipeline": writer.write(pipeline), "objects": writer.objects})
    arrays = writer.arrays | {_STRUCTURE: np.frombuffer(structure.encode(), np.uint8)}
    if writer.names:
        arrays[_NAMES] = np.array(sorted(writer.names))
    np.savez_compressed(content, allow_pickle=False, **arrays)
    return content.getvalue(), writer.foreign


def names_in_state(content: bytes) -> list[str]:
    """List the unknown import paths in the bytes that `write_state` returned."""
    with np.load(io.BytesIO(content), allow_pickle=False) as file:
        return [str(name) for name in file.get(_NAMES, ()) if not is_known(str(name))]


def read_state(content: bytes, foreign: Sequence[Any], trusted: Collection[str]) -> Any:
    """Rebuild the pipeline from the bytes and the foreign objects that `write_state` returned.

    It reads no pickle, and makes objects only of the classes that `_build` allows, and of those
    that are known or `trusted`.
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
        "named": lambda path: import_trusted(path, trusted),
    }

    def read(node: Any) -> Any:
        if isinstance(node, dict):
            ((kind, inner),) = node.items()
            return makers[kind](read(inner))
        return [read(each) for each in node] if isinstance(node, list) else node

    for each in structure["objects"]:  # each comes after those that it holds
        if "class" in each:
            objects.append(_build(each["class"], {k: read(v) for k, v in each["state"].items()}))
        else:
            make = {**MAKERS, "instance": _make_instance}[each["kind"]]
            objects.append(make(*read(each["parts"])))
    return read(structure["pipeline"])
