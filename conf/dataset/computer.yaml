defaults: [_benchmark, _self_]
label: Computer
source: computer
brings: [protocol=holdout, protocol.train_size=4000, preprocess=standardize, method.thresholds=paper]
