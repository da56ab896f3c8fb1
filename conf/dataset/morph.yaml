label: MORPH
_target_: ornc_bench.data.ages.load_manifest
licensed: morph/manifest.csv
path: null
ages: [16, 38]
per_age: 31
brings:
  - protocol=per_class
  - protocol.train_size=15
  - protocol.cv=2
  - preprocess=pca
  - method.thresholds=paper
