label: FG-NET
_target_: ornc_bench.data.ages.load_fgnet
source: fgnet
ages: [0, 19]
per_age: 23
brings:
  - protocol=per_class
  - protocol.train_size=15
  - protocol.cv=2
  - preprocess=pca
  - method.thresholds=paper
