"""Take a part of a run's results, or join several runs'."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.checksums import digest
from ornc_bench.errors import InputError, unknown
from ornc_bench.results.cells import CellSummary
from ornc_bench.results.contents import Contents
from ornc_bench.results.trials import KEY, arranged, arranged_search

Chosen = tuple[Contents, int]  # a run, and the position of one of its cells


def matching(contents: Contents, wanted: Mapping[str, Sequence[str]]) -> list[Chosen]:
    """The cells that have one of the wanted names or labels, in the order of the wishes."""
    ranks: list[list[int | None]] = [[] for _ in contents.cells]
    for kind, names in wanted.items():
        label = {"method": "label", "dataset": "dataset_label"}.get(kind, kind)
        known = [(getattr(cell, kind), getattr(cell, label)) for cell in contents.cells]
        for name in names:
            if not any(name in pair for pair in known):
                raise unknown(kind, name, dict.fromkeys(each for pair in known for each in pair))
        for cell, pair, rank in zip(contents.cells, known, ranks, strict=True):
            is_exempt = kind == "kernel" and not cell.takes_kernel
            found = (place for place, name in enumerate(names) if name in pair or is_exempt)
            rank.append(next(found, None))
    kept = sorted((rank, number) for number, rank in enumerate(ranks) if None not in rank)
    if not kept:
        raise InputError("No cell has all that was asked for.")
    return [(contents, number) for _, number in kept]


def _test_rows(contents: Contents, number: int) -> dict[tuple[int, str], str]:
    trials = contents.trials.query("cell == @number and status == 'ok'")
    return {
        (each.trial, each.test_set): digest(
            contents.predictions_of(each.id).rows.astype(np.int64), str(int(each.n_train))
        )
        for each in trials.itertuples()
    }


def _n_finished(contents: Contents, number: int) -> int:
    return len(contents.trials.query("cell == @number and status == 'ok'"))


def compatible(runs: Sequence[Contents]) -> list[Chosen]:
    """Each distinct cell once, at its most complete. Cells that pair up need the same splits."""
    chosen: dict[str, Chosen] = {}
    places: dict[tuple[Any, ...], str] = {}
    splits: dict[tuple[Any, ...], tuple[Contents, Any]] = {}
    for contents in runs:
        for number, cell in enumerate(contents.cells):
            if places.setdefault(cell.place, cell.id) != cell.id:
                raise InputError(
                    f"Two runs have {cell.label} on {cell.dataset_label} with different settings, "
                    "code or data. Select one, or run one under another method.label."
                )
            earlier = chosen.setdefault(cell.id, (contents, number))
            if _n_finished(contents, number) > _n_finished(*earlier):
                chosen[cell.id] = contents, number
            for trial, rows in _test_rows(contents, number).items():
                case = cell.table, cell.dataset_label, cell.condition, cell.train_size, trial
                split = cell.data and cell.data.sha256, rows
                first, expected = splits.setdefault(case, (contents, split))
                if first is not contents and split != expected:
                    raise InputError(
                        f"The runs differ in their data or splits of {cell.dataset_label}, so "
                        "their trials cannot be paired. Use the same seed and protocol."
                    )
    return list(chosen.values())


def assembled(chosen: Sequence[Chosen]) -> dict[str, Any]:
    """The fields of results that hold these cells, with cells and trials numbered from 0."""
    first = chosen[0][0]
    parts: dict[str, Any] = {each.name: getattr(first, each.name) for each in fields(Contents)}
    cells: list[CellSummary] = []
    tables: list[pd.DataFrame] = []
    searches, keys = [], set()
    arrays: dict[str, dict[Any, Any]] = {"predictions": {}, "records": {}, "images": {}}
    for contents, number in chosen:
        cell, trials = contents.cells[number], contents.trials.query("cell == @number")
        if (key := tuple(getattr(cell, name) for name in KEY[:5])) in keys:
            cell = replace(cell, variant=f"{cell.variant} cell={len(cells)}".strip())
        keys.add(key)
        start = sum(map(len, tables))
        ids = {old: new for new, old in enumerate(trials["id"], start)}
        tables.append(trials.assign(cell=len(cells), id=list(ids.values()), variant=cell.variant))
        search = contents.search[contents.search["id"].isin(ids)]
        searches.append(search.assign(id=search["id"].map(ids)))
        for name in ("predictions", "records"):
            found = getattr(contents, name)
            arrays[name] |= {new: found[old] for old, new in ids.items() if old in found}
        if cell.dataset in contents.images:
            arrays["images"][cell.dataset] = contents.images[cell.dataset]
        cells.append(cell)
    runs = list(dict.fromkeys(contents for contents, _ in chosen))
    commands = dict.fromkeys(contents.provenance.command for contents in runs)
    versions = {k: v for each in reversed(runs) for k, v in each.provenance.versions.items()}
    return parts | {
        "cells": tuple(cells),
        "trials": arranged(pd.concat(tables)),
        "search": arranged_search(pd.concat(searches)),
        **arrays,
        "provenance": replace(first.provenance, command=" && ".join(commands), versions=versions),
    }
