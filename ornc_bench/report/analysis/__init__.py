"""Show the results of `infer`: as text for the terminal, and as a folder with a page.

Each module takes an `Answers` from `inference/`. `sentences.py`, `tables.py` and `figures.py` make
the parts, and `text.py` and `folder.py` put them together.
"""
