"""Interpret the text of cells as numbers, dates, missing values, levels and ordered scales.

`guessing.py` uses these rules to decide what a column holds, and `parsing.py` to convert its cells.
Each module looks at one cell or one column, and none reads a file.
"""
