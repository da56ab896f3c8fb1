label: GP
task: ordinal
takes_kernel: false
_target_: ornc_bench.OrdinalGP
random_state: null  # null takes each trial's seed
