# Needs `pip install skrub`. Its own pipeline, with the booster stopped early and its size tuned.
label: skrub
takes_kernel: false
table_input: frame
_target_: skrub.tabular_pipeline
estimator:
  _target_: median_booster.MedianBooster
  categorical_features: from_dtype
  learning_rate: 0.05
  max_iter: 1000
  early_stopping: true
  l2_regularization: 1.0
search:
  medianbooster__max_leaf_nodes: [4, 12, 31]
