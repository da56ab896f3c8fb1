# Tables as people keep them, with text, many levels, dates and gaps.
_target_: ornc_bench.data.tabular.load_applied
brings: [protocol=holdout, protocol.train_size=4000, protocol.trials=3, preprocess=standardize]
