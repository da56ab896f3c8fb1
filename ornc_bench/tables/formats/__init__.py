"""Read a file into a `Sheet`: its columns as they are written, before any is given a type.

`reading.py` is the way in, and lists the formats. It opens a file with `source.py`, and hands it to
the module that reads its format. `frames.py` makes a sheet of a DataFrame, and `partitions.py` and
`image_folders.py` make one of a folder. The rest of `tables/` then interprets the cells.
"""
