"""The catalogue of named data sets: downloads, images and synthetic draws."""
