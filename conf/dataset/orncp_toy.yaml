# Table 1 of Tian and Chen. Each trial is a new draw.
label: OrNCP synthetic
_target_: ornc_bench.data.synthetic.draw_gaussians
ordinal: true
per_class: 20
means: [[0, 0], [10, 10], [20, 20], [30, 30]]
covariances:
  - [[100, 0.1], [0.1, 1]]
  - [[1, 0.1], [0.1, 100]]
  - [[100, 0.1], [0.1, 1]]
  - [[100, 0.1], [0.1, 100]]
brings: [protocol=per_class, protocol.train_size=15, protocol.trials=10, method.thresholds=paper]
