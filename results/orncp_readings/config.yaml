format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_readings
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: e68d0f7cc138c1c4f3b7289ca1ab0accaf7a72f03211c60898ecb6f2ffdd8263
presentation:
  title: Readings of Tian and Chen's Table 2
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: orncp_readings
  published: null
  pairs: []
  figures: []
  figure_names: {}
cells:
- id: 9f7383c6c155
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines,
    loader: benchmark}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: &id004 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id005
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: &id006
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
  learner_key: 71ab3813be0ac840
  data: &id003
    sha256: 8b21777c3b778a879d5fa58c7f438ff2712dad257c5c76fe0d7d60107481a625
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (8) < 3 (8) < 4 (8) < 5 (7) < 6 (7)
        < 7 (7) < 8 (7) < 9 (7) < 10 (7)']
- id: cafeac8f6626
  dataset: *id001
  protocol: *id002
  method: &id009 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id003
- id: 792ebbc0a16c
  dataset: &id007 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu,
    loader: benchmark}
  protocol: &id008 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: &id010
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: b39ec23e346e
  dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id010
- id: be1b795437e2
  dataset: &id011 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston, loader: benchmark}
  protocol: &id012 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: &id013
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: 1298aa98093e
  dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id013
- id: 8ca9d4dd0f3e
  dataset: &id014 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: &id015 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: &id016
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- id: cdd4d51640e9
  dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id016
- id: 0e9f58ed9776
  dataset: &id017 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank, loader: benchmark}
  protocol: &id018 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: &id019
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: 42003433752c
  dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id019
- id: 19731e71a7b4
  dataset: &id020 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer,
    loader: benchmark}
  protocol: &id021 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: &id022
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: 053f274167f9
  dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id022
- id: 2949980a9c62
  dataset: &id023 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california,
    loader: benchmark}
  protocol: &id024 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: &id025
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: e7117e929d90
  dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id025
- id: 4f281a9c5956
  dataset: &id026 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census, loader: benchmark}
  protocol: &id027 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: &id028
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: 13eb3baec177
  dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id028
- id: 3745eb08b459
  dataset: *id001
  protocol: *id002
  preprocess: *id004
  kernel: &id029 {name: linear, label: linear}
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id003
- id: ad06501e4e6a
  dataset: *id001
  protocol: *id002
  preprocess: *id004
  kernel: *id029
  method: &id030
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
  learner_key: e98c0a3556bef344
  data: *id003
- id: fb6106ebcd76
  dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id003
- id: 8c54618f7bba
  dataset: *id007
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id010
- id: 02c08cc4c1b9
  dataset: *id007
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id010
- id: e7ba186c8974
  dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id010
- id: 60c096084844
  dataset: *id011
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id013
- id: 0f574794f08c
  dataset: *id011
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id013
- id: 65169f9d5bb2
  dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id013
- id: 70e0299a0e93
  dataset: *id014
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id016
- id: b3b739b62da7
  dataset: *id014
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id016
- id: 5ba315c2b0e3
  dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id016
- id: c6c9578f2c20
  dataset: *id017
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id019
- id: 8a798828e591
  dataset: *id017
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id019
- id: ccef84e552b9
  dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id019
- id: 6ed8c2ba1c93
  dataset: *id020
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id022
- id: b923a08cf84e
  dataset: *id020
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id022
- id: '708777555002'
  dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id022
- id: 11588a89dccd
  dataset: *id023
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id025
- id: acd105dd24bf
  dataset: *id023
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id025
- id: 2491a7b41af0
  dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id025
- id: 611d53bc0832
  dataset: *id026
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id028
- id: 92744c19398d
  dataset: *id026
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id028
- id: 60b7fffe18ff
  dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id028
- id: 8b66ba371722
  dataset: *id001
  protocol: *id002
  preprocess: &id031 {name: none, label: none}
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37f032ab4fdb485b
  data: *id003
- id: 2cc1bdd471c7
  dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id003
- id: b5879091f970
  dataset: *id007
  protocol: *id008
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37f032ab4fdb485b
  data: *id010
- id: b672c3d59e3e
  dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id010
- id: 9067968738cf
  dataset: *id011
  protocol: *id012
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37f032ab4fdb485b
  data: *id013
- id: 2e0b785d4841
  dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id013
- id: 0290e3679e27
  dataset: *id014
  protocol: *id015
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37f032ab4fdb485b
  data: *id016
- id: 1012dd971664
  dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id016
- id: 2dec3c393d96
  dataset: *id017
  protocol: *id018
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37f032ab4fdb485b
  data: *id019
