"""What all figures share: one look, the layout of their panels, and the cases in each.

A figure's function builds its panels with these helpers inside `use_figure_style`, and returns a
`Drawing`, which can save itself. Sizes are in inches. The colours are Okabe and Ito's, each with
its own marker and dashes.
"""

import math
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from ornc_bench.report.caption import note_kernels
from ornc_bench.report.figures.fonts import use_fonts_for
from ornc_bench.report.latex import typeset_figure
from ornc_bench.report.table import SavedFigure
from ornc_bench.report.text import make_file_name, measure_ems, name_kernel, wrap_to_ems
from ornc_bench.runs.results.folder import PRIVATE
from ornc_bench.runs.results.grid import Case, Entry, Grid

FONT_POINTS = 7.5
LINE_INCHES = 1.25 * FONT_POINTS / 72  # the height of a line of text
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
_MOST_SQUEEZED = 0.6  # the least share of its own height that a figure can be given
_MARKERS = "os^vDPX*h"
_DASHES = ("-", "--", "-.", (0, (1, 1)), (0, (5, 1, 1, 1, 1, 1)))
_EM_INCHES = 1.17 * FONT_POINTS / 72  # DejaVu Sans is that much wider than LaTeX's font
_MOST_LINES = 3  # of a wrapped name
_AXIS_INCHES = 0.6  # the ticks and the label at a panel's left
_HANDLE_INCHES = 0.42  # a legend entry's line, with the space around it
MOST_METHODS = 50  # in one figure
_MOST_STRETCH = 0.1  # the share by which an axis may grow at each end to show a baseline


@dataclass(frozen=True)
class Drawing:
    """A finished matplotlib figure, with its files' name and its caption."""

    name: str
    caption: str
    figure: Figure
    private: bool = False  # it shows images of a data set
    has_rows: bool = False  # it has rows of names, which would overlap if it were squeezed

    @property
    def least_height(self) -> float:
        """The height in inches to which the figure can be squeezed and stay legible."""
        return float(self.figure.get_figheight()) * (1 if self.has_rows else _MOST_SQUEEZED)

    def save(
        self, folder: Path, height: float | None = None, latex_prefix: str = ""
    ) -> SavedFigure:
        """Write NAME.pdf, NAME.png and NAME_figure.tex, and return what a page needs to show them.

        `height`, in inches, replaces the figure's own, but never goes below `least_height`. A
        private figure goes into the subfolder `PRIVATE`.
        """
        if height:
            self.figure.set_figheight(max(height, self.least_height))
        folder = folder / PRIVATE if self.private else folder
        folder.mkdir(exist_ok=True)
        notice = use_fonts_for(self.figure)
        self.figure.savefig(folder / f"{self.name}.pdf", metadata={"CreationDate": None})
        self.figure.set_layout_engine(None)  # or it would lay the figure out again
        self.figure.savefig(folder / f"{self.name}.png", dpi=200)
        latex = typeset_figure(self.name, self.caption, self.figure.get_figwidth(), latex_prefix)
        (folder / f"{self.name}_figure.tex").write_bytes(latex.encode())
        return SavedFigure(
            self.name, self.caption, self.figure.get_figwidth(), self.private, notice
        )


@contextmanager
def use_figure_style() -> Iterator[None]:
    """Apply our matplotlib style within the block, where figures are both drawn and saved.

    It also silences matplotlib's warnings of missing letters, which `use_fonts_for` reports in one
    line.
    """
    with rc_context(RC), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        yield


def style_series(place: int, *, baseline: bool = False) -> dict[str, Any]:
    """Return matplotlib's keywords for the colour, marker and dashes of series number `place`.

    A baseline is a grey dotted line, whatever its number.
    """
    if baseline:
        return {"color": "0.45", "marker": "", "linestyle": ":", "linewidth": 1.4}
    return {
        "color": _COLOURS[place % len(_COLOURS)],
        "marker": _MARKERS[place % len(_MARKERS)],
        "linestyle": _DASHES[place % len(_DASHES)],
        "markersize": 3.2,
        "linewidth": 1.0,
    }


def measure_inches(text: str) -> float:
    """Estimate the width in inches of a text's widest line, in the figures' font."""
    return _EM_INCHES * max(map(measure_ems, text.split("\n")))


def wrap_to_inches(text: str, limit: float) -> str:
    """Wrap a text to at most three lines of `limit` inches, joined by newlines.

    A longer one loses its middle and keeps its end, which tells a name from others.
    """
    lines = wrap_to_ems(text, limit / _EM_INCHES)
    if len(lines) > _MOST_LINES:
        lines = [lines[0], f"{lines[1][:-1]}\u2026", lines[-1]]
    return "\n".join(lines)


def count_lines(texts: Iterable[str]) -> int:
    """Return the number of lines of the text that has most, or 1 if there are no texts."""
    return max((text.count("\n") + 1 for text in texts), default=1)


