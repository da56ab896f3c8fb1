format: 2
ornc_bench: 0.3.0
command: ornc-bench experiment=orncp_readings
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2,
  pyarrow: 27.0.0, scikit-learn: 1.9.1, scipy: 1.17.1}
code: a6c748105fc75c8cf75466deb5f395404ac69a291e567438e1d293c5cbc6f2ff
presentation:
  title: Readings of Tian and Chen's Table 2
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
  figures: []
  figure_names: {}
cells:
- id: dd4e2bccc5b8
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: halving}
  preprocess: &id005 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id006
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: &id007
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
  learner_key: 3f6ef1c688e40f85
  own_code: &id003 {}
  brought: &id008 [method.thresholds]
  data: &id004
    sha256: 8b21777c3b778a879d5fa58c7f438ff2712dad257c5c76fe0d7d60107481a625
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (8) < 3 (8) < 4 (8) < 5 (7) < 6 (7)
        < 7 (7) < 8 (7) < 9 (7) < 10 (7)']
- id: 539a7bcf48e5
  dataset: *id001
  protocol: *id002
  method: &id011 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: &id012 []
  data: *id004
- id: bcfd5da8af14
  dataset: &id009 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu}
  protocol: &id010 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: halving}
  preprocess: *id005
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id003
  brought: *id008
  data: &id013
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: 2c283dbf0aef
  dataset: *id009
  protocol: *id010
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id013
- id: 4b76e7abe67d
  dataset: &id014 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston}
  protocol: &id015 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: halving}
  preprocess: *id005
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id003
  brought: *id008
  data: &id016
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: a137398a965f
  dataset: *id014
  protocol: *id015
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id016
- id: 38de54c9c12c
  dataset: &id017 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone}
  protocol: &id018 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: halving}
  preprocess: *id005
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id003
  brought: *id008
  data: &id019
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'categories:
        sex (3 levels)', 'numeric: length, diameter, height, whole_weight, shucked_weight,
        viscera_weight, shell_weight', 'classes (rows): 1 (418) < 2 (418) < 3 (418)
        < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10 (417)']
- id: c933ab76b674
  dataset: *id017
  protocol: *id018
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id019
- id: f8b353713ddd
  dataset: &id020 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank}
  protocol: &id021 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: halving}
  preprocess: *id005
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id003
  brought: *id008
  data: &id022
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: e14f2f5485ab
  dataset: *id020
  protocol: *id021
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id022
- id: a0482c74cabf
  dataset: &id023 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer}
  protocol: &id024 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: halving}
  preprocess: *id005
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id003
  brought: *id008
  data: &id025
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: 585c49fb29bc
  dataset: *id023
  protocol: *id024
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id025
- id: a2ebe9d27689
  dataset: &id026 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california}
  protocol: &id027 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: halving}
  preprocess: *id005
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id003
  brought: *id008
  data: &id028
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: f99926d7ceb5
  dataset: *id026
  protocol: *id027
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id028
- id: 75187848d279
  dataset: &id029 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census}
  protocol: &id030 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: halving}
  preprocess: *id005
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3f6ef1c688e40f85
  own_code: *id003
  brought: *id008
  data: &id031
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: 1fee2b4b8ebd
  dataset: *id029
  protocol: *id030
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id031
- id: 908a120ba997
  dataset: *id001
  protocol: *id002
  preprocess: *id005
  kernel: &id032 {name: linear, label: linear}
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: *id004
- id: 65ccd0ae09de
  dataset: *id001
  protocol: *id002
  preprocess: *id005
  kernel: *id032
  method: &id033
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
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id004
- id: 85fc55de321d
  dataset: *id001
  protocol: *id002
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id004
- id: 82a5f9ea7f25
  dataset: *id009
  protocol: *id010
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: *id013
- id: 3b177f25e84f
  dataset: *id009
  protocol: *id010
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id013
- id: 1eeef5c11865
  dataset: *id009
  protocol: *id010
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id013
- id: 02543b0ea0c7
  dataset: *id014
  protocol: *id015
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: *id016
- id: d78be5ce221e
  dataset: *id014
  protocol: *id015
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id016
- id: b621615be892
  dataset: *id014
  protocol: *id015
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id016
- id: e31954211f4e
  dataset: *id017
  protocol: *id018
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: *id019
- id: 4a1e9e1784fb
  dataset: *id017
  protocol: *id018
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id019
- id: 3eed5b21dd84
  dataset: *id017
  protocol: *id018
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id019
- id: 7c8e79f1d38f
  dataset: *id020
  protocol: *id021
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: *id022
- id: 7e525045687a
  dataset: *id020
  protocol: *id021
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id022
- id: d1d99f5534aa
  dataset: *id020
  protocol: *id021
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id022
- id: 76aa0266ab19
  dataset: *id023
  protocol: *id024
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: *id025
- id: 058034a9e7f1
  dataset: *id023
  protocol: *id024
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id025
- id: 0c8c40d51ace
  dataset: *id023
  protocol: *id024
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id025
- id: e3bc2eebad40
  dataset: *id026
  protocol: *id027
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: *id028
- id: d338fddbcef3
  dataset: *id026
  protocol: *id027
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id028
- id: a6ef1c9e4b3b
  dataset: *id026
  protocol: *id027
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id028
- id: 0c7fdab3ca34
  dataset: *id029
  protocol: *id030
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: *id031
- id: e1229738f238
  dataset: *id029
  protocol: *id030
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id031
- id: e8aaf3953a51
  dataset: *id029
  protocol: *id030
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id031
- id: 741ab412c71d
  dataset: *id001
  protocol: *id002
  preprocess: &id034 {name: none, label: none}
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a316cbda90b1aa8f
  own_code: *id003
  brought: *id008
  data: *id004
