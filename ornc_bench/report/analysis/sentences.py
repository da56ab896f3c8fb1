"""Put an analysis into words: its rows, its model, and what to do about a failed test.

`text.py` prints these sentences, `folder.py` puts them in the page, and `tables.py` uses some in
its captions.
"""

from collections.abc import Iterator, Sequence

from ornc_bench.common.errors import counted, listed
from ornc_bench.config.overrides import read_key, spell_command
from ornc_bench.inference.answers import Answers
from ornc_bench.inference.design import Term, name_level
from ornc_bench.inference.formula import places_in
from ornc_bench.inference.regression import Regression

_LABELS_SHOWN = 12  # with more classes, the summary names only the first two and the last
_NO_NOMINAL = "An effect at each threshold would be infinite or give negative probabilities."
_REMEDIES = {
    "nominal": "This gives it an effect at each threshold:",
    "scale": f"{_NO_NOMINAL} This lets it change the scale:",
    "": f"{_NO_NOMINAL} Merge rare classes with dataset.order, and test again.",
}


def name_assumption(answers: Answers) -> str:
    """Name the assumption of one effect at all cuts: proportional odds, or else equal slopes.

    Only the logit link has odds.
    """
    return "proportional odds" if answers.model.link == "logit" else "equal slopes"


def _describe_rows(answers: Answers) -> str:
    """Say how many rows were used, and how many were left out and why."""
    gaps = listed(f"{name} {count}" for name, count in answers.table.gaps.items())
    counts = [f"{answers.table.n_incomplete} left out for gaps ({gaps})"] if gaps else []
    if n_weightless := answers.table.n_weightless:
        counts.append(f"{n_weightless} left out for a weight of zero")
    return f"{counted(answers.n_rows, 'row')} used, {listed(counts) or 'none left out'}."


def _describe_meaning(answers: Answers) -> Iterator[str]:
    """Yield sentences on which rows the effects compare, and what their errors allow for."""
    model, group = answers.model, answers.request.table.group
    if model.random_terms:
        yield (
            "The effects are within a group: they compare rows with the same intercept for "
            f"{' and '.join(term.group_name for term in model.random_terms)}."
        )
    if len(model.places) > 1:
        yield "Each effect is conditional on the other terms: it compares rows that agree in them."
    elif not model.random_terms:
        yield "The effect is not adjusted for any other column."
    if group:
        yield f"The rows that it compares need not share their {group}."
    if n_clusters := model.sample.n_clusters:
        allowed = ["the survey weights"] if answers.has_survey_weights else []
        allowed += [f"the {n_clusters} groups of {group}"] if group else []
        yield f"The errors are sandwich estimates, which allow for {' and '.join(allowed)}."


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
    if answers.has_survey_weights:
        return f"Weighted log-likelihood {likelihood}, with {size}."
    return f"Log-likelihood {likelihood}, with {size}. AIC {answers.aic:.2f}."


def _describe_model(answers: Answers) -> str:
    """Name the link, the target and its classes in order. Many classes are abridged."""
    schema = answers.table.schema
    labels = list(map(str, schema.labels))
    labels = labels if len(labels) <= _LABELS_SHOWN else [*labels[:2], "...", labels[-1]]
    return f"Cumulative {answers.model.link} model of {schema.target.name}: {' < '.join(labels)}."


def summarise(answers: Answers, notices: Sequence[str] = ()) -> list[str]:
    """Return a report's opening lines: the rows, `notices`, the model, its meaning and its fit."""
    meaning = " ".join(_describe_meaning(answers))
    return [
        _describe_rows(answers),
        *notices,
        _describe_model(answers),
        meaning,
        _describe_fit(answers),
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


def advise(answers: Answers) -> Iterator[tuple[str, str]]:
    """For each term that fails the test of proportional odds, yield a sentence and a command.

    The command fits a model that mends it, and is empty if there is none.
    """
    for term, key in answers.remedies:
        failure = f"The test of {name_assumption(answers)} fails for {answers.model.label(term)}."
        command = _spell_relaxed(answers, key, term) if key else ""
        yield f"{failure} {_REMEDIES[key]}", command
