"""Find the file behind a module, and the modules that it imports, without running any of it."""

import ast
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from importlib.machinery import all_suffixes
from importlib.util import resolve_name
from pathlib import Path

import ornc_bench

INSTALL_FOLDERS = {"site-packages", "dist-packages"}
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")  # where statements hold others
_NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING"}
# With these, code can import by a computed name or from a folder of its own choosing.
_LOADERS = {"importlib", "runpy", "pkgutil", "pydoc", "imp", "hydra", "site", "sys.path"}
_LOADING_CALLS = {"__import__", "exec", "eval"}

# Exports that are also methods of every estimator, so the name alone does not mean ours.
EVERYDAY_NAMES = {"fit"}


@dataclass(frozen=True)
class Module:
    name: str
    file: Path | None  # None for a namespace package
    folders: tuple[Path, ...] = ()  # where a package's own modules lie

    @cached_property
    def root(self) -> Path:
        """The folder on the import path that holds it."""
        place = self.folders[0] if self.folders else self.file or Path()
        return place.parents[self.name.count(".")]

    @property
    def is_installed(self) -> bool:
        return self.root.name in INSTALL_FOLDERS


def locate_top_level(name: str) -> Module | None:
    """Find a module or package where a new process with this import path would."""
    # Not importlib.util.find_spec, which answers with a module that is already loaded.
    for finder in sys.meta_path:
        if spec := finder.find_spec(name, None):
            file = Path(spec.origin) if spec.origin and spec.has_location else None
            folders = tuple(Path(each) for each in spec.submodule_search_locations or ())
            return Module(name, file, folders) if file or folders else None
    return None


def locate_within(parent: Module, last: str) -> Module | None:
    """Find the module of a package whose name ends in `last`."""
    name = f"{parent.name}.{last}"
    for folder in parent.folders:
        if (folder / last / "__init__.py").is_file():
            return Module(name, folder / last / "__init__.py", (folder / last,))
        for suffix in all_suffixes():
            if (folder / f"{last}{suffix}").is_file():
                return Module(name, folder / f"{last}{suffix}")
        if (folder / last).is_dir():
            return Module(name, None, (folder / last,))
    return None


def exporting_modules(names: Iterable[str]) -> set[str]:
    """The modules behind those of the names that `ornc_bench` exports, which it imports lazily."""
    return {f"ornc_bench.{ornc_bench._MODULE_OF[n]}" for n in names if n in ornc_bench._MODULE_OF}


@dataclass
class Imports:
    """`names` may hold more than modules, since ``from a import b`` does not say what b is."""

    names: set[str] = field(default_factory=set)
    whole_packages: set[str] = field(default_factory=set)  # from which it imports *
    is_open: bool = False  # it also loads code whose name is only known when it runs


def _is_never_true(test: ast.expr) -> bool:
    return isinstance(test, ast.Name | ast.Attribute) and ast.unparse(test) in _NEVER_TRUE


def _nodes_that_can_run(node: ast.AST, *, statements_only: bool) -> Iterator[ast.AST]:
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, ast.If) and _is_never_true(node.test):
            waiting += node.orelse
        elif statements_only:
            waiting += (each for block in _BLOCKS for each in getattr(node, block, ()))
        else:
            waiting += ast.iter_child_nodes(node)


def _absolute(name: str, module: Module) -> str:
    package = module.name if module.folders else module.name.rpartition(".")[0]
    try:
        return resolve_name(name, package)
    except ImportError:  # the import would fail too, so it brings in nothing
        return ""


@lru_cache(maxsize=1024)  # a program's later runs read the same sources again
def imports_of(module: Module, source: bytes) -> Imports:
    """Every import in the source, also those inside functions."""
    found, attributes = Imports(), set()
    try:
        syntax = ast.parse(source)
    except (SyntaxError, ValueError):  # compiled, or broken so that importing it will say so
        return found
    # Our own code spells out its imports, and most of the time would go to the expressions.
    for node in _nodes_that_can_run(syntax, statements_only=module.name.startswith("ornc_bench.")):
        if isinstance(node, ast.Import):
            found.names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = _absolute("." * node.level + (node.module or ""), module)
            names = [alias.name for alias in node.names]
            found.names |= {base, *(f"{base}.{name}" for name in names)}
            if base == "ornc_bench":
                attributes |= set(ornc_bench.__all__ if names == ["*"] else names)
            if names == ["*"]:
                found.whole_packages.add(base)
        elif isinstance(node, ast.Attribute):
            owner = getattr(node.value, "id", "")
            if node.attr not in EVERYDAY_NAMES or owner == "ornc_bench":
                attributes.add(node.attr)
            found.is_open |= (owner, node.attr) == ("sys", "path")
        elif isinstance(node, ast.Name):
            found.is_open |= node.id in _LOADING_CALLS
    found.is_open |= any(name in _LOADERS or name.split(".")[0] in _LOADERS for name in found.names)
    if any(name.split(".")[0] == "ornc_bench" for name in found.names):
        found.names |= exporting_modules(attributes)
    return found
