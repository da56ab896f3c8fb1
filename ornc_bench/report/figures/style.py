"""One look for all figures: Okabe and Ito's colours, each with its own marker and dashes."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure

from ornc_bench.report.forms.latex import figure_float
from ornc_bench.results.folder import PRIVATE

FONT_POINTS = 7.5
LINE_INCHES = 1.25 * FONT_POINTS / 72
RC: Any = {
    "font.size": FONT_POINTS,
    "axes.titlesize": FONT_POINTS,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "legend.handlelength": 2.6,
    "legend.columnspacing": 1.0,
    "legend.handletextpad": 0.5,
    "date.converter": "concise",
    "pdf.fonttype": 42,
    "text.parse_math": False,  # a name may hold dollar signs
}
_COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#000000")
_MOST_SQUEEZED = 0.6  # of a figure's own height
_MARKERS = "os^vDPX*h"
_DASHES = ("-", "--", "-.", (0, (1, 1)), (0, (5, 1, 1, 1, 1, 1)))


@dataclass(frozen=True)
class Drawing:
    name: str
    caption: str
    figure: Figure
    private: bool = False  # it shows images of a data set
    has_rows: bool = False  # of names, which would run into each other if it were lower

    @property
    def least_height(self) -> float:
        return float(self.figure.get_figheight()) * (1 if self.has_rows else _MOST_SQUEEZED)

    def save(self, folder: Path, height: float | None = None, latex_prefix: str = "") -> None:
        if height:
            self.figure.set_figheight(max(height, self.least_height))
        folder = folder / PRIVATE if self.private else folder
        folder.mkdir(exist_ok=True)
        self.figure.savefig(folder / f"{self.name}.pdf", metadata={"CreationDate": None})
        self.figure.savefig(folder / f"{self.name}.png", dpi=200)
        latex = figure_float(self.name, self.caption, self.figure.get_figwidth(), latex_prefix)
        (folder / f"{self.name}_figure.tex").write_bytes(latex.encode())


@contextmanager
def figure_style() -> Iterator[None]:
    """For drawing and saving. A letter that the font lacks appears as a box, with no warning."""
    with rc_context(RC), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        yield


def series_style(place: int, *, baseline: bool = False) -> dict[str, Any]:
    if baseline:
        return {"color": "0.45", "marker": "", "linestyle": ":", "linewidth": 1.4}
    return {
        "color": _COLOURS[place % len(_COLOURS)],
        "marker": _MARKERS[place % len(_MARKERS)],
        "linestyle": _DASHES[place % len(_DASHES)],
        "markersize": 3.2,
        "linewidth": 1.0,
    }
