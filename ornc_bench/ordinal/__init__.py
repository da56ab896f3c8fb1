"""The ordinal estimators, one method per file."""
