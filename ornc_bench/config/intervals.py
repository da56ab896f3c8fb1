"""`Interval`: the range of a continuous search, in Hydra's words.

``interval(0,1)`` is a range of numbers, ``int(interval(1,9))`` one of whole numbers, and
``tag(log,interval(1e-4,0.1))`` one that is searched on a logarithmic scale. A config keeps such a
range as that text, and `components.py` reads it with `read_candidates`. `learning/sampling.py`
draws from it.
"""

import math
from dataclasses import dataclass
from itertools import islice
from typing import Any

MOST_CANDIDATES = 100_000  # in a list that range(...) makes


@dataclass(frozen=True)
class Interval:
    """The numbers from `low` to `high`, both included."""

    low: float
    high: float
    is_log: bool = False
    is_whole: bool = False

    def ppf(self, share: float) -> float:
        """Return the number below which this share of the range lies, as SciPy's distributions do.

        Each whole number stands for all that round to it, so that the ends get their fair share.
        """
        margin = 0.5 * self.is_whole
        low, high = self.low - margin, self.high + margin
        value = low * (high / low) ** share if self.is_log else low + share * (high - low)
        return min(max(round(value) if self.is_whole else value, self.low), self.high)

    def __str__(self) -> str:
        scale = " on a log scale" if self.is_log else ""
        return f"from {self.low:g} to {self.high:g}{' in whole numbers' * self.is_whole}{scale}"


def read_candidates(text: str) -> Interval | list[Any] | None:
    """Parse ``interval(...)`` into an `Interval`, or ``range(...)`` or ``choice(...)`` into a list.

    Any other text gives None, as does a choice among lists, which sweeps over searches. It raises
    ValueError for an interval that cannot be searched.
    """
    # A worker unpickles an `Interval`, and need not import Hydra for that.
    from hydra.core.override_parser.overrides_parser import OverridesParser
    from hydra.core.override_parser.types import QuotedString
    from hydra.errors import HydraException

    try:
        override = OverridesParser.create().parse_override(f"key={text}")
        if not override.is_sweep_override() or not text.rstrip().endswith(")"):
            return None
        if not override.is_interval_sweep():
            values = islice(override.sweep_iterator(), MOST_CANDIDATES + 1)
            found = [each.text if isinstance(each, QuotedString) else each for each in values]
            if len(found) > MOST_CANDIDATES:
                raise ValueError(f"it has over {MOST_CANDIDATES} values. Use int(interval(a,b))")
            return None if all(isinstance(each, list) for each in found) else found
    except HydraException:
        return None
    sweep: Any = override.value()
    if unknown := sweep.tags - {"log"}:
        raise ValueError(f"the only tag is log, and not {min(unknown)}")
    if not -math.inf < sweep.start < sweep.end < math.inf:
        raise ValueError("its first number must be less than its second")
    if "log" in sweep.tags and sweep.start <= 0:
        raise ValueError("a log scale needs positive numbers")
    return Interval(sweep.start, sweep.end, "log" in sweep.tags, isinstance(sweep.start, int))
