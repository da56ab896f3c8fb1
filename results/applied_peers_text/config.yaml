format: 2
ornc_bench: 0.2.0
command: ornc-bench --config-dir examples experiment=applied method=catboost,skrub
  dataset=clothing_reviews,cefr_sentences protocol.trials=1
versions: {python: 3.11.7, catboost: 1.2.10, charset-normalizer: 3.5.3, numpy: 2.4.6,
  pandas: 3.1.2, psutil: 7.2.2, pyarrow: 27.0.0, scikit-learn: 1.9.1, scipy: 1.17.1,
  skrub: 0.11.0}
code: 34c82a7a9b7448c1ec419131866b8a45edba37abfba2b3a9850b46441efd00a3
presentation:
  title: Tables with text, many levels, dates and gaps
  note: ''
  metric: rps
  further_metrics: [mae]
  layout: null
  control: null
  test: corrected
  figure_size: 3.2
  latex_prefix: ''
  published: null
  pairs: []
  figures: []
  figure_names: {}
cells:
- id: 64c9ad12158e
  dataset: &id001
    name: clothing_reviews
    _target_: ornc_bench.data.tabular.load_applied
    label: Clothing reviews
    source: clothing_reviews
    target: Rating
    drop: [Recommended IND]
    categorical: [Clothing ID]
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 4000, trials: 1, cv: null, search: halving}
  method: &id005 {name: catboost, label: CatBoost, takes_kernel: false, _target_: stopped_catboost.StoppedCatBoost}
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: 6e37bf10375f41a0
  own_code: &id006 {stopped_catboost.py: 98d961bab292fcc6, catboost: 1.2.10}
  brought: &id003 []
  data: &id004
    sha256: 8b8571fdb53169272014208dfc823d5b1737b41caefeb57b2fb0a2a6445a399b
    independent_trials: false
    understood: ['23486 rows, 8 features, 5 classes', 'target: Rating', 'categories:
        Clothing ID (1206 levels), Division Name (3 levels), Department Name (6 levels),
        Class Name (20 levels)', 'numeric: Age, Positive Feedback Count', 'free text:
        Title, Review Text', 'missing values: 4697', 'classes (rows): 1 (842) < 2
        (1565) < 3 (2871) < 4 (5077) < 5 (13131)', 'Left out the column ''column 1'':
        it is a row index.', 'Rows with the same ''Title'' stay on one side of every
        split: 23429 groups. If they are independent, name it in dataset.as_is.',
      'Rows with the same ''Review Text'' stay on one side of every split: 23479 groups.
        If they are independent, name it in dataset.as_is.']
- id: d585f9aa2bca
  dataset: *id001
  protocol: *id002
  method: &id008
    name: skrub
    label: skrub
    takes_kernel: false
    table_input: frame
    _target_: skrub.tabular_pipeline
    estimator: {_target_: median_booster.MedianBooster, categorical_features: from_dtype,
      learning_rate: 0.05, max_iter: 1000, early_stopping: true, l2_regularization: 1.0}
    search:
      medianbooster__max_leaf_nodes: [4, 12, 31]
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: eec05837cf7c8484
  own_code: &id009 {fontlist-v3.11.0.json: 2788b66d740a0024, matplotlibrc: 6a7bf456417edefb,
    median_booster.py: d381086adeb9be60, stylelib: 6a7bf456417edefb, skrub: 0.11.0}
  brought: *id003
  data: *id004
- id: 71a324bc90a9
  dataset: &id007
    name: cefr_sentences
    _target_: ornc_bench.data.tabular.load_applied
    label: CEFR sentences
    source: cefr_sentences
    header: false
    separator: tab
    target: column 2
    drop: [column 3]
  protocol: *id002
  method: *id005
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: 6e37bf10375f41a0
  own_code: *id006
  brought: *id003
  data: &id010
    sha256: e8497c1f98051ec32ab5254ee6565f416297867dc59c971ffad30ed880407c1b
    independent_trials: false
    understood: ['7453 rows, 1 features, 6 classes', 'target: column 2', 'free text:
        column 1', 'classes (rows): 1 (120) < 2 (927) < 3 (2807) < 4 (2675) < 5 (820)
        < 6 (104)', 'Rows with the same ''column 1'' stay on one side of every split:
        7452 groups. If they are independent, name it in dataset.as_is.']
- id: c2bd1c176a4f
  dataset: *id007
  protocol: *id002
  method: *id008
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: eec05837cf7c8484
  own_code: *id009
  brought: *id003
  data: *id010
