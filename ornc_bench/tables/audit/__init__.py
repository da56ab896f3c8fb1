"""Find what would spoil a result, before any method is fitted.

`tables/training.py` runs these checks on a parsed table, and `tables/variables.py` runs some of
them for `infer`. `hazards.py` settles which rows no split may part, and whether methods must be
tested on later rows. It gets possible groupings from `candidates.py` and `copies.py`. `subjects.py`
and `drift.py` try splits with the quick learner in `probe.py`, and record their findings in
`evidence.py`. The other modules each ask the user one kind of question, as a `Problem`.

All are seeded, and none depends on the order of the rows. Throughout, a column's *place* is its
position in the sheet from 0, a *gap* in a column is a missing value, and `y` holds the rows' ranks.
"""
