"""Files and generators in, `Dataset` objects out."""
