"""Optimisers: arrays in, a solution and its certified gap out."""
