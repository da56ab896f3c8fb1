# Not faces: Gaussian classes, to exercise RW-LDA with many classes.
label: Synthetic classes
_target_: ornc_bench.data.synthetic.many_classes
n_classes: 250
per_class: 40
n_features: 50
noise: 0.7
brings: [protocol=per_class, protocol.train_size=30]
