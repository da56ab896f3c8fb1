"""Settle which rows no split may part, and whether a date needs testing on later rows.

`audit` is the way in, which `tables/training.py` calls once the features are chosen. It runs the
steps of `subjects.py`, `copies.py` and `drift.py` in turn. Its `Findings` give the table the groups
and times that the splitters then respect.
"""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import quoted
from ornc_bench.tables.audit.candidates import Grouping
from ornc_bench.tables.audit.copies import copy_groups, exceeds_chance
from ornc_bench.tables.audit.drift import find_drift
from ornc_bench.tables.audit.evidence import FEWEST_ROWS, Evidence, Findings
from ornc_bench.tables.audit.subjects import SubjectFinder
from ornc_bench.tables.guessing import FEW_LEVELS, SENTENCE, count_words
from ornc_bench.tables.reading import Reading


def _join_shared_sentences(evidence: Evidence) -> None:
    """Keep together the rows that have the same long text, as the ratings of one essay do.

    A text counts if it has at least `SENTENCE` words, and stands in 2 to `FEW_LEVELS` rows. Columns
    that are `as_is` are passed over.
    """
    for place, values in evidence.features.items():
        if values.column.kind != "text" or place in evidence.reading.roles.as_is:
            continue
        (texts, places), sizes = values.distinct, values.distinct.sizes()
        shared = np.flatnonzero((sizes > 1) & (sizes <= FEW_LEVELS))
        if not len(shared := shared[count_words([texts[n] for n in shared]) >= SENTENCE]):
            continue
        groups = np.where(np.isin(places, shared), places, len(texts) + np.arange(len(places)))
        if (joined := evidence.joined_with(groups)) is not None:
            evidence.keep_together(
                joined,
                f"{sizes[shared].sum()} rows share a sentence in {quoted(values.name)} with "
                "another. Those stay on one side of every split.",
            )


def _join_copies(evidence: Evidence, times: Array | None) -> None:
    """Keep together the rows that are equal in every feature, if chance cannot explain them.

    If the user named `times`, copies must have the same time too. Among few possible answers,
    chance explains a part of the equal rows. In a table with no times those are still joined, if
    they exceed chance, are alike, and surely raise the probe's error when they are kept together.
    """
    columns = [each.numbers for each in evidence.features.values()]
    groups, gap = copy_groups(columns if times is None else [*columns, times], evidence.y), None
    if is_in_doubt := groups is None and times is None:
        equal = Grouping(evidence.features)
        if equal.is_usable and exceeds_chance(columns) and evidence.likeness(equal).is_clear:
            groups = equal.groups()
    if groups is None or (joined := evidence.joined_with(groups)) is None:
        return
    if is_in_doubt and not (gap := evidence.gap(joined)).is_sure:
        return
    n_copies = len(groups) - len(np.unique(groups))
    copies = "1 row is a copy" if n_copies == 1 else f"{n_copies} rows are copies"
    notice = f"{copies} of others. Copies stay on one side of every split."
    evidence.keep_together(joined, notice, gap=gap)


def audit(
    reading: Reading, rows: Array, groups: Array | None, times: Array | None, *, may_ask: bool
) -> Findings:
    """Find the groups and the time that splits of these `rows` of a reading must respect.

    `groups` and `times` are those that the user named, one for each of the rows, or None. Named
    groups end the search for subjects, and named times that for drift. With `may_ask`, a doubt that
    only the user can settle becomes a question in the findings. Without it, the rows are kept
    together.

    Rows are first joined by a heading such as "patient", by a shared sentence, and as copies. With
    at least `FEWEST_ROWS` rows, the probe then tests the other candidates for subjects, then drift,
    and last the dates as groups.
    """
    evidence = Evidence(reading, rows, groups)
    subjects = SubjectFinder(evidence, may_ask=may_ask) if groups is None else None
    if subjects:
        subjects.join_named()
    _join_shared_sentences(evidence)
    _join_copies(evidence, times)
    if len(rows) < FEWEST_ROWS:
        return evidence.found
    # A day whose rows are alike may be a sign of drift, so the days wait for that test.
    candidates = subjects.list_candidates() if subjects else []
    if subjects:
        subjects.join_those_that_matter([each for each in candidates if not each.is_date])
    if times is None and not evidence.found.questions:
        find_drift(evidence)
    if subjects and evidence.found.times is None:
        subjects.join_those_that_matter([each for each in candidates if each.is_date])
    return evidence.found
