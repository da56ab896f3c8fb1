# The reading of section 4.3.1 that the eight regression tables share.
_target_: ornc_bench.data.tabular.load_benchmark
bins: 10
binning: frequency
ties: split
