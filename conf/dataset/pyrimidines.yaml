defaults: [_benchmark, _self_]
label: Pyrimidines
source: pyrimidines
brings: [protocol=holdout, protocol.train_size=50, preprocess=standardize, method.thresholds=paper]
