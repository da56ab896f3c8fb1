label: MNIST
_target_: ornc_bench.data.digits.load_mnist
source: mnist
brings: [protocol=per_class, protocol.train_size=50, protocol.cv=5, method.thresholds=paper]
