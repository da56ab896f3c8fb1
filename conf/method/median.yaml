label: median
task: ordinal
default_kernel: rbf
_target_: ornc_bench.MedianRank
baseline: true
