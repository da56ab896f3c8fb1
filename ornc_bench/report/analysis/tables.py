"""Make the tables of an analysis, each with its caption, from the DataFrames of an `Answers`.

`text.py` prints those that are no detail, and `folder.py` saves them all. What the user's keys ask
for comes first, from `asked.py`.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from ornc_bench.common.errors import listed
from ornc_bench.inference.answers import Answers
from ornc_bench.inference.design import name_level
from ornc_bench.inference.estimates import tabulate_thresholds
from ornc_bench.inference.goodness import FEWEST_IN_BIN
from ornc_bench.report.analysis.asked import make_asked_tables
from ornc_bench.report.analysis.cells import (
    effect_cells,
    estimate_cells,
    make_table,
    name_effect_columns,
    name_interval,
    spell,
    spell_interval,
    spell_p,
    spell_with_error,
)
from ornc_bench.report.analysis.sentences import name_assumption, name_mean, say_where_effects_hold
from ornc_bench.report.table import BLANK, Table, Value, make_values


def _explain_coefficients(answers: Answers) -> Iterator[str]:
    """Yield the sentences of the coefficients' caption, which say how to read them."""
    model, target = answers.model, answers.table.schema.target.name
    if "odds_ratio" in answers.coefficients:
        yield f"An odds ratio above 1 favours higher classes of {target}."
    else:
        yield f"An estimate above 0 favours higher classes of {target}."
    if model.columns_of("scale"):
        yield "For a scale, it means that the classes spread more widely."
    if any(term.is_basis for term in model.terms):
        yield "The coefficients of a spline or a polynomial have a meaning only together."
    if levels := model.design.levels:
        references = (
            f"{model.design.name_of(p)} = {name_level(own[0])}" for p, own in levels.items()
        )
        yield f"Reference: {listed(references)}."
    if places := list(say_where_effects_hold(model)):
        yield f"Under an interaction, an effect holds in one place: {'; '.join(places)}."
    if answers.fits.is_pooled:
        yield "The last column is the share of the information on a term that the gaps have cost."
    if answers.request.intervals == "profile":
        yield "The intervals are by profile likelihood."
        if answers.coefficients[["low", "high"]].isna().any(axis=None):
            yield "A limit is blank if a fit on the way to it did not converge."


def _coefficients(answers: Answers) -> Table:
    """Make the table of coefficients. Where there are odds ratios, the interval is theirs.

    A coefficient of a spline or a polynomial then shows neither a ratio nor an interval.
    """
    frame, rows = answers.coefficients, []
    has_ratios = "odds_ratio" in frame
    for row, coefficient in zip(frame.itertuples(), answers.model.coefficients, strict=True):
        cells = effect_cells(row)
        if has_ratios and coefficient.term.is_basis:
            cells[2:4] = make_values(BLANK, BLANK)
        if answers.fits.is_pooled:
            cells.append(Value(f"{100 * row.missing_information:.0f} %"))
        rows.append([Value(row.Index), *cells])
    header = ["Term", *name_effect_columns(answers, has_ratios=has_ratios)]
    header += ["Missing"] * answers.fits.is_pooled
    caption = " ".join(_explain_coefficients(answers))
    return make_table("coefficients", "Effects", caption, header, rows, frame.reset_index())


def _thresholds(answers: Answers) -> Table:
    """Make the table of thresholds. Of many, it has only those at the quartiles, as a detail."""
    outcome = answers.outcome
    frame = tabulate_thresholds(answers.fits, outcome.labels, outcome.shown_cuts)
    rows = [[Value(row.Index), *estimate_cells(row)] for row in frame.itertuples()]
    header = ["Threshold", "Estimate", "SE", name_interval(answers)]
    caption = "The thresholds between the classes, where every term is zero or at its reference."
    caption += f" Of {answers.model.n_cuts}, these are at the quartiles." * outcome.has_many_classes
    table = make_table("thresholds", "Thresholds", caption, header, rows, frame.reset_index())
    return replace(table, is_detail=outcome.has_many_classes or bool(answers.grid))


