"""Optimisers: arrays in, a solution out."""
