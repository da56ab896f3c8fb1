format: 3
ornc_bench: 0.4.0
command: ornc-bench experiment=applied
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: 33df0d66f6f2883206f15b6dba596644584046b788b764647efed58098f3ac99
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
  own_metrics: {}
cells:
- id: b7c342183ab3
  dataset: &id001
    name: clothing_reviews
    _target_: ornc_bench.data.tabular.load_applied
    label: Clothing reviews
    source: clothing_reviews
    target: Rating
    drop: [Recommended IND]
    categorical: [Clothing ID]
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 4000, trials: 3, cv: null, search: halving}
  preprocess: &id006 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  method: &id007 {name: auto, label: Auto, task: ordinal, takes_kernel: false, _target_: ornc_bench.AutoOrdinal,
    random_state: null}
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: 307e5d647bd99e61
  own_code: &id003 {}
  brought: &id004 []
  data: &id005
    sha256: 8b8571fdb53169272014208dfc823d5b1737b41caefeb57b2fb0a2a6445a399b
    independent_trials: false
    understood: ['23486 rows, 8 features, 5 classes', 'target: Rating', 'categories:
        Clothing ID (1206 levels), Division Name (3 levels), Department Name (6 levels),
        Class Name (20 levels)', 'numeric: Age, Positive Feedback Count', 'free text:
        Title, Review Text', 'missing values: 4697', 'classes (rows): 1 (842) < 2
        (1565) < 3 (2871) < 4 (5077) < 5 (13131)', 'Left out the column ''column 1'':
        it is a row index.', 92 rows share a sentence in 'Title' with another. Those
        stay on one side of every split., 13 rows share a sentence in 'Review Text'
        with another. Those stay on one side of every split.]
    photos_sha256: ''
    has_pixels: false
- id: 455f78ab1f41
  dataset: *id001
  protocol: *id002
  method: &id009
    name: ordinal_boosting
    label: Boosting
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalBoosting
    random_state: null
    search:
      max_leaf_nodes: [4, 12]
      class_weight: [null, balanced]
    search_bounds:
      max_leaf_nodes: [4, 108]
    search_with: {learning_rate: 0.3, refit: false}
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: faa29689df92a897
  own_code: *id003
  brought: *id004
  data: *id005
