"""The model folder's format: write it, and open that of any release."""

import io
import warnings
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from ornc_bench.calibration.forecaster import Forecaster
from ornc_bench.calibration.links import HitRateLink, ScoreLink
from ornc_bench.calibration.ranges import RangeRule
from ornc_bench.errors import InputError, error_text
from ornc_bench.models.card import Card
from ornc_bench.models.fitting import Predictor
from ornc_bench.models.training_table import refitted
from ornc_bench.models.trust import Untrusted, foreign_names, load_pipeline, pipeline_bytes
from ornc_bench.results.ownership import MODEL_FILES

MODEL_FORMAT = 1
CARD, PIPELINE, CHECK, RANGES, TABLE, REPORT = MODEL_FILES
_LINKS: dict[str, Any] = {"cumulative": ScoreLink, "hit_rate": HitRateLink}
_CHECK_TOLERANCE = 1e-6


@dataclass(frozen=True, eq=False, repr=False)
class ModelContents:
    card: Card
    predictor: Predictor
    table: bytes | None  # the training rows, as Parquet
    report: str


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
    forecaster, can_refit = model.predictor.forecaster, bool(model.table and model.card.steps)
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
    if model.table and not can_refit:
        notices.append("Its parameters cannot be written as YAML, so it can never be refitted.")
    return content, notices


def write_model(model: ModelContents, folder: Path) -> list[str]:
    """It returns notices."""
    rows, forecaster = model.card.check_rows(), model.predictor.forecaster
    check = pd.concat([rows, _answers(forecaster, rows)], axis=1)
    pipeline, notices = _saved_pipeline(model, check)
    card = {"format": MODEL_FORMAT, **model.card.as_plain_data()}
    card |= {"calibration": _calibration_entry(forecaster), "has_table": model.table is not None}
    text = yaml.safe_dump(card, sort_keys=False, allow_unicode=True, default_flow_style=None)
    files = {
        CARD: text.encode(),
        PIPELINE: pipeline,
        CHECK: check.to_parquet(),
        RANGES: pd.DataFrame(vars(model.predictor.range_rule)).to_parquet(),
        TABLE: model.table,
        REPORT: model.report.encode(),
    }
    for name, content in files.items():
        if content:
            (folder / name).write_bytes(content)
    return notices


def _read_card(folder: Path) -> tuple[Card, Mapping[str, Any] | None, bool]:
    try:
        plain = yaml.safe_load((folder / CARD).read_text(encoding="utf-8"))
        if plain.pop("format") > MODEL_FORMAT:
            raise InputError(f"{folder} was written by a newer ornc-bench. Upgrade to read it.")
        calibration, has_table = plain.pop("calibration"), plain.pop("has_table")
        return Card.from_plain_data(plain), calibration, has_table
    except InputError:
        raise
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(
            f"{folder} is no model folder: it has no {CARD}. ornc-bench fit writes one."
        ) from None
    except (OSError, ValueError, LookupError, TypeError, AttributeError, yaml.YAMLError) as error:
        raise InputError(f"{folder / CARD} cannot be read. {error_text(error)}") from None


def _saved_predictor(
    folder: Path, card: Card, calibration: Mapping[str, Any] | None, trusted: Collection[str]
) -> Predictor | str:
    """Or why it cannot be used."""
    try:
        pipeline = load_pipeline((folder / PIPELINE).read_bytes(), trusted)
        forecaster = _forecaster(pipeline, card, calibration)
        check, rule = (
            pd.read_parquet(io.BytesIO((folder / n).read_bytes())) for n in (CHECK, RANGES)
        )
        if not _passes(forecaster, check):
            return "it no longer gives its saved check predictions"
        return Predictor(forecaster, RangeRule(*(rule[n].to_numpy() for n in ("levels", "shares"))))
    except (Untrusted, MemoryError):
        raise
    except Exception as error:  # another version of a library can raise anything
        return f"it does not load ({error_text(error)})"


def read_model(folder: Path, trusted: Collection[str]) -> ModelContents:
    """A refit gives a warning, and changes no file."""
    card, calibration, has_table = _read_card(folder)
    table = (folder / TABLE).read_bytes() if has_table and (folder / TABLE).exists() else None
    report = (folder / REPORT).read_bytes() if (folder / REPORT).exists() else b""
    predictor = _saved_predictor(folder, card, calibration, trusted)
    if isinstance(predictor, str):
        problem = f"The pipeline in {folder} cannot be used: {predictor}."
        saved_with = (
            f"ornc-bench {card.ornc_bench} and scikit-learn {card.versions.get('scikit-learn')}"
        )
        if table is None or card.steps is None:
            lack = "no training table" if table is None else "no recipe"
            raise InputError(
                f"{problem} It has {lack} to refit from, and was saved with {saved_with}."
            )
        try:
            predictor = refitted(card, table, trusted)
        except (Untrusted, MemoryError):
            raise
        except Exception as error:
            raise InputError(f"{problem} A refit failed too ({error_text(error)}).") from None
        warnings.warn(
            f"{problem} It was refitted from its training table, with the saved parameters. "
            f"It was saved with {saved_with}.",
            stacklevel=3,
        )
    return ModelContents(card, predictor, table, report.decode(errors="replace"))
