label: NMC
task: nominal
_target_: ornc_bench.NearestMean
