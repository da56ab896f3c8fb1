"""Plan a finished run again, to learn which files and packages it needs.

`commands/export.py` calls `find_needs` for each run, and passes the results to `writing.py`. The
run's command is read and planned again while a watcher notes the files that are opened. A run whose
settings, data or code have since changed is refused, as its bundle would give other tables.
"""

import os
import shlex
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.layout import PortablePaths
from ornc_bench.common.paths import absolute, shipped
from ornc_bench.config.library import user_import_path
from ornc_bench.config.run import read_run
from ornc_bench.config.specs import Places, RunSpec
from ornc_bench.config.tree import leaves
from ornc_bench.execution import Listener, make_plan, with_proper_tuning_under_costs
from ornc_bench.runs.code import Code, CodeReader
from ornc_bench.runs.inputs import InputWatcher
from ornc_bench.runs.outcome import Outcome
from ornc_bench.runs.own_files import find_named_paths
from ornc_bench.runs.plan import PlannedCell
from ornc_bench.runs.results.collecting import summarise_cell
from ornc_bench.runs.results.combining import list_changed_keys
from ornc_bench.runs.results.portable import command_as_typed, portable_paths_of, respell_cell
from ornc_bench.runs.results.run_data import CellSummary, RunData, extract_settings
from ornc_bench.runs.runner import Outcomes, run_jobs

_ENCODER_PACKAGES = ("torch", "transformers")  # needed if a run embeds images or texts


@dataclass(frozen=True)
class Needs:
    """The command, files and packages with which one run can be made again. Paths are absolute."""

    words: Sequence[str]  # of its command, after any --config-dir DIR
    config_dir: Path | None
    yaml_files: set[Path]
    modules: dict[Path, Path]  # the user's, each with the folder that it is imported from
    read_files: set[Path]  # any others that it read
    named_paths: set[str]  # those that its config spells out, as it spells them
    packages: set[str]  # beyond ornc-bench's own
    shown_names: set[str]  # in its tables, with any paths as they were typed


@cache
def _start_watching() -> InputWatcher:
    """Install this process's one watcher of opened files, and return it."""
    (watcher := InputWatcher()).install()
    return watcher


@contextmanager
def _noting_files() -> Iterator[dict[str, str]]:
    """Yield a mapping that, once the block ends, holds the checksum of each path read within it."""
    with _start_watching().watch(Code(frozenset(), {}, frozenset())) as checksums:
        yield checksums


def _keep_existing_files(names: Iterable[str]) -> set[Path]:
    """Return the absolute paths of those names that are existing files."""
    return {absolute(name) for name in names if Path(name).is_file()}


def _split_command(folder: Path, command: str) -> tuple[str | None, list[str]]:
    """Split a run's command into its --config-dir, or None, and the words after that.

    Raise an `InputError` if `folder` was not made by a single ornc-bench command.
    """
    if not command.startswith("ornc-bench") or "&&" in (words := shlex.split(command)[1:]):
        raise InputError(
            f"{folder} was not made by one command, so a bundle cannot make it again. Bundle "
            "the folders of commands, which may be several."
        )
    return (words[1], words[2:]) if words[:1] == ["--config-dir"] else (None, words)


def _list_changes(then: CellSummary, now: CellSummary, layout: PortablePaths) -> list[str]:
    """List what differs between a cell as it ran and as it is planned now.

    The first kind of change found is reported: config keys, else the data, else the code and
    packages. The run holds no absolute path, so keys with paths are skipped, and checksums tell of
    those files.
    """
    paths = list_changed_keys(now.config, layout.respell_all(now.config))
    if keys := [key for key in list_changed_keys(then.config, now.config) if key not in paths]:
        return keys
    if (then.data and then.data.sha256) != (now.data and now.data.sha256):
        return [f"the data of {then.dataset_label}"]
    if then.learner_key != now.learner_key:
        return [f"the code or the packages of {then.label}"]
    return []


def _check_unchanged(folder: Path, changes: Sequence[str], run: RunData) -> None:
    """Raise an `InputError` that names the `changes` and the command to run again, if any."""
    if changes:
        raise InputError(
            f"A bundle would not give the tables of {folder}, since these have changed: "
            f"{listed(dict.fromkeys(changes), 5)}. Run it again first: {run.provenance.command}"
        )


