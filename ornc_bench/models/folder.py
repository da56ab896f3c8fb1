"""The model folder's format: `write_model` writes it, and `read_model` opens that of any release.

`model.py` calls both. The folder holds the card, the fitted pipeline (`saving.py`), the
profile, the rule of the ranges, the report, and the training table if it is kept. It also holds the
*check*: made-up rows with the model's answers for them. A pipeline that no longer loads, or that
fails the check, is refitted from the table (`refitting.py`).
"""

import hashlib
import io
import json
import warnings
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from ornc_bench.common.errors import InputError, error_text, listed
from ornc_bench.common.paths import MANIFEST
from ornc_bench.common.plain_yaml import load_yaml
from ornc_bench.learning.calibration import HitRateCalibration, ScoreCalibration
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.forecaster import Forecaster
from ornc_bench.learning.learner import EXPANDER, Tuning
from ornc_bench.learning.ranges import RangeRule
from ornc_bench.models.card import Card
from ornc_bench.models.old_formats import is_card_changed, upgrade_card
from ornc_bench.models.profile import Profile
from ornc_bench.models.refitting import names_in_recipe, read_table, refit
from ornc_bench.models.saving import (
    CannotSave,
    answers_for_check,
    list_names_to_trust,
    load_pipeline,
    passes_check,
    pipeline_files,
)
from ornc_bench.models.trust import Untrusted
from ornc_bench.pretrained.locating import as_stored
from ornc_bench.runs.results.ownership import MODEL_FILES, read_committed

MODEL_FORMAT = 3
CARD, ARRAYS, SKOPS, PROFILE, CHECK, RANGES, TABLE, REPORT = MODEL_FILES
_CALIBRATIONS: dict[str, Any] = {"cumulative": ScoreCalibration, "hit_rate": HitRateCalibration}
_SEAL = "checksum"  # the card's key for the checksum of its other keys
_PARTS = (ARRAYS, SKOPS, PROFILE, CHECK, RANGES, TABLE)  # the card holds their checksums


@dataclass(frozen=True, eq=False, repr=False)
class ModelParts:
    """What a model consists of, and its folder holds. `Model` adds the methods for its users."""

    card: Card
    classifier: TableClassifier
    profile: Profile | None  # None for a model of format 1 that has no table
    table: bytes | None  # the training rows, as Parquet
    report: str  # the page, as HTML
    keeps_table: bool = False  # when it is saved


def _calibration_entry(forecaster: Forecaster) -> dict[str, Any] | None:
    """Return a forecaster's calibration as plain data for the card, or None if it has none."""
    if (link := forecaster.calibration) is None:
        return None
    kind = next(name for name, each in _CALIBRATIONS.items() if isinstance(link, each))
    parameters = {name: np.asarray(value).tolist() for name, value in vars(link).items()}
    return {"offset": forecaster.offset, "factor": forecaster.factor, "link": kind, **parameters}


def _forecaster(pipeline: Any, card: Card, entry: Mapping[str, Any] | None) -> Forecaster:
    """Join a loaded pipeline with the calibration that `_calibration_entry` wrote as `entry`."""
    if entry is None:
        return Forecaster(pipeline, len(card.schema.labels))
    values: dict[str, Any] = {
        k: np.array(v) if isinstance(v, list) else v for k, v in entry.items()
    }
    kind, offset, factor = (values.pop(key) for key in ("link", "offset", "factor"))
    return Forecaster(
        pipeline, len(card.schema.labels), _CALIBRATIONS[kind](**values), offset, factor
    )


def cannot_save(method: str, problem: object) -> str:
    """Return the message that a method's model cannot be saved, for the reason `problem`."""
    return f"A model of {method} cannot be saved. {problem}"


def _pipeline_files(
    card: Card, forecaster: Forecaster, check: pd.DataFrame, *, has_table: bool
) -> tuple[dict[str, bytes], list[str]]:
    """Serialise the pipeline, and return its files' contents by name, and notices for the user.

    If it cannot be saved, there are no files, and the model will be refitted whenever it is opened.
    If it has no table or no recipe to refit from, that is an InputError.
    """
    try:
        parts = pipeline_files(forecaster, check)
    except CannotSave as problem:
        if not (has_table and card.steps):
            raise InputError(cannot_save(card.method, problem)) from None
        parts, names = {}, sorted(names_in_recipe(card.steps))
        notices = [
            f"{cannot_save(card.method, problem)} It will be refitted whenever it is opened."
        ]
    else:
        names, notices = list_names_to_trust(parts), []
    if names:
        notices.append(f"Opening this model will need trusted=[{','.join(names)}]")
    if has_table and not card.steps:
        notices.append("Its parameters cannot be written as YAML, so it can never be refitted.")
    return parts, notices


