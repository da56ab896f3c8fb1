"""`Card`: the description of a model that its model.yaml holds.

`building.py` fills it in after the fit, and `folder.py` writes and reads it. It has all that is
needed to read new rows, and to refit the model from its training table.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

import numpy as np
import pandas as pd

from ornc_bench.tables.columns import Column, Conventions, Encoder
from ornc_bench.tables.schema import Schema

_CHECK_ROWS = 50
# The check's texts draw on these too, beside their column's own common words.
_CHECK_WORDS = "a de en in no not the un . , ! 1 и не في 的 不 の ん 이".split()  # noqa: SIM905


def _read_column(plain: Mapping[str, Any]) -> Column:
    """Rebuild a `Column` from its entry in model.yaml, with tuples in place of lists."""
    values: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in plain.items()}
    if "encoder" in values:
        values["encoder"] = Encoder(**values["encoder"])
    return Column(**values)


@dataclass(frozen=True)
class Card:
    """A model's origin, method, scores and schema, and the recipe for refitting it.

    Its fields are the keys of model.yaml, so their names belong to the format.
    """

    ornc_bench: str  # the release
    command: str
    versions: Mapping[str, str]
    method: str
    label: str
    parameters: Mapping[str, Any]  # those that the search chose, by config key
    held_out: Mapping[str, float]  # each metric's mean under the protocol
    config: Mapping[str, Any]
    schema: Schema
    steps: list[Any] | None  # the recipe of the pipeline, with the chosen parameters
    folds: Mapping[str, Any]  # how a refit splits the rows for its probabilities and ranges
    takes_frame: bool = False  # whether the first of the `steps` gets the typed DataFrame

    @property
    def has_linear_kernel(self) -> bool:
        """Whether the method's kernel is linear. One with no kernel counts as linear."""
        return bool(self.config.get("kernel", {}).get("name", "linear") == "linear")

    def as_plain_data(self) -> dict[str, Any]:
        """Return the card as nested dictionaries for YAML, without the columns' empty fields."""
        plain = asdict(self)
        columns = plain["schema"]["columns"]
        plain["schema"]["columns"] = [
            {k: v for k, v in each.items() if v or k == "name"} for each in columns
        ]
        return plain

    @classmethod
    def from_plain_data(cls, plain: Mapping[str, Any]) -> Self:
        """Rebuild a card from what `as_plain_data` returned."""
        written = plain["schema"]
        schema = Schema(
            tuple(map(_read_column, written["columns"])),
            tuple(written["labels"]),
            written["ordered"],
            tuple(written["bin_edges"]),
            Conventions(**written["conventions"]),
        )
        return cls(**{**plain, "schema": schema})

    def check_rows(self, words: Mapping[str, Sequence[str]]) -> pd.DataFrame:
        """Make up typed rows, whose saved predictions later show that a loaded model is unchanged.

        They are random within the training ranges and levels, so that they give no real row away,
        and are the same at every call. A text is drawn from its column's common `words`, since a
        model ignores any others.
        """
        rng, columns = np.random.default_rng(0), dict[str, Any]()
        for column in self.schema.features():
            if column.kind == "text":
                lengths = rng.integers(40, size=_CHECK_ROWS)
                known = [*words.get(column.name, ()), *_CHECK_WORDS]
                columns[column.name] = [" ".join(rng.choice(known, n)) for n in lengths]
            elif column.kind == "category":
                codes = rng.integers(-1, len(column.levels), _CHECK_ROWS)
                columns[column.name] = pd.Categorical.from_codes(
                    codes, column.levels, column.ordered
                )
            elif column.span:
                columns[column.name] = rng.uniform(column.span[0], column.span[1], _CHECK_ROWS)
            elif column.pixels:  # of a few colours, so that they take little room
                colours = rng.integers(256, size=(_CHECK_ROWS, 2, 2, 3), dtype=np.uint8)
                tiles = np.arange(column.pixels) * 2 // column.pixels
                columns[column.name] = [each[tiles][:, tiles].tobytes() for each in colours]
            if column.encoder:
                vectors = rng.normal(0, column.width**-0.5, (_CHECK_ROWS, column.width))
                columns[column.embedded_as] = [
                    each.tobytes() for each in vectors.astype(np.float32)
                ]
        return pd.DataFrame(columns)
