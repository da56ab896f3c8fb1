format: 1
ornc_bench: 0.1.0
command: ornc-bench experiment=orncp_ensemble
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: Tian and Chen, Figure 10
  note: ''
  metric: null
  layout: columns
  published: null
  pairs: []
  figures: []
  figure_names: {curve_fgnet: figure10_fgnet, curve_morph: figure10_morph}
cells:
- dataset: &id001
    name: fgnet
    loader: fgnet
    source: fgnet
    ages: [0, 19]
    per_age: 23
  protocol: &id006 {kind: per_class, trials: 5, train_size: 6, path: null, by_person: false,
    cv: 2, search: staged}
  preprocess: &id002 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 0.95}
  kernel: &id003 {name: linear, label: linear}
  method: &id004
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
  thresholds: null
  data: &id005
    sha256: 6b0ff1a75254fd2638f943c1753dc783060eaba238383919cf0a8dbd1b97410f
    independent_trials: false
    understood: ['460 rows, 256 features, 20 classes', 'classes (rows): 0 (23) < 1
        (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) < 9 (23)
        < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23) < 17
        (23) < 18 (23) < 19 (23)']
- dataset: *id001
  protocol: &id007 {kind: per_class, trials: 5, train_size: 9, path: null, by_person: false,
    cv: 2, search: staged}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: &id009 {kind: per_class, trials: 5, train_size: 12, path: null, by_person: false,
    cv: 2, search: staged}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: &id010 {kind: per_class, trials: 5, train_size: 15, path: null, by_person: false,
    cv: 2, search: staged}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: &id011 {kind: per_class, trials: 5, train_size: 18, path: null, by_person: false,
    cv: 2, search: staged}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: &id008
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id012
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
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id013
    name: ensemble_svor_imc
    label: Ensemble (SVOR-IMC)
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OrdinalEnsemble
    estimator: {_target_: ornc_bench.SVORIMC}
    search:
      C: [0.1, 1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id014
    name: ensemble_qp_orncp
    label: Ensemble (QP-OrNCP)
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OrdinalEnsemble
    estimator: {_target_: ornc_bench.QPOrNCP}
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  method: &id015 {name: median, label: median, task: ordinal, default_kernel: rbf,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id007
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id011
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id006
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id007
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id011
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: &id016
    name: morph
    loader: faces
    licensed: morph/manifest.csv
    path: null
    ages: [16, 38]
    per_age: 31
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
- dataset: *id016
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
- dataset: *id016
  protocol: *id006
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
- dataset: *id016
  protocol: *id007
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
- dataset: *id016
  protocol: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
- dataset: *id016
  protocol: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
- dataset: *id016
  protocol: *id011
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
- dataset: *id016
  protocol: *id006
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
- dataset: *id016
  protocol: *id007
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
- dataset: *id016
  protocol: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
- dataset: *id016
  protocol: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
- dataset: *id016
  protocol: *id011
  method: *id015
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
