# Between rows of unit length, the Euclidean margins that RW-LDA learns are those of the cosine.
label: RW-LDA (cosine)
task: nominal
default_kernel: linear
steps:
  - _target_: ornc_bench.LDA
  - _target_: sklearn.preprocessing.Normalizer
  - _target_: ornc_bench.RWLDA
_target_: ornc_bench.NearestMean
distance: cosine
