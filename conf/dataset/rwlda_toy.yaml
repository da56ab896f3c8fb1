# Ma et al. give no parameters. These were fixed before any run; each trial is a new draw.
label: RW-LDA synthetic
_target_: ornc_bench.data.synthetic.draw_gaussians
ordinal: false
per_class: 1200
means: [[0, 6], [5, 5], [6, 0]]
covariances:
  - [[1.5, 0.3], [0.3, 0.4]]
  - [[0.6, -0.3], [-0.3, 1.6]]
  - [[2.0, 0.8], [0.8, 1.0]]
brings: [protocol=per_class, protocol.train_size=200, protocol.trials=100]
