"""The figures of a run and of a model, drawn with matplotlib.

`saving.py` draws all those of a run, and saves each as PNG and PDF. `drawing.py` holds their shared
look and layout.
"""
