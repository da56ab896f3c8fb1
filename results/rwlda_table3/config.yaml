format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=rwlda_table3
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1, scipy: 1.17.1}
code: 7c8e9ab7e567129653b09431ca710a8608ca051175ce61ee4b35684a8d60a6af
presentation:
  title: Ma et al., Table 3
  note: ''
  metric: null
  further_metrics: []
  layout: rows
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: rwlda_table3
  published:
    source: Ma et al., Table 3
    metric: error_rate
    values:
      rwlda_toy:
        LDA+Ed-NMC: [1.33]
        LDA+RW-LDA+Ed-NMC: [0.67]
        MV-Norm+LDA+Ed-NMC: [2.0]
        MV-Norm+LDA+RW-LDA+Ed-NMC: [0.67]
        VL-Norm+LDA+Ed-NMC: [1.0]
        VL-Norm+LDA+RW-LDA+Ed-NMC: [0.33]
  pairs:
  - [LDA+Ed-NMC, LDA+RW-LDA+Ed-NMC]
  - [MV-Norm+LDA+Ed-NMC, MV-Norm+LDA+RW-LDA+Ed-NMC]
  - [VL-Norm+LDA+Ed-NMC, VL-Norm+LDA+RW-LDA+Ed-NMC]
  figures: [regions]
  figure_names: {regions: figure1}
cells:
- id: ae02f5e4cd32
  dataset: &id001
    name: rwlda_toy
    label: RW-LDA synthetic
    _target_: ornc_bench.data.synthetic.draw_gaussians
    ordinal: false
    per_class: 1200
    means:
    - [0, 6]
    - [5, 5]
    - [6, 0]
    covariances:
    - - [1.5, 0.3]
      - [0.3, 0.4]
    - - [0.6, -0.3]
      - [-0.3, 1.6]
    - - [2.0, 0.8]
      - [0.8, 1.0]
    loader: gaussians
  protocol: &id002 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 200, by_person: false,
    trials: 100, cv: null, search: halving, kind: per_class}
  preprocess: &id003 {name: none, label: none}
  kernel: &id004 {name: linear, label: linear}
  method: &id006
    name: lda
    label: LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: fbd19cb89186322a
  data: &id005
    sha256: efcf4c072d425c904538977347c2a4a4577669ad3efb6817f4407145c7f9bc29
    independent_trials: true
    understood: ['3600 rows, 2 features, 3 classes', 'synthetic, drawn anew for each
        trial', 'classes (rows): 1 (1200), 2 (1200), 3 (1200)']
- id: 181bd0456c1b
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id008
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d2f82992e6415202
  data: *id005
- id: 96b7c69d58af
  dataset: *id001
  protocol: *id002
  preprocess: &id007 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: *id004
  method: *id006
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2f4c591d909a4ea7
  data: *id005
- id: 0ee4d1a5ecd2
  dataset: *id001
  protocol: *id002
  preprocess: *id007
  kernel: *id004
  method: *id008
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f4ba0e294762fb3a
  data: *id005
- id: adf670f9fa01
  dataset: *id001
  protocol: *id002
  preprocess: &id009 {name: unit_length, label: rows of unit length, _target_: sklearn.preprocessing.Normalizer}
  kernel: *id004
  method: *id006
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f35fb4a3440c949f
  data: *id005
- id: 4d4ef8ecb160
  dataset: *id001
  protocol: *id002
  preprocess: *id009
  kernel: *id004
  method: *id008
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 5bedb3bdb11fbe70
  data: *id005
- id: ada4e6da78ba
  dataset: &id010
    name: rwlda_random
    label: Random toy sets
    _target_: ornc_bench.data.synthetic.draw_random_gaussians
    n_classes: 3
    side: 10
    variances: [0.1, 3]
    per_class: 1200
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 200, by_person: false,
    trials: 200, cv: null, search: halving, kind: per_class}
  preprocess: *id003
  kernel: *id004
  method: *id006
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: fbd19cb89186322a
  data: &id012
    sha256: 2afb4f76c99e6648d5aee64efd03902f2345e908178943592a37f9a320bb5059
    independent_trials: true
    understood: ['3600 rows, 2 features, 3 classes', 'synthetic, with other classes
        in each trial', 'classes (rows): 1 (1200), 2 (1200), 3 (1200)']
- id: 0b0bc57622b3
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id004
  method: *id008
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d2f82992e6415202
  data: *id012
- id: 8fe899c0b0aa
  dataset: *id010
  protocol: *id011
  preprocess: *id007
  kernel: *id004
  method: *id006
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2f4c591d909a4ea7
  data: *id012
- id: 05b8d2f815ca
  dataset: *id010
  protocol: *id011
  preprocess: *id007
  kernel: *id004
  method: *id008
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f4ba0e294762fb3a
  data: *id012
- id: 36edaaec9f15
  dataset: *id010
  protocol: *id011
  preprocess: *id009
  kernel: *id004
  method: *id006
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f35fb4a3440c949f
  data: *id012
- id: 921ba67feeed
  dataset: *id010
  protocol: *id011
  preprocess: *id009
  kernel: *id004
  method: *id008
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 5bedb3bdb11fbe70
  data: *id012
