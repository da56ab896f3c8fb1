"""Render a model's report.html, for someone who will rely on the model.

`fitting.py` calls `model_page` with the `Assessment` from `models/building.py`, which is called
`facts` here. The other functions each make one table, sentence or set of figures for the template
model_page.html. `commands/fit.py` prints some of those too.
"""

import base64
import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.costs import Costs
from ornc_bench.common.layout import PortablePaths
from ornc_bench.learning.importance import MOST_COLUMNS
from ornc_bench.learning.metrics import Metric, confusion
from ornc_bench.learning.ranges import DEFAULT_COVERAGE, name_shortfall, shortest_span
from ornc_bench.models.building import Assessment
from ornc_bench.models.effects import Coefficients
from ornc_bench.models.key_words import FEWEST_HOLDERS
from ornc_bench.models.model import explainer_of
from ornc_bench.report.caption import format_p
from ornc_bench.report.figures.drawing import Drawing, use_figure_style
from ornc_bench.report.figures.fonts import use_fonts_for
from ornc_bench.report.figures.model import draw_calibration, draw_effects, draw_importance
from ornc_bench.report.files import load_templates
from ornc_bench.report.page import MAX_CLASSES
from ornc_bench.report.standings import sort_best_first
from ornc_bench.report.table import Table, tabulate_frame
from ornc_bench.report.tables.scores import make_score_tables
from ornc_bench.report.tables.setup import make_setup_tables
from ornc_bench.runs.results.grid import make_grids
from ornc_bench.runs.results.run_data import list_trial_warnings
from ornc_bench.tables.rare_levels import FEWEST_HOLDERS as FEWEST_NAMED
from ornc_bench.tables.rare_levels import is_pseudonym

_COVERAGES = (0.5, 0.8, 0.9, 0.95)  # the rows of the table of ranges
_SHORT_LABEL = 6  # letters, beyond which the confusion matrix numbers its columns


def _mean_and_spread(scores: pd.Series, metric: Metric) -> str:
    """Format the trials' scores as in "0.512 ± 0.031", or a single one alone."""
    decimals = metric.decimals
    spread = f" ± {scores.std():.{decimals}f}" if len(scores) > 1 else ""
    return f"{scores.mean():.{decimals}f}{spread}"


def error_table(facts: Assessment) -> Table:
    """Tabulate each metric's held-out mean and deviation, for the model and for a constant."""
    tested, label = facts.held_out, facts.model.card.label
    sides = tested.scores, tested.constant
    rows = [
        [metric.title, *(_mean_and_spread(each[name], metric) for each in sides)]
        for name, metric in tested.metrics.items()
    ]
    trials = facts.comparison.trials.query("cell == @tested.cell")
    subject = f"Each of the {len(trials)} trials" if len(trials) > 1 else "The one trial"
    text = (
        f"{subject} tuned and fitted afresh on up to "
        f"{trials['n_train'].max():.0f} rows, and was scored on rows that it had not seen. The "
        "constant is the best single class for each metric, or the classes' shares as "
        "probabilities."
    )
    if (n_cells := len(facts.comparison.cells)) > 1:
        text += (
            f" These rows also picked {label} as the best of {n_cells}. Its scores here allow for "
            "that, and so may be worse than in the comparison."
        )
    if tested.metric != (usual := facts.comparison.metric_name()):
        text += (
            f" No method beats the constant in {tested.metrics[usual].name}, as happens when one "
            "class is nearly always the likeliest. So the probabilities decided."
        )
    frame = pd.DataFrame(rows, columns=["On held-out rows", label, "Constant"])
    return tabulate_frame("held_out", text, frame, ["", ""])


def describe_coverage(facts: Assessment) -> str:
    """Return a sentence on how often the default ranges held a held-out row's true class.

    It also names the least covered class, if that fell far short.
    """
    tested, rule = facts.held_out, facts.model.classifier.range_rule_
    covered, _ = tested.range_quality(rule, DEFAULT_COVERAGE)
    by_class = dict(
        zip(name_classes(facts), tested.coverage_by_class(rule, DEFAULT_COVERAGE), strict=True)
    )
    shortfall = name_shortfall(by_class, covered)
    aside = f", but {shortfall}. To cover each class, predict with coverage_by_class=true"
    return (
        f"The {100 * DEFAULT_COVERAGE:.0f} % ranges held the true class of "
        f"{100 * covered:.0f} % of the held-out rows{aside * bool(shortfall)}."
    )


def name_classes(facts: Assessment) -> list[str]:
    """Return the labels as text. A bin of a measurement gets its edge, as in "1 (up to 5)"."""
    schema = facts.model.card.schema
    if not (edges := [f"{edge:g}" for edge in schema.bin_edges]):
        return list(map(str, schema.labels))
    spans = [*(f"up to {edge}" for edge in edges), f"above {edges[-1]}"]
    return [f"{label} ({span})" for label, span in zip(schema.labels, spans, strict=True)]


