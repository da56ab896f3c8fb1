# The reading of section 4.3.1 that the eight regression tables share.
loader: benchmark
bins: 10
binning: frequency
ties: split
