"""Make the tables of an analysis, each with its caption, from the DataFrames of an `Answers`.

`text.py` prints them and `folder.py` saves them. Each shows rounded figures, and its CSV has them
whole.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from ornc_bench.common.errors import listed
from ornc_bench.inference.answers import Answers
from ornc_bench.inference.design import name_level
from ornc_bench.inference.new_rows import MOST_DESCRIBED
from ornc_bench.report.analysis.sentences import name_assumption, say_where_effects_hold
from ornc_bench.report.table import BLANK, Section, Table, Value, make_values

_MOST_DECIMALS = 6  # a number that needs more is shown with three significant digits
_LARGEST_PLAIN = 1e6  # and so is one of this size or more


def _spell(number: float, error: float = math.inf, decimals: int = 3) -> str:
    """Spell a number with these decimals, or with more so that they show its error.

    So 0.123456 is "0.123", but "0.1235" with an error of 0.002. A huge number, or one that would
    need too many decimals, gets three significant digits. NaN is blank.
    """
    if not math.isfinite(number):
        return BLANK if math.isnan(number) else f"{number}"
    if 0 < error < 1:
        decimals = max(decimals, math.ceil(math.log10(3 / error)))
    is_plain = decimals <= _MOST_DECIMALS and abs(number) < _LARGEST_PLAIN
    return f"{number:z.{decimals}f}" if is_plain else f"{number:.3g}"


def _spell_p(p_value: float) -> str:
    """Spell a p-value with three decimals, or as "<0.001"."""
    return "<0.001" if p_value < 0.001 else _spell(p_value)


def _spell_interval(low: float, high: float, error: float, decimals: int = 3) -> str:
    """Spell "low to high", rounded to suit the error. It is blank if both limits are NaN."""
    if math.isnan(low) and math.isnan(high):
        return BLANK
    return f"{_spell(low, error, decimals)} to {_spell(high, error, decimals)}"


def _estimate_cells(row: Any) -> list[Value]:
    """Make the three cells of a row's estimate, standard error and interval."""
    error = row.std_error
    return make_values(
        _spell(row.estimate, error), _spell(error, error), _spell_interval(row.low, row.high, error)
    )


def name_interval(answers: Answers) -> str:
    """Name the intervals by their level, as in "95 % interval"."""
    return f"{100 * answers.request.confidence:g} % interval"


def _make_table(
    name: str,
    title: str,
    caption: str,
    header: Sequence[str],
    rows: Any,
    frame: Any,
    n_names: int = 1,
) -> Table:
    """Make a `Table` of one section. `frame` is for its CSV, and `n_names` columns hold names."""
    return Table(name, title, caption, make_values(*header), [Section("", rows)], frame, n_names)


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
        cells = _estimate_cells(row)
        if has_ratios and coefficient.term.is_basis:
            cells[2:] = make_values(BLANK, BLANK)
        elif has_ratios:
            error = min(row.std_error * row.odds_ratio, row.odds_ratio_low)
            limits = _spell_interval(row.odds_ratio_low, row.odds_ratio_high, error, 2)
            cells[2:] = make_values(_spell(row.odds_ratio, error, 2), limits)
        rows.append([Value(row.Index), *cells, Value(_spell_p(row.p_value))])
    header = ["Term", "Estimate", "SE", *["Odds ratio"] * has_ratios, name_interval(answers), "p"]
    caption = " ".join(_explain_coefficients(answers))
    return _make_table("coefficients", "Effects", caption, header, rows, frame.reset_index())


def _thresholds(answers: Answers) -> Table:
    """Make the table of thresholds, with their errors and intervals."""
    rows = [[Value(row.Index), *_estimate_cells(row)] for row in answers.thresholds.itertuples()]
    header = ["Threshold", "Estimate", "SE", name_interval(answers)]
    caption = "The thresholds between the classes, where every term is zero or at its reference."
    return _make_table(
        "thresholds", "Thresholds", caption, header, rows, answers.thresholds.reset_index()
    )


def _variances(answers: Answers) -> Table:
    """Make the table of the random intercepts' variances. It has no rows if there are none."""
    rows = [
        make_values(
            row.Index,
            str(row.n_groups),
            *map(_spell, (row.variance, row.std_dev)),
            _spell_interval(row.low, row.high, row.std_error),
        )
        for row in answers.variances.itertuples()
    ]
    header = ["Intercept for", "Groups", "Variance", "SD", name_interval(answers)]
    caption = "The random intercepts. The interval is that of the standard deviation."
    caption += " A variance at zero is blank." if answers.variances["variance"].hasnans else ""
    return _make_table(
        "variances", "Variances", caption, header, rows, answers.variances.reset_index()
    )


def _name_test(answers: Answers) -> tuple[str, list[str]]:
    """Return the name of the test between nested models, and the headings of its three columns."""
    if not answers.model.sample.n_clusters:
        return "likelihood ratio", ["df", "Chi-square", "p"]
    return "Wald", ["df", "F", "p"]


def _test_cells(row: Any) -> list[Value]:
    """Make the three cells of a test's degrees of freedom, statistic and p-value."""
    return make_values(
        _spell(row.df, decimals=0), _spell(row.statistic, decimals=2), _spell_p(row.p_value)
    )


def _make_test_table(
    answers: Answers, name: str, title: str, caption: str, frame: pd.DataFrame
) -> Table:
    """Make a table of one test for each term. Its caption also explains any blank test."""
    rows = [[Value(row.Index), *_test_cells(row)] for row in frame.itertuples()]
    if frame["p_value"].hasnans:
        units = "clusters" if answers.request.table.group else "rows"
        caption += f" A test is blank if the {units} are too few for its model, or its fit fails."
    return _make_table(
        name, title, caption, ["Term", *_name_test(answers)[1]], rows, frame.reset_index()
    )


