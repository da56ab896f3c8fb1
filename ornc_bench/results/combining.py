"""Take a part of a run's results, or join several runs'."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import digest
from ornc_bench.common.errors import InputError, listed, unknown
from ornc_bench.config.presentation import merged_presentation
from ornc_bench.results.cells import CellSummary
from ornc_bench.results.contents import Contents
from ornc_bench.results.trials import KEY, arranged, arranged_search
from ornc_bench.results.versions import Version, differences, has_same_software

_UNEQUAL_TRIALS = (
    "The runs differ in their numbers of trials. Only those that all methods ran count."
)
Chosen = tuple[Contents, int]  # a run, and the position of one of its cells


def _every_cell(runs: Sequence[Contents]) -> list[Chosen]:
    return [(contents, number) for contents in runs for number in range(len(contents.cells))]


def _matching(chosen: Sequence[Chosen], wanted: Mapping[str, Sequence[str]]) -> list[Chosen]:
    """The cells that have one of the wanted names or labels, in the order of the wishes."""
    cells = [contents.cells[number] for contents, number in chosen]
    ranks: list[list[int | None]] = [[] for _ in cells]
    for kind, names in wanted.items():
        label = {"method": "label", "dataset": "dataset_label"}.get(kind, kind)
        known = [(getattr(cell, kind), getattr(cell, label)) for cell in cells]
        for name in names:
            if not any(name in pair for pair in known):
                raise unknown(kind, name, dict.fromkeys(each for pair in known for each in pair))
        for cell, pair, rank in zip(cells, known, ranks, strict=True):
            is_exempt = kind == "kernel" and not cell.takes_kernel
            found = (place for place, name in enumerate(names) if name in pair or is_exempt)
            rank.append(next(found, None))
    kept = sorted((rank, place) for place, rank in enumerate(ranks) if None not in rank)
    if not kept:
        raise InputError("No cell has all that was asked for.")
    return [chosen[place] for _, place in kept]


@dataclass(frozen=True, eq=False)
class _Offer:
    """One run's cell, with checksums of each finished trial's split, answers and probabilities."""

    contents: Contents
    number: int
    splits: Mapping[tuple[int, str], str]
    answers: Mapping[tuple[int, str], str]
    probabilities: Mapping[tuple[int, str], str]

    @property
    def cell(self) -> CellSummary:
        return self.contents.cells[self.number]

    @property
    def version(self) -> Version:
        return Version(self.cell, self.contents.provenance)

    @property
    def fullness(self) -> tuple[bool, int, bool]:
        return not self.cell.takes_kernel, len(self.splits), bool(self.probabilities)

    def competes_with(self, other: "_Offer") -> bool:
        """Format 1 has a cell under each kernel even for a method that takes none."""
        cell, rival = self.cell, other.cell
        if not (cell.takes_kernel and rival.takes_kernel):
            rival = replace(rival, kernel=cell.kernel)
        return self.contents is not other.contents and cell.place == rival.place

    def agrees_with(self, other: "_Offer") -> bool:
        """Other code or settings do no harm if they gave the same predictions."""
        if self.cell.id == other.cell.id or not self.answers or not other.answers:
            return True
        pairs = (self.answers, other.answers), (self.probabilities, other.probabilities)
        return bool(self.answers.keys() & other.answers.keys()) and all(
            theirs.get(key, each) == each for ours, theirs in pairs for key, each in ours.items()
        )


def _offer(contents: Contents, number: int) -> _Offer:
    splits, answers, probabilities = {}, {}, {}
    data = contents.cells[number].data
    for each in contents.trials.query("cell == @number and status == 'ok'").itertuples():
        found, key = contents.predictions_of(each.id), (each.trial, each.test_set)
        rows = found.rows.astype(np.int64)
        splits[key] = digest(rows, str(int(each.n_train)), data.sha256 if data else "")
        answers[key] = digest(found.predicted_ranks.astype(np.int64))
        if found.probabilities is not None:
            probabilities[key] = digest(np.rint(1000 * found.probabilities).astype(np.int64))
    return _Offer(contents, number, splits, answers, probabilities)


def _check_paired(offers: Sequence[_Offer]) -> None:
    seen: dict[tuple[Any, ...], tuple[Contents, str]] = {}
    for offer in offers:
        cell = offer.cell
        for trial, split in offer.splits.items():
            case = cell.table, cell.dataset_label, cell.condition, cell.train_size, trial
            first, expected = seen.setdefault(case, (offer.contents, split))
            if first is not offer.contents and split != expected:
                raise InputError(
                    f"The runs differ in their data or splits of {cell.dataset_label}, so "
                    "their trials cannot be paired. Use the same seed and protocol."
                )


def _check_one_version(
    kept: Sequence[_Offer], offers: Sequence[_Offer], tell: Callable[[str], None]
) -> None:
    """Refuse a method whose cells come from several runs, and differ in more than their cases."""
    of_other_software: dict[str, None] = {}
    for label in dict.fromkeys(offer.cell.label for offer in kept):
        own = [each for each in kept if each.cell.label == label and each.answers]
        rivals = [each for each in offers if each.cell.label == label and each.answers]
        # A cell stands for every run that gave the same predictions there.
        runs = {a: {a.contents, *(b.contents for b in rivals if a.competes_with(b))} for a in own}
        for first, second in combinations(own, 2):
            if runs[first] & runs[second]:
                continue
            if changes := differences(first.version, second.version):
                raise InputError(
                    f"The runs have two versions of {label}, which differ in {listed(changes, 3)}. "
                    "Run one of them again, or run one under another method.label."
                )
            if not has_same_software(first.version, second.version):
                of_other_software[label] = None
    if of_other_software:
        tell(
            f"The trials of {listed(of_other_software)} come from different releases of "
            "ornc-bench or of the packages that it uses."
        )


def _compatible(chosen: Sequence[Chosen], tell: Callable[[str], None]) -> list[Chosen]:
    """Each distinct cell once, at its most complete. Cells that pair up need the same splits."""
    if len({contents for contents, _ in chosen}) == 1:
        return list(dict.fromkeys(chosen))
    offers = [_offer(*each) for each in dict.fromkeys(chosen)]
    _check_paired(offers)
    kept: list[_Offer] = []
    for offer in offers:
        names = offer.cell.label, offer.cell.dataset_label
        rivals = [
            each
            for each in kept
            if (each.cell.label, each.cell.dataset_label) == names and offer.competes_with(each)
        ]
        if not all(map(offer.agrees_with, rivals)):
            raise InputError(
                f"Two runs have {names[0]} on {names[1]} with different settings, code or data. "
                "Select one, or run one under another method.label."
            )
        if not rivals:
            kept.append(offer)
        elif all(offer.fullness > each.fullness for each in rivals):
            kept[kept.index(rivals[0])] = offer
            kept = [each for each in kept if each not in rivals]
    _check_one_version(kept, offers, tell)
    return [(offer.contents, offer.number) for offer in kept]


def assembled(
    runs: Sequence[Contents],
    wanted: Mapping[str, Sequence[str]],
    tell: Callable[[str], None] = lambda notice: None,
) -> dict[str, Any]:
    """The fields of results that hold the wanted cells, with cells and trials numbered from 0."""
    chosen = _compatible(_matching(_every_cell(runs), wanted), tell)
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
    runs = [each for each in runs if any(each is contents for contents, _ in chosen)]
    commands = dict.fromkeys(contents.provenance.command for contents in runs)
    versions = {k: v for each in reversed(runs) for k, v in each.provenance.versions.items()}
    shown = merged_presentation([each.presentation for each in runs])
    if not any(shown.control in (cell.method, cell.label) for cell in cells):
        shown = replace(shown, control=None)
    return {
        "cells": tuple(cells),
        "trials": arranged(pd.concat(tables)),
        "search": arranged_search(pd.concat(searches)),
        **arrays,
        "presentation": shown,
        "provenance": replace(runs[0].provenance, command=" && ".join(commands), versions=versions),
    }


def _shared_trials(trials: Any) -> Any:
    """The trials that every method ran on their data. Means over other splits would not compare."""
    is_run = trials["status"] != "unavailable"
    last = trials["trial"].where(is_run).groupby(trials["cell"]).transform("max")
    data = [trials[name] for name in ("table", "dataset_label", "condition", "train_size")]
    return trials[~is_run | (trials["trial"] <= last.groupby(data, dropna=False).transform("min"))]


def merged(
    runs: Sequence[Contents], wanted: Mapping[str, Sequence[str]], tell: Callable[[str], None]
) -> dict[str, Any]:
    """As `assembled`, with only the trials that all methods ran. `tell` hears the notices."""
    fields = assembled(runs, wanted, tell)
    shared = _shared_trials(fields["trials"])
    if len(runs) == 1 or len(shared) == len(fields["trials"]):
        return fields
    tell(_UNEQUAL_TRIALS)
    # Assembling again drops the other trials' predictions and candidates.
    return assembled([replace(runs[0], **fields | {"trials": shared})], {})
