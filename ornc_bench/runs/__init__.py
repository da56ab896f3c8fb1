"""Plan a run's trials, run them in worker processes, and store their outcomes.

`execution.py` calls the steps in this order: `plan.py` loads the data and lists the trials,
`runner.py` runs those that `store.py` lacks, and `results/collecting.py` scores them. `trial.py` is
what a worker does for one trial. `packing.py`, `code.py`, `packages.py` and `own_files.py` make the
key under which it is stored, and `inputs.py` notes the files that it read.
"""
