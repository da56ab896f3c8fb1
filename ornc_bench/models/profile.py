"""What a model keeps of its training columns, each on its own, for reasons and for drift."""

import json
from typing import NamedTuple, Self

from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.models.drift import Usual, describe_columns
from ornc_bench.models.reasons import StandIns, find_stand_ins


class Profile(NamedTuple):
    """Both are by column. Their keys belong to the model folder's format."""

    stand_ins: dict[str, StandIns]
    usual: dict[str, Usual]

    @classmethod
    def of(cls, classifier: TableClassifier, data: Dataset) -> Self:
        return cls(find_stand_ins(classifier, data), describe_columns(data))

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        return cls(**json.loads(content))

    def as_bytes(self) -> bytes:
        return json.dumps(self._asdict()).encode()
