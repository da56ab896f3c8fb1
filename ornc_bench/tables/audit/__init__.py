"""Find what would spoil a result, before any method is fitted.

`hazards.py` settles what stays together and what comes later. It gets its candidates from
`candidates.py` and `copies.py`, and tries a split for each with the quick learner in `probe.py`.
The other modules each ask the user one kind of question. All are seeded, and none depends on the
order of the rows.
"""