- id: fe55a1b73c83
  dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id019
- id: 9ce264d398b5
  dataset: *id020
  protocol: *id021
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37f032ab4fdb485b
  data: *id022
- id: 04768cfad55d
  dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id022
- id: '995917126751'
  dataset: *id023
  protocol: *id024
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37f032ab4fdb485b
  data: *id025
- id: fdf6e8c2582c
  dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id025
- id: ed37d6bfec54
  dataset: *id026
  protocol: *id027
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37f032ab4fdb485b
  data: *id028
- id: 5dec574839c9
  dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id028
- id: e45a687f389c
  dataset: *id001
  protocol: *id002
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1a454674ff5f8ef3
  data: *id003
- id: e614f3e747aa
  dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id003
- id: 0ee9dab6ebdc
  dataset: *id007
  protocol: *id008
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1a454674ff5f8ef3
  data: *id010
- id: 6b591b9d37db
  dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id010
- id: 021a62c676e4
  dataset: *id011
  protocol: *id012
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1a454674ff5f8ef3
  data: *id013
- id: 3ec0b889fafe
  dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id013
- id: 67a2846f8d6d
  dataset: *id014
  protocol: *id015
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1a454674ff5f8ef3
  data: *id016
- id: 53cd5d8b46ca
  dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id016
- id: 317507a84e13
  dataset: *id017
  protocol: *id018
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1a454674ff5f8ef3
  data: *id019
- id: 49d332a44c44
  dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id019
- id: d3353f59200c
  dataset: *id020
  protocol: *id021
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1a454674ff5f8ef3
  data: *id022
- id: fda079612462
  dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id022
- id: 6fc56442386f
  dataset: *id023
  protocol: *id024
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1a454674ff5f8ef3
  data: *id025
- id: a25d061a2ec9
  dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id025
- id: 8d8ece32a2b2
  dataset: *id026
  protocol: *id027
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1a454674ff5f8ef3
  data: *id028
- id: 17c6c0f118fd
  dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id028
- id: 8850912a89b5
  dataset: *id001
  protocol: *id002
  preprocess: *id004
  kernel: &id032
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: true
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 867cc152577321db
  data: *id003
- id: 1adea925aade
  dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id003
- id: 38f740d37078
  dataset: *id007
  protocol: *id008
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 867cc152577321db
  data: *id010
- id: d4090af52a41
  dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id010
- id: 73d1670474d7
  dataset: *id011
  protocol: *id012
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 867cc152577321db
  data: *id013
- id: a117f6d17712
  dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id013
- id: 7b872f3648d2
  dataset: *id014
  protocol: *id015
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 867cc152577321db
  data: *id016
- id: 94d9f5197f9b
  dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id016
- id: 7721205c78d3
  dataset: *id017
  protocol: *id018
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 867cc152577321db
  data: *id019
- id: d6a56d81f79f
  dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id019
- id: 3e0f8a4b082a
  dataset: *id020
  protocol: *id021
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 867cc152577321db
  data: *id022
- id: 0c82b4ea0a5f
  dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id022
- id: 7e8ef3ccd051
  dataset: *id023
  protocol: *id024
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 867cc152577321db
  data: *id025
- id: 0bc53151d1d4
  dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id025
- id: 9a13a3a0eeda
  dataset: *id026
  protocol: *id027
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 867cc152577321db
  data: *id028
- id: 3929609e5549
  dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id028
- id: a54f1377db4f
  dataset: *id001
  protocol: *id002
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 855f23d184e1e03d
  data: *id003
- id: 891ae7dbce89
  dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id003
- id: 24fc81661510
  dataset: *id007
  protocol: *id008
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 855f23d184e1e03d
  data: *id010
- id: eb0953d7511d
  dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id010
- id: 5d7c67a16cf6
  dataset: *id011
  protocol: *id012
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 855f23d184e1e03d
  data: *id013
- id: 86c748701445
  dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id013
- id: 3ccbe88d3fcb
  dataset: *id014
  protocol: *id015
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 855f23d184e1e03d
  data: *id016
- id: 86f4fe740217
  dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id016
- id: cf0b138db5a6
  dataset: *id017
  protocol: *id018
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 855f23d184e1e03d
  data: *id019
- id: b100459bf51e
  dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id019
- id: e90d7a2fbb00
  dataset: *id020
  protocol: *id021
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 855f23d184e1e03d
  data: *id022
- id: 41782692f433
  dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id022
- id: e3e34f4632a1
  dataset: *id023
  protocol: *id024
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 855f23d184e1e03d
  data: *id025
