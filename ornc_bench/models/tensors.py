"""Take PyTorch's objects apart into plain values and arrays, and put them together again.

`state.py` uses this to save a user's network without a pickle. A tensor becomes an array. A layer,
an optimiser or an estimator that holds tensors becomes the name of its class and its attributes.
torch is imported only to open a model that has such parts.
"""

import sys
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any

from ornc_bench.common.arrays import Array


def is_of_torch(value: Any) -> bool:
    """Say whether a value's class is one of PyTorch's, or inherits from one."""
    return "torch" in sys.modules and any(
        kind.__module__.split(".")[0] == "torch" for kind in type(value).__mro__
    )


def holds_data_tensor(held: Iterable[Any]) -> bool:
    """Say whether one of these objects is a tensor of rows or images, and no part of a network.

    It counts if it has two dimensions or more, and not the shape of any layer's parameter or
    buffer. Copies of the weights, and an optimiser's moments, have such a shape.
    """
    if (torch := sys.modules.get("torch")) is None:
        return False
    shapes, of_layers = set(), set()
    for each in held:
        if isinstance(each, torch.Tensor) and each.ndim > 1 and len(each) > 1:
            shapes.add(each.shape)
        elif isinstance(each, torch.nn.Module):
            of_layers |= {part.shape for part in (*each.parameters(), *each.buffers())}
    return bool(shapes - of_layers)


def take_apart(value: Any) -> tuple[str, list[Any]] | None:
    """Return the kind of a value that a network commonly holds, and the parts that make it.

    ``MAKERS[kind](*parts)`` makes it again. The result is None for any other value.
    """
    torch = sys.modules["torch"]
    if isinstance(value, torch.Tensor):
        numbers = value.detach().cpu()
        # NumPy has no bfloat16, and float32 holds each of its numbers exactly.
        array = (numbers.float() if numbers.dtype == torch.bfloat16 else numbers).numpy()
        is_parameter = isinstance(value, torch.nn.Parameter)
        return "tensor", [array, value.dtype, value.device, is_parameter, value.requires_grad]
    plain: dict[type, tuple[str, Callable[[], list[Any]]]] = {
        torch.dtype: ("dtype", lambda: [str(value).removeprefix("torch.")]),
        torch.device: ("device", lambda: [str(value)]),
        torch.Size: ("size", lambda: [list(value)]),
        torch.Generator: ("generator", lambda: [value.device, value.get_state()]),
        OrderedDict: ("ordered", lambda: [list(value.items())]),
        defaultdict: ("defaults", lambda: [value.default_factory, list(value.items())]),
        set: ("set", lambda: [sorted(value, key=repr)]),
    }
    kind, find_parts = plain.get(type(value), ("", list))
    return (kind, find_parts()) if kind else None


def _make_dtype(name: str) -> Any:
    """Return torch's type of numbers with this name, or raise ValueError if it is none."""
    torch = import_module("torch")
    if not isinstance(found := getattr(torch, name), torch.dtype):
        raise ValueError(f"{name} is no type of numbers.")
    return found


def _make_device(name: str) -> Any:
    """Return the device with this name, or the CPU if this machine has no such device."""
    torch = import_module("torch")
    try:
        return torch.empty(0, device=name).device
    except (AssertionError, RuntimeError):
        return torch.device("cpu")


def _make_tensor(array: Array, dtype: Any, device: Any, is_parameter: bool, learns: bool) -> Any:
    """Return the array as a tensor or a layer's parameter. `learns` is its `requires_grad`."""
    torch = import_module("torch")
    tensor = torch.from_numpy(array).to(device, dtype)
    return torch.nn.Parameter(tensor, learns) if is_parameter else tensor.requires_grad_(learns)


def _make_generator(device: Any, state: Any) -> Any:
    """Return a random generator on this device, in this state."""
    return import_module("torch").Generator(device).set_state(state)


def _make_size(lengths: Iterable[int]) -> Any:
    return import_module("torch").Size(lengths)


MAKERS: dict[str, Callable[..., Any]] = {
    "tensor": _make_tensor,
    "dtype": _make_dtype,
    "device": _make_device,
    "size": _make_size,
    "generator": _make_generator,
    "ordered": OrderedDict,
    "defaults": defaultdict,
    "set": set,
}
