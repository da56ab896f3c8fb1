"""What only the two papers need: their figures, records, tables, claims and verdicts.

The papers are Tian and Chen's on OrNCP, and Ma et al.'s on RW-LDA. `execution.py` imports from here
only for a run with OrNCP or with the papers' figures. `ornc-bench verdicts` starts in
`reproduction.py`.
"""
