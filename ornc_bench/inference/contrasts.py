"""Find marginal means and their contrasts on a grid of rows, for the keys `contrast` and `by`.

A *cell* is one level of the column `contrast`, in one *setting* of the columns `by`. Its rows have
every other number at its mean, and every combination of the other categories, which count equally.
Any random effects are zero. R's emmeans uses the same grid. A *contrast* sets a cell against the
first one of its setting, which is the reference.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.inference.cumulative import Cumulative, mean_cumulative, mean_log_odds
from ornc_bench.inference.design import MOST_CELLS, Design, find_level, name_level, read_day
from ornc_bench.inference.estimates import add_odds_ratios, name_cuts
from ornc_bench.inference.formula import places_in
from ornc_bench.inference.measures import QUARTILES, Outcome, chance_of_higher
from ornc_bench.inference.pooling import Estimates, Fits, Linearised
from ornc_bench.inference.regression import Regression
from ornc_bench.tables.cells.numbers import plain_numbers

HIGHER = "chance of a higher class"  # the name of that measure
_MOST_VALUES = 12  # a number with more is shown at its quartiles
_MOST_GRID_CELLS = 1000
MOST_COMBINATIONS = 2000  # of the other categories in a cell. Of more, an even sample is taken


def holm(p_values: Array) -> Array:
    """Adjust p-values by Holm's method, so that the chance of any false alarm keeps their level.

    The k-th smallest of n is multiplied by n - k + 1, and none may fall below an earlier one. So
    0.01, 0.04 and 0.03 become 0.03, 0.06 and 0.06. A NaN stays, and does not count.
    """
    order = np.argsort(p_values)[: np.isfinite(p_values).sum()]
    adjusted = p_values.copy()
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.asarray(adjusted.clip(max=1))


def list_values(design: Design, place: int) -> list[Any]:
    """List a column's levels, or a number's values if they are few, or else its quartiles."""
    if steps := design.list_steps(place):
        return steps
    cells = design.frame[design.name_of(place)]
    if cells.nunique() <= _MOST_VALUES:
        return sorted(cells.unique())
    return sorted({*cells.quantile(list(QUARTILES.values()), interpolation="nearest")})


def _read_values(design: Design, place: int, asked: Sequence[str]) -> list[Any]:
    """Turn the values that the user asked for into a column's own. With none, list its usual."""
    column = design.schema.columns[place]
    if not asked:
        return list_values(design, place)
    if levels := design.levels.get(place):
        return [*dict.fromkeys(levels[find_level(each, levels, column)] for each in asked)]
    if column.kind == "date":
        return [*dict.fromkeys(read_day(each, column) for each in asked)]
    values, name = plain_numbers(list(asked)), quoted(column.name)
    if not np.isfinite(values).all():
        raise InputError(f"{name} takes numbers, unlike {listed(map(quoted, asked))}.")
    tried = design.frame.iloc[[0] * len(values)].assign(**{column.name: values})
    if len(lost := values[~np.isfinite(design.encode(tried)).all(axis=1)]):
        raise InputError(f"a term has no value at {name} = {listed(map(name_level, lost))}.")
    return [*dict.fromkeys(values.tolist())]