- id: 24d0f05cf35f
  dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id025
- id: 98522072c817
  dataset: *id026
  protocol: *id027
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 855f23d184e1e03d
  data: *id028
- id: 3db3549e9328
  dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id028
- id: c8fe7566ad7f
  dataset: &id033 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Pyrimidines, source: pyrimidines,
    loader: benchmark}
  protocol: *id002
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id034
    sha256: 59bb8ec57487c49af0b475688bc7bd41f66017e19f97d4e8df1e97647c990407
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (7) < 3 (7) < 4 (8) < 5 (8) < 6 (6)
        < 7 (8) < 8 (7) < 9 (7) < 10 (8)']
- id: 170e4947cd21
  dataset: *id033
  protocol: *id002
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id034
- id: f789c0161649
  dataset: *id033
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id034
- id: 1e5bd3fd44b2
  dataset: &id035 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: MachineCPU, source: machine_cpu,
    loader: benchmark}
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id036
    sha256: ba774dc3166f8ce1fd14c8e9591e962a579dd939f4e45cca141a0ba3f6a2d8f4
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (22) < 2 (23) < 3 (24)
        < 4 (17) < 5 (24) < 6 (15) < 7 (21) < 8 (22) < 9 (20) < 10 (21)']
- id: 4e2ba84fc71d
  dataset: *id035
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id036
- id: af2022055633
  dataset: *id035
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id036
- id: 247b3fd35e21
  dataset: &id037 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Boston, source: boston, loader: benchmark}
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id038
    sha256: f7ac4d0a921672bb405c9d70a3a1d3cf197565abd280363d22d4df456a3ed780
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (50) < 5 (53) < 6 (48) < 7 (50) < 8 (51)
        < 9 (50) < 10 (51)']
- id: 5972e400b87c
  dataset: *id037
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id038
- id: 0ef40b935971
  dataset: *id037
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id038
- id: 211d30d158e8
  dataset: &id039 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Abalone, source: abalone, loader: benchmark}
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id040
    sha256: 616759cc64139b425b0ea96d1e3ff7138d8063a4a2f1874f3f868f69c80f6821
    independent_trials: false
    understood: ['4177 rows, 8 features, 9 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (448) < 2 (391)
        < 3 (568) < 4 (689) < 5 (634) < 6 (487) < 7 (267) < 8 (329) < 9 (364)', 'Equal
        targets share a bin, which leaves 9 bins of the 10 asked for.']
- id: ba6cea6c655a
  dataset: *id039
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id040
- id: b4bbd1086419
  dataset: *id039
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id040
- id: 016db8355c54
  dataset: &id041 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: keep, label: Bank, source: bank, loader: benchmark}
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id042
    sha256: 535f3d436e58b58ed541acb83d4161d8d948cb8c0d1508114efdfadb34be93bd
    independent_trials: false
    understood: ['8192 rows, 32 features, 9 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (1662) < 2 (796)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (820)', 'Equal
        targets share a bin, which leaves 9 bins of the 10 asked for.']
- id: caec438f68b9
  dataset: *id041
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id042
- id: aad3c82d9e16
  dataset: *id041
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id042
- id: d63ab019253e
  dataset: &id043 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Computer, source: computer, loader: benchmark}
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id044
    sha256: 22fc188b6e470f80e57e10b5587145d46b07a142dac20c619e28f152344daea4
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (881) < 2 (812) < 3 (784) < 4 (1127) < 5 (760) < 6 (907) < 7 (837)
        < 8 (826) < 9 (820) < 10 (438)']
- id: 2b549f322d7a
  dataset: *id043
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id044
- id: bdd91c353a1d
  dataset: *id043
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id044
- id: 66e162bcc843
  dataset: &id045 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: California, source: california,
    loader: benchmark}
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id046
    sha256: 56adcc9249f71e4f07584e8565204b1f192fbce87909c3728da2b006bfb745df
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2066) < 2 (2063)
        < 3 (2064) < 4 (2065) < 5 (2065) < 6 (2067) < 7 (2058) < 8 (2067) < 9 (2062)
        < 10 (2063)']
- id: e47c65f98b8a
  dataset: *id045
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id046
- id: 6b429cb1e4d5
  dataset: *id045
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id046
- id: ca619ad88f3e
  dataset: &id047 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: keep, label: Census, source: census, loader: benchmark}
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id048
    sha256: 2b6aca9bfc94cb04ff5904a3c045ea9e312beceed13b7d9f7105761d4b6aed83
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (3163) < 2 (1410) < 3 (2280)
        < 4 (2281) < 5 (2303) < 6 (2245) < 7 (2288) < 8 (2266) < 9 (2269) < 10 (2279)']
