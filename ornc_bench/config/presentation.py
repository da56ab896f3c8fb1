"""How results are shown: the metrics, the control, the layout and the like.

`run.py` makes a `Presentation` from the experiment and the keys, and `report/` follows it. It is
saved with the results, so `export` needs no configuration.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol

from ornc_bench.common.errors import InputError, listed, unknown

KEYS = ("note", "control", "test", "layout", "figure_size", "latex_prefix")  # besides `metric`
COLUMN_INCHES = 3.2  # the width of a column in a two-column article


class NamedMethod(Protocol):
    """Anything with a method's name and its label in tables, such as a cell."""

    @property
    def method(self) -> str: ...
    @property
    def label(self) -> str: ...


@dataclass(frozen=True)
class Presentation:
    """The choices for a run's tables and figures.

    `published` has a paper's scores, to show beside ours. `pairs` has the labels, as (base, other),
    whose differences are tabulated. `figures` names the extra figures of an experiment, and
    `figure_names` renames figures' files. `own_metrics` describes each of the user's metrics that
    trials.csv has a column of.
    """

    title: str = ""
    note: str = ""
    metric: str | None = None
    further_metrics: tuple[str, ...] = ()
    layout: str | None = None  # where the methods go; None leaves it to the table's shape
    control: str | None = None  # the name or label of the method that the others are tested against
    test: str = "corrected"  # within one data set
    figure_size: float | Sequence[float] = COLUMN_INCHES  # a width, or a width and a height
    latex_prefix: str = ""  # of each table's \label; if empty, `written_to` gives one
    published: Mapping[str, Any] | None = None
    pairs: tuple[tuple[str, str], ...] = ()
    figures: tuple[str, ...] = ()
    figure_names: Mapping[str, str] = field(default_factory=dict)
    own_metrics: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @property
    def metrics(self) -> list[str]:
        """The metrics that were asked for, the main one first."""
        return [self.metric, *self.further_metrics] if self.metric else []

    @property
    def figure_width(self) -> float:
        """The width of a figure, in inches."""
        size = self.figure_size
        return float(size[0] if isinstance(size, Sequence) else size)

    @property
    def figure_height(self) -> float | None:
        """The height that was asked for, or None to leave it to each figure's content."""
        return float(self.figure_size[1]) if isinstance(self.figure_size, Sequence) else None

    def with_metrics(self, asked: Any) -> "Presentation":
        """Return a copy with these metrics: a name, a list of names, or None for no change."""
        names = list(dict.fromkeys(map(str, asked if isinstance(asked, list) else [asked])))
        return replace(self, metric=names[0], further_metrics=tuple(names[1:])) if asked else self

    def written_to(self, folder: Path) -> "Presentation":
        """Return a copy whose `latex_prefix`, unless it is set, is made from the folder's path.

        No other run has that path. Under the working folder, results/runs/a gives "results:runs:a".
        A folder elsewhere, or one that a LaTeX label cannot spell, gives its name and a short hash.
        """
        place, here = Path(os.path.abspath(folder)), Path.cwd()  # noqa: PTH100
        parts = place.relative_to(here).parts if here in place.parents else ()
        prefix = ":".join(parts)
        if not re.fullmatch(r"[\w:.-]+", prefix, re.A):  # a label could not spell it
            prefix = f"{place.name}-{hashlib.sha256(os.fsencode(prefix or place)).hexdigest()[:4]}"
        return replace(self, latex_prefix=self.latex_prefix or prefix)

    def with_keys(self, values: Mapping[str, Any]) -> "Presentation":
        """Return a copy with the given keys changed, but for those whose value is None.

        `values` must have `metric` and all of `KEYS`. A control of "none" removes the control.
        """
        changes = {key: values[key] for key in KEYS if values[key] is not None}
        for key in changes.keys() - {"figure_size"}:
            changes[key] = str(changes[key])
        if changes.get("control") == "none":
            changes["control"] = None
        return replace(self, **changes).with_metrics(values["metric"])


def merge_presentations(shown: Sequence[Presentation]) -> Presentation:
    """Combine the presentations of several runs, for their joint report.

    It is the first run's, with all the notes, and the first control and published scores that any
    run has. A further metric stays only if all runs have it, and a title only if no other differs.
    A user's metric stays only if all runs have scored it by the same code.
    """
    first = shown[0]
    own = {
        name: described
        for name, described in first.own_metrics.items()
        if all(each.own_metrics.get(name) == described for each in shown)
    }
    lost = first.own_metrics.keys() - own.keys()
    shared = [name for name in first.further_metrics if all(name in s.metrics for s in shown)]
    titles = {each.title for each in shown} - {""}
    return replace(
        first,
        title=titles.pop() if len(titles) == 1 else "",
        note=" ".join(dict.fromkeys(each.note for each in shown if each.note)),
        metric=None if first.metric in lost else first.metric,
        further_metrics=tuple(name for name in shared if name not in lost),
        own_metrics=own,
        control=next((each.control for each in shown if each.control), None),
        published=next((each.published for each in shown if each.published), None),
    )


def find_control_label(name: str, cells: Iterable[NamedMethod]) -> str:
    """Return the label of the one method that ``control=name`` means, by its label or its name.

    Raise `InputError` if it means none, or several.
    """
    pairs = dict.fromkeys((cell.method, cell.label) for cell in cells)
    if any(label == name for _, label in pairs):
        return name
    labels = [label for method, label in pairs if method == name]
    if not labels:
        raise unknown("control", name, (each for pair in pairs for each in pair))
    if len(labels) > 1:
        raise InputError(
            f"control={name} could mean {listed(labels, 5)}. Give one of these labels."
        )
    return labels[0]