def read_axes(
    model: Regression, contrast: Mapping[str, Sequence[str]], by: Mapping[str, Sequence[str]]
) -> dict[int, list[Any]]:
    """Map the place of each column in `by`, and then in `contrast`, to its values on the grid.

    Raise `InputError` for a column that no fixed term has, or for a value that it cannot have.
    """
    design, axes = model.design, dict[int, list[Any]]()
    for name, asked in (*by.items(), *contrast.items()):
        if (place := design.aliases.sheet.find(name)) in axes:
            raise InputError(f"contrast and by name {quoted(name)} twice.")
        if place not in model.places:
            names = listed(quoted(design.name_of(each)) for each in model.places) or "none"
            raise InputError(
                f"contrast and by take columns of the model's terms, unlike {quoted(name)}. It has "
                f"{names}."
            )
        axes[place] = _read_values(design, place, asked)
    if contrast and len(axes[place]) < 2:
        raise InputError("contrast needs two values or more, of which the first is the reference.")
    n_cells = prod(map(len, axes.values()))
    most = min(_MOST_GRID_CELLS, MOST_CELLS // (model.n_cuts * (len(model.coefficients) + 10)))
    if n_cells > most:
        raise InputError(
            f"contrast and by make {n_cells} cells, and the limit for this model is {most}. Choose "
            "values, as in by={week:[0,12]}."
        )
    return axes


def _every_combination(sizes: Sequence[int]) -> Array:
    """Return a row of indices for each combination of levels, in which the last changes fastest."""
    return np.indices(sizes).reshape(len(sizes), prod(sizes)).T


@dataclass(frozen=True, eq=False)
class Grid:
    """The cells of some columns' values under a fitted model, from which its tables are made.

    `axes` maps the columns' places to their values. The last column is the one that is contrasted.
    """

    fits: Fits
    outcome: Outcome
    axes: Mapping[int, Sequence[Any]]

    @property
    def design(self) -> Design:
        return self.fits.first.design

    @cached_property
    def averaged(self) -> dict[int, list[Any]]:
        """The levels of each other category, by place. A number with two values counts as one."""
        others = (place for place in self.fits.first.places if place not in self.axes)
        return {place: steps for place in others if (steps := self.design.list_steps(place))}

    @cached_property
    def held(self) -> dict[int, Any]:
        """The value of each remaining column, by place: a number's weighted mean."""
        held = {}
        for place in self.design.places:
            name, levels = self.design.name_of(place), self.design.levels.get(place)
            if place not in self.axes and place not in self.averaged:
                means = (
                    np.average(m.design.frame[name], weights=m.sample.weights)
                    for m in self.fits.models
                )
                held[place] = levels[0] if levels else float(np.mean(list(means)))
        return held

    @property
    def is_sampled(self) -> bool:
        """Whether the other categories have too many combinations to take them all."""
        return prod(map(len, self.averaged.values())) > MOST_COMBINATIONS

    def _combinations(self) -> Array:
        """Return the level of each averaged category in each of a cell's rows, as indices.

        If they `is_sampled`, the categories that interact with an axis still take all combinations,
        so that the log odds ratios stay exact. The others' levels are dealt out evenly at random.
        """
        sizes = np.array([len(each) for each in self.averaged.values()], dtype=int)
        if not self.is_sampled:
            return _every_combination(sizes.tolist())
        terms = (places_in(str(term)) for term in self.fits.first.terms)
        partners = {place for own in terms if own & self.axes.keys() for place in own}
        is_whole = np.isin(list(self.averaged), list(partners))
        if prod(sizes[is_whole].tolist()) > MOST_COMBINATIONS:
            is_whole[:] = False
        whole = _every_combination(sizes[is_whole].tolist())
        dealt = np.arange(MOST_COMBINATIONS // len(whole) * len(whole))[:, None] % sizes
        indices = np.random.default_rng(0).permuted(dealt, axis=0)
        indices[:, is_whole] = np.resize(whole, (len(indices), whole.shape[1]))
        return indices

    @cached_property
    def _rows(self) -> tuple[Array, Array]:
        """The design matrix of all cells' rows, and each row's share in its cell."""
        cells, within = _every_combination([*map(len, self.axes.values())]), self._combinations()
        indices = np.hstack([cells.repeat(len(within), axis=0), np.tile(within, (len(cells), 1))])
        varied = zip({**self.axes, **self.averaged}.items(), indices.T, strict=True)
        columns = {place: np.take(values, own) for (place, values), own in varied} | self.held
        frame = pd.DataFrame({self.design.name_of(place): own for place, own in columns.items()})
        return self.design.encode(frame), np.full((len(cells), len(within)), 1 / len(within))

    @cached_property
    def _cumulatives(self) -> dict[Regression, Cumulative]:
        return {m: mean_cumulative(m, *self._rows, over_groups=False) for m in self.fits.models}

    def mean_class(self) -> Estimates:
        """Estimate each cell's mean class, as one column."""
        return self.fits.estimate(lambda model: self.outcome.mean().of(self._cumulatives[model]))

    def _index(
        self, last: tuple[str, Sequence[str]] | None, *more: tuple[str, Sequence[Any]]
    ) -> Any:
        """Make an index of the cells, with `last` in place of the last axis, and `more` levels."""
        levels = [
            (self.design.name_of(place), [self.design.as_shown(place, each) for each in values])
            for place, values in self.axes.items()
        ]
        names, values = zip(*levels[:-1], last or levels[-1], *more, strict=True)
        if len(names) == 1:
            return pd.Index(values[0], name=names[0])
        return pd.MultiIndex.from_tuples(list(product(*values)), names=names)

    def means(self) -> pd.DataFrame:
        """Tabulate each cell's log odds, mean class and probabilities, each with its interval.

        The log odds are averaged over the cuts. With many classes, the quartiles are added.
        """
        outcome, n_cuts = self.outcome, self.fits.first.n_cuts
        evenly = np.full((1, n_cuts), 1 / n_cuts)
        columns = self.fits.estimate(lambda m: mean_log_odds(m, *self._rows, evenly)).summary()
        shown = outcome.mean().then(outcome.probabilities())
        found = self.fits.estimate(lambda model: shown.of(self._cumulatives[model]))
        summary = found.summary(are_shares=shown.are_shares)
        for k, name in enumerate(["mean_class", *(f"P({each})" for each in shown.names[1:])]):
            own = {
                f"{name}_{key}": values[k :: len(shown.names)] for key, values in summary.items()
            }
            columns |= {key.removesuffix("_estimate"): values for key, values in own.items()}
        if outcome.has_many_classes:
            ranks = outcome.quantiles(
                self.fits, self._cumulatives.__getitem__, [*QUARTILES.values()]
            )
            for name, own in zip(
                QUARTILES, outcome.scores_at(ranks).transpose(2, 0, 1), strict=True
            ):
                keys = (name.replace(" ", "_") + end for end in ("", "_low", "_high"))
                columns |= dict(zip(keys, own, strict=True))
        return pd.DataFrame(columns, self._index(None))

    @cached_property
    def _pairs(self) -> tuple[Array, Array]:
        """The indices of the cells that are contrasted, and of each one's reference."""
        cells = np.arange(len(self._rows[1])).reshape(-1, len([*self.axes.values()][-1]))
        return cells[:, 1:].ravel(), cells[:, 0].repeat(cells.shape[1] - 1)

    def _against_reference(self, find: Callable[[Regression], Linearised]) -> Estimates:
        """Estimate the differences of the cells from their references, in what `find` gives."""

        def differences(model: Regression) -> Linearised:
            own, reference = map(find(model).take, self._pairs)
            return own.minus(reference)

        return self.fits.estimate(differences)

    @property
    def _contrast_names(self) -> tuple[str, list[str]]:
        """The level of an index that names the contrasts, such as "drug vs placebo"."""
        place, values = [*self.axes.items()][-1]
        reference, *others = (self.design.spell(place, each) for each in values)
        return "contrast", [f"{other} vs {reference}" for other in others]

    @property
    def differs_by_cut(self) -> bool:
        """Whether the contrasted column is in a nominal term or in the scale."""
        terms = (term for term in self.fits.first.terms if term.part != "location")
        return any([*self.axes][-1] in places_in(str(term)) for term in terms)

    def contrasts(self) -> pd.DataFrame:
        """Tabulate each contrast's log odds ratio, with Holm's p-value over the whole table.

        If it `differs_by_cut`, a contrast has a row for each cut that tables show.
        """
        cuts = self.outcome.shown_cuts[: None if self.differs_by_cut else 1]
        flags, names = self.outcome.flags_of(cuts), np.take(name_cuts(self.outcome.labels), cuts)
        found = self._against_reference(lambda model: mean_log_odds(model, *self._rows, flags))
        more = [("threshold", names.tolist())] if self.differs_by_cut else []
        frame = pd.DataFrame(found.summary_with_tests(), self._index(self._contrast_names, *more))
        if self.fits.first.link == "logit":
            add_odds_ratios(frame)
        if found.missing_information is not None:
            frame["missing_information"] = found.missing_information.ravel()
        return frame.assign(p_holm=holm(frame["p_value"].to_numpy()))

    def differences(self) -> pd.DataFrame:
        """Tabulate each contrast's differences in the mean class and in the probabilities.

        A last measure is the chance of a higher class, which is tested against one half. Holm's
        p-value is over the contrasts, for each measure.
        """
        shown = self.outcome.mean().then(self.outcome.probabilities())
        changes = self._against_reference(lambda model: shown.of(self._cumulatives[model]))
        higher = self.fits.estimate(
            lambda model: chance_of_higher(*map(self._cumulatives[model].take, self._pairs))
        )
        of_higher = higher.summary(are_shares=True) | {"p_value": higher.p_values_of_even_odds}
        columns = {
            key: np.column_stack([values.reshape(changes.values.shape), of_higher[key]])
            for key, values in changes.summary_with_tests().items()
        }
        columns["p_holm"] = np.apply_along_axis(holm, 0, columns["p_value"])
        names = ["mean class", *(f"P({each})" for each in shown.names[1:]), HIGHER]
        index = self._index(self._contrast_names, ("measure", names))
        return pd.DataFrame({key: values.ravel() for key, values in columns.items()}, index)
