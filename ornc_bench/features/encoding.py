"""Make a table's text columns and gaps fit for an estimator."""

from collections.abc import Sequence
from typing import Any

from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import OneHotEncoder


def table_encoder(text_columns: Sequence[int]) -> Any:
    """One-hot text, with "missing" as a value of its own; the median for a missing number."""
    return make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), list(text_columns)),
        remainder=SimpleImputer(strategy="median", keep_empty_features=True),
    )
