"""The values that a parameter or a config key may take.

An estimator lists a `Rule` for each parameter in `_rules`, which `validation.py` checks at the fit.
`config/` checks its keys with the same rules, so both word their errors alike.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

from ornc_bench.common.errors import close_match


@dataclass(frozen=True)
class Rule:
    """A test of a value, and the words that describe a good one.

    ``a | b`` accepts what either rule does. `wanted` completes the sentence "x must be ...".
    `names` lists any valid words, to suggest after a typo.
    """

    wanted: str
    accepts: Callable[[Any], bool]
    names: tuple[str, ...] = ()

    def __or__(self, other: "Rule") -> "Rule":
        return Rule(
            f"{self.wanted} or {other.wanted}",
            lambda value: self.accepts(value) or other.accepts(value),
            self.names + other.names,
        )

    def check(self, name: str, value: Any) -> None:
        """Raise `ValueError`, naming the parameter `name`, unless the rule accepts the value."""
        if not self.accepts(value):
            match = close_match(str(value), self.names)
            hint = f" Did you mean {match}?" if match else ""
            raise ValueError(f"{name} must be {self.wanted}, not {value!r}.{hint}")


def _is_number(value: Any) -> bool:
    """Say whether the value is a finite real number, and no boolean."""
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def at_least(minimum: int) -> Rule:
    """Return the rule for a whole number of at least `minimum`."""
    return Rule(
        f"a whole number of at least {minimum}",
        lambda value: _is_number(value) and isinstance(value, Integral) and int(value) >= minimum,
    )


def one_of(*names: str) -> Rule:
    """Return the rule for a value that is one of these words."""
    return Rule(f"one of {', '.join(names)}", lambda value: value in names, names)


POSITIVE = Rule("a positive number", lambda value: _is_number(value) and value > 0)
SHARE = Rule("a share between 0 and 1", lambda value: _is_number(value) and 0 < value < 1)
SHARE_OR_ALL = SHARE | Rule("1", lambda value: value == 1)
NULL = Rule("null", lambda value: value is None)
# By name, so that NumPy's booleans count too and `ornc-bench list` need not import NumPy.
FLAG = Rule("true or false", lambda value: type(value).__name__ == "bool")
TEXT = Rule("text", lambda value: isinstance(value, str))
LIST = Rule("a list", lambda value: isinstance(value, list))
NOT_NEGATIVE = Rule("a number of 0 or more", lambda value: _is_number(value) and value >= 0)
BOUNDS = Rule(
    "a mapping of parameters to [lowest, highest], both positive",
    lambda value: (
        isinstance(value, dict)
        and all(
            isinstance(ends, list | tuple)
            and len(ends) == 2
            and all(map(POSITIVE.accepts, ends))
            and ends[0] <= ends[1]
            for ends in value.values()
        )
    ),
)
