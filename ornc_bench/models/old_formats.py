"""Bring a model folder of format 1 or 2 up to date: its card, and the objects in its pipeline.

`folder.py` calls this while it opens a model, and no file is changed. A stored model must answer as
it did. So where today's reading differs, the card gets a convention that asks for the old one.
"""

import hashlib
import io
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ornc_bench.common.paths import MANIFEST
from ornc_bench.ordinal.base import class_factors
from ornc_bench.ordinal.trees import Trees
from ornc_bench.runs.results.ownership import MODEL_FILES

_CARD, *_PARTS, _TABLE, _ = MODEL_FILES
RENAMED_CLASSES = {"Link": "CumulativeLogit", "ScoreLink": "ScoreCalibration"}  # old to new
_CHECK = "check.parquet"
_FIRST_COMPOSING_ARROW = 26  # asked for NFKC, the earlier versions gave NFKD


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_manifest(files: Mapping[str, bytes]) -> dict[str, str]:
    """Return the checksums in the folder's manifest by file name, or none if it is absent."""
    return dict(json.loads(files.get(MANIFEST, "{}")))


def _format_1_checksums(files: Mapping[str, bytes], *, has_table: bool) -> dict[str, str]:
    """Return the checksums that a format 1 model's files should have, which its card does not hold.

    They come from the manifest if that matches the card. The files are accepted as they are if the
    manifest matches all but the card, or matches none, as when it is lost or is an earlier model's.
    In any other case the result is empty, so that no file is accepted.
    """
    names = [_CARD, *_PARTS, *([_TABLE] if has_table else [])]
    found = {name: _checksum(files[name]) for name in names if name in files}
    listed = _read_manifest(files)
    agreeing = {name for name in found if found[name] == listed.get(name)}
    if not agreeing or agreeing >= found.keys() - {_CARD}:
        return found
    # With another card than the manifest's, nothing says which files are that card's.
    return listed if _CARD in agreeing else {}


def is_card_changed(files: Mapping[str, bytes]) -> bool:
    """Say whether an old model's card was edited: the manifest matches the other files, but not it.

    These formats have no other checksum of the card. A change of line ends, as Git may make, does
    not count.
    """
    listed = _read_manifest(files)
    parts = [name for name in _PARTS if name in files]
    if not all(listed.get(name) == _checksum(files[name]) for name in parts) or _CARD not in listed:
        return False
    spellings = files[_CARD], files[_CARD].replace(b"\r\n", b"\n")
    return listed[_CARD] not in map(_checksum, spellings)


def _text_form(files: Mapping[str, bytes]) -> str:
    """Return "NFKC" or "NFKD", the Unicode form in which the model's words were hashed.

    It follows from the version of pyarrow that wrote the model's check.
    """
    with suppress(KeyError, OSError, pa.ArrowException):  # a damaged check is reported later
        writer = pq.read_metadata(io.BytesIO(files[_CHECK])).created_by
        if (found := re.search(r"version (\d+)", writer)) and int(
            found[1]
        ) < _FIRST_COMPOSING_ARROW:
            return "NFKD"
    return "NFKC"


def upgrade_card(card: dict[str, Any], version: int, files: Mapping[str, bytes]) -> None:
    """Change the plain data of an old model.yaml into that of today's format, in place."""
    if version == 1:  # it calls a category "text", and keeps the columns' spans apart
        spans = card.pop("ranges")
        for column in card["schema"]["columns"]:
            column["kind"] = column["kind"].replace("text", "category")
            column["span"] = spans.get(column["name"], []) if column["role"] == "feature" else []
        card["files"] = _format_1_checksums(files, has_table=card.pop("has_table"))
    card["schema"]["conventions"] |= {"in_utc": True, "text_form": _text_form(files)}


def _upgrade_state(kind: str, state: dict[str, Any]) -> None:
    """Change the attributes `state` of an object of our class `kind` into today's, in place.

    Current ones stay as they are. Format 1 holds scikit-learn's own trees and transformers, where
    today's classes keep plain arrays.
    """
    if kind == "Forecaster" and "link" in state:
        state["calibration"] = state.pop("link")
    elif kind == "ColumnExpander":
        state.setdefault("calendars", ())
    elif kind == "FrameEncoder":
        state.setdefault("pixels", None)
    elif kind == "TableEncoder" and state.pop("text", None) is not None:
        state |= {"numbers_": state.pop("numbers"), "flagged": ()}
    elif kind == "NormalQuantiles" and (scaler := state.pop("scaler_", None)) is not None:
        state["quantiles_"] = state["quantiles_"].quantiles_
        state |= {"mean_": scaler.mean_, "scale_": scaler.scale_}
    elif kind == "RankBoost":
        state |= {"n_groups": None, "own_impostors": False} | state
    elif kind == "OrdinalEnsemble":
        state.setdefault("_class_factors", 1.0)
    elif kind == "OrdinalForest" and hasattr(state.get("forest_"), "estimators_"):
        state["forest_"] = Trees.from_forest(state["forest_"])
    elif kind == "OrdinalBoosting" and hasattr(state.get("booster_"), "n_iter_"):
        state["booster_"] = Trees.from_booster(state["booster_"])
    elif kind == "MeanOfBoosters":
        boosters = state["boosters"]
        state["boosters"] = [b if isinstance(b, Trees) else Trees.from_booster(b) for b in boosters]
    # In format 1, the probabilities of the trees and networks hold the class weights.
    if (totals := state.pop("_totals", None)) is not None:
        state["_stored_tilt"] = class_factors(state["class_weight"], state["classes_"], totals)
        state |= {"class_weight": None, "_class_totals": totals}


def upgrade_objects(objects: Iterable[Any]) -> None:
    """Bring each of our objects in a loaded pipeline up to date, in place."""
    for each in objects:
        ours = (kind for kind in type(each).__mro__ if kind.__module__.startswith("ornc_bench."))
        if (kind := next(ours, None)) and hasattr(each, "__dict__"):
            _upgrade_state(kind.__name__, vars(each))
