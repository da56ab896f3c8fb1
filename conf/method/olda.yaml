label: OLDA
task: nominal
default_kernel: linear
steps:
  - _target_: ornc_bench.OLDA
_target_: ornc_bench.NearestMean
