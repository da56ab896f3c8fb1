"""Splits, tuning, trials and their store."""
