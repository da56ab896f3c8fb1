"""The descriptions of one column (`Column`), and of how its file was written (`Conventions`).

Both are made from the training table, and are parts of its `Schema`. A model's card stores them, so
that new rows can be parsed and encoded as the training rows were.
"""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["number", "date", "category", "text", "image"]
Role = Literal["feature", "target", "group", "time", "weight", "unused"]
# A Unicode form. In the first an accent is a part of its letter, and in the second it follows it.
TextForm = Literal["NFKC", "NFKD"]
# Up to so many levels, a category is one-hot encoded, and its `Column` lists them all.
MAX_LEVELS = 200
# The first level of a checkbox, which is a column that holds one value and is otherwise blank.
UNTICKED = "(blank)"
# Up to so many levels, a scale gets a flag for each step, and trees split a category by its levels.
MOST_STEPS = 12
# As a rule, a text or a category of many levels is encoded as at most so many numbers.
_SCORES = 5


@dataclass(frozen=True)
class Encoder:
    """The identity of the pretrained model that embeds a column of images or texts.

    If it comes from a local folder, its `revision` is the start of its files' `checksum`.
    """

    name: str  # on the Hugging Face Hub, or a folder's path
    revision: str
    checksum: str

    @property
    def is_folder(self) -> bool:
        """Whether it was loaded from a local folder, and not from the Hub."""
        return self.checksum.startswith(self.revision)

    def __str__(self) -> str:
        return f"{self.name}, revision {self.revision}"


@dataclass(frozen=True)
class Column:
    """One column's name, kind and role, with what parsing and encoding need to know of it."""

    name: str
    kind: Kind
    role: Role
    levels: tuple[str, ...] = ()  # of a category; or the target's whole declared scale
    unit: str = ""  # of a feature that holds amounts
    codes: tuple[float, ...] = ()  # the levels' numbers, in a file with value labels
    missing: tuple[str, ...] = ()  # what `dataset.missing` lists for this column alone
    flags_gaps: bool = False  # a further feature says where its number is missing
    span: tuple[float, ...] = ()  # the least and the greatest value of a number or a date
    ordered: bool = False  # a category's levels are a scale, lowest first
    unlisted: float = 0.0  # the share of rows whose level is too rare to be among the `levels`
    is_calendar: bool = False  # the time column, of which only month, weekday and hour are features
    optional: bool = False  # new rows may lack it, since the model found no use for it
    encoder: Encoder | None = None  # of an image, and perhaps of a text
    width: int = 0  # the numbers in an embedding
    window: tuple[float, ...] = ()  # the values of a deep scan that become black and white
    pixels: int = 0  # the side of the square images that a method gets in place of embeddings
    holds_counts: bool = False  # a weight that counts independent people, in a cross table
    names_groups: bool = False  # the audit found that rows with the same value belong together

    @property
    def embedded_as(self) -> str:
        """The name of the frame's column that holds its embeddings.

        An image's embeddings take the image's own column. A text keeps its words under its own
        name, so its embeddings get another.
        """
        return self.name if self.kind == "image" else f"{self.name}: embedding "

    @property
    def has_many_levels(self) -> bool:
        """Whether it is a category with too many levels for one-hot encoding."""
        return self.unlisted > 0 or len(self.levels) > MAX_LEVELS

    @property
    def n_encoded(self) -> int:
        """The number of features that it is encoded as. For a text or many levels, an estimate."""
        if self.kind == "image":
            return self.width
        if self.kind == "text" or self.has_many_levels:
            return _SCORES
        return len(self.levels) or 1 + self.flags_gaps

    @property
    def is_time_of_day(self) -> bool:
        """Whether it holds times with no date, which count as moments of the first day of 1970."""
        return self.kind == "date" and 0 <= self.span[0] <= self.span[1] < 1

    @property
    def usual_range(self) -> tuple[float, float]:
        """The `span`, widened by half its width on either side.

        A new value beyond it gets a warning. So a span of 10 to 20 allows 5 to 25.
        """
        low, high = self.span
        return low - (high - low) / 2, high + (high - low) / 2


@dataclass(frozen=True)
class Conventions:
    """How the training file was written, with None for what neither it nor the user made known.

    A model keeps this, since a few new rows may not show their decimal mark or their order of day
    and month.
    """

    has_header: bool = True
    separator: str | None = None
    decimal: str | None = None  # "point" or "comma"
    day_first: bool | None = None  # 1/2/2024 is in February
    in_utc: bool = False  # times with a zone are converted to UTC, as in models of formats 1 and 2
    text_form: TextForm = "NFKC"  # of its words. Some models of format 2 have the other
