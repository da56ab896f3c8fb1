defaults: [_applied, _self_]
label: Fireman
source: fireman
target: response
tested: fireman_example_balanced_test.csv  # the training and validation files train
brings: [protocol=splits, preprocess=standardize]
