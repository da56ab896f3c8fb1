"""Read single cells as numbers, dates, gaps and levels."""