- id: df89b27a4150
  dataset: *id001
  protocol: *id002
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id004
- id: 1ad016be034e
  dataset: *id009
  protocol: *id010
  preprocess: *id034
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a316cbda90b1aa8f
  own_code: *id003
  brought: *id008
  data: *id013
- id: e3a3abdf2f67
  dataset: *id009
  protocol: *id010
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id013
- id: 6c3df619fef7
  dataset: *id014
  protocol: *id015
  preprocess: *id034
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a316cbda90b1aa8f
  own_code: *id003
  brought: *id008
  data: *id016
- id: f0d618b97db6
  dataset: *id014
  protocol: *id015
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id016
- id: b7d9101b6c1e
  dataset: *id017
  protocol: *id018
  preprocess: *id034
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a316cbda90b1aa8f
  own_code: *id003
  brought: *id008
  data: *id019
- id: a8d57b321c26
  dataset: *id017
  protocol: *id018
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id019
- id: 42d230947b78
  dataset: *id020
  protocol: *id021
  preprocess: *id034
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a316cbda90b1aa8f
  own_code: *id003
  brought: *id008
  data: *id022
- id: 870f7a6cb9c5
  dataset: *id020
  protocol: *id021
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id022
- id: fe4468e854dc
  dataset: *id023
  protocol: *id024
  preprocess: *id034
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a316cbda90b1aa8f
  own_code: *id003
  brought: *id008
  data: *id025
- id: 8ffb0c0e0765
  dataset: *id023
  protocol: *id024
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id025
- id: e79468262b25
  dataset: *id026
  protocol: *id027
  preprocess: *id034
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a316cbda90b1aa8f
  own_code: *id003
  brought: *id008
  data: *id028
- id: 69b62d52c582
  dataset: *id026
  protocol: *id027
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id028
- id: 587e86ba392e
  dataset: *id029
  protocol: *id030
  preprocess: *id034
  kernel: *id006
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a316cbda90b1aa8f
  own_code: *id003
  brought: *id008
  data: *id031
- id: 3dbb7671d7d0
  dataset: *id029
  protocol: *id030
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id031
- id: 3e52b84cd7b2
  dataset: *id001
  protocol: *id002
  preprocess: *id034
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4993c9c43da84384
  own_code: *id003
  brought: *id008
  data: *id004
- id: aba68f2e1352
  dataset: *id001
  protocol: *id002
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id004
- id: b3d374204bf1
  dataset: *id009
  protocol: *id010
  preprocess: *id034
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4993c9c43da84384
  own_code: *id003
  brought: *id008
  data: *id013
