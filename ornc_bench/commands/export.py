"""`ornc-bench export`: make the tables and figures again, from one run folder or several.

It reads finished runs, and fits nothing. It can select a part of them, merge them, and change how
they are shown. With `bundle=true`, it has `bundles/` write what a reviewer needs to run them again.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ornc_bench.commands.run import write_and_show
from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.paths import user_path
from ornc_bench.config.keys import check_key
from ornc_bench.config.library import Library, user_import_path
from ornc_bench.config.overrides import read_key, read_names
from ornc_bench.config.own_metrics import read_own_metrics
from ornc_bench.config.presentation import KEYS, find_control_label
from ornc_bench.config.root import read_keys
from ornc_bench.execution import make_results
from ornc_bench.learning.metrics import find_metric
from ornc_bench.runs.results.combining import merge_fields
from ornc_bench.runs.results.csv_text import check_metric_names
from ornc_bench.runs.results.folder import CONFIG, read_folder
from ornc_bench.runs.results.results import Results

# The keys that select a part of the runs.
_SUBSETS = ("dataset", "method", "kernel")
# The keys that go only with bundle=true.
_OF_BUNDLE = ("keep_data", "data_dir", "cache_dir", "mirror")
_KEYS = ("metric", *KEYS, "out", "bundle", *_OF_BUNDLE)


def _is_folder(word: str) -> bool:
    """Say whether a word names a run folder, and is no ``key=value``.

    A word with an = does only if it starts with none of the keys, and such a folder exists.
    """
    key, sign, _ = word.partition("=")
    return not sign or (key not in (*_SUBSETS, *_KEYS) and Path(word).is_dir())


def _read_subsets(words: Sequence[str]) -> dict[str, list[str]]:
    """Parse words such as ``method=a,b`` into the names to keep, by key. Refuse an empty list."""
    given = {key: read_names(text) for key, _, text in (word.partition("=") for word in words)}
    for key, names in given.items():
        if not names:
            raise InputError(f"{key} needs a value.")
    return {key: given[key] for key in _SUBSETS if key in given}


def _with_own_metrics(run: Results, asked: Any, config_dir: str | None) -> Results:
    """Score a run's predictions by each metric to be shown that `config_dir` has a file for.

    `asked` is the value of the key `metric`. Scores that the run has stored under such a name are
    replaced, since the metric's code may have changed.
    """
    shown = run.presentation
    with user_import_path(config_dir):
        own = read_own_metrics(Library(config_dir), shown.with_metrics(asked).metrics)
        check_metric_names(own)
        scores = {name: run.score_predictions(name, find_metric(name, own=own)) for name in own}
    described = {**shown.own_metrics, **{name: each.as_plain_data() for name, each in own.items()}}
    shown = replace(shown, own_metrics=described)
    return replace(run, trials=run.trials.assign(**scores), presentation=shown)


def _check_runs_have_own_metrics(
    runs: Sequence[Results], asked: Any, config_dir: str | None
) -> None:
    """Refuse to bundle a user's metric that a run did not name, since a bundle repeats runs."""
    for run in runs:
        own = {*run.presentation.with_metrics(asked).metrics} & {
            *Library(config_dir).names("metric")
        }
        if lacking := sorted(own - {*run.presentation.own_metrics}):
            raise InputError(
                f"A bundle holds the metrics of its runs. Repeat this one with {listed(lacking)} "
                f"in `metric`, which takes its trials from the store: {run.provenance.command}"
            )


def _choose_results(
    runs: Sequence[Results], wanted: dict[str, list[str]], values: dict[str, Any]
) -> Results:
    """Merge the `wanted` part of the runs, and apply the keys in `values` to its presentation.

    The control and the metrics are tried here, to refuse bad input before any folder is made.
    """
    is_one_whole_run = len(runs) == 1 and not wanted
    results = runs[0] if is_one_whole_run else replace(runs[0], **merge_fields(runs, wanted, print))
    shown = results.presentation.with_keys(values)
    if shown.control:
        try:
            find_control_label(shown.control, results.cells)
        except InputError:
            if values["control"]:
                raise
            shown = replace(shown, control=None)  # the run's own control was not selected
    results = replace(results, presentation=shown)
    for metric in shown.metrics:
        results.score(metric)
    return results


def _bundle(
    results: Results,
    runs: Sequence[tuple[Path, Results]],
    settings: Sequence[str],
    values: dict[str, Any],
) -> int:
    """Write a bundle of the results into the new folder `out`, and return 0.

    `runs` pairs each source folder with its results. `settings` are the ``key=value`` words, and
    `values` the same when parsed. Raise `InputError` with no `out`, or for only a part of a run.
    """
    from ornc_bench.bundles.needs import find_needs  # a plain export plans no run
    from ornc_bench.bundles.writing import check_is_new, write_bundle

    if not values["out"]:
        raise InputError("A bundle needs a folder of its own: add out=DIR.")
    check_is_new(out := user_path(values["out"]))
    if len(results.cells) < len({cell.place for _, run in runs for cell in run.cells}):
        raise InputError(
            "A bundle of a part of a run would hold the rest's files too. Run that part alone, "
            "which takes its trials from the store, and bundle that."
        )
    places = [word for word in settings if read_key(word) in _OF_BUNDLE]
    shown = [word for word in settings if read_key(word) not in ("out", "bundle", *_OF_BUNDLE)]
    needs = [find_needs(folder, run, places) for folder, run in runs]
    lacking = write_bundle(results, needs, shown, out, keep_data=bool(values["keep_data"]))
    if lacking:
        print(f"It lacks your data: {listed(lacking, 5)}. keep_data=true would put them in.")
    print(f"Written to {out}. There, `python reproduce.py` makes its tables again.")
    return 0


def export(words: Sequence[str], config_dir: str | None) -> int:
    """Write and print the report of the run folders in `words`, or write their bundle. Return 0.

    With no `out`, the report of a single run is replaced in its own folder. `config_dir` may hold
    metrics of the user's own.
    """
    if not words:
        raise InputError("Usage: ornc-bench export DIR [DIR ...] [metric=M] [method=A,B] [out=DIR]")
    sources = [user_path(word) for word in (words[0], *filter(_is_folder, words[1:]))]
    settings = [word for word in words[1:] if not _is_folder(word)]
    subsets = [word for word in settings if word.partition("=")[0] in _SUBSETS]
    others = [word for word in settings if word not in subsets]
    values = read_keys(others, dict.fromkeys([*_KEYS, *_SUBSETS]))
    for key in _KEYS:
        if values[key] is not None:
            check_key(key, values[key])
    runs = [make_results(read_folder(source)) for source in sources]
    if values["bundle"]:
        _check_runs_have_own_metrics(runs, values["metric"], config_dir)
    elif config_dir:
        runs = [_with_own_metrics(run, values["metric"], config_dir) for run in runs]
    results = _choose_results(runs, _read_subsets(subsets), values)
    if values["bundle"]:
        return _bundle(results, list(zip(sources, runs, strict=True)), settings, values)
    if given := [key for key in _OF_BUNDLE if values[key]]:
        raise InputError(f"export takes {listed(given)} only with bundle=true.")
    if len(sources) > 1 and not values["out"]:
        raise InputError("The tables of several runs need a folder of their own: add out=DIR.")
    out = user_path(values["out"] or sources[0])
    write_and_show(results, out)
    if (out / CONFIG).exists() and (subsets or not all(map(out.samefile, sources))):
        origin = ("a part of " if subsets else "") + listed(sources)
        print(f"Its tables are now those of {origin}, and no longer of its own trials.csv.")
    return 0
