format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_digits
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 42106a9978a00ab08e7da2a18f27e82409efa4fe43cb109a9b352440c9819e79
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
- id: 84fde0f8196c
  dataset: &id001 {name: usps, label: USPS, _target_: ornc_bench.data.digits.load_usps,
    source: usps, loader: usps}
  protocol: &id006 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 10, by_person: false,
    trials: 5, cv: 5, search: halving, kind: per_class}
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
  learner_key: 4d32bc61025c415b
  data: &id005
    sha256: cc61f38d912c949d0dbfe810cfd60ee80dda62568e79af10d85b6c0a6eae5ee1
    independent_trials: false
    understood: ['11000 rows, 64 features, 10 classes', 'classes (rows): 0 (1100)
        < 1 (1100) < 2 (1100) < 3 (1100) < 4 (1100) < 5 (1100) < 6 (1100) < 7 (1100)
        < 8 (1100) < 9 (1100)']
- id: bb4679637ea6
  dataset: *id001
  protocol: &id007 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 20, by_person: false,
    trials: 5, cv: 5, search: halving, kind: per_class}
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
  learner_key: 4d32bc61025c415b
  data: *id005
- id: 872c1998cd25
  dataset: *id001
  protocol: &id009 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 50, by_person: false,
    trials: 5, cv: 5, search: halving, kind: per_class}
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
  learner_key: 4d32bc61025c415b
  data: *id005
- id: 8d825b41c6f3
  dataset: *id001
  protocol: &id010 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 100, by_person: false,
    trials: 5, cv: 5, search: halving, kind: per_class}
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
  learner_key: 4d32bc61025c415b
  data: *id005
- id: b382488531de
  dataset: *id001
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 200, by_person: false,
    trials: 5, cv: 5, search: halving, kind: per_class}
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
  learner_key: 4d32bc61025c415b
  data: *id005
- id: d8ee090fac14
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
  learner_key: fc2e063262ff8991
  data: *id005
- id: 4510a48d2dbc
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
  learner_key: fc2e063262ff8991
  data: *id005
- id: 15a13a9534da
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
  learner_key: fc2e063262ff8991
  data: *id005
- id: f29480926906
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
  learner_key: fc2e063262ff8991
  data: *id005
- id: 8096edb4c6a6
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
  learner_key: fc2e063262ff8991
  data: *id005
- id: 0ec16f041e1c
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
  learner_key: 4f6a4b53d111688f
  data: *id005
- id: 31eb5b2a8d16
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
  learner_key: 4f6a4b53d111688f
  data: *id005
- id: a25da54b7f07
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
  learner_key: 4f6a4b53d111688f
  data: *id005
- id: dd09be397393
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
  learner_key: 4f6a4b53d111688f
  data: *id005
- id: 4c8935d0b395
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
  learner_key: 4f6a4b53d111688f
  data: *id005
- id: b0abf901a399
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
  learner_key: 17086d9f781aec5f
  data: *id005
- id: 87611205e0da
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
  learner_key: 17086d9f781aec5f
  data: *id005
- id: d797a4b02bb9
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
  learner_key: 17086d9f781aec5f
  data: *id005
- id: b1be21c6826b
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
  learner_key: 17086d9f781aec5f
  data: *id005
- id: 31c2e0153f51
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
  learner_key: 17086d9f781aec5f
  data: *id005
- id: 87f196c784cf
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
  learner_key: ff77859650ff3144
  data: *id005
- id: 09c293a8338e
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
  learner_key: ff77859650ff3144
  data: *id005
- id: 875b740aedec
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
  learner_key: ff77859650ff3144
  data: *id005
- id: 08a317870b98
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
  learner_key: ff77859650ff3144
  data: *id005
- id: c78d640f209e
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
  learner_key: ff77859650ff3144
  data: *id005
- id: ac7ddc866aef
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
  learner_key: da2125711bd6fde4
  data: *id005
- id: 51d0e068f89a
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
  learner_key: da2125711bd6fde4
  data: *id005
- id: 516c99213d48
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
  learner_key: da2125711bd6fde4
  data: *id005
- id: cd640ac85756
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
  learner_key: da2125711bd6fde4
  data: *id005
- id: 05fb1ee2b200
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
  learner_key: da2125711bd6fde4
  data: *id005
- id: 410eda21636d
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
  learner_key: 0d393e390453d836
  data: *id005
- id: 9fe9ffbcad19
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
  learner_key: 0d393e390453d836
  data: *id005
- id: e9b42d025c17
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
  learner_key: 0d393e390453d836
  data: *id005
- id: 7022d41000ec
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
  learner_key: 0d393e390453d836
  data: *id005
- id: 4a66a5f9a4fa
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
  learner_key: 0d393e390453d836
  data: *id005