- id: 597e32307e39
  dataset: *id009
  protocol: *id010
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id013
- id: 284c8b85635e
  dataset: *id014
  protocol: *id015
  preprocess: *id034
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4993c9c43da84384
  own_code: *id003
  brought: *id008
  data: *id016
- id: 24f34929c38a
  dataset: *id014
  protocol: *id015
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id016
- id: 5c099805e9cb
  dataset: *id017
  protocol: *id018
  preprocess: *id034
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4993c9c43da84384
  own_code: *id003
  brought: *id008
  data: *id019
- id: 8d4ebf0e89bf
  dataset: *id017
  protocol: *id018
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id019
- id: ea3dce8c4a93
  dataset: *id020
  protocol: *id021
  preprocess: *id034
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4993c9c43da84384
  own_code: *id003
  brought: *id008
  data: *id022
- id: 28ca2b990ba8
  dataset: *id020
  protocol: *id021
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id022
- id: 3c97efa66c5f
  dataset: *id023
  protocol: *id024
  preprocess: *id034
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4993c9c43da84384
  own_code: *id003
  brought: *id008
  data: *id025
- id: 66ac42b7149c
  dataset: *id023
  protocol: *id024
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id025
- id: 74fad8a62cd6
  dataset: *id026
  protocol: *id027
  preprocess: *id034
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4993c9c43da84384
  own_code: *id003
  brought: *id008
  data: *id028
- id: 24bf714637d7
  dataset: *id026
  protocol: *id027
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id028
- id: ef4fdab62129
  dataset: *id029
  protocol: *id030
  preprocess: *id034
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4993c9c43da84384
  own_code: *id003
  brought: *id008
  data: *id031
- id: d5a0c176729c
  dataset: *id029
  protocol: *id030
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id031
- id: 72a80c8dfd6f
  dataset: *id001
  protocol: *id002
  preprocess: *id005
  kernel: &id035
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: true
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 481428f3ff9d2a5e
  own_code: *id003
  brought: *id008
  data: *id004
- id: 7e0fece7f732
  dataset: *id001
  protocol: *id002
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id004
- id: 664d99d73e1e
  dataset: *id009
  protocol: *id010
  preprocess: *id005
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 481428f3ff9d2a5e
  own_code: *id003
  brought: *id008
  data: *id013
- id: 1a36137cfd67
  dataset: *id009
  protocol: *id010
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id013
- id: 583159ae5345
  dataset: *id014
  protocol: *id015
  preprocess: *id005
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 481428f3ff9d2a5e
  own_code: *id003
  brought: *id008
  data: *id016
- id: 426b2a0b34e9
  dataset: *id014
  protocol: *id015
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id016
- id: 361a0e6a8635
  dataset: *id017
  protocol: *id018
  preprocess: *id005
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 481428f3ff9d2a5e
  own_code: *id003
  brought: *id008
  data: *id019
- id: cd9b9170f310
  dataset: *id017
  protocol: *id018
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id019
- id: 5e5dd47aa6f5
  dataset: *id020
  protocol: *id021
  preprocess: *id005
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 481428f3ff9d2a5e
  own_code: *id003
  brought: *id008
  data: *id022
- id: feda34c1bb96
  dataset: *id020
  protocol: *id021
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id022
- id: 31e7f7235197
  dataset: *id023
  protocol: *id024
  preprocess: *id005
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 481428f3ff9d2a5e
  own_code: *id003
  brought: *id008
  data: *id025
- id: 5e1bab0d9095
  dataset: *id023
  protocol: *id024
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id025
- id: 12f24ff034d9
  dataset: *id026
  protocol: *id027
  preprocess: *id005
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 481428f3ff9d2a5e
  own_code: *id003
  brought: *id008
  data: *id028
- id: d46a05b430e1
  dataset: *id026
  protocol: *id027
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id028
- id: 01d2cf33084b
  dataset: *id029
  protocol: *id030
  preprocess: *id005
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 481428f3ff9d2a5e
  own_code: *id003
  brought: *id008
  data: *id031
