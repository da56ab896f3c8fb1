defaults: [_benchmark, _self_]
label: MachineCPU
source: machine_cpu
brings: [protocol=holdout, protocol.train_size=150, preprocess=standardize, method.thresholds=paper]
