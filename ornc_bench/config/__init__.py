"""Turn ``key=value`` words and YAML files into the frozen dataclasses of `specs.py`.

`run.py` leads through the steps. `overrides.py` parses the words, `library.py` composes the files,
`experiment.py` reads an experiment's rows, `sweeps.py` expands those, and `cells.py` builds each
cell, with a pipeline from `components.py`. Only this package knows Hydra.

A *group* is a folder of YAML files, such as `method`, and an *option* is one file in it.
"""
