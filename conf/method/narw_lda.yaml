label: NaRW-LDA
task: nominal
default_kernel: linear
steps:
  - _target_: ornc_bench.LDA
  - _target_: ornc_bench.NaRWLDA
_target_: ornc_bench.NearestMean
