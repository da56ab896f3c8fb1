"""The model folder's format: write it, and open that of any release."""

import hashlib
import io
import json
import warnings
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
import yaml

from ornc_bench.common.errors import InputError, error_text, listed
from ornc_bench.learning.forecaster import Forecaster
from ornc_bench.learning.links import HitRateLink, ScoreLink
from ornc_bench.learning.ranges import RangeRule
from ornc_bench.models.card import Card
from ornc_bench.models.fitting import Predictor
from ornc_bench.models.training_table import refitted
from ornc_bench.models.trust import Untrusted, foreign_names, load_pipeline, pipeline_bytes
from ornc_bench.results.journal import committed_bytes
from ornc_bench.results.ownership import MANIFEST, MODEL_FILES

MODEL_FORMAT = 2
CARD, PIPELINE, CHECK, RANGES, TABLE, REPORT = MODEL_FILES
_LINKS: dict[str, Any] = {"cumulative": ScoreLink, "hit_rate": HitRateLink}
_CHECK_TOLERANCE = 1e-6
_PARTS = (PIPELINE, CHECK, RANGES, TABLE)  # the card holds their checksums


@dataclass(frozen=True, eq=False, repr=False)
class ModelContents:
    card: Card
    predictor: Predictor
    table: bytes | None  # the training rows, as Parquet
    report: str
    keeps_table: bool  # in its folder, unless a save says otherwise


def _calibration_entry(forecaster: Forecaster) -> dict[str, Any] | None:
    if (link := forecaster.link) is None:
        return None
    kind = next(name for name, each in _LINKS.items() if isinstance(link, each))
    parameters = {name: np.asarray(value).tolist() for name, value in vars(link).items()}
    return {"offset": forecaster.offset, "factor": forecaster.factor, "link": kind, **parameters}


def _forecaster(pipeline: Any, card: Card, entry: Mapping[str, Any] | None) -> Forecaster:
    if entry is None:
        return Forecaster(pipeline, len(card.schema.labels))
    values: dict[str, Any] = {
        k: np.array(v) if isinstance(v, list) else v for k, v in entry.items()
    }
    kind, offset, factor = (values.pop(key) for key in ("link", "offset", "factor"))
    return Forecaster(pipeline, len(card.schema.labels), _LINKS[kind](**values), offset, factor)


def _answers(forecaster: Forecaster, rows: pd.DataFrame) -> pd.DataFrame:
    """Under names with spaces at their ends, which no feature beside them can have."""
    predicted, probabilities = forecaster.predict_both(rows)
    return (
        pd.DataFrame(probabilities).rename(columns=" p{} ".format).assign(**{" rank ": predicted})
    )


def _passes(forecaster: Forecaster, check: pd.DataFrame) -> bool:
    answers = _answers(forecaster, check)
    return np.allclose(answers, check[answers.columns], rtol=0, atol=_CHECK_TOLERANCE)


def _saved_pipeline(model: ModelContents, check: pd.DataFrame) -> tuple[bytes | None, list[str]]:
    """Its bytes if they load as the same model, and what its user needs to know."""
    forecaster, can_refit = model.predictor.forecaster, bool(model.keeps_table and model.card.steps)
    try:
        content = pipeline_bytes(forecaster.estimator)
        foreign = foreign_names(content)
        if not _passes(replace(forecaster, estimator=load_pipeline(content, foreign)), check):
            raise ValueError("it predicts otherwise once it is loaded")
    except Exception as error:  # a user's estimator can hold anything
        problem = f"skops cannot save {model.card.method} ({error_text(error)})"
        if not can_refit:
            raise InputError(
                f"{problem}. Its classes and functions must be importable from a module."
            ) from None
        return None, [f"{problem}, so it will be refitted whenever it is opened."]
    notices = [f"Opening this model will need trusted=[{','.join(foreign)}]"] if foreign else []
    if model.keeps_table and not can_refit:
        notices.append("Its parameters cannot be written as YAML, so it can never be refitted.")
    return content, notices


def _checksums(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}


def write_model(model: ModelContents, folder: Path) -> list[str]:
    """Write its files, and return what its user needs to know."""
    rows, forecaster = model.card.check_rows(), model.predictor.forecaster
    check = pd.concat([rows, _answers(forecaster, rows)], axis=1)
    pipeline, notices = _saved_pipeline(model, check)
    ranges = pd.DataFrame(vars(model.predictor.range_rule))
    contents = pipeline, check.to_parquet(), ranges.to_parquet(), model.keeps_table and model.table
    files = {name: content for name, content in zip(_PARTS, contents, strict=True) if content}
    card = {"format": MODEL_FORMAT, **model.card.as_plain_data()}
    card |= {"calibration": _calibration_entry(forecaster), "files": _checksums(files)}
    text = yaml.safe_dump(card, sort_keys=False, allow_unicode=True, default_flow_style=None)
    for name, content in (files | {CARD: text.encode(), REPORT: model.report.encode()}).items():
        (folder / name).write_bytes(content)
    return notices


