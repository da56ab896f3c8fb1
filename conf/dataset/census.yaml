defaults: [_benchmark, _self_]
label: Census
source: census
brings: [protocol=holdout, protocol.train_size=6000, preprocess=standardize, method.thresholds=paper]
