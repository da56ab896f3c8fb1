"""Select some of a run's cells, or merge the cells of several runs into one set of results.

`Results.select`, `Results.merge` and the `export` command call it. A merge must leave a fair
comparison. So it refuses runs whose splits or costs differ, and two versions of one method. A cell
that several runs have is kept once.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import digest
from ornc_bench.common.errors import InputError, listed, unknown
from ornc_bench.config.presentation import merge_presentations
from ornc_bench.config.specs import HANDICAP_KEYS
from ornc_bench.config.tree import leaves
from ornc_bench.runs.results.csv_text import KEY, arrange_search, arrange_trials, repeats_of
from ornc_bench.runs.results.run_data import CellSummary, Provenance, RunData

# The modules in one of our import paths: "runs.splitters." in "ornc_bench.runs.splitters.Holdout".
_OUR_MODULE_PATH = re.compile(r"(?<=\bornc_bench\.)(\w+\.)+")
# Keys that only name things, so that a difference in them changes no result.
_IGNORED_KEYS = (
    *("method.label", "method.latex_label", "kernel.label", "preprocess.label"),
    *("dataset.loader", "protocol.kind"),  # a stored run may have them beside its _target_
)
_UNEQUAL_TRIALS = (
    "The runs differ in their numbers of trials. Only those that all methods ran count."
)
_OF_SPLITS = ("trials", "train_size", "repeats", *HANDICAP_KEYS)  # keys that no learner sees
Chosen = tuple[RunData, int]  # a run, and the position of one of its cells


class _Version(NamedTuple):
    """A cell with its run's provenance, which together tell what version of a method it ran."""

    cell: CellSummary
    provenance: Provenance  # of its run


def _flatten(config: Mapping[str, Any]) -> dict[str, Any]:
    """Return a config's values by dotted key, for comparing. Empty mappings are left out.

    An import path within ornc-bench loses its modules, since a later release may have moved the
    class: "ornc_bench.runs.splitters.Holdout" is compared as "ornc_bench.Holdout".
    """
    return {
        key: _OUR_MODULE_PATH.sub("", repr(value)) if "ornc_bench." in str(value) else value
        for key, value in leaves(config)
        if value != {}
    }


def list_changed_keys(first: Mapping[str, Any], second: Mapping[str, Any]) -> list[str]:
    """List the dotted keys in which two configs differ.

    An absent key counts as null. Keys that change no result, such as `method.label`, are ignored.
    """
    ours, theirs = _flatten(first), _flatten(second)
    return [k for k in ours | theirs if ours.get(k) != theirs.get(k) and k not in _IGNORED_KEYS]


def _list_changed_settings(first: _Version, second: _Version) -> list[str]:
    """List the dotted keys in which two cells of one method were set differently.

    It compares the method's keys and `tune_metric`, and those of the kernel and the preprocessing
    if both have the same one. Keys that a data set's file sets do not count. For cells in different
    tables or conditions, the list is empty.
    """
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
    return [
        k for k in list_changed_keys(*own) if k not in brought and (f"{k}=" in typed or not is_old)
    ]


def _has_same_software(first: _Version, second: _Version) -> bool:
    """Tell whether one release ran both, on the same versions of Python and of shared packages."""
    ours, theirs = first.provenance, second.provenance
    shared = ours.versions.keys() & theirs.versions.keys()
    return (
        ours.release == theirs.release
        and (first.cell.own_code is None) == (second.cell.own_code is None)
        and all(ours.versions[name] == theirs.versions[name] for name in shared)
    )


def _list_learner_settings(cell: CellSummary) -> list[Any]:
    """List the parts of a cell's config that enter its `learner_key`.

    If they are equal in two cells whose keys differ, the difference lies in the code.
    """
    protocol = {k: v for k, v in cell.config["protocol"].items() if k not in _OF_SPLITS}
    return [protocol, *map(cell.config.get, ("method", "kernel", "preprocess", "tune_metric"))]


def _list_differences(first: _Version, second: _Version) -> list[str]:
    """Name the settings, modules, files and packages in which two cells of one method differ.

    If only their learners' keys differ, and nothing else explains that, the result is ["its code"].
    An empty list means that they count as the same version.
    """
    ours, theirs = first.cell.own_code or {}, second.cell.own_code or {}
    found = _list_changed_settings(first, second)
    found += [name for name in ours if theirs.get(name, ours[name]) != ours[name]]
    # A class from a notebook, or an edit to ornc-bench itself, shows only in the learner's key.
    keys = {first.cell.learner_key, second.cell.learner_key} - {""}
    are_set_alike = _list_learner_settings(first.cell) == _list_learner_settings(second.cell)
    if not found and len(keys) > 1 and are_set_alike and _has_same_software(first, second):
        return ["its code"]
    return found


def _list_cells(runs: Sequence[RunData]) -> list[Chosen]:
    """List every cell of every run, as the run and the cell's position in it."""
    return [(contents, number) for contents in runs for number in range(len(contents.cells))]


