"""Pickle an object for a worker, with a key that covers it and all the code that it can reach.

`plan.py` packs each cell's fit and each recorder, and makes the store's keys from theirs. A class
or function that a worker can import is pickled by name, and its module's source enters the key. One
from a notebook or a script is pickled by value, and its bytecode enters the key.
"""

import dis
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from ornc_bench.common.arrays import digest
from ornc_bench.runs.code import Code, CodeReader
from ornc_bench.runs.packages import Package, list_required_versions

# Entries of a class's dictionary that say nothing of what it does, and stay out of the key.
_INCIDENTAL = {"__slotnames__", "__firstlineno__", "_abc_impl"}


@dataclass(frozen=True)
class Packed:
    """An object's pickle, a key that changes with the object or its code, and that code."""

    pickled: bytes
    key: str
    code: Code


class _Describer(cloudpickle.Pickler):
    """A pickler that describes a value when it is made. Its pickle is never loaded.

    `checksum` is a hash of the value that is equal in every process, as that of an ordinary pickle
    is not. `modules` holds the names of the modules that the value refers to or that its bytecode
    imports.
    """

    def __init__(self, value: Any) -> None:
        self._bytes = io.BytesIO()
        super().__init__(self._bytes)
        self.modules: set[str] = set()
        self.dump(value)
        self.checksum = digest(self._bytes.getvalue())

    def persistent_id(self, value: Any) -> Any:
        """Return a reproducible stand-in for a string, a set or a code object, and otherwise None.

        The pickler calls it for every object, and pickles the object itself on None. It also notes
        each module that it meets.
        """
        if type(value) is str:
            return value.encode(errors="replace")  # pickle would tell equal strings apart
        if type(value) in (set, frozenset):
            return sorted(value, key=repr)
        if isinstance(value, ModuleType):
            self.modules.add(value.__name__)
        if isinstance(value, CodeType):
            self._note_imports(value)
            return [value.co_code, value.co_consts, value.co_names, value.co_varnames]
        return None

    def _note_imports(self, code: CodeType) -> None:
        """Add to `modules` the names that the import statements in this bytecode refer to."""
        module = ""
        for step in dis.get_instructions(code):
            if step.opname == "IMPORT_NAME":
                self.modules.add(module := step.argval)
            elif step.opname == "IMPORT_FROM":
                self.modules.add(f"{module}.{step.argval}")

    def reducer_override(self, value: Any) -> Any:
        """Reduce a value as cloudpickle does, but a class that goes by value in a reproducible way.

        For a class or function that goes by name, it notes the module.
        """
        reduced = super().reducer_override(value)
        if reduced is NotImplemented:
            # Also a function behind a decorator, such as functools.cache, is pickled by name.
            if isinstance(value, type | FunctionType) or hasattr(type(value), "__call__"):  # noqa: B004
                self.modules.add(getattr(value, "__module__", None) or "")
        elif isinstance(value, type) and len(reduced) > 2:
            # In place of cloudpickle's arguments, among which is a random number.
            members = {k: v for k, v in reduced[2][0].items() if k not in _INCIDENTAL}
            return list, ((value.__qualname__, value.__bases__),), members
        return reduced


@contextmanager
def _pickle_by_value(modules: list[ModuleType]) -> Iterator[None]:
    """Make cloudpickle send these modules' classes and functions by value during the block."""
    new = [
        each for each in modules if each.__name__ not in cloudpickle.list_registry_pickle_by_value()
    ]
    for module in new:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in new:
            cloudpickle.unregister_pickle_by_value(module)


class Packer:
    """Packs the objects of one run. It caches the code it reads, so each run needs a new one."""

    def __init__(self) -> None:
        self._reader = CodeReader()
        self._required: dict[str, Package | None] = {}
        self._code_keys: dict[frozenset[str], str] = {}

    def pack(self, value: Any) -> Packed:
        """Pickle a value, and return it with its key and the code that it can reach.

        A *stranded* module is one that is loaded here, but that a worker could not import. Its
        classes and functions are pickled by value. They may refer to more stranded modules, so the
        search is repeated until it finds no new one.
        """
        stranded: list[ModuleType] = []
        while True:
            with _pickle_by_value(stranded):
                described = _Describer(value)
                found = [sys.modules[name] for name in described.modules if self._is_stranded(name)]
                if all(module in stranded for module in found):
                    pickled = cloudpickle.dumps(value)
                    break
            stranded += [module for module in found if module not in stranded]
        code = self._reader.reached_from(described.modules - {m.__name__ for m in stranded})
        return Packed(pickled, digest(described.checksum, self._code_key(code)), code)

    def _is_stranded(self, name: str) -> bool:
        """Tell whether a loaded module came from a file that no worker would find by its name."""
        file = getattr(sys.modules.get(name), "__file__", None)
        if file is None or name.split(".")[0] in sys.stdlib_module_names:
            return False
        top, module = self._reader.locate(name.split(".")[0]), self._reader.locate(name)
        if top and top.is_installed and str(file).startswith(str(top.root)):
            return False
        return not (module and module.file and module.file.samefile(file))

    def _code_key(self, code: Code) -> str:
        """Return a hash of the code, its packages' builds and their requirements' versions."""
        if code.modules not in self._code_keys:
            builds = sorted(package.build for package in code.packages)
            required = list_required_versions(code.packages, self._required)
            self._code_keys[code.modules] = digest(code.checksum, *builds, *required)
        return self._code_keys[code.modules]
