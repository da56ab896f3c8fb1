"""Tell whether two runs have the same version of a method."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ornc_bench.config.tree import leaves
from ornc_bench.results.cells import CellSummary
from ornc_bench.results.contents import Provenance

_OWN_MODULE = re.compile(r"(?<=\bornc_bench\.)(\w+\.)+")
_SPELLINGS = (
    *("method.label", "method.latex_label", "kernel.label", "preprocess.label"),
    *("dataset.loader", "protocol.kind"),  # a stored run may have them beside its _target_
)


class Version(NamedTuple):
    cell: CellSummary
    provenance: Provenance  # of its run


def _comparable(config: Mapping[str, Any]) -> dict[str, Any]:
    """Flatten a config, and name our own targets without their module, which may have moved."""
    return {
        key: _OWN_MODULE.sub("", repr(value)) if "ornc_bench." in str(value) else value
        for key, value in leaves(config)
        if value != {}
    }


def changed_keys(first: Mapping[str, Any], second: Mapping[str, Any]) -> list[str]:
    """List the dotted keys in which two configs differ. An absent key counts as null."""
    ours, theirs = _comparable(first), _comparable(second)
    return [k for k in ours | theirs if ours.get(k) != theirs.get(k) and k not in _SPELLINGS]


def _changed_settings(first: Version, second: Version) -> list[str]:
    if (first.cell.table, first.cell.condition) != (second.cell.table, second.cell.condition):
        return []  # a row of an experiment may change any setting, and is named for it
    configs = first.cell.config, second.cell.config
    # Which kernel and preprocessing a method gets depends on the case, but their settings do not.
    groups = [
        group
        for group in ("kernel", "preprocess")
        if len({config.get(group, {}).get("name") for config in configs}) == 1
    ]
    own = ({k: each.get(k) for k in ("method", "tune_metric", *groups)} for each in configs)
    brought = {*(first.cell.brought or ()), *(second.cell.brought or ())}
    # An earlier release did not keep what the data set brought, so only a typed key is certain.
    is_old = first.cell.brought is None or second.cell.brought is None
    typed = first.provenance.command + second.provenance.command
    return [k for k in changed_keys(*own) if k not in brought and (f"{k}=" in typed or not is_old)]


def has_same_software(first: Version, second: Version) -> bool:
    """Whether one release ran both, on the same versions of Python and of the shared packages."""
    ours, theirs = first.provenance, second.provenance
    shared = ours.versions.keys() & theirs.versions.keys()
    return (
        ours.release == theirs.release
        and (first.cell.own_code is None) == (second.cell.own_code is None)
        and all(ours.versions[name] == theirs.versions[name] for name in shared)
    )


def _learner_settings(cell: CellSummary) -> list[Any]:
    """All that enters the learner's key, but for its code."""
    protocol = {
        k: v for k, v in cell.config["protocol"].items() if k not in ("trials", "train_size")
    }
    return [protocol, *map(cell.config.get, ("method", "kernel", "preprocess", "tune_metric"))]


def differences(first: Version, second: Version) -> list[str]:
    """Name the settings, modules, files and packages that make them two versions."""
    ours, theirs = first.cell.own_code or {}, second.cell.own_code or {}
    found = _changed_settings(first, second)
    found += [name for name in ours if theirs.get(name, ours[name]) != ours[name]]
    # A class from a notebook, or an edit to ornc-bench itself, shows only in the learner's key.
    keys = {first.cell.learner_key, second.cell.learner_key} - {""}
    are_set_alike = _learner_settings(first.cell) == _learner_settings(second.cell)
    if not found and len(keys) > 1 and are_set_alike and has_same_software(first, second):
        return ["its code"]
    return found