- id: aff30a7bf633
  dataset: *id047
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id048
- id: 8f186707498d
  dataset: *id047
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id048
- id: ff6b60704f51
  dataset: &id049 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Pyrimidines, source: pyrimidines,
    loader: benchmark}
  protocol: *id002
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id050
    sha256: 16f4c17a9e4567c05323b2b18088de5f45a23b2fe208d409b93ce06ba1f18f23
    independent_trials: false
    understood: ['74 rows, 27 features, 7 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (1) < 2 (1) < 3 (17) < 4 (24) < 5 (11) < 6 (10)
        < 7 (10)', 'Some bins are empty, which leaves 7 bins of the 10 asked for.']
- id: c50956ff3e9f
  dataset: *id049
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id050
- id: 8047a5706d8e
  dataset: &id051 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: MachineCPU, source: machine_cpu,
    loader: benchmark}
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id052
    sha256: 715e24f469f7e4e7d9f2dc560a83c661f709d359ab300fd0357c318d620c3df7
    independent_trials: false
    understood: ['209 rows, 6 features, 8 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (160) < 2 (25) < 3 (10)
        < 4 (5) < 5 (5) < 6 (1) < 7 (1) < 8 (2)', 'Some bins are empty, which leaves
        8 bins of the 10 asked for.']
- id: 61f64eb91cf8
  dataset: *id051
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id052
- id: bf89e0a4af73
  dataset: &id053 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Boston, source: boston, loader: benchmark}
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id054
    sha256: 24ded9870cac3b2d514849f68dc6a31a768f8d829ec19ebaafc3b9eae7245111
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (22) < 2 (55) < 3 (85) < 4 (154) < 5 (84) < 6 (39) < 7 (29) < 8
        (7) < 9 (10) < 10 (21)']
- id: 8193cc4eb6a6
  dataset: *id053
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id054
- id: 7bbc8eb7c760
  dataset: &id055 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id056
    sha256: 646a4310da770fed4b44a5dc0ff4c9a9402b7315c0dfe8ebaf236705503746f5
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (17) < 2 (431) <
        3 (1648) < 4 (1388) < 5 (432) < 6 (125) < 7 (100) < 8 (29) < 9 (4) < 10 (3)']
- id: 51f8bfe81b4b
  dataset: *id055
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id056
- id: 9a329b504b90
  dataset: &id057 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: width, ties: split, label: Bank, source: bank, loader: benchmark}
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id058
    sha256: 6b1f2582210c3c40f4ec183ea5f559e33c1e24a33d4425fc2946869fef6fbfb4
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (5613) < 2 (1034)
        < 3 (634) < 4 (396) < 5 (240) < 6 (159) < 7 (78) < 8 (28) < 9 (9) < 10 (1)']
- id: 9240f50c1afe
  dataset: *id057
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id058
- id: 14902a914ca0
  dataset: &id059 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Computer, source: computer, loader: benchmark}
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id060
    sha256: 54e570f835427f01ab19a98765edcd746a7f65c4975bdace7dbea4fa034e7518
    independent_trials: false
    understood: ['8192 rows, 21 features, 7 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (294) < 2 (3) < 3 (97) < 4 (319) < 5 (980) < 6 (2671) < 7 (3828)',
      'Some bins are empty, which leaves 7 bins of the 10 asked for.']
- id: 5a629e833797
  dataset: *id059
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id060
- id: d2fe6acce16e
  dataset: &id061 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: California, source: california,
    loader: benchmark}
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id062
    sha256: 0fb2e957ea063712756d069dfb9defa27ca151088d0de2084ff3d24fc587f798
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (877) < 2 (3612)
        < 3 (4099) < 4 (3771) < 5 (2804) < 6 (1764) < 7 (1239) < 8 (752) < 9 (479)
        < 10 (1243)']
- id: bb5b96c590d7
  dataset: *id061
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id062
- id: cf156a0baedc
  dataset: &id063 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: width, ties: split, label: Census, source: census, loader: benchmark}
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: &id064
    sha256: d07136608e53b055ac402b3015e67cffa0df8d51914cec60c7ad34e882a4775a
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (16040) < 2 (4376) < 3 (1230)
        < 4 (589) < 5 (261) < 6 (108) < 7 (66) < 8 (32) < 9 (25) < 10 (57)']
- id: dd2c27acafa5
  dataset: *id063
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id064
