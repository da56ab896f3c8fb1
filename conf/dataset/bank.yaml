defaults: [_benchmark, _self_]
label: Bank
source: bank
brings: [protocol=holdout, protocol.train_size=3000, preprocess=standardize, method.thresholds=paper]
