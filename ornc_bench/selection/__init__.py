"""Splitters, metrics and the parameter search."""
