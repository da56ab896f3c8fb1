defaults: [_benchmark, _self_]
label: Boston
source: boston
brings: [protocol=holdout, protocol.train_size=300, preprocess=standardize, method.thresholds=paper]
