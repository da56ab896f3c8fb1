"""The figures, each saved as PNG and PDF."""
