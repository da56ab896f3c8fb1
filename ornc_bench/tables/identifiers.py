"""Notice a column that names whom the rows are about, when some of them have several rows."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.tables.advice import key_to_paste, quoted
from ornc_bench.tables.dates import is_date
from ornc_bench.tables.numbers import is_number
from ornc_bench.tables.roles import Roles
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.usefulness import ID_NAME
from ornc_bench.tables.values import Values

_SUBJECT_NAME = re.compile(
    r"(patient|subj(ect)?|participant|person|respondent|user|customer|client|student|pupil|rater"
    r"|firm|company|issuer|household|family|school|hospital|clinic|site|animal|speaker|group)"
    r"[\W_]?(no\.?|nr|num|number|code|key|name)?|(.*[\W_])?name|ticker|symbol|isin|cusip|seqn|mrn|[pus]id",
    re.IGNORECASE,
)
_FEWEST_NAMED, _FEWEST_UNNAMED = 10, 20  # different values; fewer are levels, such as regions
_MOST_ROWS_EACH = 20  # on average, for a column whose name gives no hint


def _repeated_subjects(values: Values, rows: Array) -> int:
    """How many different subjects the column names, or 0 if it does not look like that."""
    name = values.column.name
    is_named = bool(ID_NAME.search(name) or _SUBJECT_NAME.fullmatch(name))
    if values.kind == "date" or not (is_named or values.kind == "text"):
        return 0
    if values.numbers is not None and (np.nan_to_num(values.numbers) % 1).any():
        return 0
    texts, codes = values.distinct()
    counts = np.bincount(codes[rows] + 1)[1:]
    n_distinct, repeating = np.count_nonzero(counts), counts[counts > 1].sum() / len(rows)
    if is_named:
        return int(n_distinct) if n_distinct >= _FEWEST_NAMED and repeating >= 0.1 else 0
    # A column that was dropped is read as text, whatever it holds.
    are_words = not any(is_number(text) or is_date(text) for text in texts[:_FEWEST_UNNAMED])
    are_many = n_distinct >= max(_FEWEST_UNNAMED, len(rows) / _MOST_ROWS_EACH)
    return int(n_distinct) if are_words and are_many and repeating >= 0.5 else 0


def group_warnings(
    sheet: Sheet, values: Sequence[Values], roles: Roles, rows: Array
) -> Iterator[str]:
    """Columns that were left out count too: their rows still resemble each other."""
    if "group" in roles.context:
        return
    for place, each in enumerate(values):
        has_role = place == roles.target or place in roles.context.values()
        if not has_role and (count := _repeated_subjects(each, rows)):
            yield (
                f"{quoted(each.column.name)} looks like an identifier that repeats: {count} values "
                f"in {len(rows)} rows. Rows of one on both sides of a split make every score too "
                f"good. To keep them together, set {key_to_paste('group', sheet.key_for(place))}"
            )
            return