def _find_outcomes(
    folder: Path, run: RunData, spec: RunSpec, plan: Sequence[PlannedCell]
) -> Outcomes:
    """Check that the plan still matches the run, and return the outcomes of the user's own code.

    The trials of cells with such code are run, or taken from the store, since they may read files.
    An `InputError` is raised if the cells, their settings, data or code, or those files have
    changed.
    """
    now = [summarise_cell(planned, {}) for planned in plan]
    layout = portable_paths_of(spec)
    if [cell.place for cell in run.cells] != [respell_cell(cell, layout).place for cell in now]:
        _check_unchanged(folder, ["its methods or data sets"], run)
    then, today = run.presentation.own_metrics, spec.presentation.own_metrics
    _check_unchanged(folder, [f"the metric {n}" for n in then if then[n] != today.get(n)], run)
    pairs = list(zip(run.cells, now, strict=True))
    _check_unchanged(
        folder, [change for pair in pairs for change in _list_changes(*pair, layout)], run
    )
    own = [(then, planned) for then, planned in zip(run.cells, plan, strict=True) if then.own_code]
    outcomes, _ = run_jobs(spec, [planned.jobs for _, planned in own])
    changed = [then for then, p in own if then.own_code != summarise_cell(p, outcomes).own_code]
    _check_unchanged(folder, [f"the files that {cell.label} reads" for cell in changed], run)
    return outcomes


def _find_code(plan: Sequence[PlannedCell]) -> tuple[dict[Path, Path], set[str]]:
    """Find the user's modules and packages behind the methods, loaders, splitters and metrics.

    Return each module's file with the folder that it is imported from, and the names of the
    packages beyond ornc-bench's own. Those include the encoders' packages if any data is embedded.
    """
    names = {
        name for planned in plan for job in planned.jobs[:1] for name in job.fit_call.code.modules
    }
    targets = {t for p in plan for t in (p.cell.dataset.loader, p.cell.protocol.splitter)}
    targets |= {metric.target for metric in plan[0].cell.own_metrics.values()}
    foreign = {each.replace(":", ".") for each in targets if not each.startswith("ornc_bench.")}
    reader = CodeReader()
    code = reader.read(frozenset(names | reader.reached_from(foreign).modules))
    modules = {
        absolute(each.file): absolute(each.root)
        for each in filter(None, map(reader.locate, code.modules))
        if each.file and each.file.relative_to(each.root).as_posix() in code.users_sources
    }
    embeds = any(getattr(planned.data, "encoders", None) for planned in plan)
    return modules, {*code.added_versions, *(_ENCODER_PACKAGES if embeds else ())}


def _is_users_data(file: Path, named: Iterable[str], places: Places) -> bool:
    """Tell whether a file is the user's own data, and so belongs to the bundle.

    A file at or under a path that the config names (`named`) always is. Otherwise downloads, caches
    and shipped files are not, and nor are hidden files, which may hold passwords.
    """
    if any(file.is_relative_to(absolute(text)) for text in named):
        return True
    others = [places.data_dir, places.cache_dir, shipped("conf"), shipped("datasets")]
    others += map(Path, filter(None, map(os.environ.get, ("HF_HOME", "HF_HUB_CACHE"))))
    is_hidden = any(part.startswith(".") for part in file.parts if part not in Path.cwd().parts)
    return not is_hidden and not any(file.is_relative_to(absolute(each)) for each in others)


def layout_for(runs: Sequence[Needs]) -> PortablePaths:
    """Decide where the runs' files go in a bundle, so that their relative paths still hold."""
    named = [text for needs in runs for text in needs.named_paths]
    roots = (root for needs in runs for root in (needs.config_dir, *needs.modules.values()))
    return PortablePaths(named, filter(None, roots))


def find_needs(folder: Path, run: RunData, places: Sequence[str]) -> Needs:
    """Find the files and packages with which the run in `folder` can be made again.

    `places` are words such as ``data_dir=DIR``, which are added to its command. This loads the
    run's data, and may fit trials that use the user's own code. It raises an `InputError` if the
    run was not made by one command, or would now give other tables.
    """
    config_dir, words = _split_command(folder, command_as_typed(run))
    with user_import_path(config_dir):
        with _noting_files() as configuring:
            spec = with_proper_tuning_under_costs(read_run([*words, *places], config_dir))
        with _noting_files() as loading:
            plan = make_plan(spec, Listener(), ())
        outcomes = _find_outcomes(folder, run, spec, plan)
        modules, packages = _find_code(plan)
    fitting = [
        path for each in outcomes.values() if isinstance(each, Outcome) for path in each.inputs
    ]
    for planned in (each for each in plan if each.jobs):
        named_paths = find_named_paths(planned.cell, planned.jobs[0].fit_call.code)
        fitting += (str(path) for path in named_paths)
    own_folder = absolute(config_dir).resolve() if config_dir else None
    yaml_files = {
        file
        for file in _keep_existing_files(configuring)
        if own_folder in file.parents and file.suffix == ".yaml"
    }
    files = _keep_existing_files([*configuring, *loading, *fitting]) - yaml_files - modules.keys()
    touched = {place for file in files for place in (file, *file.parents[:-1])}
    texts = {
        v
        for cell in spec.cells
        for _, v in leaves(extract_settings(cell.config))
        if isinstance(v, str) and v
    }
    named = {text for text in texts if absolute(text) in touched}
    files = {file for file in files if _is_users_data(file, named, spec.places)}
    shown = {str(name) for planned in plan for name in summarise_cell(planned, {}).place}
    return Needs(words, own_folder, yaml_files, modules, files, named, packages, shown)
