format: 2
ornc_bench: 0.3.0
command: ornc-bench experiment=orncp_thresholds
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2,
  pyarrow: 27.0.0, scikit-learn: 1.9.1, scipy: 1.17.1}
code: 05094592cd847b06e14e0dbc7102d8d99bb3d4aa31cf6783ce5dbad0b7ea1372
presentation:
  title: The three threshold rules for QP-OrNCP
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: ''
  published: null
  pairs:
  - [Eq. 10, Optimal]
  figures: []
  figure_names: {}
cells:
- id: 884513db6072
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: halving}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id008 {name: linear, label: linear}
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
  learner_key: 6c7ba3a792534325
  own_code: &id005 {}
  brought: &id006 []
  data: &id007
    sha256: 8b21777c3b778a879d5fa58c7f438ff2712dad257c5c76fe0d7d60107481a625
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (8) < 3 (8) < 4 (8) < 5 (7) < 6 (7)
        < 7 (7) < 8 (7) < 9 (7) < 10 (7)']
- id: 680941af6f0b
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id011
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
  learner_key: 3f6ef1c688e40f85
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8d99704b5c0f
  dataset: &id009 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu}
  protocol: &id010 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id005
  brought: *id006
  data: &id012
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: a63c680fb1f3
  dataset: *id009
  protocol: *id010
  preprocess: *id003
  kernel: *id011
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id005
  brought: *id006
  data: *id012
- id: f263f880c86d
  dataset: &id013 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston}
  protocol: &id014 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id005
  brought: *id006
  data: &id015
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: 7e27a6990227
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id011
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id005
  brought: *id006
  data: *id015
- id: 677e0e2902f1
  dataset: &id016 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone}
  protocol: &id017 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id005
  brought: *id006
  data: &id018
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'categories:
        sex (3 levels)', 'numeric: length, diameter, height, whole_weight, shucked_weight,
        viscera_weight, shell_weight', 'classes (rows): 1 (418) < 2 (418) < 3 (418)
        < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10 (417)']
- id: c69de264d385
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id011
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id005
  brought: *id006
  data: *id018
- id: 8fd9d05e42cb
  dataset: &id019 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank}
  protocol: &id020 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id005
  brought: *id006
  data: &id021
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: 03d199bc3ceb
  dataset: *id019
  protocol: *id020
  preprocess: *id003
  kernel: *id011
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id005
  brought: *id006
  data: *id021
- id: 2f3877e04974
  dataset: &id022 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer}
  protocol: &id023 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id005
  brought: *id006
  data: &id024
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: 7853592f33f5
  dataset: *id022
  protocol: *id023
  preprocess: *id003
  kernel: *id011
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id005
  brought: *id006
  data: *id024
- id: 568c9f3a0fea
  dataset: &id025 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california}
  protocol: &id026 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id005
  brought: *id006
  data: &id027
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: 68d77eb4b817
  dataset: *id025
  protocol: *id026
  preprocess: *id003
  kernel: *id011
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id005
  brought: *id006
  data: *id027
- id: c76f239f6b55
  dataset: &id028 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census}
  protocol: &id029 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id005
  brought: *id006
  data: &id030
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: b53cc071dc65
  dataset: *id028
  protocol: *id029
  preprocess: *id003
  kernel: *id011
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id005
  brought: *id006
  data: *id030
- id: 07bfa30c4ca0
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id031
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
  learner_key: 658412d688fdd0a3
  own_code: *id005
  brought: *id006
  data: *id007
- id: 83dadcfcc12e
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id011
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c83e3f49cdd1f9bc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0a418aee67f4
  dataset: *id009
  protocol: *id010
  preprocess: *id003
  kernel: *id008
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 658412d688fdd0a3
  own_code: *id005
  brought: *id006
  data: *id012
- id: 14df1ef28e94
  dataset: *id009
  protocol: *id010
  preprocess: *id003
  kernel: *id011
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c83e3f49cdd1f9bc
  own_code: *id005
  brought: *id006
  data: *id012
- id: c4651bb3f522
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id008
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 658412d688fdd0a3
  own_code: *id005
  brought: *id006
  data: *id015
- id: 3747c3aa52fc
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id011
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c83e3f49cdd1f9bc
  own_code: *id005
  brought: *id006
  data: *id015
- id: 893b0d014d55
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id008
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 658412d688fdd0a3
  own_code: *id005
  brought: *id006
  data: *id018
- id: 9a129e70939d
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id011
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c83e3f49cdd1f9bc
  own_code: *id005
  brought: *id006
  data: *id018
- id: f210f233946d
  dataset: *id019
  protocol: *id020
  preprocess: *id003
  kernel: *id008
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 658412d688fdd0a3
  own_code: *id005
  brought: *id006
  data: *id021
