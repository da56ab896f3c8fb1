"""Results in; tables, statistics, figures and the page out."""
