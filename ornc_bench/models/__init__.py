"""A model that was fitted on all rows: how it is chosen, explained, saved and applied.

`fitting.py` sets up a comparison with `comparing.py`, picks its winner with `held_out.py`, and fits
that with `building.py`. The result is a `Model` (`model.py`), which `folder.py` saves and opens,
and which `predicting.py` applies to a file.
"""
