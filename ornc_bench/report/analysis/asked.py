"""Make the tables that the keys `contrast`, `by` and `at` ask for, each with its caption.

They lead the report, before the model's own tables in `tables.py`.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from ornc_bench.common.errors import listed
from ornc_bench.inference.answers import Answers
from ornc_bench.inference.contrasts import HIGHER, MOST_COMBINATIONS, Grid
from ornc_bench.inference.design import name_level
from ornc_bench.inference.measures import QUARTILES
from ornc_bench.inference.new_rows import MOST_DESCRIBED, NewRows
from ornc_bench.report.analysis.cells import (
    effect_cells,
    estimate_cells,
    make_table,
    name_effect_columns,
    name_interval,
    spell,
    spell_interval,
    spell_p,
)
from ornc_bench.report.analysis.sentences import name_mean
from ornc_bench.report.table import Section, Table, Value, make_values

_OWN_LEVELS = ("contrast", "threshold", "measure")  # of an index, beside the user's columns
_HOLM = "Holm's p allows for the number of contrasts."


def describe_grid(grid: Grid) -> str:
    """Say what becomes of other columns and random effects. Each sentence follows a space."""
    design, sentences = grid.design, []
    if held := [p for p in grid.held if p in grid.fits.first.places]:
        sizes = (design.frame[design.name_of(p)].abs().max() for p in held)
        digits = (4 - math.floor(math.log10(size)) for size in sizes)  # a centred mean is then 0
        means = (design.spell(p, round(grid.held[p], n)) for p, n in zip(held, digits, strict=True))
        pairs = (f"{design.name_of(p)} = {mean}" for p, mean in zip(held, means, strict=True))
        sentences.append(f"Other numbers are at their means: {listed(pairs)}.")
    if grid.averaged:
        sample = f", in a sample of {MOST_COMBINATIONS} combinations" * grid.is_sampled
        names = listed(map(design.name_of, grid.averaged))
        sentences.append(f"The levels of {names} count equally{sample}.")
    if grid.fits.first.random_terms:
        sentences.append("The random effects are zero.")
    return "".join(f" {each}" for each in sentences)


def _make_grid_table(
    name: str, title: str, caption: str, header: list[str], frame: pd.DataFrame, cells: Any
) -> Table:
    """Make a table whose rows begin with the frame's index. `cells` has the rest of each row."""
    levels = list(frame.index.names)
    taken = ([*frame.columns, *levels[k + 1 :]] for k in range(len(levels)))
    apart = [f"{n} (given)" if n in own else n for n, own in zip(levels, taken, strict=True)]
    whole = frame.rename_axis(apart).reset_index()
    keys = whole.iloc[:, : frame.index.nlevels].map(_spell_label)
    names = [each.capitalize() if each in _OWN_LEVELS else each for each in frame.index.names]
    rows = [[*make_values(*key), *own] for key, own in zip(keys.to_numpy(), cells, strict=True)]
    if frame["estimate"].hasnans:
        caption += " A row is blank if it needs a combination of levels that no fitted row has."
    return make_table(name, title, caption, [*names, *header], rows, whole, len(names))


def _spell_label(value: Any) -> str:
    """Spell a level, a class or a value of a column. A fraction keeps six significant digits."""
    return name_level(float(f"{value:.6g}") if isinstance(value, float) and value % 1 else value)


def _contrasts(answers: Answers, grid: Grid, frame: pd.DataFrame) -> Table:
    """Make the table of the contrasts' log odds ratios."""
    has_ratios, target = "odds_ratio" in frame, answers.table.schema.target.name
    caption = (
        f"Contrasts of {grid.design.name_of([*grid.axes][-1])}. "
        f"{'An odds ratio above 1' if has_ratios else 'An estimate above 0'} favours higher "
        f"classes of {target}. {_HOLM}{describe_grid(grid)}"
    )
    header = [*name_effect_columns(answers, has_ratios=has_ratios), "Holm's p"]
    cells = [[*effect_cells(row), Value(spell_p(row.p_holm))] for row in frame.itertuples()]
    return _make_grid_table("contrasts", "Contrasts", caption, header, frame, cells)


def _differences(answers: Answers, frame: pd.DataFrame) -> Iterator[Table]:
    """Yield the table of differences in the mean class, and a detailed one of every measure."""
    means, higher = (frame.xs(each, level=-1) for each in ("mean class", HIGHER))
    interval, cells = name_interval(answers), []
    for mean, chance in zip(means.itertuples(), higher.itertuples(), strict=True):
        estimate, _, limits = estimate_cells(mean)
        others = spell(chance.estimate), spell_interval(chance.low, chance.high)
        cells.append(
            [estimate, limits, *make_values(spell_p(mean.p_value), spell_p(mean.p_holm), *others)]
        )
    caption = (
        f"The same contrasts as differences in {name_mean(answers)}. Under Higher is the chance "
        "that a row has a higher class than a row of the reference, with a tie counting half. One "
        "minus that is the chance of a lower class."
    )
    header = ["Difference", interval, "p", "Holm's p", "Higher", interval]
    joined = means.join(higher.add_prefix("higher_")).rename(columns={"higher_estimate": "higher"})
    yield _make_grid_table(
        "mean_differences", "Differences in the mean", caption, header, joined, cells
    )
    cells = [
        [*estimate_cells(row), *make_values(spell_p(row.p_value), spell_p(row.p_holm))]
        for row in frame.itertuples()
    ]
    caption = (
        "The same contrasts as differences in each probability and in the mean. The chance of a "
        f"higher class is tested against one half. Within each measure, {_HOLM}"
    )
    header = ["Estimate", "SE", interval, "p", "Holm's p"]
    table = _make_grid_table("differences", "All differences", caption, header, frame, cells)
    yield replace(table, is_detail=True)