- id: a25513dff33a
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
  learner_key: e61a0e8618870577
  data: *id005
- id: edac74d6c027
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
  learner_key: e61a0e8618870577
  data: *id005
- id: 7fd8053eb8f2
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
  learner_key: e61a0e8618870577
  data: *id005
- id: 9585108003ce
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
  learner_key: e61a0e8618870577
  data: *id005
- id: 4e63511c4d56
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
  learner_key: e61a0e8618870577
  data: *id005
- id: 9191882485c5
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
  learner_key: 9cb8140dcebfcef4
  data: *id005
- id: 59ea0ce372c1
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
  learner_key: 9cb8140dcebfcef4
  data: *id005
- id: f550d0581b15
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
  learner_key: 9cb8140dcebfcef4
  data: *id005
- id: a4765e7a109f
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
  learner_key: 9cb8140dcebfcef4
  data: *id005
- id: ef3aee53a910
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
  learner_key: 9cb8140dcebfcef4
  data: *id005
- id: ea3d5bdbfba6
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
  learner_key: 1bbc146e15763a9d
  data: *id005
- id: a9e0ac7258a3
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
  learner_key: 1bbc146e15763a9d
  data: *id005
- id: a98398a87bf0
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
  learner_key: 1bbc146e15763a9d
  data: *id005
- id: ddf2b8599c56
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
  learner_key: 1bbc146e15763a9d
  data: *id005
- id: ac4be0c5b136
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
  learner_key: 1bbc146e15763a9d
  data: *id005
- id: 293bd9144ff1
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
  learner_key: 5d8aa43c534bdf96
  data: *id005
- id: f79d632c8a51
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
  learner_key: 5d8aa43c534bdf96
  data: *id005
- id: 78eb76fa02aa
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
  learner_key: 5d8aa43c534bdf96
  data: *id005
- id: 556923e29bcc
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
  learner_key: 5d8aa43c534bdf96
  data: *id005
- id: 6d8fbd389183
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
  learner_key: 5d8aa43c534bdf96
  data: *id005
- id: 098f614294c5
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id005
- id: dc83481a327e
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id005
- id: c404c6bb2ea5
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id005
- id: c71f6b24b9ae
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id005
- id: 255153a6db3e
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id005
- id: d7585c162cba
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
  learner_key: 10af1d6747ce4659
  data: *id005
- id: 39d0c0373254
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
  learner_key: 10af1d6747ce4659
  data: *id005
- id: 3fe3815b61e1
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
  learner_key: 10af1d6747ce4659
  data: *id005
- id: 27b2598df4f4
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
  learner_key: 10af1d6747ce4659
  data: *id005
- id: 570bef292159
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
  learner_key: 10af1d6747ce4659
  data: *id005
