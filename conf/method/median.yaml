label: median
task: ordinal
takes_kernel: false
_target_: ornc_bench.MedianRank
baseline: true
