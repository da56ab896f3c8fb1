"""`ornc-bench predict`: apply a model folder to a file, and write the predictions.

`models/predicting.py` does the predicting, and `models/checking.py` the scores in subgroups and
against another model. This module reads the words, guards the file `out`, and prints the warnings,
and the scores if the file has the target.
"""

import math
import shutil
import sys
import warnings
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple

import pandas as pd

from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError, counted
from ornc_bench.common.paths import user_path
from ornc_bench.common.scratch import atomically
from ornc_bench.config.keys import check_key
from ornc_bench.config.library import Library, user_import_path
from ornc_bench.config.overrides import ENCODER_KEYS
from ornc_bench.config.own_metrics import read_own_metrics
from ornc_bench.config.root import read_keys
from ornc_bench.learning.metrics import METRICS, Metric, proper_score
from ornc_bench.learning.ranges import DEFAULT_COVERAGE, name_shortfall
from ornc_bench.models.checking import (
    RowKeeper,
    check_comparable,
    find_checked_metric,
    find_group_columns,
    on_our_scale,
)
from ornc_bench.models.familiarity import warn_of_unfamiliar
from ornc_bench.models.model import Model, explainer_of, open_model
from ornc_bench.models.predicting import UNFAMILIAR, FilePrediction
from ornc_bench.models.prediction_files import CSV, format_of
from ornc_bench.report.model_checks import make_comparison_table, make_subgroup_table
from ornc_bench.report.table import Table, format_for_terminal, tabulate_frame
from ornc_bench.runs.results.ownership import check_writable

# The `dataset.*` keys that `predict` takes.
_READING = (
    "missing",
    "order",
    "as_is",
    "header",
    "header_rows",
    "sheet",
    "separator",
    "encoding",
    "decimal",
    "day_first",
    "image_folder",
    "group",
)
# No scores are shown if, for each scored row, more than this many have a class off the scale.
_MOST_UNSCORED = 0.05
_DEFAULTS = {
    "out": None,
    "coverage": DEFAULT_COVERAGE,
    "coverage_by_class": False,
    "costs": None,
    "by": None,
    "metric": None,
    "against": None,
    "explain": None,
    "keep": None,
    "trusted": None,
    **dict.fromkeys(ENCODER_KEYS),
    **{f"dataset.{key}": None for key in _READING},
}


def _check_out(out: Path, source: Path) -> None:
    """Refuse an `out` of no known format, or that cannot be written or would replace a user's file.

    Only earlier predictions or an empty file may be replaced, and never the `source`.
    """
    holds_predictions = format_of(out).holds_predictions
    if out.exists():
        is_other_file = out.is_file() and not (source.exists() and out.samefile(source))
        if not (is_other_file and (out.stat().st_size == 0 or holds_predictions(out))):
            raise InputError(
                f"out={out} holds something other than earlier predictions. Choose another name."
            )
    check_writable(out.parent)


@contextmanager
def _output(out: Path | None) -> Iterator[IO[bytes]]:
    """Give the block a binary stream to `out`, or to standard output if that is None.

    The file appears only once the block has succeeded.
    """
    if out is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    else:
        with atomically(out) as temporary, temporary.open("wb") as file:
            yield file


class _Input(NamedTuple):
    """The file or folder of the rows to predict, and the folder at which images' paths start."""

    path: Path
    folder: Path


@contextmanager
def _input(source: Path) -> Iterator[_Input]:
    """Give the block the rows at `source`, where "-" is standard input.

    That is first copied to a temporary file, since a table may have to be read more than once.
    """
    if source != Path("-"):
        yield _Input(source, source.parent)
        return
    if sys.stdin.isatty():
        raise InputError("- reads a table from standard input, and none is piped in.")
    with TemporaryDirectory() as folder:
        with (copy := Path(folder, "standard input")).open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        try:
            yield _Input(copy, Path())
        except InputError as error:
            raise InputError(str(error).replace(str(copy), copy.name)) from None