def _means(answers: Answers, grid: Grid, frame: pd.DataFrame) -> Table:
    """Make the table of each cell's mean class and probabilities, and with many its quartiles."""
    outcome, cells = answers.outcome, []
    quartiles = list(QUARTILES) if outcome.has_many_classes else []
    chances = [f"P({each})" for each in outcome.probabilities().names]
    for row in frame.to_dict("records"):
        error = row["mean_class_std_error"]
        limits = spell_interval(row["mean_class_low"], row["mean_class_high"], error)
        others = [spell(row[name.replace(" ", "_")], error) for name in quartiles]
        others += [spell(row[name]) for name in chances]
        cells.append(make_values(spell(row["mean_class"], error), limits, *others))
    caption = (
        f"Marginal means: {name_mean(answers)}, and its {'quartiles and ' * bool(quartiles)}"
        f"probabilities. The CSV has an interval for each.{describe_grid(grid)}"
    )
    header = ["Mean", name_interval(answers), *map(str.capitalize, quartiles), *chances]
    return _make_grid_table("means", "Marginal means", caption, header, frame, cells)


def _make_row_table(
    name: str, caption: str, header: list[str], frame: pd.DataFrame, cells: Any, rows: NewRows
) -> Table:
    """Make a table of predictions for the key `at`, with a section for each of the first rows.

    `cells` has the table's fields for the first lines of `frame`. If the rows' own values may be
    shown, they head the sections and join the CSV. Otherwise the rows are only numbered.
    """
    n_rows, values, sections = frame["row"].max(), rows.shown, []
    size = len(frame) // n_rows
    for index in range(min(n_rows, MOST_DESCRIBED)):
        own = () if values is None else values.iloc[index].items()
        title = listed(f"{k} = {name_level(v)}" for k, v in own) or f"Row {index + 1}"
        sections.append(Section(title, cells[index * size : (index + 1) * size]))
    caption += (
        ", within a group whose random effects are zero." if rows.fits.first.random_terms else "."
    )
    if n_rows > MOST_DESCRIBED:
        caption += f" These are the first {MOST_DESCRIBED} of {n_rows} rows, and the CSV has all."
    if values is not None:
        repeated = values.iloc[frame["row"] - 1].reset_index(drop=True)
        repeated = repeated.rename(columns={each: f"{each} (given)" for each in frame})
        frame = pd.concat([frame[["row"]], repeated, frame.drop(columns="row")], axis=1)
    return Table(name, name.capitalize(), caption, make_values(*header), sections, frame)


def _predictions(answers: Answers, rows: NewRows, frame: pd.DataFrame) -> Iterator[Table]:
    """Yield the probabilities of the rows of `at`, after their means and quartiles if many."""
    target, interval = answers.table.schema.target.name, name_interval(answers)
    has_many = answers.outcome.has_many_classes
    if has_many:
        summaries, cells = rows.mean_and_quartiles(), []
        for row in summaries[summaries["row"] <= MOST_DESCRIBED].itertuples():
            estimate, low, high = (
                spell(each, row.std_error) if row.summary == "mean" else _spell_label(each)
                for each in (row.estimate, row.low, row.high)
            )
            cells.append(make_values(row.summary, estimate, f"{low} to {high}"))
        caption = f"The quartiles of {target}, and {name_mean(answers)}"
        yield _make_row_table(
            "summaries", caption, [target, "Estimate", interval], summaries, cells, rows
        )
    first = frame.loc[frame["row"] <= MOST_DESCRIBED, ["class", "probability", "low", "high"]]
    cells = [
        make_values(str(label), spell(chance), spell_interval(low, high))
        for label, chance, low, high in first.itertuples(index=False)
    ]
    caption = (
        f"The probability of {'exceeding some values' if has_many else 'each class'} of {target}"
    )
    yield _make_row_table(
        "probabilities", caption, [target, "Probability", interval], frame, cells, rows
    )


def make_asked_tables(answers: Answers) -> Iterator[Table]:
    """Yield the tables of any contrasts, marginal means and predictions."""
    if (grid := answers.grid) and answers.contrasts is not None:
        yield _contrasts(answers, grid, answers.contrasts)
        yield from _differences(answers, answers.differences)
    if grid:
        yield _means(answers, grid, answers.means)
    if answers.asked_rows:
        yield from _predictions(answers, answers.asked_rows, answers.probabilities)