- id: c00d009583d7
  dataset: *id019
  protocol: *id020
  preprocess: *id003
  kernel: *id011
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c83e3f49cdd1f9bc
  own_code: *id005
  brought: *id006
  data: *id021
- id: fbfa7cc0e518
  dataset: *id022
  protocol: *id023
  preprocess: *id003
  kernel: *id008
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 658412d688fdd0a3
  own_code: *id005
  brought: *id006
  data: *id024
- id: 0a5c0c090a27
  dataset: *id022
  protocol: *id023
  preprocess: *id003
  kernel: *id011
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c83e3f49cdd1f9bc
  own_code: *id005
  brought: *id006
  data: *id024
- id: 12277e61bb7f
  dataset: *id025
  protocol: *id026
  preprocess: *id003
  kernel: *id008
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 658412d688fdd0a3
  own_code: *id005
  brought: *id006
  data: *id027
- id: cd9473ae4f06
  dataset: *id025
  protocol: *id026
  preprocess: *id003
  kernel: *id011
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c83e3f49cdd1f9bc
  own_code: *id005
  brought: *id006
  data: *id027
- id: d5fc8e691cf6
  dataset: *id028
  protocol: *id029
  preprocess: *id003
  kernel: *id008
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 658412d688fdd0a3
  own_code: *id005
  brought: *id006
  data: *id030
- id: a73246204c53
  dataset: *id028
  protocol: *id029
  preprocess: *id003
  kernel: *id011
  method: *id031
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: nearest_centroid
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c83e3f49cdd1f9bc
  own_code: *id005
  brought: *id006
  data: *id030
- id: cc6a8c5b4703
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id032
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
  learner_key: 97ed7cf355937549
  own_code: *id005
  brought: *id006
  data: *id007
- id: 724fdc8ace9a
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id011
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: bcc6b7a92a997e6b
  own_code: *id005
  brought: *id006
  data: *id007
- id: b1edb8e3fb78
  dataset: *id009
  protocol: *id010
  preprocess: *id003
  kernel: *id008
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 97ed7cf355937549
  own_code: *id005
  brought: *id006
  data: *id012
- id: c0131a2d0132
  dataset: *id009
  protocol: *id010
  preprocess: *id003
  kernel: *id011
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: bcc6b7a92a997e6b
  own_code: *id005
  brought: *id006
  data: *id012
- id: 241ade55f6bd
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id008
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 97ed7cf355937549
  own_code: *id005
  brought: *id006
  data: *id015
- id: 46ec76697aa4
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id011
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: bcc6b7a92a997e6b
  own_code: *id005
  brought: *id006
  data: *id015
- id: 988d6ea8d7e9
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id008
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 97ed7cf355937549
  own_code: *id005
  brought: *id006
  data: *id018
- id: df298e4ffb18
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id011
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: bcc6b7a92a997e6b
  own_code: *id005
  brought: *id006
  data: *id018
- id: fcb9c6850735
  dataset: *id019
  protocol: *id020
  preprocess: *id003
  kernel: *id008
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 97ed7cf355937549
  own_code: *id005
  brought: *id006
  data: *id021
- id: 5f3176f8930e
  dataset: *id019
  protocol: *id020
  preprocess: *id003
  kernel: *id011
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: bcc6b7a92a997e6b
  own_code: *id005
  brought: *id006
  data: *id021
- id: 1939d7a8e2b1
  dataset: *id022
  protocol: *id023
  preprocess: *id003
  kernel: *id008
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 97ed7cf355937549
  own_code: *id005
  brought: *id006
  data: *id024
- id: 52765a2ab56d
  dataset: *id022
  protocol: *id023
  preprocess: *id003
  kernel: *id011
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: bcc6b7a92a997e6b
  own_code: *id005
  brought: *id006
  data: *id024
- id: 568729cb1d30
  dataset: *id025
  protocol: *id026
  preprocess: *id003
  kernel: *id008
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 97ed7cf355937549
  own_code: *id005
  brought: *id006
  data: *id027
- id: 330c3b749fe5
  dataset: *id025
  protocol: *id026
  preprocess: *id003
  kernel: *id011
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: bcc6b7a92a997e6b
  own_code: *id005
  brought: *id006
  data: *id027
- id: cb8ecda75d2f
  dataset: *id028
  protocol: *id029
  preprocess: *id003
  kernel: *id008
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 97ed7cf355937549
  own_code: *id005
  brought: *id006
  data: *id030
- id: c2f3d2093d59
  dataset: *id028
  protocol: *id029
  preprocess: *id003
  kernel: *id011
  method: *id032
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: bcc6b7a92a997e6b
  own_code: *id005
  brought: *id006
  data: *id030