def _select_cells(chosen: Sequence[Chosen], wanted: Mapping[str, Sequence[str]]) -> list[Chosen]:
    """Return the cells that match `wanted`, in the order in which it names them.

    `wanted` maps "dataset", "method" or "kernel" to names or labels. A cell must match one of each
    kind, and the first kind sorts first. A method that takes no kernel matches every kernel. An
    empty `wanted` keeps all. It raises `InputError` for an unknown name, or if no cell is left.
    """
    cells = [contents.cells[number] for contents, number in chosen]
    orders: list[list[int | None]] = [[] for _ in cells]
    for kind, names in wanted.items():
        label = {"method": "label", "dataset": "dataset_label"}.get(kind, kind)
        known = [(getattr(cell, kind), getattr(cell, label)) for cell in cells]
        for name in names:
            if not any(name in pair for pair in known):
                raise unknown(kind, name, dict.fromkeys(each for pair in known for each in pair))
        for cell, pair, order in zip(cells, known, orders, strict=True):
            is_exempt = kind == "kernel" and not cell.takes_kernel
            found = (place for place, name in enumerate(names) if name in pair or is_exempt)
            order.append(next(found, None))
    kept = sorted((order, place) for place, order in enumerate(orders) if None not in order)
    if not kept:
        raise InputError("No cell has all that was asked for.")
    return [chosen[place] for _, place in kept]


@dataclass(frozen=True, eq=False)
class _Offer:
    """One run's cell as a candidate for the merged results, with checksums to compare it by.

    `number` is its position in the run `contents`. The three mappings have a checksum for each
    finished trial, by trial number, repeat and test set: of its split, of its predicted classes,
    and of any probabilities.
    """

    contents: RunData
    number: int
    splits: Mapping[tuple[int, int, str], str]
    answers: Mapping[tuple[int, int, str], str]
    probabilities: Mapping[tuple[int, int, str], str]

    @property
    def cell(self) -> CellSummary:
        return self.contents.cells[self.number]

    @property
    def version(self) -> _Version:
        return _Version(self.cell, self.contents.provenance)

    @property
    def fullness(self) -> tuple[bool, int, bool]:
        """A sort key for competing cells, of which the greatest is kept.

        A cell that stands for every kernel wins, then the one with more finished trials, and then
        the one with probabilities.
        """
        return not self.cell.takes_kernel, len(self.splits), bool(self.probabilities)

    def competes_with(self, other: "_Offer") -> bool:
        """Tell whether `other` comes from another run, and has the same place in the tables.

        The kernel is ignored if either takes none, since format 1 has a cell under each kernel even
        for such a method.
        """
        cell, rival = self.cell, other.cell
        if not (cell.takes_kernel and rival.takes_kernel):
            rival = replace(rival, kernel=cell.kernel)
        return self.contents is not other.contents and cell.place == rival.place

    def agrees_with(self, other: "_Offer") -> bool:
        """Tell whether two competing cells may stand for each other.

        They may if they have the same `id`, or if either has no finished trial. Otherwise they must
        share a trial, and have the same predictions and probabilities wherever both have them.
        """
        if self.cell.id == other.cell.id or not self.answers or not other.answers:
            return True
        pairs = (self.answers, other.answers), (self.probabilities, other.probabilities)
        return bool(self.answers.keys() & other.answers.keys()) and all(
            theirs.get(key, each) == each for ours, theirs in pairs for key, each in ours.items()
        )


def _make_offer(contents: RunData, number: int) -> _Offer:
    """Hash the finished trials of the run's cell at position `number`.

    A split is known by its test rows and its number of training rows. Probabilities are rounded to
    three decimals first.
    """
    splits, answers, probabilities = {}, {}, {}
    finished = contents.trials.query("cell == @number and status == 'ok'")
    for each, repeat in zip(finished.itertuples(), repeats_of(finished), strict=True):
        found, key = contents.predictions_of(each.id), (each.trial, repeat, each.test_set)
        rows = found.rows.astype(np.int64)
        splits[key] = digest(rows, str(int(each.n_train)))
        answers[key] = digest(found.predicted_ranks.astype(np.int64))
        if found.probabilities is not None:
            probabilities[key] = digest(np.rint(1000 * found.probabilities).astype(np.int64))
    return _Offer(contents, number, splits, answers, probabilities)


def _check_paired(offers: Sequence[_Offer]) -> None:
    """Raise `InputError` if two runs have different data or splits for the same trial of a case."""
    by_case: dict[tuple[Any, ...], list[_Offer]] = {}
    for offer in (each for each in offers if each.splits):
        cell = offer.cell
        case = cell.table, cell.dataset_label, cell.condition, cell.train_size
        earlier = by_case.setdefault(case, [])
        earlier.append(offer)
        for other in (each for each in earlier if each.contents is not offer.contents):
            assert cell.data
            assert other.cell.data
            agree = all(other.splits.get(key, each) == each for key, each in offer.splits.items())
            if not (agree and cell.data.is_same_as(other.cell.data)):
                raise InputError(
                    f"The runs differ in their data or splits of {cell.dataset_label}, so "
                    "their trials cannot be paired. Use the same seed and protocol."
                )