def _variances(answers: Answers) -> Table:
    """Make the table of the random effects' variances. It has no rows if there are none."""
    rows = [
        make_values(
            row.Index,
            str(row.n_groups),
            spell(row.variance, 2 * row.std_dev * row.std_error),
            spell(row.std_dev, row.std_error),
            spell_interval(row.low, row.high, row.std_error),
        )
        for row in answers.variances.itertuples()
    ]
    terms = answers.model.random_terms
    kind = "effect" if any(term.slopes for term in terms) else "intercept"
    header = [f"{kind.capitalize()} for", "Groups", "Variance", "SD", name_interval(answers)]
    caption = f"The random {kind}s. The interval is that of the standard deviation."
    if answers.request.intervals == "profile" and any(len(term.columns) > 1 for term in terms):
        caption += " For correlated effects it is Wald's."
    caption += " A variance at zero is blank." if answers.variances["variance"].hasnans else ""
    return make_table(
        "variances", "Variances", caption, header, rows, answers.variances.reset_index()
    )


def _correlations(answers: Answers) -> Table:
    """Make the table of the random effects' correlations. It has no rows if there are none."""
    frame = answers.correlations
    rows = [
        make_values(
            row.group,
            f"{row.first} and {row.second}",
            spell(row.correlation),
            spell_interval(row.low, row.high),
        )
        for row in frame.itertuples()
    ]
    header = ["Groups of", "Effects", "Correlation", name_interval(answers)]
    caption = "How a group's effects go together. Its intercept holds where the columns are 0."
    caption += " A singular covariance leaves blanks." if frame["low"].hasnans else ""
    return make_table("correlations", "Correlations", caption, header, rows, frame, n_names=2)


def _name_test(answers: Answers) -> tuple[str, list[str]]:
    """Return the name of the test between nested models, and the headings of its three columns."""
    if answers.fits.is_pooled:
        return "pooled", ["df", "F", "p"]
    if not answers.model.sample.n_clusters:
        return "likelihood ratio", ["df", "Chi-square", "p"]
    return "Wald", ["df", "F", "p"]


def _test_cells(row: Any) -> list[Value]:
    """Make the three cells of a test's degrees of freedom, statistic and p-value."""
    return make_values(
        spell(row.df, decimals=0), spell(row.statistic, decimals=2), spell_p(row.p_value)
    )


def _make_test_table(
    answers: Answers, name: str, title: str, caption: str, frame: pd.DataFrame
) -> Table:
    """Make a table of one test for each term. Its caption also explains any blank test."""
    rows = [[Value(row.Index), *_test_cells(row)] for row in frame.itertuples()]
    if frame["p_value"].hasnans:
        units = "clusters" if answers.request.table.group else "rows"
        caption += f" A test is blank if the {units} are too few for its model, or its fit fails."
    return make_table(
        name, title, caption, ["Term", *_name_test(answers)[1]], rows, frame.reset_index()
    )


def _term_tests(answers: Answers) -> Table:
    """Make the table that tests each term as a whole."""
    caption = (
        f"The {_name_test(answers)[0]} test of each term as a whole, beside all others but its own "
        "interactions."
    )
    if any(term.slopes for term in answers.model.random_terms):
        caption += " A random slope is tested against the model that lacks only that slope."
    return _make_test_table(
        answers, "term_tests", "Tests of the terms", caption, answers.term_tests
    )


