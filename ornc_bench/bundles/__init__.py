"""A folder with which a reviewer makes a run's tables again."""
