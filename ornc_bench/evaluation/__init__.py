"""Plan the trials, run each in a sandbox or on a cluster, and store it."""