- id: b6b75570c70c
  dataset: *id001
  protocol: *id002
  preprocess: *id006
  kernel: &id011 {name: linear, label: linear}
  method: &id012
    name: pom
    label: POM
    task: ordinal
    default_kernel: linear
    _target_: ornc_bench.CumulativeLink
    search:
      alpha: [0.001, 0.01, 0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [1.0e-05, 100000.0]
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: 673084682cff0bd2
  own_code: *id003
  brought: *id004
  data: *id005
- id: 0db61c1bb1a4
  dataset: *id001
  protocol: *id002
  method: &id013 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: 4f89969270d995c6
  own_code: *id003
  brought: *id004
  data: *id005
- id: 7ba4ed747b12
  dataset: &id008
    name: cefr_sentences
    _target_: ornc_bench.data.tabular.load_applied
    label: CEFR sentences
    source: cefr_sentences
    header: false
    separator: tab
    target: column 2
    drop: [column 3]
  protocol: *id002
  preprocess: *id006
  method: *id007
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: 307e5d647bd99e61
  own_code: *id003
  brought: *id004
  data: &id010
    sha256: e8497c1f98051ec32ab5254ee6565f416297867dc59c971ffad30ed880407c1b
    independent_trials: false
    understood: ['7453 rows, 1 feature, 6 classes', 'target: column 2', 'free text:
        column 1', 'classes (rows): 1 (120) < 2 (927) < 3 (2807) < 4 (2675) < 5 (820)
        < 6 (104)', 2 rows share a sentence in 'column 1' with another. Those stay
        on one side of every split.]
    photos_sha256: ''
    has_pixels: false
- id: 0a848b87c7c8
  dataset: *id008
  protocol: *id002
  method: *id009
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: faa29689df92a897
  own_code: *id003
  brought: *id004
  data: *id010
- id: a642e756255c
  dataset: *id008
  protocol: *id002
  preprocess: *id006
  kernel: *id011
  method: *id012
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: 673084682cff0bd2
  own_code: *id003
  brought: *id004
  data: *id010
- id: 068af6d771f9
  dataset: *id008
  protocol: *id002
  method: *id013
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: false
  learner_key: 4f89969270d995c6
  own_code: *id003
  brought: *id004
  data: *id010
- id: ce96281fc9e7
  dataset: &id014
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
  protocol: *id002
  preprocess: *id006
  method: *id007
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 307e5d647bd99e61
  own_code: *id003
  brought: *id004
  data: &id015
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
    photos_sha256: ''
    has_pixels: false
- id: 683c6a5e2eed
  dataset: *id014
  protocol: *id002
  method: *id009
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: faa29689df92a897
  own_code: *id003
  brought: *id004
  data: *id015
- id: 37b4291cfd59
  dataset: *id014
  protocol: *id002
  preprocess: *id006
  kernel: *id011
  method: *id012
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 673084682cff0bd2
  own_code: *id003
  brought: *id004
  data: *id015
- id: 37e1cb59a95d
  dataset: *id014
  protocol: *id002
  method: *id013
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4f89969270d995c6
  own_code: *id003
  brought: *id004
  data: *id015
- id: 7dfd96efce44
  dataset: &id016
    name: nonvoters
    _target_: ornc_bench.data.tabular.load_applied
    label: Non-voters
    source: nonvoters
    target: voter_category
    order: [rarely/never, sporadic, always]
    missing: [-1]
    drop: [RespId, weight]
  protocol: *id002
  preprocess: *id006
  method: *id007
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 307e5d647bd99e61
  own_code: *id003
  brought: *id004
  data: &id017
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
    photos_sha256: ''
    has_pixels: false
- id: 48fba929b70b
  dataset: *id016
  protocol: *id002
  method: *id009
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: faa29689df92a897
  own_code: *id003
  brought: *id004
  data: *id017
- id: b52cbdebad24
  dataset: *id016
  protocol: *id002
  preprocess: *id006
  kernel: *id011
  method: *id012
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 673084682cff0bd2
  own_code: *id003
  brought: *id004
  data: *id017
- id: cc7c3067be7c
  dataset: *id016
  protocol: *id002
  method: *id013
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4f89969270d995c6
  own_code: *id003
  brought: *id004
  data: *id017
- id: 26627c20bf50
  dataset: &id018 {name: fireman, _target_: ornc_bench.data.tabular.load_applied,
    label: Fireman, source: fireman, target: response, tested: fireman_example_balanced_test.csv}
  protocol: &id019 {name: splits, label: splits given in a file, _target_: ornc_bench.runs.splitters.GivenSplits,
    path: null, trials: null, cv: null, search: halving}
  preprocess: *id006
  method: *id007
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 307e5d647bd99e61
  own_code: *id003
  brought: *id004
  data: &id020
    sha256: 7bd14fec6bd8e612ae6de24eec713477c0cd74a3ff490b6706237cea98a419d5
    independent_trials: false
    understood: ['40688 rows, 10 features, 16 classes', 'target: response', 'numeric:
        V1, V2, V3, V4, V5, V6, V7, V8, V9, V10', 'classes (rows): 0 (2543) < 1 (2543)
        < 2 (2543) < 3 (2543) < 4 (2543) < 5 (2543) < 6 (2543) < 7 (2543) < 8 (2543)
        < 9 (2543) < 10 (2543) < 11 (2543) < 12 (2543) < 13 (2543) < 14 (2543) < 15
        (2543)']
    photos_sha256: ''
    has_pixels: false
- id: a676a78473fa
  dataset: *id018
  protocol: *id019
  method: *id009
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: faa29689df92a897
  own_code: *id003
  brought: *id004
  data: *id020
- id: b5a4e6d8e744
  dataset: *id018
  protocol: *id019
  preprocess: *id006
  kernel: *id011
  method: *id012
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 673084682cff0bd2
  own_code: *id003
  brought: *id004
  data: *id020
- id: 5b5230211cff
  dataset: *id018
  protocol: *id019
  method: *id013
  seed: 0
  tune_metric: rps
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 4f89969270d995c6
  own_code: *id003
  brought: *id004
  data: *id020
