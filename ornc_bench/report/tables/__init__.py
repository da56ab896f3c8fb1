"""The tables of a run: its scores, the tests between its methods, and its setup.

Each module makes `Table` objects from a grid. `report/render.py` orders them and saves them.
"""
