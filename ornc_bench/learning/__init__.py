"""Tune, fit and calibrate one method on one set of rows, for a trial or for a final model.

Start with `classifier.py`. Its `TableClassifier` has a `Learner` build and tune a pipeline
(`learner.py`, `search.py`), gives that probabilities (`forecaster.py`, `calibration.py`), and sets
its ranges of classes (`ranges.py`). `metrics.py` and `scorers.py` score the answers.
"""
