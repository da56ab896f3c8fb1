"""Turn the words of a run or a fit into a `RunSpec`.

`read_run` is the way into `config/` for the commands, the Python interface and `TableClassifier`.
It parses the words, reads any experiment, expands its rows into sweeps, checks the keys and the
run's size, and builds the cells. It loads no data. `execution.py` or `fitting.py` comes next.
"""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from joblib import cpu_count

from ornc_bench.common.errors import InputError, close_match, counted
from ornc_bench.common.paths import user_path
from ornc_bench.config.cells import CellBuilder, make_distinct
from ornc_bench.config.experiment import Experiment, Layer, add_methods, narrow, read_experiment
from ornc_bench.config.keys import check_key
from ornc_bench.config.library import Library
from ornc_bench.config.overrides import GROUPS, Removal, Settings, parse_overrides, read_key
from ornc_bench.config.own_metrics import read_own_metrics
from ornc_bench.config.presentation import Presentation
from ornc_bench.config.root import check_known, make_places, take_single_values
from ornc_bench.config.specs import Cell, RunSpec
from ornc_bench.config.sweeps import Sweep, SweepBuilder
from ornc_bench.config.tree import Origin, Tree

# Keys that concern only this machine, and are left out of the command that a run records.
_MACHINE_KEYS = ("out", "mistakes", "jobs", "scheduler", "data_dir", "cache_dir", "mirror")
# The keys in config.yaml that may differ between cells.
_SWEPT_KEYS = ("method", "dataset", "seed", "tune_metric")
_TRIALS_PER_CELL = 10  # a cell counts as at least this many toward the limit


class RunSize(NamedTuple):
    """How many cells and trials a run has, as counted before its cells are built."""

    n_cells: int
    n_trials: int
    is_exact: bool  # false if some data set brings a number of splits that is not yet known

    def __str__(self) -> str:
        text = f"{counted(self.n_trials, 'trial')} in {counted(self.n_cells, 'cell')}"
        return text if self.is_exact else f"at least {text}"


def _count_trials(sweeps: Sequence[Sweep]) -> RunSize:
    """Count the sweeps' cells and trials. A cell with an unknown number of splits has one."""
    n_trials, is_exact = 0, True
    for sweep in sweeps:
        splits, repeats = map(sweep.values_of_protocol, ("trials", "repeats"))
        totals = (sum(n if isinstance(n, int) else 1 for n in each) for each in (splits, repeats))
        n_trials += math.prod(totals) * sweep.n_cells // (len(splits) * len(repeats))
        is_exact = is_exact and all(isinstance(count, int) for count in splits)
    return RunSize(sum(sweep.n_cells for sweep in sweeps), n_trials, is_exact)