def _proportional_odds(answers: Answers) -> Table:
    """Make the table of the tests of proportional odds. Its caption tells of merged classes."""
    assumption = name_assumption(answers)
    by_score = [answers.model.label(r.term) for r in answers.relaxations if r.is_by_score]
    test = "score" if len(by_score) == len(answers.relaxations) else "likelihood ratio"
    caption = (
        f"The {test} test of {assumption}. A small p means that the term's effect differs "
        "between the thresholds."
    )
    if by_score and test != "score":
        caption += f" It is a score test for {listed(by_score)}, where the rows are sparse."
    if merged := [r for r in answers.relaxations if r.n_classes <= answers.model.n_cuts]:
        counts = listed(f"{r.n_classes} for {answers.model.label(r.term)}" for r in merged)
        caption += f" Neighbouring classes are merged for enough rows in each, into {counts}."
    title = f"Tests of {assumption}"
    return _make_test_table(answers, "proportional_odds", title, caption, answers.proportional_odds)


def _comparison(answers: Answers, frame: pd.DataFrame) -> Table:
    """Make the table of two fits side by side, from the frame of `Answers.comparison`."""
    (test, columns), rows = _name_test(answers), []
    for row in frame.itertuples():
        figures = make_values(
            str(row.n_parameters), spell(row.log_likelihood), spell(row.aic, decimals=2)
        )
        rows.append([Value(row.model), *figures, *_test_cells(row)])
    caption = "Two fits of the same rows. " + (
        f"The {test} test asks whether the first is enough."
        if frame["df"].notna().any()
        else "Neither is a smaller part of the other, so there is no test."
    )
    header = ["Model", "Parameters", "Log-likelihood", "AIC", *columns]
    return make_table("comparison", "Comparison", caption, header, rows, frame)


def _marginal_effects(answers: Answers) -> Table:
    """Make the table of marginal effects, with a row for each move of a column."""
    frame, target = answers.marginal_effects, answers.table.schema.target.name
    rows = [
        make_values(*names) + make_values(*map(spell_with_error, own["estimate"], own["std_error"]))
        for names, own in frame.groupby(["variable", "change"], sort=False)
    ]
    changed = f"the probability of each class of {target}"
    if answers.outcome.has_many_classes:
        changed = f"{name_mean(answers)}, and in the chance of exceeding its quartiles,"
    caption = (
        f"Average marginal effects, with standard errors: the change in {changed} when a column "
        "moves in all its terms. A slope is for one unit. They are averaged over the rows"
        + (", and over the population of groups." if answers.model.random_terms else ".")
    )
    if frame["estimate"].hasnans:
        caption += (
            " An effect is blank if the move leads to combinations that the rows lack, or to "
            "negative probabilities."
        )
    header = ["Column", "Change", *map(str, answers.population.measures.names)]
    table = make_table(
        "marginal_effects", "Marginal effects", caption, header, rows, frame, n_names=2
    )
    return replace(table, is_detail=bool(answers.grid))


def _shares(answers: Answers) -> Table:
    """Make the table of observed and fitted shares, with a row for each part of the rows."""
    frame, rows = answers.shares, []
    for names, own in frame.groupby(["variable", "level", "n_rows"], sort=False):
        pairs = (
            f"{100 * a:.1f} / {100 * b:.1f}" for a, b in own[["observed", "fitted"]].to_numpy()
        )
        rows.append(make_values(*map(str, names), *pairs))
    caption = (
        "Each class's observed / fitted share, in percent. The rows are parted by their fitted "
        f"score, lowest first, and by each category. A part of under {FEWEST_IN_BIN} rows is left "
        f"out.{' This is the first imputation.' * answers.fits.is_pooled}"
    )
    header = ["Parted by", "Part", "Rows", *map(str, frame["class"].unique())]
    table = make_table(
        "shares", "Observed and fitted shares", caption, header, rows, frame, n_names=2
    )
    return replace(table, is_detail=True)


def make_analysis_tables(answers: Answers) -> list[Table]:
    """Make all the tables of an analysis in the order of the report, but for any with no rows."""
    tables = list(make_asked_tables(answers))
    if answers.comparison is not None:
        tables.append(_comparison(answers, answers.comparison))
    makers = _coefficients, _thresholds, _variances, _correlations, _term_tests, _proportional_odds
    tables += [make(answers) for make in (*makers, _marginal_effects, _shares)]
    return [table for table in tables if table.rows]
