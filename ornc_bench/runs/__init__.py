"""Plan trials, run them in workers, and keep their outcomes."""
