"""`Profile`: the summaries of its training columns that a model keeps, in profile.json.

They let it give reasons, notice drift and unfamiliar images, and make up the rows of its check, all
without the training table. Each column is summarised on its own. `building.py` makes the profile,
and `folder.py` stores it.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from ornc_bench.common.arrays import sample_of
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.models.drift import Usual, describe_columns
from ornc_bench.models.familiarity import Familiar, describe_images
from ornc_bench.models.key_words import ROWS_FOR_WORDS, list_shared_words
from ornc_bench.models.stand_ins import StandIns, find_stand_ins


def _shared_words(data: Dataset) -> dict[str, list[str]]:
    """Return each text column's commonest shared words, found in a sample of the rows."""
    assert data.schema is not None
    rows = sample_of(np.arange(len(data.y)), ROWS_FOR_WORDS, np.random.default_rng(0))
    groups = rows if data.groups is None else data.groups[rows]
    names = [column.name for column in data.schema.features("text")]
    return {name: list_shared_words(data.X[name].iloc[rows], groups) for name in names}


class Profile(NamedTuple):
    """Four kinds of summary of the training table, each by column name.

    `stand_ins` serve `reasons.py`, `usual` serves `drift.py`, `words` serve the check, and `images`
    serve `familiarity.py`. The fields' names and the keys in them belong to the model folder's
    format.
    """

    stand_ins: dict[str, StandIns]
    usual: dict[str, Usual]
    words: Mapping[str, list[str]] = {}  # of each text, for the check. Format 2 has none
    images: Mapping[str, Familiar] = {}  # nor these

    @classmethod
    def of(cls, classifier: TableClassifier, data: Dataset) -> Self:
        """Summarise the data on which this classifier was fitted."""
        return cls(
            find_stand_ins(classifier, data),
            describe_columns(data),
            _shared_words(data),
            describe_images(data),
        )

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        """Read the JSON that `as_bytes` wrote."""
        return cls(**json.loads(content))

    def as_bytes(self) -> bytes:
        """Return the profile as JSON."""
        return json.dumps(self._asdict()).encode()
