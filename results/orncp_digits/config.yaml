format: 2
ornc_bench: 0.3.0
command: ornc-bench experiment=orncp_digits
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2,
  pyarrow: 27.0.0, scikit-learn: 1.9.1, scipy: 1.17.1}
code: 3a05d6651c375d5b62a79467d6428343f19a2520665a71e23e198919945a6257
presentation:
  title: Tian and Chen, Figures 4 to 6
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: ''
  published: null
  pairs: []
  figures: [samples]
  figure_names: {samples_usps: figure4_usps, samples_mnist: figure4_mnist, curve_usps: figure5_usps,
    curve_mnist: figure6_mnist}
cells:
- id: ff8a39eed393
  dataset: &id001 {name: usps, label: USPS, _target_: ornc_bench.data.digits.load_usps,
    source: usps}
  protocol: &id008 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 10, by_person: false,
    trials: 5, cv: 5, search: halving}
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
  learner_key: d69134d8c89f55fc
  own_code: &id005 {}
  brought: &id006 [method.thresholds]
  data: &id007
    sha256: cc61f38d912c949d0dbfe810cfd60ee80dda62568e79af10d85b6c0a6eae5ee1
    independent_trials: false
    understood: ['11000 rows, 64 features, 10 classes', 'classes (rows): 0 (1100)
        < 1 (1100) < 2 (1100) < 3 (1100) < 4 (1100) < 5 (1100) < 6 (1100) < 7 (1100)
        < 8 (1100) < 9 (1100)']
- id: e546245b40fb
  dataset: *id001
  protocol: &id009 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 20, by_person: false,
    trials: 5, cv: 5, search: halving}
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
  learner_key: d69134d8c89f55fc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 30f4056326a1
  dataset: *id001
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 50, by_person: false,
    trials: 5, cv: 5, search: halving}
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
  learner_key: d69134d8c89f55fc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0acdc86bbd7f
  dataset: *id001
  protocol: &id012 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 100, by_person: false,
    trials: 5, cv: 5, search: halving}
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
  learner_key: d69134d8c89f55fc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9fe5f6f69af9
  dataset: *id001
  protocol: &id013 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 200, by_person: false,
    trials: 5, cv: 5, search: halving}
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
  learner_key: d69134d8c89f55fc
  own_code: *id005
  brought: *id006
  data: *id007
- id: c9883683f81a
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: &id010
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
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6426be9166cc
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id007
- id: 05fd894aa5a3
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0007b7a17ff5
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id007
- id: 489d000005b5
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id007
- id: a0efa9ab9bdd
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id014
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id007
- id: a1319425bcae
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 34d2855b1e71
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id007
- id: ea34f7eeec7f
  dataset: *id001
  protocol: *id012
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7f885a6d9241
  dataset: *id001
  protocol: *id013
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 129c56cb0e7e
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id007
- id: d9c0aaed13d4
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id007
- id: b39427395a89
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id007
- id: 719143d6afff
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id007
- id: 30aa12787794
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id007
- id: c742a5a69fec
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id015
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
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0fd5d6545c33
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id007
- id: c8eb2a0681ca
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9df5ce355b77
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9a7da0f88d8c
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id007
- id: 00c2847c34cf
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id007
- id: c3b361e0dbbf
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id007
- id: e018097b6766
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id007
- id: f50c339d8df0
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id007
- id: c647a4651d45
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id007
- id: d95b2e1ab95f
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id016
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8d5b9699de5b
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id007
- id: 2d7586297e4f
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id007
- id: b397d8214f0a
  dataset: *id001
  protocol: *id012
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id007
- id: 42e119b62d46
  dataset: *id001
  protocol: *id013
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8ca7c11afd78
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id007
- id: eddfba973f53
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id007
- id: a6d289d06f67
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6e5b1a7de073
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id007
- id: a70f78145aed
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6ee614e7a87d
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id017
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
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: &id018 []
  data: *id007
- id: 4aa433d27913
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 933df4672646
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: *id018
  data: *id007
- id: ec45d51abd6a
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 95a38ab3b3f6
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: *id018
  data: *id007