- id: cdd17397c8e2
  dataset: *id029
  protocol: *id030
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id031
- id: 11bc8d1ca3a3
  dataset: *id001
  protocol: *id002
  preprocess: *id034
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 607715e9de21377e
  own_code: *id003
  brought: *id008
  data: *id004
- id: 2ef5ba42c18a
  dataset: *id001
  protocol: *id002
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id004
- id: d82de85fc5c0
  dataset: *id009
  protocol: *id010
  preprocess: *id034
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 607715e9de21377e
  own_code: *id003
  brought: *id008
  data: *id013
- id: c06565c4dc56
  dataset: *id009
  protocol: *id010
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id013
- id: ee116f11072a
  dataset: *id014
  protocol: *id015
  preprocess: *id034
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 607715e9de21377e
  own_code: *id003
  brought: *id008
  data: *id016
- id: af6e034039f6
  dataset: *id014
  protocol: *id015
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id016
- id: 5a932b6d3113
  dataset: *id017
  protocol: *id018
  preprocess: *id034
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 607715e9de21377e
  own_code: *id003
  brought: *id008
  data: *id019
- id: 7fe4dcc70282
  dataset: *id017
  protocol: *id018
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id019
- id: c5b04b0bc3be
  dataset: *id020
  protocol: *id021
  preprocess: *id034
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 607715e9de21377e
  own_code: *id003
  brought: *id008
  data: *id022
- id: 2e6280248db7
  dataset: *id020
  protocol: *id021
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id022
- id: bdb2141d3027
  dataset: *id023
  protocol: *id024
  preprocess: *id034
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 607715e9de21377e
  own_code: *id003
  brought: *id008
  data: *id025
- id: 4e540e8d2882
  dataset: *id023
  protocol: *id024
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id025
- id: 947eb2eadd63
  dataset: *id026
  protocol: *id027
  preprocess: *id034
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 607715e9de21377e
  own_code: *id003
  brought: *id008
  data: *id028
- id: 91f867ec2e99
  dataset: *id026
  protocol: *id027
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id028
- id: 5366a4caec45
  dataset: *id029
  protocol: *id030
  preprocess: *id034
  kernel: *id035
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 607715e9de21377e
  own_code: *id003
  brought: *id008
  data: *id031
- id: 7c375ed77235
  dataset: *id029
  protocol: *id030
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id031
- id: 83dd48136732
  dataset: &id036 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Pyrimidines, source: pyrimidines}
  protocol: *id002
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id037
    sha256: 59bb8ec57487c49af0b475688bc7bd41f66017e19f97d4e8df1e97647c990407
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (7) < 3 (7) < 4 (8) < 5 (8) < 6 (6)
        < 7 (8) < 8 (7) < 9 (7) < 10 (8)']
- id: 5a2e18b0ad27
  dataset: *id036
  protocol: *id002
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id037
- id: aa4da4edb96e
  dataset: *id036
  protocol: *id002
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id037
- id: 5fe008b8638e
  dataset: &id038 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: MachineCPU, source: machine_cpu}
  protocol: *id010
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id039
    sha256: ba774dc3166f8ce1fd14c8e9591e962a579dd939f4e45cca141a0ba3f6a2d8f4
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (22) < 2 (23) < 3 (24)
        < 4 (17) < 5 (24) < 6 (15) < 7 (21) < 8 (22) < 9 (20) < 10 (21)']
- id: bdccbc79f5b1
  dataset: *id038
  protocol: *id010
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id039
- id: 01aa5756d2a6
  dataset: *id038
  protocol: *id010
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id039
- id: 24c67d70cbfa
  dataset: &id040 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Boston, source: boston}
  protocol: *id015
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id041
    sha256: f7ac4d0a921672bb405c9d70a3a1d3cf197565abd280363d22d4df456a3ed780
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (50) < 5 (53) < 6 (48) < 7 (50) < 8 (51)
        < 9 (50) < 10 (51)']
