"""The figures that an experiment can ask for. A module's name is its figure's.

Each has ``draw(grid)``, and `NEEDS`, which says why it may draw nothing. It may also have
`RECORDER`, if it needs arrays of the fitted models, and `NEEDS_IMAGES`, if it shows a data set's
own images.
"""
