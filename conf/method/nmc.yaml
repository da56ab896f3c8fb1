label: NMC
task: nominal
default_kernel: linear
_target_: ornc_bench.NearestMean
