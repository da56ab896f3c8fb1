# Each trial is another toy set. This rule was fixed before any run.
label: Random toy sets
_target_: ornc_bench.data.synthetic.draw_random_gaussians
n_classes: 3
side: 10
variances: [0.1, 3]
per_class: 1200
brings: [protocol=per_class, protocol.train_size=200, protocol.trials=200]
