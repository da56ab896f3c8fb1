label: RW-OLDA
task: nominal
steps:
  - _target_: ornc_bench.OLDA
  - _target_: ornc_bench.RWLDA
_target_: ornc_bench.NearestMean