def _list_expected(prediction: FilePrediction) -> dict[str, float]:
    """Return the scores to expect on new rows, by metric: the model's held-out ones.

    Under other costs than the fit's, the answers change, so their scores do not hold and are NaN.
    Only those of the probabilities then remain.
    """
    card, costs = prediction.model.card, prediction.scores.costs
    names = [name for name in card.held_out if prediction.scores.can_score(name)]
    if costs == Costs.read(card.config.get("costs")):
        return {name: card.held_out[name] for name in names}
    of_probabilities = {name: card.held_out.get(name, math.nan) for name in ("rps", "log_loss")}
    return {name: of_probabilities.get(name, math.nan) for name in ("cost", *names)}


def _scores_text(prediction: FilePrediction) -> str:
    """Format a table of the file's scores and its ranges' coverage, beside what was expected."""
    card, scores, rows = prediction.model.card, prediction.scores, []
    for name, expected in _list_expected(prediction).items():
        metric, values = METRICS[name], (scores.score(name), expected)
        texts = ("" if math.isnan(each) else f"{each:.{metric.decimals}f}" for each in values)
        rows.append([metric.title, *texts])
    if prediction.coverage_by_class:
        lowest = min(scores.coverage_by_class(card.schema.labels).values(), default=math.nan)
        shares = (f"{100 * share:.2f}" for share in (lowest, prediction.coverage))
        rows.append(["Within low to high in percent, for the least covered class", *shares])
    elif card.schema.ordered:
        shares = (f"{100 * share:.2f}" for share in (scores.coverage, prediction.coverage))
        shortfall = name_shortfall(scores.coverage_by_class(card.schema.labels), scores.coverage)
        aside = f" ({shortfall})" if shortfall else ""
        rows.append([f"Within low to high{aside} in percent", *shares])
    weighted = " and a weight" if scores.is_weighted else ""
    text = (
        f"Scores on the {counted(scores.n_rows, 'row')} with a known {card.schema.target.name}"
        f"{weighted}. "
        "They are too good if the model was fitted on these rows."
    )
    frame = pd.DataFrame(rows, columns=["Score", "This file", "Expected"])
    return format_for_terminal(tabulate_frame("scores", text, frame, ["", ""]))


def _read_words(words: Sequence[str]) -> tuple[Path, Path, dict[str, Any]]:
    """Return the model's folder, the path of the rows, and the checked values of the keys."""
    is_key = [
        "=" in word and (word.split("=")[0] in _DEFAULTS or not Path(word).exists())
        for word in words
    ]
    paths = [user_path(word) for word, key in zip(words, is_key, strict=True) if not key]
    if len(paths) != 2:
        raise InputError(
            "Usage: ornc-bench predict MODEL FILE [KEY=VALUE ...]. --help has the keys."
        )
    values = read_keys([word for word, key in zip(words, is_key, strict=True) if key], _DEFAULTS)
    for key in ("coverage", "coverage_by_class", "explain", "against"):
        check_key(key, values[key])
    for key, value in values["dataset"].items():
        check_key(f"dataset.{key}", value)
    if any((values["by"] or {}).values()):
        raise InputError("by takes the names of columns, as in by=site or by=[site,sex].")
    return paths[0], paths[1], values


class _Check:
    """The work that the keys `by`, `metric` and `against` ask for, on one model and one file.

    Making it opens the other model and finds the metrics, so that bad input is refused before any
    row is read. `keeper` must then get the model's answers.
    """

    def __init__(self, model: Model, values: Mapping[str, Any], config_dir: str | None) -> None:
        self._model, self._values, schema = model, values, model.card.schema
        reading = values["dataset"]
        self._groups = find_group_columns(schema, reading["group"], reading["as_is"] or [])
        self.keeper = RowKeeper(schema, list(values["by"] or ()), self._groups)
        self._metrics, self._other = self._find_metrics(config_dir), None
        if name := values["against"]:
            self._other = open_model(user_path(name), values["trusted"] or [], {})
            check_comparable(schema, self._other.card.schema, name)

    def _find_metrics(self, config_dir: str | None) -> list[Metric]:
        """Return the metrics that were named, or else the model's own and a proper score."""
        card, asked, library = self._model.card, self._values["metric"], Library(config_dir)
        costs = Costs.read(self._values["costs"] or card.config.get("costs"))
        usual = [name for name in card.held_out if name in (*METRICS, *library.names("metric"))][:1]
        usual.append(proper_score("ordinal" if card.schema.ordered else "nominal"))
        names = dict.fromkeys(
            map(str, asked if isinstance(asked, list) else [asked]) if asked else usual
        )
        own = read_own_metrics(library, names)
        return [find_checked_metric(name, card.schema, costs, own) for name in names]

    def make_tables(self, rows: _Input) -> Iterator[Table]:
        """Yield the table of subgroups, and then any comparison, which reads the file again."""
        checked, schema, values = self.keeper.finish(), self._model.card.schema, self._values
        yield make_subgroup_table(checked, self._metrics, self._groups, has_ranges=schema.ordered)
        if other := self._other:
            keeper, reading = RowKeeper(other.card.schema), _reading_for(other, values["dataset"])
            again = FilePrediction(
                other, values["coverage"], (), reading, values["costs"], keeper=keeper
            )
            deque(again.pieces(*rows), maxlen=0)
            labels = schema.labels, other.card.schema.labels
            theirs = on_our_scale(checked.answers, keeper.finish().answers, labels)
            yield make_comparison_table(
                checked, theirs, values["against"], self._metrics, self._groups
            )