def _class_table(facts: Assessment, matrix: Any) -> Table:
    """Tabulate each class's size, recall and precision, and its coverage if the labels are ordered.

    `matrix` is the confusion matrix of the held-out rows, with a row for each true class.
    """
    with np.errstate(invalid="ignore"):
        recall, precision = (100 * matrix.diagonal() / matrix.sum(axis) for axis in (1, 0))
    frame = pd.DataFrame(
        {
            "Class": name_classes(facts),
            "Rows": np.bincount(facts.data.y, minlength=len(matrix)),
            "Times tested": np.bincount(facts.held_out.pooled.true_ranks, minlength=len(matrix)),
            "Recall (%)": recall,
            "Precision (%)": precision,
        }
    )
    text = (
        "Recall is the share of a class's held-out rows that the model found. Precision is the "
        "share of its answers for that class that were right, and is blank if it never gave one."
    )
    if facts.data.ordered:
        covered = facts.held_out.coverage_by_class(
            facts.model.classifier.range_rule_, DEFAULT_COVERAGE
        )
        frame["Covered (%)"] = 100 * covered
        text += f" Covered is the share of its rows whose {DEFAULT_COVERAGE:.0%} range held it."
    return tabulate_frame("classes", text, frame, ["d", "d", *[".0f"] * (frame.shape[1] - 3)])


def _range_table(facts: Assessment) -> Table:
    """Tabulate, for several coverages, how often the ranges held the truth, and their width."""
    data, rows = facts.data, []
    totals = np.bincount(data.y, data.weights, len(data.classes))
    for coverage in _COVERAGES:
        covered, width = facts.held_out.range_quality(facts.model.classifier.range_rule_, coverage)
        rows.append([f"{coverage:g}", 100 * covered, width, shortest_span(totals, coverage)])
    columns = ["coverage", "Rows covered (%)", "Classes in a range", "With no model"]
    text = (
        "How often the range from low to high held the true class of a held-out row, and how many "
        "classes it spanned on average. The last column is the shortest range that holds "
        f"that share of all rows. {describe_coverage(facts)}"
    )
    return tabulate_frame("ranges", text, pd.DataFrame(rows, columns=columns), [".0f", ".1f", "d"])


def _coefficient_caption(found: Coefficients, n_rows: int) -> Iterator[str]:
    """Yield the sentences of the coefficients' caption. `n_rows` counts all the training rows."""
    if found.are_log_odds:
        yield "An odds ratio multiplies the odds of a higher class, with the other columns fixed."
    else:
        yield "A coefficient above 0 means that higher classes become likelier."
    if found.n_rows < n_rows:
        yield (
            f"These come from the {found.n_rows} complete rows of {n_rows}, since filled-in values "
            "would bias them. The predictions also learn from the rows with gaps."
        )
    if found.redundant:
        yield (
            "Left out as the reference, since the other columns settle it: "
            f"{'; '.join(found.redundant)}."
        )
    if any(map(is_pseudonym, re.findall(r"\w+", " ".join(found.table.index)))):
        yield f"A level with under {FEWEST_NAMED} rows or groups is shown as 'rare' and its hash."
    if found.table["estimate"].hasnans:
        yield "A row is blank if its column separates the classes perfectly."
    if found.table["low"].isna().all():
        yield "There are too few groups, or weighted rows, for intervals."
    elif found.is_sandwich:
        yield "The intervals are sandwich estimates, which allow for groups and weights."


def _coefficient_table(facts: Assessment) -> Table | None:
    """Tabulate the odds ratios or coefficients with their intervals, or return None with none."""
    if not isinstance(found := facts.coefficients, Coefficients):
        return None
    values, name = found.table.to_numpy(), "Coefficient"
    if found.are_log_odds:
        values, name = np.exp(values.clip(max=700)), "Odds ratio"
    frame = pd.DataFrame(values, columns=[name, "95 % from", "to"])
    frame.insert(0, "Column", found.table.index)
    text = " ".join(_coefficient_caption(found, len(facts.data.y)))
    return tabulate_frame("coefficients", text, frame, [".4g"] * 3)


def _assumption_table(facts: Assessment) -> Table | None:
    """Tabulate each column's test of proportional odds, or return None if there are no tests."""
    found = facts.coefficients
    if not isinstance(found, Coefficients) or found.tests is None or found.tests.empty:
        return None
    statistic = "F" if found.is_sandwich else "Chi-square"
    frame = found.tests.assign(p_value=found.tests["p_value"].map(format_p)).reset_index()
    text = (
        "The model takes each effect to be the same at every step of the scale, which is called "
        "proportional odds. A small p means that this column's effect differs between the steps, "
        "so that its figure above is an average over them. The test is that of infer."
    )
    frame.columns = ["Column", "df", statistic, "p"]
    return tabulate_frame("proportional_odds", text, frame, ["d", ".2f", ""])


