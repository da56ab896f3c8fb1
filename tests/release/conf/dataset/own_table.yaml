defaults: [file, _self_]
label: Own table
stem: cpu
path: ${.stem}.csv
bins: 4
brings: [protocol=kfold, protocol.trials=2, preprocess=standardize]
