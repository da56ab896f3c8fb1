"""What cells can spell: numbers, dates, gaps, levels and scales."""