def _word_tables(facts: Assessment) -> Iterator[Table]:
    """Yield a table for each text column, of the words that most raise and lower the prediction."""
    schema, data = facts.model.card.schema, facts.data
    outcome = explainer_of(facts.model).outcome
    if not schema.ordered:
        outcome = f"the probability of {data.classes[np.bincount(data.y).argmax()]}"
    for name, weights in facts.explanation.words.items():
        sides = {f"Raises, in {name}": weights[weights > 0], "Lowers": weights[weights < 0][::-1]}
        spelled = {
            side: pd.Series([f"{word} ({weight:+.2g})" for word, weight in own.items()])
            for side, own in sides.items()
        }
        text = (
            f"The words that weigh most in {name}: how much a text with the word moves {outcome}, "
            f"its other words being equal. Only words in {FEWEST_HOLDERS} texts or more are shown."
        )
        yield tabulate_frame("words", text, pd.DataFrame(spelled).fillna(""), [""])


def _drawings(facts: Assessment) -> Iterator[Drawing]:
    """Yield the figure of the calibration, and those of importance and effects if there are any."""
    (importances, curves, _), schema = facts.explanation, facts.model.card.schema
    yield draw_calibration(facts.held_out.pooled)
    if not importances.empty:
        yield draw_importance(importances, facts.held_out.importance_metric)
    if curves:
        yield draw_effects(curves, schema.labels, schema.target.name, ordered=schema.ordered)


def _pictures(facts: Assessment, warn: Callable[[str], None]) -> dict[str, tuple[str, str, float]]:
    """Draw the figures, and return each one's caption, base64 PNG and width in inches, by its name.

    `warn` is called with any notice about a figure's fonts.
    """
    pictures = {}
    with use_figure_style():
        for drawing in _drawings(facts):
            if notice := use_fonts_for(drawing.figure):
                warn(notice)
            drawing.figure.savefig(png := io.BytesIO(), format="png", dpi=150)
            encoded = base64.b64encode(png.getvalue()).decode()
            pictures[drawing.name] = drawing.caption, encoded, drawing.figure.get_figwidth()
    return pictures


def comparison_table(facts: Assessment) -> Table | None:
    """Tabulate the scores of the methods that were compared, best first, or return None for one."""
    if len(facts.comparison.cells) == 1:
        return None
    shown = replace(facts.comparison.presentation, layout="rows")
    return make_score_tables(
        sort_best_first(make_grids(replace(facts.comparison, presentation=shown))[0])
    )[0]


def model_page(
    facts: Assessment, notices: Sequence[str], layout: PortablePaths, warn: Callable[[str], None]
) -> str:
    """Return the HTML of a model's report, with its figures embedded.

    The plan's `notices` are shown among its warnings. `layout` respells paths, so that the page has
    no absolute one. `warn` is called with any notice about a figure's fonts.
    """
    labels = list(map(str, facts.model.card.schema.labels))
    are_long = max(map(len, labels)) > _SHORT_LABEL
    tested, answers, data = facts.held_out, facts.held_out.pooled, facts.data
    metric, n_classes = tested.metrics[tested.metric], len(answers.classes)
    matrix = confusion(answers.true_ranks, answers.predicted_ranks, answers.weights, n_classes)
    percents = 100 * matrix / matrix.sum(axis=1, keepdims=True).clip(min=1e-300)
    warnings = [*facts.warnings, *notices, *list_trial_warnings(facts.comparison)]
    return (
        load_templates()
        .get_template("model_page.html")
        .render(
            card=facts.model.card,
            data=data,
            metric=metric,
            expected=f"{tested.scores[tested.metric].mean():.{metric.decimals}f}",
            constant=f"{tested.constant[tested.metric].mean():.{metric.decimals}f}",
            warnings=layout.respell_all(warnings),
            understood=layout.respell_all([*data.describe(), *data.notices]),
            encoders={kind: layout.respell(each.name) for kind, each in data.encoders.items()},
            parameters=layout.respell_all(facts.model.card.parameters),
            errors=error_table(facts),
            comparison=comparison_table(facts),
            setup=make_setup_tables(make_grids(facts.comparison)[0]),
            classes=_class_table(facts, matrix),
            confusion=percents.round().astype(int).tolist() if n_classes <= MAX_CLASSES else None,
            ranges=_range_table(facts) if data.ordered else None,
            pictures=_pictures(facts, warn),
            words=list(_word_tables(facts)),
            outcome=explainer_of(facts.model).outcome,
            costs=Costs.read(facts.model.classifier.costs),
            most_columns=MOST_COLUMNS,
            coefficients=facts.coefficients,
            coefficient_table=_coefficient_table(facts),
            assumption_table=_assumption_table(facts),
            row_names=[f"{n}. {each}" for n, each in enumerate(labels, 1)] if are_long else labels,
            column_names=range(1, n_classes + 1) if are_long else labels,
        )
    )
