"""The errors that reach the user as one message, and the helpers that word such messages.

Any layer may raise these. `cli.py` prints an `InputError` with no traceback. The one warning here,
`ZeroWeightsWarning`, makes a trial fail.
"""

import difflib
from collections.abc import Iterable

# The least difflib ratio of a close match: 'abalon' is close to 'abalone', 'pom' not to 'or_m2m'.
_CLOSE = 0.65
_CHOICES_SHOWN = 40  # the names that `listed` gives by default


class InputError(ValueError):
    """Something that the user gave cannot be used. Exit status 2."""


class DataUnavailable(Exception):
    """A data set is absent and could not be fetched. The other data sets still run."""


class LicenceNeeded(DataUnavailable):
    """A licensed data set is absent, which is no failure of the run."""


class ZeroWeightsWarning(UserWarning):
    """Re-weighting set every axis to zero, so any prediction would be noise."""


def listed(names: Iterable[object], most: int = _CHOICES_SHOWN) -> str:
    """Join the first `most` names with commas, and count the rest, as in "a, b and 3 more"."""
    texts = [str(name) for name in names]
    more = f" and {len(texts) - most} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + more


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, which gets an s in the plural: "1 row" or "2 rows"."""
    return f"{number} {noun}" + ("" if number == 1 else "s")


def one_line(text: object) -> str:
    """Return the text stripped, with each run of spaces and line breaks made one space."""
    return " ".join(str(text).split())


def quoted(text: object, most: int = 40) -> str:
    """Put a name or a cell between quotation marks, on one line and cut to `most` letters."""
    line = one_line(text)
    return f"'{line}'" if len(line) <= most else f"'{line[:most]}...'"


def error_text(error: BaseException) -> str:
    """Return an error's class and message on one line, as in "KeyError: 'age'"."""
    return f"{type(error).__name__}: {one_line(error)}"


def close_match(name: str, valid: Iterable[str]) -> str | None:
    """Return the valid name that is most like `name`, ignoring case, or None if none is close."""
    by_folded = {choice.casefold(): choice for choice in reversed(list(valid))}
    found = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=_CLOSE)
    return by_folded[found[0]] if found else None


def suggestion(name: str, valid: Iterable[str]) -> str:
    """Return a sentence that suggests the close match, or else lists the choices.

    It is empty if there are no choices.
    """
    choices = list(dict.fromkeys(valid))
    if match := close_match(name, choices):
        return f"Did you mean '{match}'?"
    return f"The choices are: {listed(choices)}." if choices else ""


def unknown(kind: str, name: str, valid: Iterable[str]) -> InputError:
    """Return, for the caller to raise, an error that a name is unknown, with a suggestion.

    `kind` says what was named, as in "Unknown method 'pon'. Did you mean 'pom'?".
    """
    return InputError(f"Unknown {kind} '{name}'. {suggestion(name, valid)}".strip())
