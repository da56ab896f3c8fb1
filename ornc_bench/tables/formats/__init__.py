"""Read a file into a `Sheet`. `reading.py` lists the formats, and the other modules read them."""
