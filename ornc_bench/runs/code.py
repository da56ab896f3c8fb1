"""All the code that some modules can reach, so that changed code never returns an old number."""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ornc_bench.common.arrays import digest
from ornc_bench.runs.imports import Imports, Module, imports_of, locate_top_level, locate_within
from ornc_bench.runs.packages import InstallFolder, Package

_OURS = "ornc_bench"
# A trial's own classifier never runs the intake. One that the user's method names does.
_CLASSIFIER, _INTAKE = "ornc_bench.learning.classifier", "ornc_bench.learning.intake"
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_FOLDERS_DEEP = 3
_OUR_PACKAGES = {  # that a built-in method's code can reach
    *("cvxopt", "joblib", "numpy", "pandas", "psutil", "scikit-learn", "scipy", "threadpoolctl"),
    *("cloudpickle", "hydra-core", "omegaconf", "platformdirs", "pyyaml", "tqdm"),
    *("charset-normalizer", "clevercsv", "liac-arff", "pyarrow", "pyreadstat", "python-calamine"),
}


@dataclass(frozen=True)
class Code:
    roots: frozenset[str]
    sources: Mapping[str, bytes]  # ours and the user's, by their path below the import root
    packages: frozenset[Package]  # the installed ones that those import

    @property
    def versions(self) -> dict[str, str]:
        return dict(sorted((package.name, package.version) for package in self.packages))

    @property
    def added_versions(self) -> dict[str, str]:
        """Those of the packages that a user's method brings in."""
        return {name: each for name, each in self.versions.items() if name not in _OUR_PACKAGES}

    @property
    def users_sources(self) -> dict[str, bytes]:
        """What a cluster's workers do not have."""
        return {path: text for path, text in self.sources.items() if Path(path).parts[0] != _OURS}

    @cached_property
    def checksum(self) -> str:
        """Equal on any machine that has the same sources and versions."""
        lines = (text.replace(b"\r\n", b"\n") for _, text in sorted(self.sources.items()))
        return digest(str(sorted(self.sources)), str(self.versions), *lines)


def _python_files(folder: Path, depth: int) -> Iterator[Path]:
    """Not those of hidden folders or of environments, which a project's folder often holds."""
    yield from folder.glob("*.py")
    for inner in sorted(folder.glob("[!.]*/")) if depth else ():
        if inner.is_dir() and not any((inner / mark).exists() for mark in _ENVIRONMENT_MARKS):
            yield from _python_files(inner, depth - 1)


def _name_below(root: Path, file: Path) -> str:
    return ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")


def _with_intake(names: Collection[str]) -> list[str]:
    return [*names, _INTAKE] if _CLASSIFIER in names else [*names]


class CodeReader:
    """It reads each file once, so a new run needs a new reader."""

    def __init__(self) -> None:
        self._modules: dict[str, Module | None] = {}
        self._files: dict[str, tuple[bytes, Imports]] = {}
        self._install_folders: dict[Path, InstallFolder] = {}
        self._codes: dict[frozenset[str], Code] = {}

    def locate(self, name: str) -> Module | None:
        """Find a module where a new process with this import path would."""
        if name not in self._modules:
            package, _, last = name.rpartition(".")
            if not package:
                self._modules[name] = locate_top_level(name)
            else:
                parent = self.locate(package)
                self._modules[name] = locate_within(parent, last) if parent else None
        return self._modules[name]

    def reached_from(self, roots: Iterable[str]) -> Code:
        roots = frozenset(roots)
        if roots not in self._codes:
            self._codes[roots] = self._walk(roots)
        return self._codes[roots]

    def _walk(self, roots: frozenset[str]) -> Code:
        sources: dict[str, bytes] = {}
        packages: set[Package] = set()
        waiting, seen = _with_intake(roots), {"", _OURS}  # our __init__ only lists the exports
        while waiting:
            name = waiting.pop()
            top = name.split(".")[0]
            if name in seen or not top or top in sys.stdlib_module_names:
                continue
            seen.add(name)
            waiting.append(name.rpartition(".")[0])  # importing a module runs its packages too
            if (top_module := self.locate(top)) and top_module.is_installed and top != _OURS:
                root = top_module.root
                packages.update(
                    self._install_folders.setdefault(root, InstallFolder(root)).providing(top)
                )
            elif (module := self.locate(name)) and module.file:
                source, imports = self._read(module, module.file)
                sources[module.file.relative_to(module.root).as_posix()] = source
                if top == _OURS:
                    waiting += imports.names - {_INTAKE}
                else:
                    waiting += [
                        *_with_intake(imports.names),
                        *self._possible_imports(module, imports),
                    ]
        return Code(roots, sources, frozenset(packages))

    def _possible_imports(self, module: Module, imports: Imports) -> Iterator[str]:
        """Those that the source does not spell out."""
        for package in filter(None, map(self.locate, imports.whole_packages - {"", _OURS})):
            for file in (file for folder in package.folders for file in folder.glob("*.py")):
                yield _name_below(package.root, file)
        for file in _python_files(module.root, _FOLDERS_DEEP) if imports.is_open else ():
            yield _name_below(module.root, file)

    def _read(self, module: Module, file: Path) -> tuple[bytes, Imports]:
        if module.name not in self._files:
            source = file.read_bytes()
            self._files[module.name] = source, imports_of(module, source)
        return self._files[module.name]
