format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_digits
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 280c7b23617462086cc66d416430d38b07b69c18b78497da7d987807e87de696
presentation:
  title: Tian and Chen, Figures 4 to 6
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: orncp_digits
  published: null
  pairs: []
  figures: [samples]
  figure_names: {samples_usps: figure4_usps, samples_mnist: figure4_mnist, curve_usps: figure5_usps,
    curve_mnist: figure6_mnist}
cells:
- id: cbde216b769b
  dataset: &id001 {name: usps, label: USPS, _target_: ornc_bench.data.digits.load_usps,
    source: usps, loader: usps}
  protocol: &id006 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 10, by_person: false,
    trials: 5, cv: 5, search: staged, kind: per_class}
  preprocess: &id002 {name: none, label: none}
  kernel: &id003 {name: linear, label: linear}
  method: &id004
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
  learner_key: 37202fc0f1e8b29a
  data: &id005
    sha256: cc61f38d912c949d0dbfe810cfd60ee80dda62568e79af10d85b6c0a6eae5ee1
    independent_trials: false
    understood: ['11000 rows, 64 features, 10 classes', 'classes (rows): 0 (1100)
        < 1 (1100) < 2 (1100) < 3 (1100) < 4 (1100) < 5 (1100) < 6 (1100) < 7 (1100)
        < 8 (1100) < 9 (1100)']
- id: 09b400fe58b1
  dataset: *id001
  protocol: &id007 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 20, by_person: false,
    trials: 5, cv: 5, search: staged, kind: per_class}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 37202fc0f1e8b29a
  data: *id005
- id: 8b6959ba5869
  dataset: *id001
  protocol: &id009 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 50, by_person: false,
    trials: 5, cv: 5, search: staged, kind: per_class}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 37202fc0f1e8b29a
  data: *id005
- id: 1b5399e726f5
  dataset: *id001
  protocol: &id010 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 100, by_person: false,
    trials: 5, cv: 5, search: staged, kind: per_class}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 37202fc0f1e8b29a
  data: *id005
- id: 7bacb883dc5a
  dataset: *id001
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 200, by_person: false,
    trials: 5, cv: 5, search: staged, kind: per_class}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 37202fc0f1e8b29a
  data: *id005
- id: a229a1802d7b
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: &id008
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: null
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id005
- id: fcb819b93e8a
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id005
- id: b61ed238675e
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id005
- id: 42bec1566834
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id005
- id: 397ff7b1521a
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id005
- id: 53f17d409d22
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id012
    name: mor
    label: MOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.MOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      n_neighbors: [10, 100, null]
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id005
- id: 79631639da8f
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id005
- id: 73d34563a3dc
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id005
- id: d529441aa806
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id005
- id: c59b288cef54
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id005
- id: f1c354847f90
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id005
- id: 301c89912040
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id005
- id: 7e73f8382ea3
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id005
- id: 509fe2a8fcdf
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id005
- id: f19e66a3caad
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id005
- id: 07be047b6e8f
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id013
    name: or_m2m
    label: OR-M2M
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.ORM2M
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id005
- id: a555937a933a
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id005
- id: 53266dcd9c05
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id005
- id: 8fea1831a1a4
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id005
- id: de0bc27c8d2e
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id005
- id: '681854692917'
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id005
- id: 4662575eee35
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id005
- id: 785d450aacb1
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id005
- id: 99b1d7db211d
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id005
- id: ce22a5773c81
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id005
- id: fb8617ec16c8
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id014
    name: or_s2s
    label: OR-S2S
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.ORS2S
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
  learner_key: 7731dfb40eedf1c0
  data: *id005
- id: dec50f592600
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7731dfb40eedf1c0
  data: *id005
- id: d7591632b1e7
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7731dfb40eedf1c0
  data: *id005
- id: 0397cf055a85
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7731dfb40eedf1c0
  data: *id005
- id: 972a6e0aad15
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7731dfb40eedf1c0
  data: *id005
