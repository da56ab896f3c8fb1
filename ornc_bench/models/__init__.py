"""A model that was fitted on all rows: how it is chosen, explained, saved and applied."""
