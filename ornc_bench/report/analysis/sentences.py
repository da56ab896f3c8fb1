"""Put an analysis into words: its rows, its model, and what to do about a failed test.

`text.py` prints these sentences, `folder.py` puts them in the page, and `tables.py` uses some in
its captions.
"""

import math
from collections.abc import Iterator, Sequence

from ornc_bench.common.errors import counted, listed
from ornc_bench.config.overrides import read_key, spell_command
from ornc_bench.inference.answers import Answers
from ornc_bench.inference.design import Term, name_level
from ornc_bench.inference.formula import places_in
from ornc_bench.inference.regression import Regression
from ornc_bench.report.analysis.cells import spell, spell_p

_FEWEST_COMPLETE = 0.9  # with a smaller share of complete rows, it offers to impute
_LABELS_SHOWN = 12  # with more classes, the summary names only the first two and the last
_NO_NOMINAL = "An effect at each threshold would be infinite or give negative probabilities."
_REMEDIES = {
    "nominal": "This gives it an effect at each threshold:",
    "scale": f"{_NO_NOMINAL} This lets it change the scale:",
    "": f"{_NO_NOMINAL} Merge rare classes with dataset.order, and test again.",
}
_REMEDIES_WITH_MANY_CLASSES = {
    "scale": "This lets it change the outcome's spread too:",
    "": "Its estimate is then an average over the thresholds. Another link may fit better.",
}


def name_assumption(answers: Answers) -> str:
    """Name the assumption of one effect at all cuts: proportional odds, or else equal slopes.

    Only the logit link has odds.
    """
    return "proportional odds" if answers.model.link == "logit" else "equal slopes"


def name_mean(answers: Answers) -> str:
    """Name the target's mean. If its classes are no numbers, say what they count for."""
    name, labels = answers.table.schema.target.name, answers.outcome.labels
    scale = f" ({labels[0]} = 1 to {labels[-1]} = {len(labels)})"
    return f"the mean of {name}{'' if answers.outcome.is_numeric else scale}"


def _list_gaps(counts: dict[str, int]) -> str:
    """List columns with their numbers of gaps, as in "age 3, pain 39"."""
    return listed(f"{name} {count}" for name, count in counts.items())


def _describe_rows(answers: Answers) -> str:
    """Say how many rows were used, how many were left out and why, and what was imputed."""
    table, count, subset = answers.table, len(answers.fits.models), f"({answers.request.subset})"
    counts = [f"{table.n_outside} outside the subset {subset}"] if table.n_outside else []
    if table.gaps:
        counts.append(f"{table.n_incomplete} left out for gaps ({_list_gaps(table.gaps)})")
    if table.n_weightless:
        counts.append(f"{table.n_weightless} left out for a weight of zero")
    text = f"{counted(answers.n_rows, 'row')} used, {listed(counts) or 'none left out'}."
    if table.kept_gaps:
        gaps = _list_gaps(table.kept_gaps)
        return f"{text} Gaps ({gaps}) are imputed {count} times, and pooled by Rubin's rules."
    if answers.request.impute:
        return f"{text} No predictor has a gap in them, so nothing is imputed."
    if answers.fits.is_pooled:
        return (
            f"{text} The file's {count} imputations are fitted apart, and pooled by Rubin's rules."
        )
    return text


def _describe_errors(answers: Answers) -> Iterator[str]:
    """Yield sentences on what sandwich errors allow for."""
    sample, options = answers.model.sample, answers.request.table
    allowed = ["the survey weights"] if answers.has_survey_weights else []
    allowed += [f"the {sample.n_clusters} groups of {options.group}"] if options.group else []
    allowed += [f"the {sample.n_strata} strata of {options.strata}"] if options.strata else []
    df = f", with {sample.design_df} degrees of freedom" if sample.strata else ""
    joined = " and ".join(filter(None, [listed(allowed[:-1]), *allowed[-1:]]))
    yield f"The errors are sandwich estimates, which allow for {joined}{df}."
    if answers.table.n_outside:
        yield "They keep the whole design, also outside the subset."
    if n_lonely := sample.strata and int((sample.strata.sizes == 1).sum()):
        yield (
            f"In {n_lonely} of the strata there is only one cluster. It is compared with the "
            "overall mean, which errs towards larger errors."
        )


def _describe_meaning(answers: Answers) -> Iterator[str]:
    """Yield sentences on which rows the effects compare, and what their errors allow for."""
    model, group = answers.model, answers.request.table.group
    if model.random_terms:
        yield (
            "The effects are within a group: they compare rows with the same "
            f"{'random effects' if any(t.slopes for t in model.random_terms) else 'intercept'} for "
            f"{' and '.join(dict.fromkeys(term.group_name for term in model.random_terms))}."
        )
    if len(model.places) > 1:
        yield "Each effect is conditional on the other terms: it compares rows that agree in them."
    elif not model.random_terms:
        yield "The effect is not adjusted for any other column."
    if group:
        yield f"The rows that it compares need not share their {group}."
    if model.sample.n_clusters:
        yield from _describe_errors(answers)


def _name_baseline(model: Regression, factor: str) -> str:
    """Say where a factor's columns are zero: "arm = control" for a category, or "week = 0"."""
    name, (place, *_) = model.design.aliases.show(factor), sorted(places_in(factor))
    if model.design.is_category(factor):
        return f"{name} = {name_level(model.design.levels[place][0])}"
    return f"{name} = 0"


