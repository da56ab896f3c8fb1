label: NDA
task: nominal
steps:
  - _target_: ornc_bench.NDA
_target_: ornc_bench.NearestMean
