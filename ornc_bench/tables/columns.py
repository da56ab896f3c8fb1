"""The description of one column, and of how its file was written. A model's card holds both."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["number", "date", "category", "text", "image"]
Role = Literal["feature", "target", "group", "time", "weight", "unused"]
TextForm = Literal["NFKC", "NFKD"]  # an accent is a part of its letter, or follows it
MAX_LEVELS = 200  # of a category that is one-hot encoded, and whose levels are all listed
UNTICKED = "(blank)"  # the first level of a checkbox
MOST_STEPS = 12  # levels of a scale with a flag for each step, or of a category that trees split
_SCORES = 5  # the most that a text, or a category of many levels, becomes as a rule


@dataclass(frozen=True)
class Encoder:
    """A pretrained model. A folder's `revision` is the start of its files' `checksum`."""

    name: str  # on the Hugging Face Hub, or a folder's path
    revision: str
    checksum: str

    @property
    def is_folder(self) -> bool:
        return self.checksum.startswith(self.revision)

    def __str__(self) -> str:
        return f"{self.name}, revision {self.revision}"


@dataclass(frozen=True)
class Column:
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
    window: tuple[float, ...] = ()  # of an image: the deep values that become black and white

    @property
    def embedded_as(self) -> str:
        """The frame's column for its embeddings. A text keeps its words under its own name."""
        return self.name if self.kind == "image" else f"{self.name}: embedding "

    @property
    def has_many_levels(self) -> bool:
        return self.unlisted > 0 or len(self.levels) > MAX_LEVELS

    @property
    def n_encoded(self) -> int:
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
        """The span with half its width on either side. A new value beyond it gets a warning."""
        low, high = self.span
        return low - (high - low) / 2, high + (high - low) / 2


@dataclass(frozen=True)
class Conventions:
    """How a file was written, where its cells showed it. A few new rows may not show it again."""

    has_header: bool = True
    separator: str | None = None
    decimal: str | None = None
    day_first: bool | None = None
    in_utc: bool = False  # times with a zone are converted to UTC, as in models of formats 1 and 2
    text_form: TextForm = "NFKC"  # of its words. Some models of format 2 have the other