def say_where_effects_hold(model: Regression) -> Iterator[str]:
    """For each term inside an interaction, yield where its coefficient holds: "arm at week = 0".

    That is where the other factors of its interactions are zero, or at their reference.
    """
    for term in model.terms:
        partners = [f for other in model.terms if term.is_inside(other) for f in other.factors]
        if others := [f for f in dict.fromkeys(partners) if f not in term.factors]:
            baselines = " and ".join(_name_baseline(model, factor) for factor in others)
            yield f"{model.label(term)} at {baselines}"


def _describe_fit(answers: Answers) -> str:
    """Give the log-likelihood, how it was approximated, the number of parameters and any AIC."""
    model, n_nodes = answers.model, answers.model.fit.likelihood.n_nodes
    by = f"adaptive quadrature with {n_nodes} nodes" if n_nodes > 1 else "Laplace's approximation"
    likelihood = f"{answers.log_likelihood:.3f}" + (f" by {by}" if model.random_terms else "")
    size = counted(model.n_parameters, "parameter")
    kinds = ["mean"] * answers.fits.is_pooled + ["weighted"] * answers.has_survey_weights
    if kinds:
        return f"{' '.join(kinds).capitalize()} log-likelihood {likelihood}, with {size}."
    return f"Log-likelihood {likelihood}, with {size}. AIC {answers.aic:.2f}."


def _describe_goodness(answers: Answers) -> str:
    """Give the C index, Nagelkerke's R squared, and the test of all terms, if there are any."""
    figures = answers.fit_statistics
    if not figures["df"]:
        return ""
    is_ratio = not (answers.model.sample.n_clusters or answers.fits.is_pooled)
    test = (
        f"likelihood ratio {spell(figures['lr_chi2'], decimals=2)}" if is_ratio else "Wald's test"
    )
    p_value = f", p = {spell_p(figures['p_value'])}".replace("= <", "< ")
    beyond = " beyond the random terms" if answers.model.random_terms else ""
    has_test = figures.notna()["p_value"]
    return (
        f"C index {spell(figures['c_index'])}, Nagelkerke's R-squared "
        f"{spell(figures['r2_nagelkerke'])}{beyond}."
    ) + f" All terms together: {test} on {figures['df']:.0f} df{p_value}." * int(has_test)


def _describe_model(answers: Answers) -> str:
    """Name the link, the target and its classes in order. Many classes are abridged."""
    outcome, name = answers.outcome, answers.table.schema.target.name
    start, count = f"Cumulative {answers.model.link} model of {name}", len(outcome.labels)
    if outcome.has_many_classes:
        lowest, highest = outcome.name_class(0), outcome.name_class(count - 1)
        return f"{start}: {count} values, from {lowest} to {highest}."
    labels = list(map(outcome.name_class, range(count)))
    labels = labels if count <= _LABELS_SHOWN else [*labels[:2], "...", labels[-1]]
    return f"{start}: {' < '.join(labels)}."


def summarise(answers: Answers, notices: Sequence[str] = ()) -> list[str]:
    """Return a report's opening lines: the rows, `notices`, the model, its meaning and its fit."""
    meaning = " ".join(_describe_meaning(answers))
    return [
        _describe_rows(answers),
        *notices,
        _describe_model(answers),
        meaning,
        _describe_fit(answers),
        *filter(None, [_describe_goodness(answers)]),
    ]


def spell_infer(answers: Answers, words: Sequence[str]) -> str:
    """Spell the command that fits this formula with these words, or the call for a DataFrame."""
    request = answers.request
    return spell_command("infer", [request.formula, *words], [] if request.path else ["data=..."])


def _spell_relaxed(answers: Answers, key: str, term: Term) -> str:
    """Spell the command that fits the model again with `term` added to `key`, nominal or scale.

    It keeps the terms that the key has. It has no `compare`, and no `out`, so as to replace
    nothing.
    """
    model = answers.model
    terms = [*(each for each in model.terms if each.part == key), term]
    names = dict.fromkeys(model.design.aliases.show(str(each), to_paste=True) for each in terms)
    words = [w for w in answers.request.words if read_key(w) not in (key, "out", "compare")]
    return spell_infer(answers, [*words, f"{key}=[{','.join(names)}]"])


def _advise_on_gaps(answers: Answers) -> Iterator[tuple[str, str]]:
    """If under nine tenths of the rows are complete, yield a sentence and the command that imputes.

    There is no command if imputing would bring no row back.
    """
    table, request = answers.table, answers.request
    share = answers.n_rows / (answers.n_rows + table.n_incomplete)
    if share >= _FEWEST_COMPLETE or request.impute or answers.fits.is_pooled or table.are_counts:
        return
    text = (
        f"Only {math.floor(100 * share)} % of the rows are complete, and they may not be typical."
    )
    words = [word for word in request.words if read_key(word) not in ("out", "intervals")]
    if table.n_imputable:
        yield (
            f"{text} This imputes the predictors' gaps:",
            spell_infer(answers, [*words, "impute=20"]),
        )
    else:
        yield f"{text} impute=20 would not help, since it fills only the gaps of predictors.", ""


def advise(answers: Answers) -> Iterator[tuple[str, str]]:
    """Yield a sentence and a command for many gaps, and for each failure of proportional odds.

    The command fits a model that mends it, and is empty if there is none.
    """
    yield from _advise_on_gaps(answers)
    for term, key in answers.remedies:
        failure = f"The test of {name_assumption(answers)} fails for {answers.model.label(term)}."
        command = _spell_relaxed(answers, key, term) if key else ""
        remedies = _REMEDIES_WITH_MANY_CLASSES if answers.outcome.has_many_classes else _REMEDIES
        yield f"{failure} {remedies[key]}", command
