format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_thresholds
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 93f4b3f1e41ed357593ec5efa42967e8cdb773ba5d2b5edca75192f0f4b0dd48
presentation:
  title: The three threshold rules for QP-OrNCP
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: orncp_thresholds
  published: null
  pairs:
  - [Eq. 10, Optimal]
  figures: []
  figure_names: {}
cells:
- id: 04e4ab5a63c0
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines,
    loader: benchmark}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id006 {name: linear, label: linear}
  method: &id004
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
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id005
    sha256: 8b21777c3b778a879d5fa58c7f438ff2712dad257c5c76fe0d7d60107481a625
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (8) < 3 (8) < 4 (8) < 5 (7) < 6 (7)
        < 7 (7) < 8 (7) < 9 (7) < 10 (7)']
- id: f126afa1ab1a
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id009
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id005
- id: df5cbe505072
  dataset: &id007 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu,
    loader: benchmark}
  protocol: &id008 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id010
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: 8ff266cec457
  dataset: *id007
  protocol: *id008
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id010
- id: 5472f111615b
  dataset: &id011 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston, loader: benchmark}
  protocol: &id012 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id013
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: 06321ff884d1
  dataset: *id011
  protocol: *id012
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id013
- id: 16f07249e457
  dataset: &id014 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: &id015 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id016
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- id: f62293ab1069
  dataset: *id014
  protocol: *id015
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id016
- id: 4d03cfa966ef
  dataset: &id017 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank, loader: benchmark}
  protocol: &id018 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id019
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: aca1dffd83ad
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id019
- id: 2c5dd56421e3
  dataset: &id020 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer,
    loader: benchmark}
  protocol: &id021 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id022
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: c5f55097bb75
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id022
- id: b0f14baff310
  dataset: &id023 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california,
    loader: benchmark}
  protocol: &id024 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id025
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: 552940f80e13
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id025
- id: bcffdd468f07
  dataset: &id026 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census, loader: benchmark}
  protocol: &id027 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id028
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: 01ea534d5f99
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id028
- id: 64033af1baa3
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id029
    name: qp_orncp
    label: QP-OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.QPOrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: nearest_centroid
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3d8a12a84d510ed5
  data: *id005
- id: a191be33c507
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id009
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eff4f2a385b2c417
  data: *id005
- id: 088a566cde23
  dataset: *id007
  protocol: *id008
  preprocess: *id003
  kernel: *id006
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3d8a12a84d510ed5
  data: *id010
- id: f67c27009d66
  dataset: *id007
  protocol: *id008
  preprocess: *id003
  kernel: *id009
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eff4f2a385b2c417
  data: *id010
- id: ab3309e082b4
  dataset: *id011
  protocol: *id012
  preprocess: *id003
  kernel: *id006
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3d8a12a84d510ed5
  data: *id013
- id: 73aecf743b1a
  dataset: *id011
  protocol: *id012
  preprocess: *id003
  kernel: *id009
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eff4f2a385b2c417
  data: *id013
- id: fa325388045c
  dataset: *id014
  protocol: *id015
  preprocess: *id003
  kernel: *id006
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3d8a12a84d510ed5
  data: *id016
- id: 965641ef0cbf
  dataset: *id014
  protocol: *id015
  preprocess: *id003
  kernel: *id009
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eff4f2a385b2c417
  data: *id016
- id: 5d87ff5ce770
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3d8a12a84d510ed5
  data: *id019
- id: 741b7a909cef
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id009
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eff4f2a385b2c417
  data: *id019
- id: 6029ad1c5def
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3d8a12a84d510ed5
  data: *id022
- id: fbced9f13810
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id009
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eff4f2a385b2c417
  data: *id022
- id: c5e61c4c66fd
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3d8a12a84d510ed5
  data: *id025
- id: 2b0cdb48fd4e
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id009
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eff4f2a385b2c417
  data: *id025
- id: 06ac1ddb091f
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3d8a12a84d510ed5
  data: *id028
- id: ee86bdce5917
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id009
  method: *id029
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: eff4f2a385b2c417
  data: *id028
- id: e9a08bf5d064
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id030
    name: qp_orncp
    label: QP-OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.QPOrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: optimal
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 60a0393f5004a519
  data: *id005
- id: f04aa195a871
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id009
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a86a266b9db1a79e
  data: *id005
- id: 1cf13d581742
  dataset: *id007
  protocol: *id008
  preprocess: *id003
  kernel: *id006
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 60a0393f5004a519
  data: *id010
- id: 1ecd68a3680a
  dataset: *id007
  protocol: *id008
  preprocess: *id003
  kernel: *id009
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a86a266b9db1a79e
  data: *id010
- id: 79aa4beb3a6e
  dataset: *id011
  protocol: *id012
  preprocess: *id003
  kernel: *id006
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 60a0393f5004a519
  data: *id013
- id: 7030fa327dea
  dataset: *id011
  protocol: *id012
  preprocess: *id003
  kernel: *id009
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a86a266b9db1a79e
  data: *id013
- id: 4f994a5dc639
  dataset: *id014
  protocol: *id015
  preprocess: *id003
  kernel: *id006
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 60a0393f5004a519
  data: *id016
- id: 96dff11afb61
  dataset: *id014
  protocol: *id015
  preprocess: *id003
  kernel: *id009
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a86a266b9db1a79e
  data: *id016
- id: e5067498e15a
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 60a0393f5004a519
  data: *id019
- id: 86815773f2fe
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id009
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a86a266b9db1a79e
  data: *id019
- id: a308b7ff2a28
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 60a0393f5004a519
  data: *id022
- id: f15ab321fee4
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id009
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a86a266b9db1a79e
  data: *id022
- id: c0a59b893602
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 60a0393f5004a519
  data: *id025
- id: 3f3071924b00
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id009
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a86a266b9db1a79e
  data: *id025
- id: db8c79e32dbd
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 60a0393f5004a519
  data: *id028
- id: 07e33e677b42
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id009
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a86a266b9db1a79e
  data: *id028
