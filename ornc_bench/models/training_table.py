"""A model's training rows as Parquet, and the refit that they allow."""

import io
from collections.abc import Collection

import numpy as np
import pandas as pd
from sklearn.pipeline import Pipeline

from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.learner import Learner
from ornc_bench.models.card import Card
from ornc_bench.models.fitting import Predictor, fit_on_all_rows
from ornc_bench.models.recipe import built

# The spaces keep these apart from the features, whose names are trimmed.
_BY_ROW = {"y": " rank ", "groups": " group ", "times": " time ", "weights": " weight "}


def table_bytes(data: Dataset) -> bytes:
    arrays = {name: getattr(data, field) for field, name in _BY_ROW.items()}
    return bytes(data.X.assign(**{k: v for k, v in arrays.items() if v is not None}).to_parquet())


def _dataset(card: Card, content: bytes) -> Dataset:
    frame, schema = pd.read_parquet(io.BytesIO(content)), card.schema
    by_row = {field: frame.pop(name).to_numpy() for field, name in _BY_ROW.items() if name in frame}
    for column in schema.features("category"):
        frame[column.name] = pd.Categorical(frame[column.name].astype(object), column.levels)
    problem = "" if schema.ordered else "The labels have no order."
    return Dataset(
        frame, classes=np.array(schema.labels), order_problem=problem, schema=schema, **by_row
    )


def refitted(card: Card, content: bytes, trusted: Collection[str]) -> Predictor:
    """With the saved parameters, and no new search."""
    steps = [(f"step{place}", step) for place, step in enumerate(built(card.steps, trusted))]
    learner = Learner(
        Pipeline(steps),
        axes=(),
        search_with={},
        tune_metric="mae",
        n_folds=card.folds["count"],
        by_time=card.folds["by_time"],
        is_ordinal=card.folds["ordinal"],
    )
    return fit_on_all_rows(learner, _dataset(card, content), card.config["seed"]).predictor
