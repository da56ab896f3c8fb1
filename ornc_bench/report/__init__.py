"""The run folder, and the tables, statistics and figures that are made from it."""
