"""The errors that reach the user as one message, and the warning that fails a trial."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """Something that the user gave cannot be used. Exit status 2."""


class DataUnavailable(Exception):
    """A data set is absent and could not be fetched. The other data sets still run."""


class LicenceNeeded(DataUnavailable):
    """A licensed data set is absent, which is no failure of the run."""


class ZeroWeightsWarning(UserWarning):
    """Re-weighting set every axis to zero, so any prediction would be noise."""


def nearest(name: str, valid: Iterable[str]) -> str:
    by_folded = {choice.casefold(): choice for choice in valid}
    return by_folded[difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=0)[0]]


def unknown(kind: str, name: str, valid: Iterable[str]) -> InputError:
    return InputError(f"Unknown {kind} '{name}'. Did you mean '{nearest(name, valid)}'?")
