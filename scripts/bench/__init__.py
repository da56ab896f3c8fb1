"""Speed benchmarks: `make bench`, or `make bench ARGS=peers` for one part."""