- id: 25f42e7805fb
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id005
- id: 7567f2e3d8e0
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id005
- id: 65cb5d085d7a
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id005
- id: 64bdbeb9c0c4
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id005
- id: 168d8f1bfc89
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id005
- id: 3d821493327d
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id015
    name: svor_imc
    label: SVOR-IMC
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.SVORIMC
    search:
      C: [0.1, 1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id005
- id: 16e0d22dbe83
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id005
- id: bb783272d694
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id005
- id: 3194393ad5ea
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id005
- id: 12246d1896e1
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id005
- id: b705fe57986d
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id005
- id: 6d474bb67fb2
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id005
- id: 57cdd6228489
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id005
- id: 0f6d3777807e
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id005
- id: aa2a51f3775c
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id005
- id: bc4ee27ca248
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id016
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
  learner_key: 0f2e7d225570d0ec
  data: *id005
- id: 99ae09f88f51
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f2e7d225570d0ec
  data: *id005
- id: 32a46fedd3bd
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f2e7d225570d0ec
  data: *id005
- id: b9f782e521c9
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f2e7d225570d0ec
  data: *id005
- id: 6b006744296a
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f2e7d225570d0ec
  data: *id005
- id: 8973f5284cfc
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id005
- id: 6ca73a81be43
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id005
- id: 26f8bd4c5982
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id005
- id: 9e8cb1144da5
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id005
- id: 9b1e50d5cc02
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id005
- id: 09934bfe8f52
  dataset: *id001
  protocol: *id006
  method: &id017 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id005
- id: e63f04f45a67
  dataset: *id001
  protocol: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id005
- id: 4cb76bbe88cf
  dataset: *id001
  protocol: *id009
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id005
- id: ea1369b7d058
  dataset: *id001
  protocol: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id005
- id: 05b1ee7fdbd7
  dataset: *id001
  protocol: *id011
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id005
- id: 2b68edfe6934
  dataset: &id018 {name: mnist, label: MNIST, _target_: ornc_bench.data.digits.load_mnist,
    source: mnist, loader: mnist}
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 37202fc0f1e8b29a
  data: &id019
    sha256: 2935d3acbd655f8b9ebbe5faafda7c4af40cb8d46885ecf2cbb57f84e7a45b59
    independent_trials: false
    understood: ['63130 rows, 64 features, 10 classes', 'classes (rows): 0 (6313)
        < 1 (6313) < 2 (6313) < 3 (6313) < 4 (6313) < 5 (6313) < 6 (6313) < 7 (6313)
        < 8 (6313) < 9 (6313)']
- id: bb346f3e4c6e
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 37202fc0f1e8b29a
  data: *id019
- id: 0d12b33edebf
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 37202fc0f1e8b29a
  data: *id019
- id: 06337b223842
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 37202fc0f1e8b29a
  data: *id019
- id: f4d12c025edc
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 37202fc0f1e8b29a
  data: *id019
- id: 8d802eaaed5d
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id019
- id: 3bd6ff3afb28
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id019
- id: 4e64ffa21548
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id019
- id: dd284964c1a7
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id019
- id: 4d2b6c6068fe
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27b357e1122c962d
  data: *id019
- id: b6925b736efd
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id019
- id: a03f919c13fa
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id019
- id: 6e202c084d33
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id019
- id: 19575194630d
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id019
- id: 9265370e1bad
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fa06bfaf3688d757
  data: *id019
- id: 2e30a1b22d32
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id019
- id: 596a357d6ee5
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id019
- id: f93747e9db4a
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id019
- id: 986c6d1c8e36
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id019
- id: 6a9598207333
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 142034fde3b6c1e4
  data: *id019
- id: 058eab913b22
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id019
- id: ff44ac331392
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id019
- id: 4f13b55d40c1
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id019
- id: 12a95715a23f
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id019
- id: 25366863af51
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9047fbda5aa9a1f1
  data: *id019
- id: d47aa5b6b74b
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id019
- id: 4c2697a2aeb4
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id019
- id: 1a972c45e0a5
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id019
- id: 695ab1261f84
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id019
- id: d0d1d0aaee2f
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2b6c54c416619c20
  data: *id019
- id: 00b9a90eac11
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7731dfb40eedf1c0
  data: *id019
- id: 49e978616ad6
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7731dfb40eedf1c0
  data: *id019
- id: 27b92a1b2dc5
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7731dfb40eedf1c0
  data: *id019
- id: 30c606225a55
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7731dfb40eedf1c0
  data: *id019
- id: 74548635340a
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7731dfb40eedf1c0
  data: *id019
- id: 55af5e2a82ce
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id019
- id: 845c51a3dd00
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id019
- id: 2ceb97b71d30
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id019
- id: 9062b24cdd62
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id019
- id: e72e5ac5da25
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: a37dc626361eff8d
  data: *id019
- id: 701f09ef0832
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id019
- id: 508be48a5e98
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id019
- id: 8c4111516577
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id019
- id: dd35fde1fdc2
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id019
- id: 412249d4737b
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 64ad03c8e7c9fd21
  data: *id019
- id: 6db5cf6e2c43
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id019
- id: a7ebb6b79e64
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id019
- id: 4877c567359c
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id019
- id: 41046537620d
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id019
- id: 05c0dd7ae188
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d571ca84d23c9f6
  data: *id019
- id: 05246c3e37de
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f2e7d225570d0ec
  data: *id019
- id: 324701daea17
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f2e7d225570d0ec
  data: *id019
- id: 72aad2a71648
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f2e7d225570d0ec
  data: *id019
- id: d39ad700d859
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f2e7d225570d0ec
  data: *id019
- id: c3b4c254efb6
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f2e7d225570d0ec
  data: *id019
- id: b29ec9653941
  dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id019
- id: 768e80f12471
  dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id019
- id: 339332d8c1ff
  dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id019
- id: a19b3adfcc11
  dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id019
- id: bb465a507d76
  dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 02e994355a4597f7
  data: *id019
- id: 64d1eb6da4b5
  dataset: *id018
  protocol: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id019
- id: fa9afc215001
  dataset: *id018
  protocol: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id019
- id: b70cf8c8589a
  dataset: *id018
  protocol: *id009
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id019
- id: 16b0827c6aaf
  dataset: *id018
  protocol: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id019
- id: 884c51095ebc
  dataset: *id018
  protocol: *id011
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0ac8bbfe361a088b
  data: *id019
