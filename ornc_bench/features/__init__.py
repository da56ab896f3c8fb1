"""Transformers that can precede any method."""
