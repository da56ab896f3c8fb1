"""Read the numbers that a run swept, and name its entries and cases without them.

A sweep runs one key at several values, and each value shows in a method's label or a case's
condition, as in "SVOR (C=10)". `curves.py` and `heat_maps.py` put the values on an axis. They take
them out of those names to find the entries that belong to one line or panel.
"""

import re
from collections.abc import Sequence

from ornc_bench.report.figures.drawing import name_dataset
from ornc_bench.report.text import make_file_name
from ornc_bench.runs.results.grid import Case, Entry, Grid

MOST_SWEEP_FIGURES = 40  # of curves, and as many of heat maps
_NUMBER_SETTING = re.compile(r"(?:^| )([\w.]+)=(-?[\d.]+(?:e[-+]?\d+)?)(?= |$)")
# How an axis spells these words of a key.
_WORDS = {"lam": "\u03bb", "mu": "\u03bc", "n": "number of", "dataset": "data set's"}


def read_swept_numbers(entry: Entry) -> dict[str, float]:
    """Return the numeric settings that tell an entry's cell from others, by their keys.

    The variant "method.C=10 seed=1" gives ``{"method.C": 10.0}``, since `seed` and `cell` do not
    count.
    """
    found = _NUMBER_SETTING.findall(entry.cell.variant)
    return {key: float(text) for key, text in found if key not in ("seed", "cell")}


def list_swept_keys(grid: Grid) -> list[str]:
    """List each key that `read_swept_numbers` finds in any of the grid's entries, once."""
    return list({key: 0 for entry in grid.entries.values() for key in read_swept_numbers(entry)})


def name_parameter(key: str) -> str:
    """Spell a key for an axis: kernel.width as "Kernel width", and method.lam by its letter."""
    parts = key.removeprefix("method.").removeprefix("protocol.").split(".")
    words = [_WORDS.get(word, word) for part in parts for word in part.split("_")]
    text = " ".join(key.split(".")[-1:] if words == [_WORDS["n"]] else words)
    return text[0].upper() + text[1:] if len(text) > 1 else text


def name_in_sentence(key: str) -> str:
    """Spell a key for a caption: kernel.width as "the kernel width", and method.C as "C"."""
    name = name_parameter(key)
    return name if len(name) == 1 else f"the {name[0].lower()}{name[1:]}"


def _remove_settings(text: str, keys: Sequence[str]) -> str:
    """Take these keys' numeric settings out of a label or a condition.

    Without method.C, "SVOR (C=10, tol=0.1)" becomes "SVOR (tol=0.1)", and "SVOR (C=10)" becomes
    "SVOR".
    """
    for key in keys:
        setting = re.escape(key.rpartition(".")[2]) + r"=[-+\d.e]+"
        text = re.sub(rf"(?<![\w.]){setting}(, )?", "", text)
    return re.sub(r", \)$", ")", text).removesuffix(" ()").removesuffix(", ")


def case_without(case: Case, keys: Sequence[str]) -> Case:
    """Return the case without its kernel and these swept keys, which is what one figure shares."""
    return case._replace(kernel="", condition=_remove_settings(case.condition, keys))


def label_without(entry: Entry, keys: Sequence[str]) -> str:
    """Return an entry's label without these swept keys, as the name of its line or panel.

    A label may spell a swept value in its own way, so that it cannot be taken out. The name is then
    the method's own label, with the cell's other settings.
    """
    cell, name = entry.cell, _remove_settings(entry.cell.label, keys)
    own = [key for key in keys if not key.startswith(("dataset", "protocol"))]
    if name != cell.label or read_swept_numbers(entry).keys().isdisjoint(own):
        return name
    others = re.sub(rf"(^| )({'|'.join(map(re.escape, keys))})=\S+", "", cell.variant).strip()
    return str(cell.config["method"].get("label", cell.method)) + (f" ({others})" if others else "")


def name_sweep_file(grid: Grid, keys: Sequence[str], case: Case, entry: Entry) -> str:
    """Make the file name of a sweep's figure, from "sweep", the keys and the case's title."""
    title = grid.title(case._replace(dataset_label=name_dataset(entry)))
    return make_file_name(" ".join(["sweep", *(key.rpartition(".")[2] for key in keys), title]))
