label: RW-LDA
task: nominal
default_kernel: linear
steps:
  - _target_: ornc_bench.LDA
  - _target_: ornc_bench.RWLDA
_target_: ornc_bench.NearestMean