def _check_size(size: RunSize, limit: Any) -> None:
    """Refuse a run with more trials than `limit`, or with more cells than a tenth of it."""
    check_key("max_trials", limit)
    needed = max(size.n_trials, _TRIALS_PER_CELL * size.n_cells)
    if needed > limit:
        largest = RunSize(limit // _TRIALS_PER_CELL, limit, is_exact=True)
        raise InputError(
            f"This run has {size}, and the limit is {largest}. "
            f"Sweep fewer values, or set max_trials={needed}."
        )


def _check_typed_keys(given: Settings, valid: Collection[str]) -> None:
    """Refuse a key on the command line that nothing in this run has, and suggest a close one."""
    for key in given:
        if key not in valid and given[key] == [Removal.REMOVED]:
            raise InputError(f"~{key}: nothing in this run sets that key.")
        if key not in valid and key.split(".")[0] in GROUPS:
            match = close_match(key, valid)
            hint = f"Did you mean '{match}'?" if match else "--cfg job shows the keys."
            raise InputError(f"Nothing in this run has the key '{key}'. {hint}")
    check_known(given, valid)


def _check_written_keys(layer: Layer, valid: Collection[str], builder: SweepBuilder) -> None:
    """Refuse a key in a user's file that is not `valid` here, and that no option of its group has.

    A key that some option has may be meant for a method that is not in this run.
    """
    for key in layer.settings.keys() - valid if layer.by_user else ():
        if not builder.could_apply(key):
            match = close_match(key, valid)
            hint = f" Did you mean '{match}'?" if match else ""
            raise InputError(f"{layer.source} sets {key}, which would have no effect there.{hint}")


def _make_root_tree(defaults: Mapping[str, Any], layers: Sequence[Layer]) -> Tree:
    """Make the tree of the keys outside the groups: the defaults, with the layers over them."""
    tree = Tree()
    for key, value in defaults.items():
        tree.set(key, value, Origin("default", by_user=False))
    for layer in layers:
        values = take_single_values(defaults, layer.settings)
        for key in layer.settings.keys() & defaults.keys():
            tree.set(key, values[key], Origin(layer.source, layer.by_user))
    return tree


def _take_shared_values(keys: Collection[str], cells: Sequence[Cell]) -> dict[str, Any]:
    """Return the value that all cells have for each key, or raise `InputError` if they differ."""
    values = {key: cells[0].config[key] for key in keys}
    for key, value in values.items():
        if any(cell.config[key] != value for cell in cells):
            raise InputError(f"{key} differs between the cells, but a run has only one.")
    return values


def _add_live_input(
    experiment: Experiment, given: Settings, library: Library, frame: Any
) -> tuple[Experiment, Settings]:
    """Return the experiment and the typed settings, with what was given from Python added.

    Live estimators join the methods that the words name, or else the experiment's. A DataFrame
    makes `dataset=file` the default.
    """
    live, given = list(library.estimators), dict(given)
    if live and "method" in given:
        given["method"] = list(dict.fromkeys([*given["method"], *live]))
    elif live:
        experiment = add_methods(experiment, live)
    if frame is not None:
        given.setdefault("dataset", ["file"])
    return experiment, given


def _choose_presentation(
    experiment: Experiment, shared: Mapping[str, Any], cells: Sequence[Cell]
) -> Presentation:
    """Return the experiment's presentation with the run's keys, in `shared`, applied to it.

    Costs make `cost` the metric, unless one is named. That metric without costs is refused.
    """
    has_costs = cells[0].costs is not None
    shown = experiment.presentation.with_metrics("cost" if has_costs else None).with_keys(shared)
    if not has_costs and "cost" in (*shown.metrics, *(cell.tune_metric for cell in cells)):
        raise InputError('The metric cost needs costs, such as "costs={under:3,over:1}".')
    return shown


def read_run(
    words: Sequence[str],
    config_dir: str | None = None,
    *,
    values: Mapping[str, Any] | None = None,
    frame: Any = None,
    estimators: Mapping[str, Any] | None = None,
    on_size: Callable[[RunSize], None] = lambda size: None,
) -> RunSpec:
    """Read the words into a `RunSpec` with all its cells built, or raise `InputError`.

    `config_dir` is the user's folder of YAML files. `values` sets keys to values that need no
    parsing, and wins over the words. `frame` is a DataFrame in place of a file, and `estimators`
    are live ones by name. `on_size` is called with the run's size before the cells are built.
    """
    library = Library(config_dir, estimators)
    given, root = parse_overrides(words, library.names), library.root()
    given |= {key: [value] for key, value in (values or {}).items()}
    swept = Layer({key: [root.pop(key)] for key in _SWEPT_KEYS}, "default", by_user=False)
    name = take_single_values(root, given)["experiment"]
    experiment = Experiment() if name is None else read_experiment(library, name)
    experiment, given = _add_live_input(experiment, given, library, frame)
    typed, written = Layer(given, "command line", by_user=True), experiment.layer()
    root_tree = _make_root_tree(root, [written, typed])
    root_tree.set("seed", swept.settings["seed"][0], Origin("default", by_user=False))

    builder, rows = SweepBuilder(library, root_tree), narrow(experiment.rows, given)
    sweeps = [
        sweep
        for row in rows
        for sweep in builder.expand([swept, written], row, experiment.layer(row), typed)
    ]
    if not sweeps:
        raise InputError(f"No row of {name} has all that was asked for.")
    in_cells = {*GROUPS, *builder.known_keys}
    _check_typed_keys(given, {*root, *in_cells})
    _check_written_keys(written, {*root, *in_cells} - {"experiment"}, builder)
    for row in experiment.rows:
        _check_written_keys(experiment.layer(row), in_cells, builder)
    for layer in builder.brought:
        _check_written_keys(layer, in_cells - {"dataset", "method", "seed"}, builder)
    size = _count_trials(sweeps)
    _check_size(size, root_tree.values["max_trials"])
    on_size(size)

    cell_builder = CellBuilder(library, frame)
    cells = make_distinct([cell for sweep in sweeps for cell in cell_builder.build_cells(sweep)])
    if frame is not None and all(cell.dataset.frame is None for cell in cells):
        raise InputError("data= stands in for a file, but no data set of this run reads one.")
    shared = _take_shared_values(root, cells)
    shown = _choose_presentation(experiment, shared, cells)
    own = read_own_metrics(library, [*shown.metrics, *(cell.tune_metric for cell in cells)])
    described = {name: metric.as_plain_data() for name, metric in own.items()}
    repeatable = [word for word in words if read_key(word) not in _MACHINE_KEYS]
    return RunSpec(
        cells=tuple(replace(cell, own_metrics=own) for cell in cells),
        presentation=replace(shown, own_metrics=described),
        places=make_places(shared),
        out=user_path(shared["out"]) if shared["out"] else None,
        command=(*(["--config-dir", config_dir] if config_dir else []), *repeatable),
        config_dir=config_dir,
        jobs=cpu_count() if shared["jobs"] in (None, -1) else shared["jobs"],
        time_limit=shared["time_limit"],
        scheduler=shared["scheduler"],
        notices=tuple(cell_builder.notices),
        probabilities=shared["probabilities"] or shared["costs"] is not None,
        keep_data=shared["keep_data"],
        mistakes=user_path(shared["mistakes"]) if shared["mistakes"] else None,
    )
