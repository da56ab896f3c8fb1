"""From the words on the command line to a `RunSpec`."""

import uuid
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from platformdirs import user_cache_path

from ornc_bench.config.experiment import Experiment, narrow, read_experiment
from ornc_bench.config.keys import check_key
from ornc_bench.config.library import Library
from ornc_bench.config.naming import distinct
from ornc_bench.config.overrides import GROUPS, Settings, parse_overrides
from ornc_bench.errors import InputError, nearest, unknown
from ornc_bench.files import user_path
from ornc_bench.specs import Places, RunSpec

_MACHINE_KEYS = ("out", "jobs", "scheduler", "data_dir", "cache_dir", "mirror")


def single_values(defaults: Mapping[str, Any], given: Settings) -> dict[str, Any]:
    """The keys of `defaults`, each with its one given value."""
    values = dict(defaults)
    for key in given.keys() & defaults.keys():
        if len(given[key]) > 1:
            raise InputError(f"{key} takes one value, not {len(given[key])}.")
        values[key] = given[key][0]
        check_key(key, values[key])
    return values


def check_known(given: Collection[str], valid: Collection[str]) -> None:
    for key in given:
        if key not in valid:
            same_ending = [each for each in valid if each.endswith(f".{key}")]
            raise unknown("key", key, same_ending or valid)


def _places(values: Mapping[str, Any]) -> Places:
    cache = user_cache_path("ornc-bench")
    return Places(
        data_dir=user_path(values["data_dir"] or cache / "data"),
        cache_dir=user_path(values["cache_dir"] or cache),
        mirror=values["mirror"],
    )


def read_places(words: Sequence[str], library: Library) -> Places:
    root = library.root()
    defaults = {key: root[key] for key in ("data_dir", "cache_dir", "mirror")}
    given = parse_overrides(words)
    check_known(given, defaults)
    return _places(single_values(defaults, given))


def read_run(words: Sequence[str], config_dir: str | None = None) -> RunSpec:
    # These bring in scikit-learn, which `list` and `download` can do without.
    from joblib import cpu_count

    from ornc_bench.config.cells import CellBuilder

    library, given = Library(config_dir), parse_overrides(words)
    root = library.root()
    swept = {key: [root.pop(key)] for key in ("method", "dataset", "seed")}
    name = single_values(root, given)["experiment"]
    experiment = Experiment() if name is None else read_experiment(library, name)
    values = single_values(root, {**experiment.settings, **given})

    builder, base = CellBuilder(library), {**swept, **experiment.settings}
    rows = narrow(experiment.rows, given)
    cells = [cell for row in rows for cell in builder.expand(base, row, given)]
    if not cells:
        raise InputError(f"No row of {name} has all that was asked for.")
    valid = {*root, *GROUPS, *builder.known_keys}
    for key in given.keys() - valid:
        if key.split(".")[0] in GROUPS:
            raise InputError(
                f"Nothing in this run has the key '{key}'. Did you mean '{nearest(key, valid)}'?"
            )
    check_known(given, valid)
    if not given.keys() & GROUPS:  # otherwise the experiment's keys may have lost their cells
        check_known([*base, *(key for row in rows for key in row.settings)], valid)

    stamp = f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{uuid.uuid4().hex[:4]}"
    repeatable = [word for word in words if word.lstrip("+").split("=")[0] not in _MACHINE_KEYS]
    return RunSpec(
        cells=distinct(cells),
        presentation=replace(
            experiment.presentation, metric=values["metric"], note=values["note"] or ""
        ),
        places=_places(values),
        out=user_path(values["out"] or f"results/runs/{stamp}"),
        command=(*(["--config-dir", config_dir] if config_dir else []), *repeatable),
        jobs=cpu_count() if values["jobs"] in (None, -1) else values["jobs"],
        time_limit=values["time_limit"],
        scheduler=values["scheduler"],
    )
