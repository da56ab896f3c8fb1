"""Bytes in, a sheet out."""
