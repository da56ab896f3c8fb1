label: ORL
_target_: ornc_bench.data.identities.load_orl
source: orl
brings:
  - protocol=per_class
  - protocol.train_size=3
  - protocol.trials=100
  - preprocess=pca
  - preprocess.n_components=80
