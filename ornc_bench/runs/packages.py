"""Identify installed packages by what their installer recorded, without importing them.

`code.py` asks which packages provide an imported module, and `packing.py` puts their versions and
builds into a trial's key. A bundle's requirements come from here too.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from importlib import metadata
from pathlib import Path

from ornc_bench.common.arrays import digest


@dataclass(frozen=True)
class Package:
    """An installed package.

    `record` is the text of its installer's RECORD, which lists its files with their checksums.
    `requires` names the packages that it needs, without those of its extras.
    """

    name: str
    version: str
    record: str = field(default="", repr=False)
    requires: tuple[str, ...] = ()

    @cached_property
    def build(self) -> str:
        """A hash of its modules' recorded checksums, since a new build may keep the old version."""
        # The other lines name scripts and install details, which differ between environments.
        return digest(*re.findall(r"^(?!\.\.)[^,\n]+\.(?:py|so|pyd),\S+", self.record, re.M))


def _normalise(name: str) -> str:
    """Return a package's name in its canonical form: "Scikit_Learn" becomes "scikit-learn"."""
    return re.sub(r"[-_.]+", "-", name).lower()


def _read_package(distribution: metadata.Distribution, record: str) -> Package:
    """Make a `Package` from the headers of a distribution's metadata, and the text of its RECORD.

    `distribution.metadata` is not used, since it would also parse the licence and the README.
    """
    text = next(filter(None, map(distribution.read_text, ("METADATA", "PKG-INFO", ""))), "")
    headers = re.findall(r"^(Name|Version|Requires-Dist): *(.*)", text.partition("\n\n")[0], re.M)
    needed = [each for key, each in headers if key == "Requires-Dist" and "extra ==" not in each]
    requires = tuple(_normalise(re.split(r"[^\w.-]", each)[0]) for each in needed)
    about = dict(headers)
    return Package(_normalise(about["Name"]), about["Version"], record, requires)


@lru_cache(maxsize=1024)
def _list_top_modules(record: str) -> frozenset[str]:
    """Return the top-level modules and packages among a RECORD's paths.

    The text must start with a newline, or its first line is missed.
    """
    return frozenset(re.findall(r"\n(\w+)[./]", record))


class InstallFolder:
    """A site-packages folder, which tells what package a module comes from. It is read once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._by_module: dict[str, list[Package]] = {}

    @cached_property
    def _records(self) -> list[tuple[metadata.Distribution, str, frozenset[str]]]:
        """Each distribution in the folder, with its RECORD's text and its top-level modules."""
        found = metadata.distributions(path=[str(self._folder)])
        records = ((each, f"\n{each.read_text('RECORD') or ''}") for each in found)
        return [(each, record, _list_top_modules(record)) for each, record in records]

    def providing(self, top_module: str) -> list[Package]:
        """Return the packages that installed a top-level module, as scikit-learn did "sklearn".

        A namespace package may have several. If no installer recorded the module, the result is one
        package whose version is a hash of its files.
        """
        if top_module not in self._by_module:
            self._by_module[top_module] = [
                _read_package(distribution, record)
                for distribution, record, top_modules in self._records
                if top_module in top_modules
            ] or [self._unrecorded(top_module)]
        return self._by_module[top_module]

    def _unrecorded(self, top_module: str) -> Package:
        """Make a `Package` for a module in no RECORD, with a hash of its files as the version.

        Such a module was copied in, or came with the system.
        """
        files = [*self._folder.glob(f"{top_module}.*"), *(self._folder / top_module).rglob("*.py")]
        build = digest(*(file.read_bytes() for file in sorted(files) if file.is_file()))
        return Package(top_module, f"files {build[:12]}")


def list_required_versions(
    packages: Iterable[Package], known: dict[str, Package | None]
) -> list[str]:
    """Return a sorted ``NAME VERSION`` for every package that these require, directly or not.

    A requirement that is not installed is left out. `known` is a cache of the look-ups by name,
    which this call fills.
    """
    waiting, found = [name for package in packages for name in package.requires], {}
    while waiting:
        if (name := waiting.pop()) not in known:
            installed = next(iter(metadata.distributions(name=name)), None)
            known[name] = _read_package(installed, "") if installed else None
        if (package := known[name]) and name not in found:
            found[name] = package.version
            waiting += package.requires
    return sorted(f"{name} {version}" for name, version in found.items())
