"""Turn a fitted pipeline into a model's files, prove that they load, and load them.

`folder.py` stores and reads those files. `state.py` writes our own estimators and any networks, and
skops writes the rest (`trust.py`). `fitting.py` has each method's first trial try all this through
`SAVING`, so that an estimator that cannot be saved is refused before the long work.
"""

import sys
import warnings
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import accumulate
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import error_text
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.forecaster import Forecaster
from ornc_bench.models.old_formats import upgrade_objects
from ornc_bench.models.refitting import write_recipe
from ornc_bench.models.state import (
    held_objects,
    is_written_plainly,
    names_in_state,
    read_state,
    write_state,
)
from ornc_bench.models.tensors import is_of_torch
from ornc_bench.models.trust import (
    Untrusted,
    dump_with_skops,
    load_with_skops,
    names_to_trust,
)
from ornc_bench.runs.results.ownership import MODEL_FILES
from ornc_bench.runs.trial import Recorder

ARRAYS, SKOPS = MODEL_FILES[1:3]
PROBLEM, HAS_RECIPE = "saving_problem", "has_recipe"  # the names of a first trial's records
_TOLERANCE = 1e-6  # how far a loaded pipeline's probability may lie from the one that was saved
_TOLERANCE_OF_A_NETWORK = 1e-4  # it computes in single precision, which differs between processors
_ROWS_TRIED = 50  # of a trial's test rows


class CannotSave(Exception):
    """A pipeline cannot be saved. The message says why, and what its author can do."""


def answers_for_check(forecaster: Forecaster, rows: pd.DataFrame) -> pd.DataFrame:
    """Predict the rows, and return the probabilities and the ranks as the check's columns.

    Their names, such as " p0 " and " rank ", have spaces at the ends, which no feature's can have.
    """
    predicted, probabilities = forecaster.predict_both(rows)
    return (
        pd.DataFrame(probabilities).rename(columns=" p{} ".format).assign(**{" rank ": predicted})
    )


def passes_check(forecaster: Forecaster, check: pd.DataFrame) -> bool:
    """Say whether the forecaster gives the answers that the check holds for its rows."""
    answers = answers_for_check(forecaster, check)
    is_network = "torch" in sys.modules and any(map(is_of_torch, held_objects(forecaster)))
    tolerance = _TOLERANCE_OF_A_NETWORK if is_network else _TOLERANCE
    return np.allclose(answers, check[answers.columns], rtol=0, atol=tolerance)


def list_names_to_trust(parts: Mapping[str, bytes]) -> list[str]:
    """List the unknown import paths in a pipeline's files, which the user must trust to load it."""
    of_state = names_in_state(parts[ARRAYS]) if ARRAYS in parts else []
    return sorted({*of_state, *(names_to_trust(parts[SKOPS]) if SKOPS in parts else [])})


def load_pipeline(parts: Mapping[str, bytes], trusted: Collection[str]) -> Any:
    """Load the fitted pipeline from the files' contents, and bring old objects in it up to date.

    In format 1 skops holds all of it, and since then only its foreign parts. It raises `Untrusted`
    if the files name code that is neither known nor in `trusted`.
    """
    if refused := [name for name in list_names_to_trust(parts) if name not in trusted]:
        raise Untrusted(refused)
    foreign = load_with_skops(parts[SKOPS]) if SKOPS in parts else []
    pipeline = read_state(parts[ARRAYS], foreign, trusted) if ARRAYS in parts else foreign
    upgrade_objects(held_objects(pipeline))
    return pipeline


def _list_named_code(estimator: Any) -> list[Any]:
    """List the classes of all that an estimator holds, and the classes and functions themselves."""
    held = held_objects(estimator)
    return [each if isinstance(each, type | FunctionType) else type(each) for each in held]


def _explain_failure(estimator: Any, error: Exception) -> str:
    """Say why saving or loading an estimator raised this error, and what would help."""
    for named in _list_named_code(estimator):
        if "<" in named.__qualname__:  # as in "fit.<locals>.Net" and "<lambda>"
            advice = "Define that with class or def, at the top level of a module."
            if named.__module__.startswith("torch."):
                advice = "That is a hook of PyTorch's: remove it from the network after training."
            return f"It holds {named.__qualname__}, which cannot be imported. {advice}"
    return (
        f"{error_text(error).rstrip('.!')}. After its fit, it should hold only numbers, texts, "
        "arrays, tensors, and objects that are made of those."
    )


@contextmanager
def _importable(estimator: Any) -> Iterator[None]:
    """Let the block import the estimator's classes and functions, where this process cannot.

    The modules of a `--config-dir` are forgotten after a fit, and a worker gets the classes of a
    script or a notebook without their module. Each gets a stand-in that holds just those.
    """
    stand_ins = {"__main__": ModuleType("__main__")}
    vars(stand_ins["__main__"]).update(vars(main := sys.modules["__main__"]))
    for named in _list_named_code(estimator):
        module = named.__module__ or ""
        if module and (module in stand_ins or module not in sys.modules):
            for name in accumulate(module.split("."), "{}.{}".format):
                if name not in sys.modules:
                    stand_ins.setdefault(name, ModuleType(name))
            vars(stand_ins[module]).setdefault(named.__qualname__, named)
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]
        sys.modules["__main__"] = main


def pipeline_files(forecaster: Forecaster, check: pd.DataFrame) -> dict[str, bytes]:
    """Serialise the forecaster's pipeline, and return its files' contents by name.

    `check` holds some rows with the forecaster's answers. The files are loaded again, and must give
    the same. It raises `CannotSave` if they do not, or if anything fails.
    """
    try:
        with _importable(forecaster.estimator):
            arrays, foreign = write_state(forecaster.estimator)
            parts = {ARRAYS: arrays} | ({SKOPS: dump_with_skops(foreign)} if foreign else {})
            loaded = load_pipeline(parts, list_names_to_trust(parts))
        if passes_check(replace(forecaster, estimator=loaded), check):
            return parts
    except Exception as error:  # a user's estimator can hold anything
        raise CannotSave(_explain_failure(forecaster.estimator, error)) from None
    if passes_check(forecaster, check):
        raise CannotSave("It predicts otherwise once it is loaded, so a part of it was not saved.")
    raise CannotSave(
        "It gives the same rows other answers each time. A network must be in eval() mode when it "
        "predicts."
    )


def _may_fail(steps: Sequence[Any], _data: Dataset, _split: Split) -> bool:
    """Say whether any of these unfitted steps holds an estimator or a function that is not ours."""
    held = held_objects(list(steps))
    return any(
        isinstance(each, FunctionType) or (hasattr(each, "fit") and not is_written_plainly(each))
        for each in held
    )


def _try_saving(model: TableClassifier, data: Dataset, split: Split) -> dict[str, Array]:
    """Save and load a trial's pipeline in memory. Record any problem, and if it has a recipe."""
    forecaster, problem = model.forecaster_, ""
    rows = data.rows(split.test[:_ROWS_TRIED]).reset_index(drop=True)
    with warnings.catch_warnings(action="ignore"):  # the trial has given them
        try:
            pipeline_files(
                forecaster, pd.concat([rows, answers_for_check(forecaster, rows)], axis=1)
            )
        except CannotSave as error:
            problem = str(error)
    with _importable(model.steps_):
        has_recipe = write_recipe(model.steps_) is not None
    return {PROBLEM: np.array(problem), HAS_RECIPE: np.array(has_recipe)}


SAVING = Recorder(_may_fail, _try_saving)
