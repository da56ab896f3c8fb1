"""Find what would spoil a result."""
