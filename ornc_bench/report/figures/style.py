"""One look for all figures: Okabe and Ito's colours, each with its own marker and dashes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from ornc_bench.results.folder import PRIVATE

RC: Any = {
    "font.size": 9,
    "axes.titlesize": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "legend.handlelength": 3,
    "date.converter": "concise",
    "pdf.fonttype": 42,
    "text.parse_math": False,  # a name may hold dollar signs
}
_COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#000000")
_MARKERS = "os^vDPX*h"
_DASHES = ("-", "--", "-.", (0, (1, 1)), (0, (5, 1, 1, 1, 1, 1)))


@dataclass(frozen=True)
class Drawing:
    name: str
    caption: str
    figure: Figure
    private: bool = False  # it shows images of a data set

    def save(self, folder: Path) -> Path:
        """Write both files, and return the PNG's path."""
        folder = folder / PRIVATE if self.private else folder
        folder.mkdir(exist_ok=True)
        self.figure.savefig(folder / f"{self.name}.pdf", metadata={"CreationDate": None})
        self.figure.savefig(folder / f"{self.name}.png", dpi=150)
        return folder / f"{self.name}.png"


def panels(
    n_rows: int, n_columns: int, size: tuple[float, float], **shared: Any
) -> tuple[Figure, Any]:
    figure = Figure(figsize=size, layout="constrained")
    return figure, figure.subplots(n_rows, n_columns, squeeze=False, **shared)


def series_style(place: int, *, baseline: bool = False) -> dict[str, Any]:
    if baseline:
        return {"color": "0.45", "marker": "", "linestyle": ":", "linewidth": 1.4}
    return {
        "color": _COLOURS[place % len(_COLOURS)],
        "marker": _MARKERS[place % len(_MARKERS)],
        "linestyle": _DASHES[place % len(_DASHES)],
        "markersize": 4,
        "linewidth": 1.2,
    }


def legend_below(figure: Figure, axes: Sequence[Any]) -> None:
    found = {
        label: handle
        for ax in axes
        for handle, label in zip(*ax.get_legend_handles_labels(), strict=True)
    }
    columns = min(
        len(found),
        max(1, int(figure.get_figwidth() * 12 // (10 + max(map(len, found), default=0)))),
    )
    figure.legend(found.values(), found.keys(), loc="outside lower center", ncols=columns)
