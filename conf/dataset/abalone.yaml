defaults: [_benchmark, _self_]
label: Abalone
source: abalone
brings: [protocol=holdout, protocol.train_size=1000, preprocess=standardize, method.thresholds=paper]
