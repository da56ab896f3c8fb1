label: RW-NDA
task: nominal
default_kernel: linear
steps:
  - _target_: ornc_bench.NDA
  - _target_: ornc_bench.RWLDA
_target_: ornc_bench.NearestMean