- id: 6a0d892855f1
  dataset: *id040
  protocol: *id015
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id041
- id: 0668c2c33e7c
  dataset: *id040
  protocol: *id015
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id041
- id: 150b3b95afed
  dataset: &id042 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Abalone, source: abalone}
  protocol: *id018
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id043
    sha256: 616759cc64139b425b0ea96d1e3ff7138d8063a4a2f1874f3f868f69c80f6821
    independent_trials: false
    understood: ['4177 rows, 8 features, 9 classes', 'target: rings', 'categories:
        sex (3 levels)', 'numeric: length, diameter, height, whole_weight, shucked_weight,
        viscera_weight, shell_weight', 'classes (rows): 1 (448) < 2 (391) < 3 (568)
        < 4 (689) < 5 (634) < 6 (487) < 7 (267) < 8 (329) < 9 (364)', 'Equal targets
        share a bin, which leaves 9 bins of the 10 asked for.']
- id: ecc36e43b9e6
  dataset: *id042
  protocol: *id018
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id043
- id: 71d37421534b
  dataset: *id042
  protocol: *id018
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id043
- id: 2a3bfd05a24d
  dataset: &id044 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: keep, label: Bank, source: bank}
  protocol: *id021
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id045
    sha256: 535f3d436e58b58ed541acb83d4161d8d948cb8c0d1508114efdfadb34be93bd
    independent_trials: false
    understood: ['8192 rows, 32 features, 9 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (1662) < 2 (796)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (820)', 'Equal
        targets share a bin, which leaves 9 bins of the 10 asked for.']
- id: 73950c3e2e05
  dataset: *id044
  protocol: *id021
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id045
- id: b03dee426980
  dataset: *id044
  protocol: *id021
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id045
- id: 761799d8f14f
  dataset: &id046 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Computer, source: computer}
  protocol: *id024
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id047
    sha256: 22fc188b6e470f80e57e10b5587145d46b07a142dac20c619e28f152344daea4
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (881) < 2 (812) < 3 (784) < 4 (1127) < 5 (760) < 6 (907) < 7 (837)
        < 8 (826) < 9 (820) < 10 (438)']
- id: 6ce7a96e8884
  dataset: *id046
  protocol: *id024
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id047
- id: b3afc81622f1
  dataset: *id046
  protocol: *id024
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id047
- id: 7d4eadb09dfa
  dataset: &id048 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: California, source: california}
  protocol: *id027
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id049
    sha256: 56adcc9249f71e4f07584e8565204b1f192fbce87909c3728da2b006bfb745df
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2066) < 2 (2063)
        < 3 (2064) < 4 (2065) < 5 (2065) < 6 (2067) < 7 (2058) < 8 (2067) < 9 (2062)
        < 10 (2063)']
- id: 93d380e5e6d3
  dataset: *id048
  protocol: *id027
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id049
- id: 3a9d927bbd16
  dataset: *id048
  protocol: *id027
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id049
- id: 8ccde527b6a0
  dataset: &id050 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Census, source: census}
  protocol: *id030
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id051
    sha256: 2b6aca9bfc94cb04ff5904a3c045ea9e312beceed13b7d9f7105761d4b6aed83
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (3163) < 2 (1410) < 3 (2280)
        < 4 (2281) < 5 (2303) < 6 (2245) < 7 (2288) < 8 (2266) < 9 (2269) < 10 (2279)']
- id: 7b32586aaa72
  dataset: *id050
  protocol: *id030
  preprocess: *id005
  kernel: *id032
  method: *id033
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3af1ce9aad01350e
  own_code: *id003
  brought: *id012
  data: *id051
