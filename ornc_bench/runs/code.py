"""Find and hash the code that a trial depends on, so that changed code never gets an old result.

All of ornc-bench counts, with the libraries that it computes with. A user's modules count as far as
the method can reach them, which is found by parsing their imports. Nothing is run. `packages.py`
identifies the installed packages among those imports.

`packing.py` puts the resulting `Code` into a trial's key, and `worker.py` reads the same modules
again to check that the worker has the same code.
"""

import ast
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from importlib.machinery import all_suffixes
from importlib.util import resolve_name
from pathlib import Path

from ornc_bench.common.arrays import digest
from ornc_bench.common.paths import PACKAGE
from ornc_bench.runs.packages import InstallFolder, Package

INSTALL_FOLDERS = {"site-packages", "dist-packages"}
_NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING"}
# With these, code can import by a computed name or from a folder of its own choosing.
_LOADERS = {"importlib", "runpy", "pkgutil", "pydoc", "imp", "hydra", "site", "sys.path"}
_LOADING_CALLS = {"__import__", "exec", "eval"}

_OURS = "ornc_bench"
# The libraries that decide ornc-bench's numbers. Their versions are in every trial's key.
_OUR_LIBRARIES = ("numpy", "scipy", "sklearn", "pandas", "pyarrow", "cvxopt")
ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")  # a folder with one is a Python environment
_FOLDERS_DEEP = 3  # levels searched for modules that may be imported by a computed name
_OUR_PACKAGES = {  # that come with ornc-bench, so that a user's method does not add them
    *("cvxopt", "joblib", "numpy", "pandas", "psutil", "scikit-learn", "scipy", "threadpoolctl"),
    *("cloudpickle", "hydra-core", "omegaconf", "platformdirs", "pyyaml", "tqdm"),
    *("charset-normalizer", "clevercsv", "liac-arff", "pyarrow", "pyreadstat", "python-calamine"),
}


@dataclass(frozen=True)
class Module:
    """A module or package that was found on disk without being imported. `name` is dotted."""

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
        """Whether it lies in a site-packages or dist-packages folder."""
        return self.root.name in INSTALL_FOLDERS


def _locate_top_level(name: str) -> Module | None:
    """Find a top-level module or package where a new process with this import path would.

    The result is None if there is none, or if it has no file or folder, as with a built-in module.
    """
    # Not importlib.util.find_spec, which answers with a module that is already loaded.
    for finder in sys.meta_path:
        if spec := finder.find_spec(name, None):
            file = Path(spec.origin) if spec.origin and spec.has_location else None
            folders = tuple(Path(each) for each in spec.submodule_search_locations or ())
            return Module(name, file, folders) if file or folders else None
    return None


def _locate_within(parent: Module, last: str) -> Module | None:
    """Find the submodule or subpackage `last` in the folders of `parent`, or return None."""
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


@dataclass
class Imports:
    """The dotted names that one source file imports.

    `names` may hold more than modules: ``from a import b`` adds both "a" and "a.b", although b may
    be a function.
    """

    names: set[str] = field(default_factory=set)
    whole_packages: set[str] = field(default_factory=set)  # from which it imports *
    imports_dynamically: bool = False  # it also loads code whose name is only known when it runs


def _is_never_true(test: ast.expr) -> bool:
    """Tell whether the condition of an ``if`` is ``TYPE_CHECKING``, which is false at run time."""
    return isinstance(test, ast.Name | ast.Attribute) and ast.unparse(test) in _NEVER_TRUE


