"""Set up the comparison of methods that `fit` runs before it keeps one.

`fitting.py` turns the user's run into that comparison with `as_comparison`, and checks its plan
with `check_can_be_built`. It then runs like any other, and `held_out.py` picks the winner.
"""

from collections.abc import Sequence
from dataclasses import replace

from ornc_bench.common.errors import InputError
from ornc_bench.config.specs import HANDICAP_KEYS, Cell, RunSpec
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.cell_learners import metric_of, tune_for_probabilities
from ornc_bench.learning.importance import IMPORTANCE, Shuffling
from ornc_bench.learning.metrics import proper_score
from ornc_bench.runs.plan import PlannedCell, check_memory
from ornc_bench.runs.splitters import ModelFolds, with_splitter
from ornc_bench.runs.trial import Recorder

_MODEL_FOLDS = f"{ModelFolds.__module__}.{ModelFolds.__name__}"
_MOST_CLASSES = 300  # each is a column of the predictions, and a threshold to fit
_N_FOLDS = 4  # each trains on as many rows as a trial of protocol=holdout does


def _cross_validated(cell: Cell) -> Cell:
    """Return the cell with a cross-validation as its protocol, which tests every row once.

    It is for a lone method: with nothing to compare, ten random splits would add little.
    """
    return with_splitter(cell, ModelFolds, "kfold", _N_FOLDS, cell.protocol.search)


def as_comparison(spec: RunSpec) -> RunSpec:
    """Return the run as the comparison that `fit` makes.

    All cells go into one table, keep their probabilities, and are tuned for a proper score unless a
    metric is named. A lone cell under the default protocol is cross-validated. It raises InputError
    if the cells differ in data set, protocol or seed, or if the first metric scores no predictions.
    """
    if len({repr((cell.dataset, cell.protocol, cell.seed)) for cell in spec.cells}) > 1:
        raise InputError(
            "fit makes one model, so it takes one data set, one protocol and one seed. "
            "Methods and their parameters may be several."
        )
    if handicaps := [key for key in HANDICAP_KEYS if getattr(spec.cells[0].protocol, key)]:
        raise InputError(
            f"protocol.{handicaps[0]} is for comparing methods. A model learns from all your rows "
            "as they are, so its scores would not be those that were measured."
        )
    shown, tuned_for = spec.presentation, {cell.tune_metric for cell in spec.cells}
    if shown.metric and metric_of(spec.cells[0], shown.metric).function is None:
        raise InputError(f"fit keeps the best by the first metric, which cannot be {shown.metric}.")
    # All in one table, so that every cell is compared with every other.
    cells = [replace(tune_for_probabilities(c, shown.metric), table="table") for c in spec.cells]
    if len(cells) == 1 and cells[0].protocol.is_default:
        cells = [_cross_validated(cells[0])]
    if shown.metric is None and len(tuned_for) == 1:
        shown = shown.with_metrics(tuned_for.pop())
    return replace(
        spec, cells=tuple(cells), presentation=shown, probabilities=True, makes_model=True
    )


def importance_recorders(comparison: RunSpec) -> dict[str, Recorder]:
    """Return the recorder that measures the columns' importance in each trial, by its name.

    Only a lone method's cross-validation gets it, so that its folds' models are measured while they
    exist. For any other comparison the result is empty.
    """
    cell = comparison.cells[0]
    if cell.protocol.splitter != _MODEL_FOLDS:
        return {}
    metric = comparison.presentation.metric or proper_score(cell.recipe.task)
    shuffling = Shuffling(metric_of(cell, metric), cell.costs, cell.seed)
    # If the audit finds a time, the trials are later periods, and no cross-validation.
    return {
        IMPORTANCE: Recorder(
            lambda _steps, data, _split: data.times is None, shuffling.record, every_trial=True
        )
    }


def check_can_be_built(plan: Sequence[PlannedCell]) -> None:
    """Raise InputError before any trial runs, if some cell could not become a model.

    That is so if its data are no table, have too many classes, or need too much memory for a fit on
    all rows.
    """
    for planned in plan:
        assert isinstance(planned.data, Dataset)
        if planned.data.schema is None:
            label = planned.cell.dataset.label
            raise InputError(
                f"fit needs a table, whose columns a new file can name, unlike {label}."
            )
        if (n_classes := len(planned.data.classes)) > _MOST_CLASSES:
            raise InputError(
                f"The target has {n_classes} classes, and a model may have {_MOST_CLASSES}. Cut a "
                "measurement into fewer, as by dataset.bins=20, or merge labels in dataset.order."
            )
        data = planned.data.each_row_once()
        check_memory(planned.cell, data, len(data.y), at_once=1)