def _checksums(files: Mapping[str, bytes]) -> dict[str, str]:
    """Return each file's SHA-256, by its name."""
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}


def seal_of(card: Any) -> str:
    """Return the checksum of a card's plain data. The layout of its file does not matter."""
    return hashlib.sha256(json.dumps(card, sort_keys=True, default=str).encode()).hexdigest()


def _format_card(plain: Mapping[str, Any]) -> str:
    """Return the text of model.yaml. Its checksum comes last, so a truncated file lacks it."""
    text = yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, default_flow_style=None)
    return f"{text}{_SEAL}: '{seal_of(load_yaml(text))}'\n"


def _without_absolute_paths(card: Card) -> Card:
    """Return the card with its encoders' locations in the portable form that is stored."""
    columns = (replace(c, encoder=c.encoder and as_stored(c.encoder)) for c in card.schema.columns)
    return replace(card, schema=replace(card.schema, columns=tuple(columns)))


def write_model(folder: Path, model: ModelParts) -> list[str]:
    """Write a model's files into an existing folder, and return notices for its user.

    It writes them directly. `save_model` gives it a staging folder, and then commits that.
    """
    card, classifier, profile = model.card, model.classifier, model.profile
    table = model.table if model.keeps_table else None
    rows, forecaster = card.check_rows(profile.words if profile else {}), classifier.forecaster_
    check = pd.concat([rows, answers_for_check(forecaster, rows)], axis=1)
    files, notices = _pipeline_files(card, forecaster, check, has_table=table is not None)
    files |= {CHECK: check.to_parquet(), RANGES: classifier.range_rule_.as_frame().to_parquet()}
    files |= {} if profile is None else {PROFILE: profile.as_bytes()}
    files |= {} if table is None else {TABLE: table}
    plain = {"format": MODEL_FORMAT, **_without_absolute_paths(card).as_plain_data()}
    plain |= {"calibration": _calibration_entry(forecaster), "files": _checksums(files)}
    files |= {CARD: _format_card(plain).encode(), REPORT: model.report.encode()}
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return notices


def _read_files(folder: Path) -> dict[str, bytes]:
    """Return the contents of those of the model's files that exist, by name.

    It reads them all again if a save changed the card meanwhile. It takes no lock, since a reader
    may have no right to.
    """
    while True:
        files = {name: read_committed(folder, name) for name in (*MODEL_FILES, MANIFEST)}
        if files[CARD] == read_committed(folder, CARD):
            return {name: content for name, content in files.items() if content is not None}


class _Unusable(Exception):
    """The saved pipeline cannot be used, for the reason in the message."""


def _read_card(folder: Path, files: Mapping[str, bytes]) -> tuple[Card, Any, dict[str, str]]:
    """Parse model.yaml, and return the card, its calibration's entry, and its files' checksums.

    A card of an old format is upgraded. It raises InputError if the card is missing, was changed,
    or is of a newer format. `folder` serves only for those messages.
    """
    if CARD not in files:
        raise InputError(
            f"{folder} is no model folder: it has no {CARD}. ornc-bench fit writes one."
        )
    damaged = f"{folder / CARD} was changed or cut short after it was saved. Restore it."
    try:
        plain = load_yaml(files[CARD])
        if (version := plain["format"]) > MODEL_FORMAT:
            raise InputError(f"{folder} was written by a newer ornc-bench. Upgrade to read it.")
        is_old = version < MODEL_FORMAT and _SEAL not in plain
        if is_card_changed(files) if is_old else plain.pop(_SEAL, None) != seal_of(plain):
            raise InputError(damaged)
        if is_old:
            upgrade_card(plain, version, files)
        _, calibration, checksums = (plain.pop(key) for key in ("format", "calibration", "files"))
        return Card.from_plain_data(plain), calibration, dict(checksums)
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, yaml.YAMLError):
        raise InputError(damaged) from None