- id: ae0007440c16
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
  learner_key: 4d32bc61025c415b
  data: &id019
    sha256: 2935d3acbd655f8b9ebbe5faafda7c4af40cb8d46885ecf2cbb57f84e7a45b59
    independent_trials: false
    understood: ['63130 rows, 64 features, 10 classes', 'classes (rows): 0 (6313)
        < 1 (6313) < 2 (6313) < 3 (6313) < 4 (6313) < 5 (6313) < 6 (6313) < 7 (6313)
        < 8 (6313) < 9 (6313)']
- id: 17bf5d979307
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
  learner_key: 4d32bc61025c415b
  data: *id019
- id: 96a9b467ba16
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
  learner_key: 4d32bc61025c415b
  data: *id019
- id: a4cf61befa07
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
  learner_key: 4d32bc61025c415b
  data: *id019
- id: 1276617513c6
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
  learner_key: 4d32bc61025c415b
  data: *id019
- id: 2a9173c18dfc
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
  learner_key: fc2e063262ff8991
  data: *id019
- id: 3123d5d4847a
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
  learner_key: fc2e063262ff8991
  data: *id019
- id: 12cec7ca31f7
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
  learner_key: fc2e063262ff8991
  data: *id019
- id: 428ecb023656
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
  learner_key: fc2e063262ff8991
  data: *id019
- id: f3d7ff055bd3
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
  learner_key: fc2e063262ff8991
  data: *id019
- id: 7a0f3f47daf4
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
  learner_key: 4f6a4b53d111688f
  data: *id019
- id: d0256d8bf537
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
  learner_key: 4f6a4b53d111688f
  data: *id019
- id: 64d105519be8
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
  learner_key: 4f6a4b53d111688f
  data: *id019
- id: 28d4421acd92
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
  learner_key: 4f6a4b53d111688f
  data: *id019
- id: f147aa54fe8f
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
  learner_key: 4f6a4b53d111688f
  data: *id019
- id: 3542190f74c0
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
  learner_key: 17086d9f781aec5f
  data: *id019
- id: 4c2826d17740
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
  learner_key: 17086d9f781aec5f
  data: *id019
- id: cb0e47e835af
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
  learner_key: 17086d9f781aec5f
  data: *id019
- id: 493e13b8f81c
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
  learner_key: 17086d9f781aec5f
  data: *id019
- id: 97550c67a760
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
  learner_key: 17086d9f781aec5f
  data: *id019
- id: 7790ab8f6251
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
  learner_key: ff77859650ff3144
  data: *id019
- id: 52699d94f83b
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
  learner_key: ff77859650ff3144
  data: *id019
- id: e8a956b4cc86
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
  learner_key: ff77859650ff3144
  data: *id019
- id: 4a5f0440b3c3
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
  learner_key: ff77859650ff3144
  data: *id019
- id: 844867ab276b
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
  learner_key: ff77859650ff3144
  data: *id019
- id: f34167eec951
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
  learner_key: da2125711bd6fde4
  data: *id019
- id: 0a6226768c08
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
  learner_key: da2125711bd6fde4
  data: *id019
- id: 9c79de2269f4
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
  learner_key: da2125711bd6fde4
  data: *id019
- id: 87ca90e0a7d5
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
  learner_key: da2125711bd6fde4
  data: *id019
- id: 300c058e375d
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
  learner_key: da2125711bd6fde4
  data: *id019
- id: 80a0f5247121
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
  learner_key: 0d393e390453d836
  data: *id019
- id: 24e1520811c0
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
  learner_key: 0d393e390453d836
  data: *id019
- id: eb23ef8c77bf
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
  learner_key: 0d393e390453d836
  data: *id019
- id: 6348a63f2272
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
  learner_key: 0d393e390453d836
  data: *id019
- id: 1d6f60fa46d8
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
  learner_key: 0d393e390453d836
  data: *id019
- id: 6d145bcf59b8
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
  learner_key: e61a0e8618870577
  data: *id019
- id: 7b2000b5ab90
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
  learner_key: e61a0e8618870577
  data: *id019
- id: 6c391580622c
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
  learner_key: e61a0e8618870577
  data: *id019
- id: 89ab837e0291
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
  learner_key: e61a0e8618870577
  data: *id019
- id: 3dd5f117008a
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
  learner_key: e61a0e8618870577
  data: *id019
- id: 792284c52b36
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
  learner_key: 9cb8140dcebfcef4
  data: *id019
- id: 6b4da9e15784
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
  learner_key: 9cb8140dcebfcef4
  data: *id019
- id: 3736ee477db4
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
  learner_key: 9cb8140dcebfcef4
  data: *id019
- id: 7da1872336f0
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
  learner_key: 9cb8140dcebfcef4
  data: *id019
- id: 22add36de178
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
  learner_key: 9cb8140dcebfcef4
  data: *id019
- id: 9bde7b76a0e5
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
  learner_key: 1bbc146e15763a9d
  data: *id019
- id: 08eb5cd164af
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
  learner_key: 1bbc146e15763a9d
  data: *id019
- id: 80d9d4037cde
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
  learner_key: 1bbc146e15763a9d
  data: *id019
- id: 3e89a39a9ea6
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
  learner_key: 1bbc146e15763a9d
  data: *id019
- id: a838285c15be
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
  learner_key: 1bbc146e15763a9d
  data: *id019
- id: a52d9a1a7fea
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
  learner_key: 5d8aa43c534bdf96
  data: *id019
- id: 1abec3c21665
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
  learner_key: 5d8aa43c534bdf96
  data: *id019
- id: 9cfcef40c116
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
  learner_key: 5d8aa43c534bdf96
  data: *id019
- id: 4ffdf411455a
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
  learner_key: 5d8aa43c534bdf96
  data: *id019
- id: 5118378c319a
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
  learner_key: 5d8aa43c534bdf96
  data: *id019
- id: 3b36ce078d6b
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id019
- id: 52014c4dc7e5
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id019
- id: 8cb5b7d21368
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id019
- id: c858f92cfa66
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id019
- id: 1aa565b60606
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
  learner_key: 6ba8bdd8a1d891e3
  data: *id019
- id: 3416e96a464f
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
  learner_key: 10af1d6747ce4659
  data: *id019
- id: 16588081551a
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
  learner_key: 10af1d6747ce4659
  data: *id019
- id: 227b36f866fa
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
  learner_key: 10af1d6747ce4659
  data: *id019
- id: 1108d43574a4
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
  learner_key: 10af1d6747ce4659
  data: *id019
- id: b67d767a3dc1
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
  learner_key: 10af1d6747ce4659
  data: *id019
