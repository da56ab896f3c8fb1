"""Ask about rows that are not as independent as a fit takes them to be, and about hidden codes.

`building.py` calls `ask_about_the_fit` after a fit with no random terms, and stops if it gets a
question. The harm of dependent rows is a wrong standard error. The candidate groupings are those of
`tables/audit`, also among the columns that the formula does not name. The fit's scores are summed
by a candidate's groups, and the coefficients' clustered errors are set beside the plain ones.
"""

from collections.abc import Iterator

import numpy as np

from ornc_bench.common.arrays import Array, class_means, class_sums
from ornc_bench.common.errors import quoted
from ornc_bench.inference.regression import Regression
from ornc_bench.tables.audit.candidates import (
    Grouping,
    Likeness,
    find_candidates,
    likeliest,
    likeness,
)
from ornc_bench.tables.problems import Problem, keys_to_paste_for
from ornc_bench.tables.variables import VariableReading

_CLEAR_CHANGE = 1.15  # the least ratio of a clustered error to a plain one that raises a question
_SURE = 2.5  # the standard errors by which the log of that ratio must exceed zero
_FEWEST_SAMPLED = 20  # groups. With fewer in a candidate's sample, all rows are used
_MOST_TRIES = 3  # groupings that are tried, beside the columns that name a subject


class _Questioner:
    """A search of one fit for questions to the user. It holds the rows' residuals and influences.

    A row's influence on a coefficient is how far that row moves the estimate.
    """

    def __init__(self, reading: VariableReading, rows: Array, model: Regression) -> None:
        self._reading, self._rows, self._model = reading, rows, model
        # The scores of all cuts together say how far a row lies above or below its fit.
        all_cuts = (np.arange(model.n_parameters) < model.n_cuts)[:, None].astype(float)
        self._coefficients = np.eye(len(model.coefficients), model.n_parameters, model.n_cuts)
        found = np.hstack([model.fit.scores(all_cuts), model.fit.influences(self._coefficients)])
        if strata := model.sample.strata:  # what differs between them is already allowed for
            found -= class_means(found, strata.of_rows)[strata.of_rows]
        self._residuals, self._influences = np.hsplit(found, [1])

    def _likeness(self, candidate: Grouping) -> Likeness:
        """Measure how alike the fit's residuals are within the candidate's groups."""
        # A sample of whole groups may hold few of them or none, if they are huge.
        is_sampled, has_order = len(candidate.sizes) >= _FEWEST_SAMPLED, candidate.has_order
        rows = candidate.rows if is_sampled else np.arange(len(self._residuals))
        return likeness(self._residuals[rows], candidate.groups(rows), rows, has_order=has_order)

    def _as_term(self, alias: str) -> str:
        """Spell a column's alias as the user would write it in a formula."""
        return self._model.design.aliases.show(alias, to_paste=True)

    def about_codes(self) -> Iterator[Problem]:
        """Yield a question for each numeric term that seems to be a code for a category.

        Its numbers match the words of another column, as 1, 2, 3 may match three regions, and the
        rows with one number have clearly alike residuals.
        """
        reading, sheet = self._reading, self._reading.sheet
        for place, names in reading.find_named_codes().items():
            candidate = Grouping({place: reading.values[place].take(self._rows)})
            if place not in self._model.design.levels and self._likeness(candidate).is_clear:
                text = (
                    f"{candidate} looks like a code for {quoted(sheet.columns[names].name)}, and "
                    "its neighbouring numbers have unrelated effects. As a category, it is "
                    f"{self._as_term(f'c{place}')}."
                )
                yield Problem(text, {"categorical": [key := sheet.key_for(place)]}, key)

    def _list_suspects(self) -> Iterator[Grouping]:
        """Yield the groupings within which the residuals are clearly alike.

        First come columns whose headings name a subject, such as "patient", and then the likeliest
        few of all candidates. Columns in `dataset.as_is` are passed over.
        """
        columns = self._reading.possible_groups(self._rows)
        as_is = self._reading.roles.as_is
        singles = (Grouping({p: each}) for p, each in columns.items() if p not in as_is)
        yield from (c for c in singles if c.is_named_a_subject and self._likeness(c).is_clear)
        alike = {each: self._likeness(each) for each in find_candidates(columns, columns, as_is)}
        for _ in range(_MOST_TRIES):
            if best := likeliest(alike):
                del alike[best]
                yield best

    def about_groups(self) -> Iterator[Problem]:
        """Yield a question for each grouping by which clustering clearly changes some error.

        A coefficient's error must grow by 15 % or more, and by more than chance explains. For a
        column that names a subject, an error that shrinks counts too.
        """
        plain = np.linalg.norm(self._influences, axis=0)
        for candidate in self._list_suspects():
            sums = class_sums(self._influences, candidate.groups())
            clustered = np.linalg.norm(sums, axis=0)
            # By chance alone, the log of their ratio has a deviation of 1 / sqrt(2 G) in G groups.
            changes, by_chance = np.log(clustered / plain), 1 / np.sqrt(2 * len(sums))
            if candidate.is_named_a_subject:  # a comparison within patients is surer than it seems
                changes = np.maximum(changes, -changes - by_chance)
            if changes[worst := changes.argmax()] >= max(np.log(_CLEAR_CHANGE), _SURE * by_chance):
                yield self._offer_both_ways(candidate, len(sums), int(worst), clustered[worst])

    def _offer_both_ways(
        self, candidate: Grouping, n_groups: int, worst: int, clustered: float
    ) -> Problem:
        """Word the question about a grouping, which offers a random intercept or clustered errors.

        It also says how to declare the rows independent. `worst` is the index of the coefficient
        whose error changes most, and `clustered` is that error with the groups as clusters.
        """
        model, options, key_for = self._model, self._reading.options, self._reading.sheet.key_for
        name = model.design.column_names[model.coefficients[worst].column]
        error = np.sqrt(model.fit.variances_of(self._coefficients[worst]))
        finest = max(candidate.columns, key=lambda p: len(np.unique(candidate.columns[p].numbers)))
        together = ":".join(self._as_term(f"v{place}") for place in candidate.columns)
        return Problem(
            f"rows with the same {candidate} are alike, in {n_groups} groups. The standard error "
            f"of {quoted(name, 80)} is {error:.3g} if the rows are independent, and "
            f"{clustered:.3g} if those groups are clusters.\n"
            f"  For effects within a group, add to the formula: + (1 | {together})\n"
            "  For effects between any rows, with clustered errors, add: "
            f"{keys_to_paste_for(options, group=key_for(finest))}\n"
            "  If the rows are independent after all, add: "
            + keys_to_paste_for(options, as_is=list(map(key_for, candidate.columns)))
        )


def ask_about_the_fit(reading: VariableReading, rows: Array, model: Regression) -> Problem | None:
    """Return the first question that a fit with no random term raises, or None.

    `rows` are the fit's rows in the sheet. Nothing is asked if the user gave `dataset.group`, the
    weights are counts, or the model has no coefficients.
    """
    if reading.options.group or reading.has_counts or not model.coefficients:
        return None
    questioner = _Questioner(reading, rows, model)
    return next(questioner.about_codes(), None) or next(questioner.about_groups(), None)
