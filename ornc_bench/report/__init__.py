"""Turn results into tables, statistics, figures and pages.

`render.py` writes a run's report, `model_page.py` a model's, and `analysis/` that of an analysis. A
run's report starts from grids, each of which holds one table's trials by case and method.
"""
