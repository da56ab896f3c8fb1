"""A file or a DataFrame in; a typed DataFrame and its `Schema` out."""