def _term_tests(answers: Answers) -> Table:
    """Make the table that tests each term as a whole."""
    caption = (
        f"The {_name_test(answers)[0]} test of each term as a whole, beside all others but its own "
        "interactions."
    )
    return _make_test_table(
        answers, "term_tests", "Tests of the terms", caption, answers.term_tests
    )


def _proportional_odds(answers: Answers) -> Table:
    """Make the table of the tests of proportional odds. Its caption tells of merged classes."""
    assumption = name_assumption(answers)
    test = "score" if answers.model.sample.n_clusters else "likelihood ratio"
    caption = (
        f"The {test} test of {assumption}. A small p means that the term's effect differs "
        "between the thresholds."
    )
    if merged := [r for r in answers.relaxations if r.n_classes <= answers.model.n_cuts]:
        counts = listed(f"{r.n_classes} for {answers.model.label(r.term)}" for r in merged)
        caption += f" Neighbouring classes are merged so that the test holds, into {counts}."
    title = f"Tests of {assumption}"
    return _make_test_table(answers, "proportional_odds", title, caption, answers.proportional_odds)


def _comparison(answers: Answers, frame: pd.DataFrame) -> Table:
    """Make the table of two fits side by side, from the frame of `Answers.comparison`."""
    (test, columns), rows = _name_test(answers), []
    for row in frame.itertuples():
        figures = make_values(
            str(row.n_parameters), _spell(row.log_likelihood), _spell(row.aic, decimals=2)
        )
        rows.append([Value(row.model), *figures, *_test_cells(row)])
    caption = "Two fits of the same rows. " + (
        f"The {test} test asks whether the first is enough."
        if frame["df"].notna().any()
        else "Neither is a smaller part of the other, so there is no test."
    )
    header = ["Model", "Parameters", "Log-likelihood", "AIC", *columns]
    return _make_table("comparison", "Comparison", caption, header, rows, frame)


def _marginal_effects(answers: Answers) -> Table:
    """Make the table of marginal effects, with a row for each move and a column for each class."""
    frame, target = answers.marginal_effects, answers.table.schema.target.name
    rows = [
        make_values(*names)
        + make_values(*map(_spell_with_error, own["estimate"], own["std_error"]))
        for names, own in frame.groupby(["variable", "change"], sort=False)
    ]
    caption = (
        f"Average marginal effects, with standard errors: the change in the probability of each "
        f"class of {target} when a column moves in all its terms. A slope is for one unit. "
        "They are averaged over the rows"
        + (", and over the population of groups." if answers.model.random_terms else ".")
    )
    if frame["estimate"].hasnans:
        caption += (
            " An effect is blank if the move leads to combinations that the rows lack, or to "
            "negative probabilities."
        )
    header = ["Column", "Change", *map(str, answers.table.schema.labels)]
    return _make_table(
        "marginal_effects", "Marginal effects", caption, header, rows, frame, n_names=2
    )


def _spell_with_error(estimate: float, error: float) -> str:
    """Spell an estimate with its error, as in "0.120 (0.034)". NaN is blank."""
    return BLANK if math.isnan(estimate) else f"{_spell(estimate, error)} ({_spell(error, error)})"


def _spell_cell(value: Any) -> str:
    """Spell a value of a row that the user gave. A time of midnight shows only its date."""
    is_time = isinstance(value, pd.Timestamp)
    return str(value).removesuffix(" 00:00:00") if is_time else name_level(value)


def _probabilities(answers: Answers, frame: pd.DataFrame, values: pd.DataFrame | None) -> Table:
    """Make the table of predictions for the key `at`, with a section for each of the first rows.

    `frame` has the probabilities. `values` has the rows' own values, which head the sections and
    join the CSV. If it is None, the rows are only numbered.
    """
    n_rows, sections = frame["row"].max(), []
    for number, own in frame[frame["row"] <= MOST_DESCRIBED].groupby("row"):
        named = (
            []
            if values is None
            else [f"{k} = {_spell_cell(v)}" for k, v in values.iloc[number - 1].items()]
        )
        rows = [
            make_values(str(label), _spell(chance), _spell_interval(low, high, math.inf))
            for label, chance, low, high in own[["class", "probability", "low", "high"]].itertuples(
                index=False
            )
        ]
        sections.append(Section(listed(named) or f"Row {number}", rows))
    target = answers.table.schema.target.name
    caption = f"The probability of each class of {target}"
    caption += ", within a group whose intercept is zero." if answers.model.random_terms else "."
    if n_rows > MOST_DESCRIBED:
        caption += f" These are the first {MOST_DESCRIBED} of {n_rows} rows, and the CSV has all."
    if values is not None:
        repeated = values.iloc[frame["row"] - 1].reset_index(drop=True)
        repeated = repeated.rename(columns={name: f"{name} (given)" for name in frame})
        frame = pd.concat([frame[["row"]], repeated, frame.drop(columns="row")], axis=1)
    header = make_values(target, "Probability", name_interval(answers))
    return Table("probabilities", "Probabilities", caption, header, sections, frame)


def make_analysis_tables(answers: Answers) -> list[Table]:
    """Make all the tables of an analysis in the order of the report, but for any with no rows."""
    makers = _coefficients, _thresholds, _variances, _term_tests, _proportional_odds
    tables = [make(answers) for make in makers]
    if answers.comparison is not None:
        tables.append(_comparison(answers, answers.comparison))
    tables.append(_marginal_effects(answers))
    if asked := answers.asked_rows:
        tables.append(_probabilities(answers, asked.frame, asked.rows))
    return [table for table in tables if table.rows]
