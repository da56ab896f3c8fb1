"""A sheet in; a typed DataFrame, its `Schema` and its hazards out."""
