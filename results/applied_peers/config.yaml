format: 2
ornc_bench: 0.2.0
command: ornc-bench --config-dir examples experiment=applied method=catboost,skrub
  dataset=birdstrikes,nonvoters,fireman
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
- id: 650b35349fdb
  dataset: &id001
    name: birdstrikes
    _target_: ornc_bench.data.tabular.load_applied
    label: Bird strikes
    source: birdstrikes
    target: Effect Amount of damage
    order: [None, Minor, Medium, Substantial]
    missing:
      Effect Amount of damage: [B, C]
    skip_missing_target: true
    drop: [Cost Other, Cost Repair, Cost Total $]
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 4000, trials: 3, cv: null, search: halving}
  method: &id005 {name: catboost, label: CatBoost, takes_kernel: false, _target_: stopped_catboost.StoppedCatBoost}
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6e37bf10375f41a0
  own_code: &id006 {stopped_catboost.py: 98d961bab292fcc6, catboost: 1.2.10}
  brought: &id003 []
  data: &id004
    sha256: 49a43335b1be60fa22ba124b13eac300d3c2b60e3c8443ef495d481d9d99c362
    independent_trials: false
    understood: ['9985 rows, 10 features, 4 classes', 'target: Effect Amount of damage',
      'categories: Airport Name (50 levels), Aircraft Make Model (224 levels), Aircraft
        Airline Operator (46 levels), Origin State (29 levels), Phase of flight (7
        levels), Wildlife Size (3 levels), Wildlife Species (37 levels), Time of day
        (4 levels)', 'dates: Flight Date', 'numeric: Speed IAS in knots', 'missing
        values: 2835', 'with a flag for the gaps: Speed IAS in knots', 'classes (rows):
        None (8939) < Minor (549) < Medium (186) < Substantial (311)', 'Cells that
        dataset.missing blanked: ''Effect Amount of damage'' (15).', 'Left out 15
        rows, from row 301, with no target.']
- id: 891099e9b11b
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
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eec05837cf7c8484
  own_code: &id009 {fontlist-v3.11.0.json: 2788b66d740a0024, matplotlibrc: 6a7bf456417edefb,
    median_booster.py: d381086adeb9be60, stylelib: 6a7bf456417edefb, skrub: 0.11.0}
  brought: *id003
  data: *id004
- id: e65d79ecddd0
  dataset: &id007
    name: nonvoters
    _target_: ornc_bench.data.tabular.load_applied
    label: Non-voters
    source: nonvoters
    target: voter_category
    order: [rarely/never, sporadic, always]
    missing: [-1]
    drop: [RespId, weight]
  protocol: *id002
  method: *id005
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6e37bf10375f41a0
  own_code: *id006
  brought: *id003
  data: &id010
    sha256: dc7e035b7240fc92865822bc001fdd775a47751da8ba1d4b09390b5f65a0c8e7
    independent_trials: false
    understood: ['5836 rows, 115 features, 3 classes', 'target: voter_category', 'numeric:
        Q2_1, Q2_2, Q2_3, Q2_4, Q2_5, Q2_6, Q2_7, Q2_8, Q2_9, Q2_10, Q3_1, Q3_2, Q3_3,
        Q3_4, Q3_5, Q3_6, Q4_1, Q4_2, Q4_3, Q4_4, Q4_5, Q4_6, Q5, Q6, Q7, Q8_1, Q8_2,
        Q8_3, Q8_4, Q8_5, Q8_6, Q8_7, Q8_8, Q8_9, Q9_1, Q9_2, Q9_3, Q9_4, Q10_1, Q10_2
        and 43 more', 'categories: Q19_1 (2 levels), Q19_2 (2 levels), Q19_3 (2 levels),
        Q19_4 (2 levels), Q19_5 (2 levels), Q19_6 (2 levels), Q19_7 (2 levels), Q19_8
        (2 levels), Q19_9 (2 levels), Q19_10 (2 levels), Q28_1 (2 levels), Q28_2 (2
        levels), Q28_3 (2 levels), Q28_4 (2 levels), Q28_5 (2 levels), Q28_6 (2 levels),
        Q28_7 (2 levels), Q28_8 (2 levels), Q29_1 (2 levels), Q29_2 (2 levels), Q29_3
        (2 levels), Q29_4 (2 levels), Q29_5 (2 levels), Q29_6 (2 levels), Q29_7 (2
        levels), Q29_8 (2 levels), Q29_9 (2 levels), Q29_10 (2 levels), educ (3 levels),
        race (4 levels), gender (2 levels)', 'ordered categories: income_cat (4 levels)',
      'missing values: 21093', 'with a flag for the gaps: Q2_1, Q2_2, Q2_3, Q2_4,
        Q2_5, Q2_6, Q2_7, Q2_8, Q2_9, Q2_10, Q3_1, Q3_2, Q3_3, Q3_4, Q3_5, Q3_6, Q4_1,
        Q4_2, Q4_3, Q4_4, Q4_5, Q4_6, Q5, Q6, Q7, Q8_1, Q8_2, Q8_3, Q8_4, Q8_5, Q8_6,
        Q8_7, Q8_8, Q8_9, Q9_1, Q9_2, Q9_3, Q9_4, Q10_1, Q10_2 and 42 more', 'classes
        (rows): rarely/never (1451) < sporadic (2574) < always (1811)', 'Cells that
        dataset.missing blanked: ''Q2_1'' (35), ''Q2_2'' (36), ''Q2_3'' (36), ''Q2_4''
        (34), ''Q2_5'' (28), ''Q2_6'' (31), ''Q2_7'' (44), ''Q2_8'' (26), ''Q2_9''
        (36), ''Q2_10'' (38), ''Q3_1'' (39), ''Q3_2'' (53), ''Q3_3'' (54), ''Q3_4''
        (32), ''Q3_5'' (45), ''Q3_6'' (34), ''Q4_1'' (39), ''Q4_2'' (39), ''Q4_3''
        (33), ''Q4_4'' (38), ''Q4_5'' (44), ''Q4_6'' (33), ''Q5'' (31), ''Q6'' (47),
        ''Q7'' (61), ''Q8_1'' (47), ''Q8_2'' (49), ''Q8_3'' (42), ''Q8_4'' (34), ''Q8_5''
        (49), ''Q8_6'' (26), ''Q8_7'' (42), ''Q8_8'' (29), ''Q8_9'' (37), ''Q9_1''
        (74), ''Q9_2'' (80), ''Q9_3'' (75), ''Q9_4'' (82), ''Q10_1'' (21), ''Q10_2''
        (27) and 70 more.', 'Left out the column ''Q1'': it is constant.']
- id: 9702958da8fa
  dataset: *id007
  protocol: *id002
  method: *id008
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eec05837cf7c8484
  own_code: *id009
  brought: *id003
  data: *id010
- id: d8caf231f157
  dataset: &id011 {name: fireman, _target_: ornc_bench.data.tabular.load_applied,
    label: Fireman, source: fireman, target: response, tested: fireman_example_balanced_test.csv}
  protocol: &id012 {name: splits, label: splits given in a file, _target_: ornc_bench.runs.splitters.GivenSplits,
    path: null, trials: null, cv: null, search: halving}
  method: *id005
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6e37bf10375f41a0
  own_code: *id006
  brought: *id003
  data: &id013
    sha256: 7bd14fec6bd8e612ae6de24eec713477c0cd74a3ff490b6706237cea98a419d5
    independent_trials: false
    understood: ['40688 rows, 10 features, 16 classes', 'target: response', 'numeric:
        V1, V2, V3, V4, V5, V6, V7, V8, V9, V10', 'classes (rows): 0 (2543) < 1 (2543)
        < 2 (2543) < 3 (2543) < 4 (2543) < 5 (2543) < 6 (2543) < 7 (2543) < 8 (2543)
        < 9 (2543) < 10 (2543) < 11 (2543) < 12 (2543) < 13 (2543) < 14 (2543) < 15
        (2543)']
- id: 611d3da51c92
  dataset: *id011
  protocol: *id012
  method: *id008
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: eec05837cf7c8484
  own_code: *id009
  brought: *id003
  data: *id013
