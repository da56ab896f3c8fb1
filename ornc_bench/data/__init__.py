"""The catalogue of named data sets: downloads, images, tables and synthetic draws.

Each file in `conf/dataset/` names one of the loaders here, which `load.py` calls to get a
`Dataset`. The run's plan then embeds its images and texts (`embedded.py`), hides its rare levels if
a model will be saved (`hiding.py`), and splits it.
"""