def _walk_runnable(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the nodes of a syntax tree, but not those under ``if TYPE_CHECKING``."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        is_dead = isinstance(node, ast.If) and _is_never_true(node.test)
        waiting += node.orelse if is_dead else ast.iter_child_nodes(node)  # type: ignore[attr-defined]


def _make_absolute(name: str, module: Module) -> str:
    """Return the absolute form of a name that `module` imports, or "" if it cannot be resolved.

    In the module "pkg.a", the name ".b" becomes "pkg.b".
    """
    package = module.name if module.folders else module.name.rpartition(".")[0]
    try:
        return resolve_name(name, package)
    except ImportError:  # the import would fail too, so it brings in nothing
        return ""


@lru_cache(maxsize=1024)  # a program's later runs read the same sources again
def _read_imports(module: Module, source: bytes) -> Imports:
    """Parse a module's source, and return all its imports, also those inside functions.

    Those under ``if TYPE_CHECKING`` are left out. A source that cannot be parsed has none.
    """
    found = Imports()
    try:
        syntax = ast.parse(source)
    except (SyntaxError, ValueError):  # compiled, or broken so that importing it will say so
        return found
    for node in _walk_runnable(syntax):
        if isinstance(node, ast.Import):
            found.names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = _make_absolute("." * node.level + (node.module or ""), module)
            names = [alias.name for alias in node.names]
            found.names |= {base, *(f"{base}.{name}" for name in names)}
            if names == ["*"]:
                found.whole_packages.add(base)
        elif isinstance(node, ast.Attribute):
            found.imports_dynamically |= (getattr(node.value, "id", ""), node.attr) == (
                "sys",
                "path",
            )
        elif isinstance(node, ast.Name):
            found.imports_dynamically |= node.id in _LOADING_CALLS
    found.imports_dynamically |= any(
        name in _LOADERS or name.split(".")[0] in _LOADERS for name in found.names
    )
    return found


def _checksum_of(sources: Mapping[str, bytes]) -> str:
    """Return one hash of the sources and their paths. Windows' line ends make no difference."""
    lines = (text.replace(b"\r\n", b"\n") for _, text in sorted(sources.items()))
    return digest(str(sorted(sources)), *lines)


@cache
def our_checksum() -> str:
    """Return a hash of all of ornc-bench's modules, which is computed once in each process."""
    files = PACKAGE.rglob("*.py")
    return _checksum_of({f.relative_to(PACKAGE).as_posix(): f.read_bytes() for f in files})


@dataclass(frozen=True)
class Code:
    """The code that some modules depend on: the user's source files, and the installed packages."""

    modules: frozenset[str]  # an installed package has only its top one here
    users_sources: Mapping[str, bytes]  # by their path below the import root
    packages: frozenset[Package]  # the installed ones that those import

    @property
    def versions(self) -> dict[str, str]:
        """Each installed package's version by its name, in alphabetical order."""
        return dict(sorted((package.name, package.version) for package in self.packages))

    @property
    def added_versions(self) -> dict[str, str]:
        """The versions of the packages that a user's method adds to those of ornc-bench."""
        return {name: each for name, each in self.versions.items() if name not in _OUR_PACKAGES}

    @cached_property
    def checksum(self) -> str:
        """A hash of ornc-bench, the user's sources and the versions, the same on any machine."""
        return digest(our_checksum(), _checksum_of(self.users_sources), str(self.versions))


def _list_python_files(folder: Path, depth: int) -> Iterator[Path]:
    """Yield the .py files in a folder and up to `depth` levels below it.

    Hidden folders and virtual or conda environments are skipped.
    """
    yield from folder.glob("*.py")
    for inner in sorted(folder.glob("[!.]*/")) if depth else ():
        if inner.is_dir() and not any((inner / mark).exists() for mark in ENVIRONMENT_MARKS):
            yield from _list_python_files(inner, depth - 1)


def _name_below(root: Path, file: Path) -> str:
    """Return the dotted name of the module in `file`, if `root` is on the import path."""
    return ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")


class CodeReader:
    """Finds the code that modules can reach, without importing them.

    It reads each file once and misses later edits, so each run needs a new reader.
    """

    def __init__(self) -> None:
        self._modules: dict[str, Module | None] = {}
        self._load = cache(Path.read_bytes)
        self._reached: dict[frozenset[str], frozenset[str]] = {}
        self._install_folders: dict[Path, InstallFolder] = {}
        self._codes: dict[frozenset[str], Code] = {}

    def locate(self, name: str) -> Module | None:
        """Find a module by its dotted name where a new process with this import path would.

        The result is None if there is no such module on disk.
        """
        if name not in self._modules:
            package, _, last = name.rpartition(".")
            if not package:
                self._modules[name] = _locate_top_level(name)
            else:
                parent = self.locate(package)
                self._modules[name] = _locate_within(parent, last) if parent else None
        return self._modules[name]

    def reached_from(self, roots: Iterable[str]) -> Code:
        """Return the `Code` of the modules named in `roots`, and of all they import in turn."""
        roots = frozenset(roots)
        if roots not in self._reached:
            self._reached[roots] = self._walk(roots)
        return self.read(self._reached[roots])

    def read(self, names: frozenset[str]) -> Code:
        """Return the `Code` of exactly these modules, without following their imports.

        Given another process's `Code.modules`, it shows what this process has under the same names,
        and needs to parse nothing. A name that is not found adds no source and no package.
        """
        if names not in self._codes:
            sources: dict[str, bytes] = {}
            packages: set[Package] = set()
            for module in filter(None, map(self.locate, names)):
                root = module.root
                if self._is_installed(module.name):
                    folder = self._install_folders.setdefault(root, InstallFolder(root))
                    packages.update(folder.providing(module.name))
                elif module.file:
                    sources[module.file.relative_to(root).as_posix()] = self._load(module.file)
            self._codes[names] = Code(names, dict(sorted(sources.items())), frozenset(packages))
        return self._codes[names]

    def _is_installed(self, name: str) -> bool:
        """Tell whether a module belongs to an installed package."""
        return bool((module := self.locate(name.split(".")[0])) and module.is_installed)

    def _walk(self, roots: frozenset[str]) -> frozenset[str]:
        """Follow the imports from `roots`, and return the names that make up `Code.modules`.

        ornc-bench and the standard library are left out, and the libraries that ornc-bench computes
        with are always in. An installed package is listed by its top module, and its imports are
        not followed. A name that cannot be found is listed too.
        """
        found: set[str] = set()
        waiting, seen = [*roots, *_OUR_LIBRARIES], set[str]()
        while waiting:
            name = waiting.pop()
            top = name.split(".")[0]
            if name in seen or top in ("", _OURS) or top in sys.stdlib_module_names:
                continue
            seen.add(name)
            waiting.append(name.rpartition(".")[0])  # importing a module runs its packages too
            if self._is_installed(name):
                found.add(top)
            elif (module := self.locate(name)) and module.file:
                found.add(name)
                imports = _read_imports(module, self._load(module.file))
                waiting += [*imports.names, *self._possible_imports(module, imports)]
            else:
                found.add(name)  # it is absent here, and must be so on a worker
        return frozenset(found)

    def _possible_imports(self, module: Module, imports: Imports) -> Iterator[str]:
        """Yield the names of the modules that a source may import without spelling them out.

        For ``from package import *``, those are the modules directly in the package. For a source
        that loads code by a computed name, they are all the modules in its import root and up to
        `_FOLDERS_DEEP` levels below.
        """
        for package in filter(None, map(self.locate, imports.whole_packages - {"", _OURS})):
            for file in (file for folder in package.folders for file in folder.glob("*.py")):
                yield _name_below(package.root, file)
        for file in (
            _list_python_files(module.root, _FOLDERS_DEEP) if imports.imports_dynamically else ()
        ):
            yield _name_below(module.root, file)
