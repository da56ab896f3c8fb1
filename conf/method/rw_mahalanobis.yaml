label: RW-Mahalanobis
task: nominal
default_kernel: linear
steps:
  - _target_: ornc_bench.LDA
  - _target_: ornc_bench.RWMahalanobis
_target_: ornc_bench.NearestMean
