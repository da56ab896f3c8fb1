"""What the discriminant transformers have in common."""

from typing import Any

from sklearn.base import BaseEstimator, TransformerMixin

from ornc_bench.common.arrays import Array


class SupervisedTransformer(TransformerMixin, BaseEstimator):
    classes_: Array

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        return tags