- id: e52e833c09c9
  dataset: *id050
  protocol: *id030
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id051
- id: 499de045a139
  dataset: &id052 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Pyrimidines, source: pyrimidines}
  protocol: *id002
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id053
    sha256: 16f4c17a9e4567c05323b2b18088de5f45a23b2fe208d409b93ce06ba1f18f23
    independent_trials: false
    understood: ['74 rows, 27 features, 7 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (1) < 2 (1) < 3 (17) < 4 (24) < 5 (11) < 6 (10)
        < 7 (10)', 'Some bins are empty, which leaves 7 bins of the 10 asked for.']
- id: fd3b93f1493d
  dataset: *id052
  protocol: *id002
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id053
- id: d48233c1b01f
  dataset: &id054 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: MachineCPU, source: machine_cpu}
  protocol: *id010
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id055
    sha256: 715e24f469f7e4e7d9f2dc560a83c661f709d359ab300fd0357c318d620c3df7
    independent_trials: false
    understood: ['209 rows, 6 features, 8 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (160) < 2 (25) < 3 (10)
        < 4 (5) < 5 (5) < 6 (1) < 7 (1) < 8 (2)', 'Some bins are empty, which leaves
        8 bins of the 10 asked for.']
- id: 62970a1ebb94
  dataset: *id054
  protocol: *id010
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id055
- id: 154b0affcab5
  dataset: &id056 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Boston, source: boston}
  protocol: *id015
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id057
    sha256: 24ded9870cac3b2d514849f68dc6a31a768f8d829ec19ebaafc3b9eae7245111
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (22) < 2 (55) < 3 (85) < 4 (154) < 5 (84) < 6 (39) < 7 (29) < 8
        (7) < 9 (10) < 10 (21)']
- id: f1803de92243
  dataset: *id056
  protocol: *id015
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id057
- id: 0d048b822672
  dataset: &id058 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Abalone, source: abalone}
  protocol: *id018
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id059
    sha256: 646a4310da770fed4b44a5dc0ff4c9a9402b7315c0dfe8ebaf236705503746f5
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'categories:
        sex (3 levels)', 'numeric: length, diameter, height, whole_weight, shucked_weight,
        viscera_weight, shell_weight', 'classes (rows): 1 (17) < 2 (431) < 3 (1648)
        < 4 (1388) < 5 (432) < 6 (125) < 7 (100) < 8 (29) < 9 (4) < 10 (3)']
- id: 27b58ef19c4d
  dataset: *id058
  protocol: *id018
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id059
- id: 2b72443e3caf
  dataset: &id060 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: width, ties: split, label: Bank, source: bank}
  protocol: *id021
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id061
    sha256: 6b1f2582210c3c40f4ec183ea5f559e33c1e24a33d4425fc2946869fef6fbfb4
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (5613) < 2 (1034)
        < 3 (634) < 4 (396) < 5 (240) < 6 (159) < 7 (78) < 8 (28) < 9 (9) < 10 (1)']
- id: 6adc97edf7e5
  dataset: *id060
  protocol: *id021
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id061
- id: 7c4ed3381ba1
  dataset: &id062 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Computer, source: computer}
  protocol: *id024
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id063
    sha256: 54e570f835427f01ab19a98765edcd746a7f65c4975bdace7dbea4fa034e7518
    independent_trials: false
    understood: ['8192 rows, 21 features, 7 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (294) < 2 (3) < 3 (97) < 4 (319) < 5 (980) < 6 (2671) < 7 (3828)',
      'Some bins are empty, which leaves 7 bins of the 10 asked for.']
- id: 9ae447faac8d
  dataset: *id062
  protocol: *id024
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id063
- id: f8a89f7a1b7a
  dataset: &id064 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: California, source: california}
  protocol: *id027
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id065
    sha256: 0fb2e957ea063712756d069dfb9defa27ca151088d0de2084ff3d24fc587f798
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (877) < 2 (3612)
        < 3 (4099) < 4 (3771) < 5 (2804) < 6 (1764) < 7 (1239) < 8 (752) < 9 (479)
        < 10 (1243)']
- id: 1aa798cbfd64
  dataset: *id064
  protocol: *id027
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id065
- id: 7767026a4a59
  dataset: &id066 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Census, source: census}
  protocol: *id030
  preprocess: *id005
  kernel: *id032
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 6c7ba3a792534325
  own_code: *id003
  brought: *id008
  data: &id067
    sha256: d07136608e53b055ac402b3015e67cffa0df8d51914cec60c7ad34e882a4775a
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (16040) < 2 (4376) < 3 (1230)
        < 4 (589) < 5 (261) < 6 (108) < 7 (66) < 8 (32) < 9 (25) < 10 (57)']
- id: 8ee7e6b76c60
  dataset: *id066
  protocol: *id030
  method: *id011
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id012
  data: *id067
