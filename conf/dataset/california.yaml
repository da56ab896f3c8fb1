defaults: [_benchmark, _self_]
label: California
source: california
brings: [protocol=holdout, protocol.train_size=5000, preprocess=standardize, method.thresholds=paper]
