"""Transformers that can precede any method.

`pca.py` and `rbf.py` hold exported estimators. `expanding.py` and `encoding.py` are the steps that
turn a typed table into a method's input. `expanding.py` makes its columns with `calendar.py`,
`words.py`, `cross_fitting.py` and `embeddings.py`, and chooses among them with `relevance.py`.
"""