def _reading_for(other: Model, given: Mapping[str, Any]) -> dict[str, Any]:
    """Return the `dataset.*` keys without the columns that the other model does not know."""
    known = {"*", *(column.name for column in other.card.schema.columns)}
    missing = given["missing"]
    if isinstance(missing, Mapping):
        missing = {name: codes for name, codes in missing.items() if name in known}
    return {**given, "missing": missing, "as_is": [n for n in given["as_is"] or () if n in known]}


def _report(prediction: FilePrediction, tables: Sequence[Table], said: IO[str]) -> None:
    """Print what was predicted, and any scores with these further tables."""
    model = prediction.model
    target, label = model.card.schema.target.name, model.card.label
    print(f"Predicted {target} with {label}. Rows: {prediction.n_rows}.", file=said)
    if costs := prediction.scores.costs:
        print(f"Each answer has the least expected cost: {costs}.", file=said)
    if prediction.n_reasons:
        outcome = explainer_of(model).outcome
        print(f"A reason is a change in {outcome}. It describes the model, not a cause.", file=said)
    if prediction.reader.n_unplaced > _MOST_UNSCORED * prediction.scores.n_rows:
        print("No scores are given: without those rows, they would mislead.", file=said)
    elif prediction.scores.n_rows:
        texts = _scores_text(prediction), *map(format_for_terminal, tables)
        print("", "\n\n".join(texts), "", sep="\n", file=said)


def predict(words: Sequence[str], config_dir: str | None) -> int:
    """Predict the file that the words name with the model that they name, and return 0.

    With no `out` the CSV goes to standard output, and all else to stderr.
    """
    folder, source, values = _read_words(words)
    if out := values["out"] and user_path(values["out"]):
        _check_out(out, source)
    with user_import_path(config_dir), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default", UserWarning)
        model = open_model(folder, values["trusted"] or [], values["encoder"])
        if values["coverage_by_class"] and not model.card.schema.ordered:
            raise InputError("The labels have no order, so there is no range of them.")
        is_checked = any(
            [values["by"], values["metric"], values["against"], values["dataset"]["group"]]
        )
        check = _Check(model, values, config_dir) if is_checked else None
        prediction = FilePrediction(
            model,
            values["coverage"],
            values["keep"] or [],
            values["dataset"],
            values["costs"],
            values["explain"],
            values["coverage_by_class"],
            check.keeper if check else None,
        )
        with _input(source) as rows, _output(out) as stream:
            (format_of(out) if out else CSV).write(prediction.pieces(*rows), stream)
            tables = list(check.make_tables(rows)) if check else []
    for text in dict.fromkeys(
        [
            *(str(each.message) for each in caught),
            *prediction.reader.warnings(),
            *prediction.drift.warnings(),
            *warn_of_unfamiliar(prediction.n_unfamiliar, f"which the column {UNFAMILIAR} marks"),
        ]
    ):
        print(f"Warning: {text}", file=sys.stderr)
    _report(prediction, tables, sys.stdout if out else sys.stderr)
    if out:
        print(f"Written to {out}")
    return 0
