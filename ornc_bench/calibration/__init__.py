"""Probabilities and ranges of classes for any estimator."""
