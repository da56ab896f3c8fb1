label: USPS
_target_: ornc_bench.data.digits.load_usps
source: usps
brings: [protocol=per_class, protocol.train_size=50, protocol.cv=5, method.thresholds=paper]
