format: 3
ornc_bench: 0.4.0
command: ornc-bench experiment=orncp_table1
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: 996426bf72d45a97ed5a0d4f6b48d317ffeff65e76a92b0968503dd13b5e23cc
presentation:
  title: Tian and Chen, Table 1 and Figure 3
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: ''
  published:
    source: Tian and Chen (2015), Figure 3
    metric: mae
    values:
      orncp_toy:
        KDLOR: [0.3209]
        MOR: [0.3209]
        QP-OrNCP: [0.301]
  pairs:
  - [KDLOR, QP-OrNCP]
  - [MOR, QP-OrNCP]
  figures: [directions]
  figure_names: {directions: figure3}
  own_metrics: {}
cells:
- id: b97ecdef384e
  dataset: &id001
    name: orncp_toy
    label: OrNCP synthetic
    _target_: ornc_bench.data.synthetic.draw_gaussians
    ordinal: true
    per_class: 20
    means:
    - [0, 0]
    - [10, 10]
    - [20, 20]
    - [30, 30]
    covariances:
    - - [100, 0.1]
      - [0.1, 1]
    - - [1, 0.1]
      - [0.1, 100]
    - - [100, 0.1]
      - [0.1, 1]
    - - [100, 0.1]
      - [0.1, 100]
  protocol: &id002 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 15, by_person: false,
    trials: 100, cv: null, search: halving}
  preprocess: &id003 {name: none, label: none}
  kernel: &id004 {name: linear, label: linear}
  method: &id008
    name: kdlor
    label: KDLOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.KDLOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f05e2977004707ab
  own_code: &id005 {}
  brought: &id006 [method.thresholds]
  data: &id007
    sha256: 9615318277d7d2deff0cf31c942234b67669a78cb47bd551cc4b0d6f2f90fd6b
    independent_trials: true
    understood: ['80 rows, 2 features, 4 classes', 'synthetic, drawn anew for each
        trial', 'classes (rows): 1 (20) < 2 (20) < 3 (20) < 4 (20)']
    photos_sha256: ''
    has_pixels: false
- id: a7761a8468f7
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id010
    name: mor
    label: MOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.MOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      n_neighbors: [10, 100, null]
    search_with: {block_size: 500}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c1132d927b95dfc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 442e89b8759b
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id011
    name: qp_orncp
    label: QP-OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.QPOrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: bf4ef412859d8fae
  own_code: *id005
  brought: *id006
  data: *id007
- id: 79b1b1f51dd8
  dataset: *id001
  protocol: *id002
  method: &id012 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0a69f16447d0c39e
  own_code: *id005
  brought: &id013 []
  data: *id007
- id: d89a191275a7
  dataset: *id001
  protocol: &id009 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 15, by_person: false,
    trials: 1, cv: null, search: halving}
  preprocess: *id003
  kernel: *id004
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f05e2977004707ab
  own_code: *id005
  brought: *id006
  data: *id007
- id: f78517480130
  dataset: *id001
  protocol: *id009
  preprocess: *id003
  kernel: *id004
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c1132d927b95dfc
  own_code: *id005
  brought: *id006
  data: *id007
- id: ffe4fa4f6062
  dataset: *id001
  protocol: *id009
  preprocess: *id003
  kernel: *id004
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: bf4ef412859d8fae
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9e94fc4346d9
  dataset: *id001
  protocol: *id009
  method: *id012
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0a69f16447d0c39e
  own_code: *id005
  brought: *id013
  data: *id007
- id: ca8f96eb8cf7
  dataset: *id001
  protocol: &id014 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 15, by_person: false,
    trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id004
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: bf4ef412859d8fae
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4f63a893bca5
  dataset: *id001
  protocol: *id014
  preprocess: *id003
  kernel: *id004
  method:
    name: orncp
    label: OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
    search_with: {solver: line_search, n_lines: 15}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c62b785dd51c8b07
  own_code: *id005
  brought: *id006
  data: *id007
