"""The results of a run, and the folder that holds them.

`collecting.py` turns the trials' outcomes into a `RunData` (`run_data.py`), which users get as
`Results` (`results.py`). `folder.py` writes and reads its files, and `ownership.py` moves them into
place. `combining.py` selects from runs and merges them, and `grid.py` arranges the trials for the
tables.
"""
