label: USPS
loader: usps
source: usps
brings: [protocol=per_class, protocol.train_size=50, protocol.cv=5, method.thresholds=paper]