def _read_files(folder: Path) -> dict[str, bytes]:
    """Read them again if a save came in between. A reader takes no lock: it may not write."""
    while True:
        files = {name: committed_bytes(folder, name) for name in (*MODEL_FILES, MANIFEST)}
        if files[CARD] == committed_bytes(folder, CARD):
            return {name: content for name, content in files.items() if content is not None}


def _format_1_checksums(files: Mapping[str, bytes], *, has_table: bool) -> dict[str, str]:
    """Its card has none. The manifest has, unless it is lost or is that of a model before."""
    names = [name for name in _PARTS if has_table or name != TABLE]
    found = _checksums({name: files[name] for name in [CARD, *names] if name in files})
    listed_ones = json.loads(files.get(MANIFEST, "{}"))
    agreeing = {name for name in found if found[name] == listed_ones.get(name)}
    if not agreeing or agreeing >= found.keys() - {CARD}:
        return found
    # With another card than the manifest's, nothing says which files are that card's.
    return listed_ones if CARD in agreeing else {}


def _upgrade_columns(card: dict[str, Any]) -> None:
    """Format 1 calls a category "text", and keeps the columns' spans apart."""
    spans = card.pop("ranges")
    for column in card["schema"]["columns"]:
        column["kind"] = column["kind"].replace("text", "category")
        column["span"] = spans.get(column["name"], []) if column["role"] == "feature" else []


@dataclass(frozen=True)
class _Saved:
    card: Card
    calibration: Mapping[str, Any] | None
    parts: Mapping[str, bytes]  # those that belong with the card
    foreign: list[str]  # the names of those that do not

    @classmethod
    def from_files(cls, folder: Path, files: Mapping[str, bytes]) -> Self:
        if CARD not in files:
            raise InputError(
                f"{folder} is no model folder: it has no {CARD}. ornc-bench fit writes one."
            )
        try:
            plain = yaml.safe_load(files[CARD])
            if (version := plain.pop("format")) > MODEL_FORMAT:
                raise InputError(f"{folder} was written by a newer ornc-bench. Upgrade to read it.")
            if version == 1:
                _upgrade_columns(plain)
                plain["files"] = _format_1_checksums(files, has_table=plain.pop("has_table"))
            calibration, expected = plain.pop("calibration"), plain.pop("files")
            found = _checksums({name: files[name] for name in _PARTS if name in files})
            parts = {name: files[name] for name in found if found[name] == expected.get(name)}
            foreign = [name for name in found if name not in parts and name != TABLE]
            return cls(Card.from_plain_data(plain), calibration, parts, foreign)
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, yaml.YAMLError) as error:
            raise InputError(f"{folder / CARD} cannot be read. {error_text(error)}") from None

    def predictor(self, trusted: Collection[str]) -> Predictor | str:
        """Load the saved predictor, or say why it cannot be used."""
        if self.foreign:
            return f"{CARD} does not belong with {listed(self.foreign)}"
        if absent := [name for name in (PIPELINE, CHECK, RANGES) if name not in self.parts]:
            return f"the folder lacks {listed(absent)}"
        try:
            pipeline = load_pipeline(self.parts[PIPELINE], trusted)
            forecaster = _forecaster(pipeline, self.card, self.calibration)
            check, rule = (pd.read_parquet(io.BytesIO(self.parts[n])) for n in (CHECK, RANGES))
            if not _passes(forecaster, check):
                return "it no longer gives its saved check predictions"
            levels, shares = (rule[name].to_numpy() for name in ("levels", "shares"))
            return Predictor(forecaster, RangeRule(levels, shares))
        except (Untrusted, MemoryError):
            raise
        except Exception as error:  # another version of a library can raise anything
            return f"it does not load ({error_text(error)})"


def _refitted(saved: _Saved, problem: str, trusted: Collection[str]) -> Predictor:
    card, table = saved.card, saved.parts.get(TABLE)
    versions = f"ornc-bench {card.ornc_bench} and scikit-learn {card.versions.get('scikit-learn')}"
    if table is None or card.steps is None:
        lack = "no training table" if table is None else "no recipe"
        raise InputError(f"{problem} It has {lack} to refit from, and was saved with {versions}.")
    try:
        predictor = refitted(card, table, trusted)
    except (Untrusted, MemoryError):
        raise
    except Exception as error:
        raise InputError(f"{problem} A refit failed too ({error_text(error)}).") from None
    warnings.warn(
        f"{problem} It was refitted from its training table, with the saved parameters. "
        f"It was saved with {versions}.",
        stacklevel=4,
    )
    return predictor


def read_model(folder: Path, trusted: Collection[str]) -> ModelContents:
    """Open the folder. A refit gives a warning, and changes no file."""
    try:
        files = _read_files(folder)
    except OSError as error:
        raise InputError(f"{folder} cannot be read. {error_text(error)}") from None
    saved = _Saved.from_files(folder, files)
    if isinstance(predictor := saved.predictor(trusted), str):
        problem = f"The pipeline in {folder} cannot be used: {predictor}."
        predictor = _refitted(saved, problem, trusted)
    table, report = saved.parts.get(TABLE), files.get(REPORT, b"").decode(errors="replace")
    return ModelContents(saved.card, predictor, table, report, keeps_table=table is not None)
