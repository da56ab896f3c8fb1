label: Auto
task: ordinal
takes_kernel: false
_target_: ornc_bench.AutoOrdinal
random_state: null  # null takes each trial's seed
