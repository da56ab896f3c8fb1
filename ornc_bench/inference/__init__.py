"""Fit an ordinal regression from a formula and a table, and give its estimates, tests and effects.

`request.py` reads the keys of `infer`. `building.py` then reads the formula (`formula.py`) and the
table, fills any gaps (`imputation.py`), makes the design matrix (`design.py`), and fits and checks
a `Regression`. Every figure then gets its error and its interval in `pooling.py`. `answers.py`
gives the results, which `report/analysis/` shows. docs/inference.md has the model.

A *cut* is a threshold between two neighbouring classes. A column's *place* is its position in the
sheet, from 0. A *point* is the vector of all parameters.
"""
