"""The ordinal estimators of Tian and Chen (2015), one method per file."""
