"""Embed images and texts with pretrained encoders, which only the extra `pretrained` can run.

`frames.py` is the way in for a table's column. It finds the encoder (`locating.py`), checks the
photos (`survey.py`), and embeds (`embedding.py`, `networks.py`) what the cache lacks (`cache.py`).
Apart from that, `copies.py` and `aligning.py` find the copies of an image with no encoder.
"""