def _load_classifier(
    card: Card, calibration: Any, parts: Mapping[str, bytes], trusted: Collection[str]
) -> TableClassifier:
    """Rebuild the fitted classifier from the files' contents, and test it against the check.

    It raises `_Unusable` if the pipeline does not load or gives other answers, and `Untrusted` if
    it names code that the user has not trusted.
    """
    try:
        forecaster = _forecaster(load_pipeline(parts, trusted), card, calibration)
        if expander := forecaster.estimator.named_steps.get(EXPANDER):
            expander.text_form = card.schema.conventions.text_form
        check, rule = (pd.read_parquet(io.BytesIO(parts[name])) for name in (CHECK, RANGES))
        range_rule = RangeRule.from_frame(rule, len(card.schema.labels))
        passes = passes_check(forecaster, check)
    except (Untrusted, MemoryError):
        raise
    except Exception as error:  # another version of a library can raise anything
        raise _Unusable(f"it does not load ({error_text(error)})") from None
    if not passes:
        raise _Unusable("it no longer gives its saved check predictions")
    answering = forecaster, range_rule
    return TableClassifier.restored(card.method, card.schema, answering, card.parameters)


def _check_complete(found: Collection[str], parts: Collection[str], named: Collection[str]) -> None:
    """Raise `_Unusable` if a file that the model needs is missing, or does not match the card.

    `found` names the files in the folder, `parts` those of them with the right checksum, and
    `named` those that the card lists. The training table may be missing or wrong.
    """
    if strangers := [name for name in found if name not in parts and name != TABLE]:
        raise _Unusable(f"{CARD} does not belong with {listed(strangers)}")
    pipeline = [name for name in (ARRAYS, SKOPS) if name in named] or ["a pipeline"]
    profile = [PROFILE] if PROFILE in named else []
    if absent := [name for name in (*pipeline, *profile, CHECK, RANGES) if name not in parts]:
        raise _Unusable(f"the folder lacks {listed(absent)}")


def _refit_with_warning(
    card: Card, table: bytes | None, problem: str, trusted: Collection[str]
) -> TableClassifier:
    """Refit the classifier from its training table, and warn of the `problem` that forced that.

    It raises InputError if there is no table or no recipe, or if the refit fails.
    """
    versions = f"ornc-bench {card.ornc_bench} and scikit-learn {card.versions.get('scikit-learn')}"
    if table is None or card.steps is None:
        lack = "no training table" if table is None else "no recipe"
        raise InputError(f"{problem} It has {lack} to refit from, and was saved with {versions}.")
    try:
        classifier = refit(card, table, trusted)
    except (Untrusted, MemoryError):
        raise
    except Exception as error:
        raise InputError(f"{problem} A refit failed too ({error_text(error)}).") from None
    warnings.warn(
        f"{problem} It was refitted from its training table, with the saved parameters. "
        f"It was saved with {versions}.",
        stacklevel=5,
    )
    return classifier


def read_model(folder: Path, trusted: Collection[str]) -> ModelParts:
    """Open a model folder, and return the parts that `write_model` was given.

    `trusted` lists the import paths of any further code that the model may name. A pipeline that
    cannot be used is refitted from the training table, which gives a warning and changes no file.
    If that is impossible too, it raises InputError.
    """
    try:
        files = _read_files(folder)
    except OSError as error:
        raise InputError(f"{folder} cannot be read. {error_text(error)}") from None
    card, calibration, checksums = _read_card(folder, files)
    found = _checksums({name: files[name] for name in _PARTS if name in files})
    parts = {name: files[name] for name in found if found[name] == checksums.get(name)}
    try:
        _check_complete(found, parts, checksums)
        classifier = _load_classifier(card, calibration, parts, trusted)
        profile = Profile.from_bytes(parts[PROFILE]) if PROFILE in parts else None
    except _Unusable as reason:
        problem = f"The pipeline in {folder} cannot be used: {reason}."
        conventions = replace(card.schema.conventions, text_form="NFKC")  # as in any new fit
        card = replace(card, schema=replace(card.schema, conventions=conventions))
        classifier, profile = _refit_with_warning(card, parts.get(TABLE), problem, trusted), None
        classifier.tuning_ = Tuning(card.parameters)  # the refit has no search of its own
    if profile is None and TABLE in parts:
        profile = Profile.of(classifier, read_table(card, parts[TABLE]))
    classifier.costs, report = card.config.get("costs"), files.get(REPORT, b"")
    return ModelParts(
        card, classifier, profile, parts.get(TABLE), report.decode(errors="replace"), TABLE in parts
    )
