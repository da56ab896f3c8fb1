"""The Python interface to runs and models: `run`, `fit`, `load_results` and `load_model`.

`ornc_bench` exports these. `run` and `fit` take the command line's words, and go through the same
steps as `commands/`, but return an object and turn notices into Python warnings. `infer` is in
`analysis.py`.
"""

import argparse
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import pandas as pd

from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import user_path
from ornc_bench.config.library import user_import_path
from ornc_bench.config.run import read_run
from ornc_bench.config.specs import RunSpec
from ornc_bench.execution import Listener, execute, make_results
from ornc_bench.fitting import execute_fit
from ornc_bench.models.model import Model, open_model
from ornc_bench.runs.results.folder import read_folder
from ornc_bench.runs.results.results import Results
from ornc_bench.runs.results.run_data import list_trial_warnings
from ornc_bench.tables.formats.frames import check_frame


def _without_flags(words: Iterable[str]) -> tuple[list[str], str | None]:
    """Return the `key=value` words, and the folder of any `--config-dir` among them."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("-cd", "--config-dir")
    parser.add_argument("-m", "--multirun", action="store_true")
    try:
        flags, rest = parser.parse_known_args(list(map(fspath, words)))
    except argparse.ArgumentError as error:
        raise InputError(str(error)) from None
    except TypeError:
        raise InputError('Give each word as text: run("method=lda", "dataset=orl").') from None
    return rest, flags.config_dir


@contextmanager
def _reading_run(
    words: Iterable[str], data: Any, estimators: Any, config_dir: str | PathLike[str] | None
) -> Iterator[RunSpec]:
    """Check the arguments of `run` or `fit`, and give the block the `RunSpec` that they make.

    The block can import the user's modules. `config_dir` wins over a `--config-dir` in the words.
    """
    check_frame(data)
    named = {} if estimators is None else estimators
    if not isinstance(named, Mapping) or not all(isinstance(name, str) and name for name in named):
        raise InputError('estimators must give each a name: {"mine": MyModel()}.')
    overrides, flagged_dir = _without_flags(words)
    folder = flagged_dir if config_dir is None else fspath(config_dir)
    with user_import_path(folder):
        yield read_run(overrides, folder, frame=data, estimators=estimators)


def run(
    *words: str,
    data: pd.DataFrame | None = None,
    estimators: Mapping[str, Any] | None = None,
    config_dir: str | PathLike[str] | None = None,
) -> Results:
    """Run a comparison, as the command `ornc-bench` does, and return its results.

    It prints only a progress bar. Notices about the data, and trials that warned or failed,
    become Python warnings. It writes a run folder only if the words include ``out=``.

    Parameters
    ----------
    *words : str
        The command line's words, such as "method=svor_imc,median" and "dataset=boston".
    data : pandas.DataFrame, optional
        Your own table, in place of a file. The `dataset.*` keys apply to it.
    estimators : dict, optional
        scikit-learn estimators by name, also ones defined in a notebook. They run beside the
        methods that the words or their experiment name.
    config_dir : path, optional
        A folder of your own YAML files and modules, as `--config-dir`.

    Returns
    -------
    Results

    Raises
    ------
    ValueError
        If the words, the data or an estimator cannot be used. The message says why.

    Examples
    --------
    >>> import ornc_bench
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.linear_model import Ridge
    >>> iris = load_iris(as_frame=True).frame
    >>> results = ornc_bench.run("method=median", data=iris, estimators={"ridge": Ridge()})
    >>> results.trials.groupby("method")["mae"].mean().idxmin()
    'ridge'
    """
    listener = Listener()
    with _reading_run(words, data, estimators, config_dir) as spec:
        results = execute(spec, listener)
    for text in [*listener.warnings, *list_trial_warnings(results)]:
        warnings.warn(text, stacklevel=2)
    if spec.out is not None:
        results.save(spec.out)
    return results


def load_results(folder: str | PathLike[str]) -> Results:
    """Read a run folder that this or any earlier release wrote.

    Parameters
    ----------
    folder : path
        The `out` of a run, or the folder of `Results.save`.

    Returns
    -------
    Results

    Raises
    ------
    ValueError
        If it is not a run folder, or is one of a later release.
    """
    return make_results(read_folder(user_path(Path(folder))))


def fit(
    *words: str,
    data: pd.DataFrame | None = None,
    estimators: Mapping[str, Any] | None = None,
    config_dir: str | PathLike[str] | None = None,
) -> Model:
    """Make a model for new rows, as the command `ornc-bench fit` does.

    It compares the methods under the protocol, and tunes and fits the best one on all rows. It
    writes a model folder only if the words include ``out=``.

    Parameters
    ----------
    *words : str
        The command line's words, with one data set and one protocol.
    data : pandas.DataFrame, optional
        Your own table, in place of a file. The `dataset.*` keys apply to it.
    estimators : dict, optional
        scikit-learn estimators by name. They run beside the methods that the words name.
    config_dir : path, optional
        A folder of your own YAML files and modules, as `--config-dir`.

    Returns
    -------
    Model

    Raises
    ------
    ValueError
        If the words, the data or an estimator cannot be used, or every method fails.

    Examples
    --------
    >>> import ornc_bench
    >>> from sklearn.datasets import load_iris
    >>> words = ("method=median,kdlor", "kernel=linear", "protocol.trials=2")
    >>> ornc_bench.fit(*words, data=load_iris(as_frame=True).frame)
    <Model: KDLOR for target>
    """
    listener = Listener()
    with _reading_run(words, data, estimators, config_dir) as spec:
        model, _ = execute_fit(spec, listener)
        for text in listener.warnings:
            warnings.warn(text, stacklevel=2)
        if spec.out is not None:
            model.save(spec.out)
    return model


def load_model(
    folder: str | PathLike[str],
    *,
    trusted: Sequence[str] = (),
    config_dir: str | PathLike[str] | None = None,
    image_encoder: str | PathLike[str] | None = None,
    text_encoder: str | PathLike[str] | None = None,
) -> Model:
    """Open a model folder that this or any earlier release wrote.

    If its pipeline no longer loads, or no longer gives its saved check predictions, it is
    refitted from its training table with a warning.

    Parameters
    ----------
    folder : path
        The `out` of `fit`, or the folder of `Model.save`.
    trusted : list of str, optional
        The import paths of classes and functions that the model may use, beyond those of
        ornc-bench and scikit-learn's estimators. Opening it imports and runs them.
    config_dir : path, optional
        The folder that holds your own modules, as `--config-dir`.
    image_encoder : str or path, optional
        Where the model's encoder of images lies, if it has moved. Any other encoder is refused.
    text_encoder : str or path, optional
        The same for its encoder of texts.

    Returns
    -------
    Model

    Raises
    ------
    ValueError
        If it is no model folder, names code that is not trusted, or cannot be refitted.
    """
    names = [trusted] if isinstance(trusted, str) else list(trusted)
    with user_import_path(None if config_dir is None else fspath(config_dir)):
        encoders = {"image": image_encoder, "text": text_encoder}
        return open_model(Path(folder), names, {k: fspath(v) for k, v in encoders.items() if v})
