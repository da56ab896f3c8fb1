"""Bring what an earlier release wrote in a run folder up to date, so that no reader need care.

`folder.py` calls it for config.yaml, and `ownership.py` for the manifest. Format 1 also lacks
`tune_seconds`, and has a cell under each kernel for every method. Those gaps cannot be filled, so
the tables and `combining.py` allow for them.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ornc_bench.common.paths import file_checksum

# What a caption calls one trial, by the protocol's kind. Format 1 did not store it.
_FORMAT_1_TRIAL_NAMES = {
    "holdout": "stratified random split",
    "per_class": "random split",
    "kfold": "stratified fold",
    "splits": "given split",
    "gallery": "gallery split",
}


def _upgrade_cell(entry: Mapping[str, Any], version: int) -> dict[str, Any]:
    """Return a cell's entry from a config.yaml of format `version`, with the facts that it lacks.

    A fact that cannot be known is None, or "" for the learner's key.
    """
    upgraded = {"own_code": None, "brought": None, **entry}
    if version == 1:
        kind = entry["protocol"]["kind"]
        upgraded |= {
            "takes_kernel": True,  # every method had a cell under each kernel
            "trial_name": _FORMAT_1_TRIAL_NAMES[kind],
            "size_is_per_class": kind == "per_class",
            "learner_key": "",
        }
    return upgraded


def upgrade_config(config: Mapping[str, Any]) -> dict[str, Any]:
    """Return any release's parsed config.yaml in the current shape, with `format` unchanged."""
    presentation = dict(config["presentation"])
    if "test" not in presentation and presentation["layout"] == "columns":
        del presentation["layout"]  # it was the default, and no one's choice
    cells = [_upgrade_cell(entry, config["format"]) for entry in config["cells"]]
    return {**config, "presentation": presentation, "cells": cells}


def checksums_of_format_1(files: Mapping[str, Path], manifest: Path) -> dict[str, str | None]:
    """Return checksums by name for the files in a manifest of format 1, which lists only names.

    A file that is newer than the manifest may have been edited, and gets None. A missing one is
    left out.
    """
    written = manifest.stat().st_mtime_ns
    return {
        name: file_checksum(file) if file.stat().st_mtime_ns <= written else None
        for name, file in files.items()
        if file.is_file()
    }
