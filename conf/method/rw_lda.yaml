label: RW-LDA
task: nominal
steps:
  - _target_: ornc_bench.LDA
  - _target_: ornc_bench.RWLDA
_target_: ornc_bench.NearestMean
