label: OLDA
task: nominal
steps:
  - _target_: ornc_bench.OLDA
_target_: ornc_bench.NearestMean
