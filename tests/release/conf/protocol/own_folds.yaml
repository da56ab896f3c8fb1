defaults: [holdout, _self_]
kind: kfold
trials: 2
