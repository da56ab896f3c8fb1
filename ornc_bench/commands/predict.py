"""`ornc-bench predict`: apply a model folder to a file, and write the predictions as CSV.

`models/predicting.py` does the predicting. This module reads the words, guards the file `out`, and
prints the warnings, and the scores if the file has the target.
"""

import math
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import pandas as pd

from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError, counted
from ornc_bench.common.paths import user_path
from ornc_bench.common.scratch import atomically
from ornc_bench.config.keys import check_key
from ornc_bench.config.library import user_import_path
from ornc_bench.config.overrides import ENCODER_KEYS
from ornc_bench.config.root import read_keys
from ornc_bench.learning.metrics import METRICS
from ornc_bench.learning.ranges import DEFAULT_COVERAGE, name_shortfall
from ornc_bench.models.familiarity import warn_of_unfamiliar
from ornc_bench.models.model import explainer_of, open_model
from ornc_bench.models.predicting import UNFAMILIAR, FilePrediction
from ornc_bench.report.table import format_for_terminal, tabulate_frame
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
)
# No scores are shown if, for each scored row, more than this many have a class off the scale.
_MOST_UNSCORED = 0.05
_DEFAULTS = {
    "out": None,
    "coverage": DEFAULT_COVERAGE,
    "costs": None,
    "explain": None,
    "keep": None,
    "trusted": None,
    **dict.fromkeys(ENCODER_KEYS),
    **{f"dataset.{key}": None for key in _READING},
}


def _holds_predictions(path: Path) -> bool:
    """Say whether a file starts with the header of this command's CSV."""
    with path.open("rb") as file:
        header = file.readline(2**20)
    return header.startswith(b'"row",') and b'"predicted","p_' in header


def _check_out(out: Path, source: Path) -> None:
    """Refuse an `out` that is named as no CSV, cannot be written, or would replace the user's file.

    Only earlier predictions or an empty file may be replaced, and never the `source`.
    """
    if out.suffix.lower() not in (".csv", ".txt", ""):
        raise InputError(f"Predictions are written as CSV, so out={out} should end in .csv.")
    if out.exists():
        is_other_file = out.is_file() and not (source.exists() and out.samefile(source))
        if not (is_other_file and (out.stat().st_size == 0 or _holds_predictions(out))):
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


def _list_expected(prediction: FilePrediction) -> dict[str, float]:
    """Return the scores to expect on new rows, by metric: the model's held-out ones.

    Under other costs than the fit's, the answers change, so their scores do not hold and are NaN.
    Only those of the probabilities then remain.
    """
    card, costs = prediction.model.card, prediction.scores.costs
    if costs == Costs.read(card.config.get("costs")):
        return dict(card.held_out)
    of_probabilities = {name: card.held_out.get(name, math.nan) for name in ("rps", "log_loss")}
    return {name: of_probabilities.get(name, math.nan) for name in ("cost", *card.held_out)}


def _scores_text(prediction: FilePrediction) -> str:
    """Format a table of the file's scores and its ranges' coverage, beside what was expected."""
    card, scores, rows = prediction.model.card, prediction.scores, []
    for name, expected in _list_expected(prediction).items():
        metric, values = METRICS[name], (scores.score(name), expected)
        texts = ("" if math.isnan(each) else f"{each:.{metric.decimals}f}" for each in values)
        rows.append([metric.title, *texts])
    if card.schema.ordered:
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


def predict(words: Sequence[str], config_dir: str | None) -> int:
    """Predict the file that the words name with the model that they name, and return 0.

    With no `out` the CSV goes to standard output, and all else to stderr.
    """
    is_key = [
        "=" in word and (word.split("=")[0] in _DEFAULTS or not Path(word).exists())
        for word in words
    ]
    paths = [user_path(word) for word, key in zip(words, is_key, strict=True) if not key]
    if len(paths) != 2:
        raise InputError(
            "Usage: ornc-bench predict MODEL FILE [out=FILE.csv] [keep=[id]] [coverage=0.9] "
            "[costs=COSTS] [explain=N]"
        )
    values = read_keys([word for word, key in zip(words, is_key, strict=True) if key], _DEFAULTS)
    reading = values.pop("dataset")
    for key in ("coverage", "explain"):
        check_key(key, values[key])
    for key, value in reading.items():
        check_key(f"dataset.{key}", value)
    (folder, source), out = paths, values["out"] and user_path(values["out"])
    if out:
        _check_out(out, source)
    with user_import_path(config_dir), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default", UserWarning)
        model = open_model(folder, values["trusted"] or [], values["encoder"])
        prediction = FilePrediction(
            model,
            values["coverage"],
            values["keep"] or [],
            reading,
            values["costs"],
            values["explain"],
        )
        with _output(out) as stream:
            prediction.write(source, stream)
    for text in dict.fromkeys(
        [
            *(str(each.message) for each in caught),
            *prediction.reader.warnings(),
            *prediction.drift.warnings(),
            *warn_of_unfamiliar(prediction.n_unfamiliar, f"which the column {UNFAMILIAR} marks"),
        ]
    ):
        print(f"Warning: {text}", file=sys.stderr)
    said = sys.stdout if out else sys.stderr
    target, label = model.card.schema.target.name, model.card.label
    print(f"Predicted {target} with {label}. Rows: {prediction.n_rows}.", file=said)
    if costs := prediction.scores.costs:
        print(f"Each answer has the least expected cost: {costs}.", file=said)
    if values["explain"]:
        outcome = explainer_of(model).outcome
        print(f"A reason is a change in {outcome}. It describes the model, not a cause.", file=said)
    if prediction.reader.n_unplaced > _MOST_UNSCORED * prediction.scores.n_rows:
        print("No scores are given: without those rows, they would mislead.", file=said)
    elif prediction.scores.n_rows:
        print(f"\n{_scores_text(prediction)}\n", file=said)
    if out:
        print(f"Written to {out}")
    return 0
