"""Identify installed packages by what their installer recorded."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from importlib import metadata
from pathlib import Path

from ornc_bench.common.arrays import digest


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    build: str  # a checksum of its files' checksums: a new build may keep the old version
    requires: tuple[str, ...] = ()


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _package(distribution: metadata.Distribution, record: str) -> Package:
    about = distribution.metadata
    needed = [each for each in about.get_all("Requires-Dist") or [] if "extra ==" not in each]
    return Package(
        _normalised(about["Name"]),
        about["Version"],
        # The other lines name scripts and install details, which differ between environments.
        digest(*re.findall(r"^(?!\.\.)[^,\n]+\.(?:py|so|pyd),\S+", record, re.MULTILINE)),
        tuple(_normalised(re.split(r"[^\w.-]", each)[0]) for each in needed),
    )


class InstallFolder:
    """A site-packages folder, read once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._by_module: dict[str, list[Package]] = {}

    @cached_property
    def _records(self) -> list[tuple[metadata.Distribution, str]]:
        found = metadata.distributions(path=[str(self._folder)])
        return [(each, f"\n{each.read_text('RECORD') or ''}") for each in found]

    def providing(self, top_module: str) -> list[Package]:
        if top_module not in self._by_module:
            self._by_module[top_module] = [
                _package(distribution, record)
                for distribution, record in self._records
                if f"\n{top_module}/" in record or f"\n{top_module}." in record
            ] or [self._unrecorded(top_module)]
        return self._by_module[top_module]

    def _unrecorded(self, top_module: str) -> Package:
        """Copied in by hand or by a system's package manager, so its files speak for it."""
        files = [*self._folder.glob(f"{top_module}.*"), *(self._folder / top_module).rglob("*.py")]
        build = digest(*(file.read_bytes() for file in sorted(files) if file.is_file()))
        return Package(top_module, f"files {build[:12]}", build)


def required_versions(packages: Iterable[Package], known: dict[str, Package | None]) -> list[str]:
    """``NAME VERSION`` of all that the packages need in turn. `known` saves repeated look-ups."""
    waiting, found = [name for package in packages for name in package.requires], {}
    while waiting:
        if (name := waiting.pop()) not in known:
            installed = next(iter(metadata.distributions(name=name)), None)
            known[name] = _package(installed, "") if installed else None
        if (package := known[name]) and name not in found:
            found[name] = package.version
            waiting += package.requires
    return sorted(f"{name} {version}" for name, version in found.items())