def make_panels(
    n_rows: int, n_columns: int, size: tuple[float, float], **shared: Any
) -> tuple[Figure, Any]:
    """Make a figure of `size` inches (width, height), and return it with a 2-D array of its axes.

    `shared` goes to `Figure.subplots`, as in ``sharey=True``.
    """
    figure = Figure(figsize=size, layout="constrained")
    return figure, figure.subplots(n_rows, n_columns, squeeze=False, **shared)


def choose_shape(count: int, room: float, narrowest: float) -> tuple[int, int]:
    """Return the numbers of rows and columns for `count` panels on a width of `room` inches.

    Each panel needs `narrowest` inches. The rows are as few as possible, and then so are the
    columns. So five panels, of which four fit side by side, get 2 rows of 3.
    """
    n_rows = math.ceil(count / max(1, int(room // narrowest)))
    return n_rows, math.ceil(count / n_rows)


def flow_panels(
    count: int, width: float, narrowest: float = 2.2, aspect: float = 0.68, **shared: Any
) -> tuple[Figure, list[Any]]:
    """Make a figure `width` inches wide, and return it with a flat list of its `count` axes.

    The panels stand side by side while each keeps `narrowest` inches, and then in further rows.
    `aspect` is a panel's height over its width. `shared` goes to `Figure.subplots`.
    """
    n_rows, n_columns = choose_shape(count, width, narrowest)
    height = n_rows * (0.2 + min(aspect * width / n_columns, 3.2))
    figure, axes = make_panels(n_rows, n_columns, (width, height), **shared)
    for ax in axes.flat[count:]:
        ax.remove()
    return figure, list(axes.flat[:count])


def set_title(ax: Any, text: str) -> None:
    """Give a panel its title, wrapped to the panel's width."""
    room = ax.figure.get_figwidth() / ax.get_gridspec().ncols
    ax.set_title(wrap_to_inches(text, max(room - _AXIS_INCHES, room / 2)))


def add_legend_below(figure: Figure, axes: Sequence[Any]) -> None:
    """Add one legend for all the axes, and make the figure taller by its height."""
    width = figure.get_figwidth() - 0.1
    found = {
        label: handle
        for ax in axes
        for handle, label in zip(*ax.get_legend_handles_labels(), strict=True)
    }
    names = [wrap_to_inches(label, width - _HANDLE_INCHES) for label in found]
    n_rows, n_columns = choose_shape(
        len(names), width, _HANDLE_INCHES + max(map(measure_inches, names))
    )
    figure.legend(found.values(), names, loc="outside lower center", ncols=n_columns)
    rows = n_rows * (count_lines(names) + 0.35)
    figure.set_figheight(figure.get_figheight() + 0.1 + rows * LINE_INCHES)


def group_cases_by_data(grid: Grid) -> dict[tuple[str, str], dict[str, list[Case]]]:
    """Group the cases that have scores by their data, and then by kernel.

    The data is a data set with its condition and test set. Its key is a name for files and a title
    for readers. The cases in one list differ only in their training size.
    """
    groups: dict[tuple[str, str], dict[str, list[Case]]] = {}
    for case in grid.cases:
        if entries := grid.scored_entries(case):
            title = ", ".join(filter(None, [case.dataset_label, case.condition, case.test_set]))
            name = f"{name_dataset(next(iter(entries.values())))} {case.condition} {case.test_set}"
            groups.setdefault((make_file_name(name), title), {}).setdefault(case.kernel, []).append(
                case
            )
    return groups


def name_dataset(entry: Entry) -> str:
    """Name an entry's data set for a file name: by its label if it has a path, else by its name."""
    dataset = entry.cell.config["dataset"]
    return entry.cell.dataset_label if dataset.get("path") else str(dataset["name"])


def name_panel(title: str, kernel: str) -> str:
    """Return a panel's title, followed by the kernel's name if there is one."""
    return ", ".join(filter(None, [title, name_kernel(kernel)]))


def find_score_limits(entries: Sequence[Entry]) -> tuple[float, float]:
    """Return the lowest and highest score that an axis should show of these entries.

    The range covers each mean plus and minus its deviation. Baselines do not count unless they are
    alone, but a margin lets a near one in. If one method gives just one point, the range is
    infinite.
    """
    learners = [entry for entry in entries if not entry.cell.baseline] or entries
    means, spreads = np.nan_to_num([(entry.mean, entry.std) for entry in learners]).T
    low, high = (means - spreads).min(), (means + spreads).max()
    if len({entry.cell.label for entry in learners}) == 1 and low == high:
        return -np.inf, np.inf  # one point sets no scale
    return low - _MOST_STRETCH * (high - low), high + _MOST_STRETCH * (high - low)


def write_caveats(grid: Grid) -> str:
    """Write the sentences on failed trials and on kernels that end a figure's caption.

    Each starts with a space. The text is empty if there is nothing to say.
    """
    has_failures = any(entry.cell.data and not entry.complete for entry in grid.entries.values())
    return (" Failed trials are left out." if has_failures else "") + note_kernels(grid)