def _check_one_version(
    kept: Sequence[_Offer], offers: Sequence[_Offer], tell: Callable[[str], None]
) -> None:
    """Raise `InputError` if a method's `kept` cells come from runs with different versions of it.

    `offers` also holds the duplicates that were dropped. Two cells pass if one run had both or
    their duplicates. If cells differ only in the release of ornc-bench or of its packages, `tell`
    gets a notice instead.
    """
    of_other_software: dict[str, None] = {}
    for label in dict.fromkeys(offer.cell.label for offer in kept):
        own = [each for each in kept if each.cell.label == label and each.answers]
        rivals = [each for each in offers if each.cell.label == label and each.answers]
        # A cell stands for every run that gave the same predictions there.
        runs = {a: {a.contents, *(b.contents for b in rivals if a.competes_with(b))} for a in own}
        for first, second in combinations(own, 2):
            if runs[first] & runs[second]:
                continue
            if changes := _list_differences(first.version, second.version):
                raise InputError(
                    f"The runs have two versions of {label}, which differ in {listed(changes, 3)}. "
                    "Run one of them again, or run one under another method.label."
                )
            if not _has_same_software(first.version, second.version):
                of_other_software[label] = None
    if of_other_software:
        tell(
            f"The trials of {listed(of_other_software)} come from different releases of "
            "ornc-bench or of the packages that it uses."
        )


def _reconcile(chosen: Sequence[Chosen], tell: Callable[[str], None]) -> list[Chosen]:
    """Return the cells without duplicates, keeping the fullest of those that have the same place.

    It raises `InputError` if the runs differ in their costs or splits, if duplicates disagree, or
    if a method has two versions. The cells of a single run are not checked. `tell` gets any notice
    for the user.
    """
    if len({contents for contents, _ in chosen}) == 1:
        return list(dict.fromkeys(chosen))
    offers = [_make_offer(*each) for each in dict.fromkeys(chosen)]
    if len({offer.cell.costs for offer in offers}) > 1:
        raise InputError("The runs differ in their costs. Run one again with the other's.")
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


def assemble_fields(
    runs: Sequence[RunData],
    wanted: Mapping[str, Sequence[str]],
    tell: Callable[[str], None] = lambda notice: None,
) -> dict[str, Any]:
    """Join the runs' wanted cells, and return the fields of a `RunData` that holds them.

    `wanted` maps "dataset", "method" or "kernel" to the names or labels to keep, and is empty for
    all. Cells and trial ids are numbered afresh from 0. A cell that would repeat another's key in
    trials.csv gets "cell=N" added to its `variant`. `tell` gets any notice for the user. It raises
    `InputError` if the runs cannot be joined.
    """
    chosen = _reconcile(_select_cells(_list_cells(runs), wanted), tell)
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
    shown = merge_presentations([each.presentation for each in runs])
    if not any(shown.control in (cell.method, cell.label) for cell in cells):
        shown = replace(shown, control=None)
    lost = {name for each in runs for name in each.presentation.own_metrics} - {*shown.own_metrics}
    if lost:
        tell(
            f"The runs were not all scored by the same {listed(sorted(lost))}, which is left out. "
            "To score them all, export them with --config-dir and name it in metric."
        )
    return {
        "cells": tuple(cells),
        "trials": arrange_trials(pd.concat(tables).drop(columns=list(lost))),
        "search": arrange_search(pd.concat(searches)),
        **arrays,
        "presentation": shown,
        "provenance": replace(runs[0].provenance, command=" && ".join(commands), versions=versions),
    }


def _keep_shared_trials(trials: Any) -> Any:
    """Return the rows of the trials that every method ran on the same data, so that means compare.

    If one method has 10 trials on a data set and another has 5, both keep the trials 0 to 4. The
    rows of unavailable data sets stay.
    """
    is_run = trials["status"] != "unavailable"
    last = trials["trial"].where(is_run).groupby(trials["cell"]).transform("max")
    data = [trials[name] for name in ("table", "dataset_label", "condition", "train_size")]
    return trials[~is_run | (trials["trial"] <= last.groupby(data, dropna=False).transform("min"))]


def merge_fields(
    runs: Sequence[RunData], wanted: Mapping[str, Sequence[str]], tell: Callable[[str], None]
) -> dict[str, Any]:
    """Return what `assemble_fields` does, with only the trials that all methods ran on a data set.

    `tell` gets a notice if that drops any. A single run keeps all its trials.
    """
    fields = assemble_fields(runs, wanted, tell)
    shared = _keep_shared_trials(fields["trials"])
    if len(runs) == 1 or len(shared) == len(fields["trials"]):
        return fields
    tell(_UNEQUAL_TRIALS)
    # Assembling again drops the other trials' predictions and candidates.
    return assemble_fields([replace(runs[0], **fields | {"trials": shared})], {})