- id: de67a5217642
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id007
- id: 4f601be847ae
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id007
- id: 85a6cd851f72
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id007
- id: 6ecc78708d60
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id007
- id: c5ff3d4696df
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id007
- id: 1fa1013dc2c1
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id019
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
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 84e2ecccf35e
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id007
- id: aab7d477a977
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5a011f29cfdd
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9e03126d0356
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 17dfb508bd9a
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id007
- id: bb2a04c9c14d
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id007
- id: ecad217cc7dc
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 689780b28994
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 19bcd99f3ef7
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id007
- id: a55c3c812f92
  dataset: *id001
  protocol: *id008
  method: &id020 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: b8da936c331e
  dataset: *id001
  protocol: *id009
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: b905b7969def
  dataset: *id001
  protocol: *id011
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 8f4151adabd4
  dataset: *id001
  protocol: *id012
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 2bfcf6f1bb97
  dataset: *id001
  protocol: *id013
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 4f1461508737
  dataset: &id021 {name: mnist, label: MNIST, _target_: ornc_bench.data.digits.load_mnist,
    source: mnist}
  protocol: *id008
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
  learner_key: d69134d8c89f55fc
  own_code: *id005
  brought: *id006
  data: &id022
    sha256: 2935d3acbd655f8b9ebbe5faafda7c4af40cb8d46885ecf2cbb57f84e7a45b59
    independent_trials: false
    understood: ['63130 rows, 64 features, 10 classes', 'classes (rows): 0 (6313)
        < 1 (6313) < 2 (6313) < 3 (6313) < 4 (6313) < 5 (6313) < 6 (6313) < 7 (6313)
        < 8 (6313) < 9 (6313)']
- id: dbf5c2b0a169
  dataset: *id021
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
  learner_key: d69134d8c89f55fc
  own_code: *id005
  brought: *id006
  data: *id022
- id: 2d06c19b77d1
  dataset: *id021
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
  learner_key: d69134d8c89f55fc
  own_code: *id005
  brought: *id006
  data: *id022
- id: c2335fef6cb0
  dataset: *id021
  protocol: *id012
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
  learner_key: d69134d8c89f55fc
  own_code: *id005
  brought: *id006
  data: *id022
- id: c42841f67c78
  dataset: *id021
  protocol: *id013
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
  learner_key: d69134d8c89f55fc
  own_code: *id005
  brought: *id006
  data: *id022
- id: b59b5788a629
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id022
- id: 2de572c1e5e2
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id022
- id: 4e58d9a1fb1b
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id022
- id: ee2873a38dca
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id022
- id: b47d04963a9d
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 625c5af93dca9b55
  own_code: *id005
  brought: *id006
  data: *id022
- id: f3bed350f05e
  dataset: *id021
  protocol: *id008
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id022
- id: 818477ae8c1d
  dataset: *id021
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id022
- id: 0000bbb5d056
  dataset: *id021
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id022
- id: 0101a9b2f0d8
  dataset: *id021
  protocol: *id012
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id022
- id: 67986d3ba852
  dataset: *id021
  protocol: *id013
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
  learner_key: 4df0f258959ef88e
  own_code: *id005
  brought: *id006
  data: *id022
- id: 5a1ea296bdf2
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id022
- id: 549497b92d2f
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id022
- id: 872ffe307226
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id022
- id: 76e956f94e7f
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id022
- id: 2b93e7e3b889
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 475a23bbe6f9e1a6
  own_code: *id005
  brought: *id006
  data: *id022
- id: a8a9d7f6068c
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id022
- id: 534a1288826d
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id022
- id: fd7ceaa3decd
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id022
- id: a7bb629a9843
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id022
- id: d766fe32f5e9
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 24205e0829a04129
  own_code: *id005
  brought: *id006
  data: *id022
- id: 8a009e47d524
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id022
- id: f21402e6c5d2
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id022
- id: fdd97c2a97af
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id022
- id: 2aad21ecfcd2
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id022
- id: 5bd3c665a017
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 956e42f324ed486a
  own_code: *id005
  brought: *id006
  data: *id022
- id: 3a99b55579f4
  dataset: *id021
  protocol: *id008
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id022
- id: e21b731202f5
  dataset: *id021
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id022
- id: 53e4d022e4bc
  dataset: *id021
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id022
- id: 718b638a4179
  dataset: *id021
  protocol: *id012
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id022
- id: 25726b4eb5fe
  dataset: *id021
  protocol: *id013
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
  learner_key: f99f2f2a260a7712
  own_code: *id005
  brought: *id006
  data: *id022
- id: 4743f8fe8b67
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id022
- id: 6afb9da66c2f
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id022
- id: 75b3e9f8c4ef
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id022
- id: 5409d0f5b8bf
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id022
- id: 2fc6e42f5547
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cb9d463784712713
  own_code: *id005
  brought: *id006
  data: *id022
- id: 97fa8d50ed8a
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: *id018
  data: *id022
- id: 6121c0aedd2c
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: *id018
  data: *id022
- id: f462f52e7bb8
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: *id018
  data: *id022
- id: 7f3766dc758e
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: *id018
  data: *id022
- id: ee208ea228fe
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3dc8946f2692921c
  own_code: *id005
  brought: *id018
  data: *id022
- id: '771374600643'
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id022
- id: 0e819f87a897
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id022
- id: dbb767f96aa1
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id022
- id: ecfae4b57768
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id022
- id: 26117461b86d
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 06f3cfce081c93bf
  own_code: *id005
  brought: *id018
  data: *id022
- id: 33d85d14c688
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id022
- id: 21a7a7405e15
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id022
- id: 62e8786b75bb
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id022
- id: 25384f0c1bbc
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id022
- id: 0e7ee6b6f7c8
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9ef0664bc5a55bd0
  own_code: *id005
  brought: *id006
  data: *id022
- id: 336935d3a4b6
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id022
- id: 95659f636bc0
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id022
- id: f63ee0b078b1
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id022
- id: 4c13a22f7709
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id022
- id: a8a6efeb80f0
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0c85db8c379c515e
  own_code: *id005
  brought: *id006
  data: *id022
- id: 89ca3c30f84b
  dataset: *id021
  protocol: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id022
- id: 34af3dee70fc
  dataset: *id021
  protocol: *id009
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id022
- id: c9ceb80b232e
  dataset: *id021
  protocol: *id011
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id022
- id: 5977fa468795
  dataset: *id021
  protocol: *id012
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id022
- id: af67ee5406fb
  dataset: *id021
  protocol: *id013
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: da7a605652bfd4a6
  own_code: *id005
  brought: *id018
  data: *id022
