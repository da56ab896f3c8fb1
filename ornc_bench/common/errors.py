"""The errors that reach the user as one message, and the warning that fails a trial."""

import difflib
from collections.abc import Iterable

_CLOSE = 0.65  # difflib's ratio: 'abalon' is close to 'abalone', and 'pom' is not to 'or_m2m'
_CHOICES_SHOWN = 40


class InputError(ValueError):
    """Something that the user gave cannot be used. Exit status 2."""


class DataUnavailable(Exception):
    """A data set is absent and could not be fetched. The other data sets still run."""


class LicenceNeeded(DataUnavailable):
    """A licensed data set is absent, which is no failure of the run."""


class ZeroWeightsWarning(UserWarning):
    """Re-weighting set every axis to zero, so any prediction would be noise."""


def listed(names: Iterable[object], most: int = _CHOICES_SHOWN) -> str:
    """Join the names with commas. A list that is cut says so."""
    texts = [str(name) for name in names]
    more = f" and {len(texts) - most} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + more


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def one_line(text: object) -> str:
    return " ".join(str(text).split())


def quoted(text: object, most: int = 40) -> str:
    """Put a name or a cell between quotation marks, on one line and cut to `most` letters."""
    line = one_line(text)
    return f"'{line}'" if len(line) <= most else f"'{line[:most]}...'"


def error_text(error: BaseException) -> str:
    """Put an error's class and message on one line."""
    return f"{type(error).__name__}: {one_line(error)}"


def close_match(name: str, valid: Iterable[str]) -> str | None:
    by_folded = {choice.casefold(): choice for choice in reversed(list(valid))}
    found = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=_CLOSE)
    return by_folded[found[0]] if found else None


def suggestion(name: str, valid: Iterable[str]) -> str:
    """Suggest the close match in a sentence if there is one, and otherwise list the choices."""
    choices = list(dict.fromkeys(valid))
    if match := close_match(name, choices):
        return f"Did you mean '{match}'?"
    return f"The choices are: {listed(choices)}." if choices else ""


def unknown(kind: str, name: str, valid: Iterable[str]) -> InputError:
    return InputError(f"Unknown {kind} '{name}'. {suggestion(name, valid)}".strip())
