format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_readings
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 9d84b2992ab3619399033532b99594f98bcd02e830cc94760ce9f32605e901e6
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
- id: 4aa8635c0312
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines,
    loader: benchmark}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: cff83874a1fcf5af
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
- id: 001f095952f4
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
  learner_key: 816567efcb917935
  data: *id003
- id: 3baafc3960b2
  dataset: &id007 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu,
    loader: benchmark}
  protocol: &id008 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: cff83874a1fcf5af
  data: &id010
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: 42b2a80c4dff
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
  learner_key: 816567efcb917935
  data: *id010
- id: 400ac2357e67
  dataset: &id011 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston, loader: benchmark}
  protocol: &id012 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: cff83874a1fcf5af
  data: &id013
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: 1475f51ce6a3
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
  learner_key: 816567efcb917935
  data: *id013
- id: 423db2c347d4
  dataset: &id014 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: &id015 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: cff83874a1fcf5af
  data: &id016
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- id: 1496c4d79ebd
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
  learner_key: 816567efcb917935
  data: *id016
- id: b556630bfd0e
  dataset: &id017 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank, loader: benchmark}
  protocol: &id018 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: cff83874a1fcf5af
  data: &id019
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: c1c8dfa62f92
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
  learner_key: 816567efcb917935
  data: *id019
- id: bf1bd35bef8c
  dataset: &id020 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer,
    loader: benchmark}
  protocol: &id021 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: cff83874a1fcf5af
  data: &id022
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: eab1665630ca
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
  learner_key: 816567efcb917935
  data: *id022
- id: 6f892603d5b7
  dataset: &id023 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california,
    loader: benchmark}
  protocol: &id024 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: cff83874a1fcf5af
  data: &id025
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: d7d0ae0bdc57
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
  learner_key: 816567efcb917935
  data: *id025
- id: 4f9a2a8ea678
  dataset: &id026 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census, loader: benchmark}
  protocol: &id027 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: cff83874a1fcf5af
  data: &id028
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: 47b797a19ff3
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
  learner_key: 816567efcb917935
  data: *id028
- id: 73af68775cad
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
  learner_key: a2a86612351f071d
  data: *id003
- id: 8b1afee004b7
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
  learner_key: 8b369dd098806924
  data: *id003
- id: 9debbaff7b5a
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
  learner_key: 816567efcb917935
  data: *id003
- id: 5b08fc33d716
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
  learner_key: a2a86612351f071d
  data: *id010
- id: b973b14eafae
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
  learner_key: 8b369dd098806924
  data: *id010
- id: 7a6e56c431c9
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
  learner_key: 816567efcb917935
  data: *id010
- id: e80c97c512db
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
  learner_key: a2a86612351f071d
  data: *id013
- id: 490eacbd9a53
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
  learner_key: 8b369dd098806924
  data: *id013
- id: bb5f535cd47e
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
  learner_key: 816567efcb917935
  data: *id013
- id: 2d47f8b1b4df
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
  learner_key: a2a86612351f071d
  data: *id016
- id: 85c97e276d9c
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
  learner_key: 8b369dd098806924
  data: *id016
- id: 58c668f885e2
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
  learner_key: 816567efcb917935
  data: *id016
- id: 60e22f411174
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
  learner_key: a2a86612351f071d
  data: *id019
- id: 0c5a1ac9707e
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
  learner_key: 8b369dd098806924
  data: *id019
- id: 3d1a19a91c0d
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
  learner_key: 816567efcb917935
  data: *id019
- id: b48aac060a4a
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
  learner_key: a2a86612351f071d
  data: *id022
- id: 211e5dd0a07a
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
  learner_key: 8b369dd098806924
  data: *id022
- id: 382acb7d761b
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
  learner_key: 816567efcb917935
  data: *id022
- id: 86b6793251af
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
  learner_key: a2a86612351f071d
  data: *id025
- id: 8d804cfd132d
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
  learner_key: 8b369dd098806924
  data: *id025
- id: cd37df8f9c6c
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
  learner_key: 816567efcb917935
  data: *id025
- id: 657376b23bb5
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
  learner_key: a2a86612351f071d
  data: *id028
- id: 719d7f11a5a9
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
  learner_key: 8b369dd098806924
  data: *id028
- id: 24b18378a18b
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
  learner_key: 816567efcb917935
  data: *id028
- id: 73042134f855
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
  learner_key: 7c4cb95f0ec79a83
  data: *id003
- id: a453cf4d21dd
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
  learner_key: 816567efcb917935
  data: *id003
- id: 10b147246f78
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
  learner_key: 7c4cb95f0ec79a83
  data: *id010
- id: 6ab3e7c64d9f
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
  learner_key: 816567efcb917935
  data: *id010
- id: 36f6cf85a469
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
  learner_key: 7c4cb95f0ec79a83
  data: *id013
- id: b32f74344f81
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
  learner_key: 816567efcb917935
  data: *id013
- id: 56b6f59f3fb6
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
  learner_key: 7c4cb95f0ec79a83
  data: *id016
- id: c532276aff18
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
  learner_key: 816567efcb917935
  data: *id016
- id: c3ce3e12b2d5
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
  learner_key: 7c4cb95f0ec79a83
  data: *id019
- id: 3a3b45cc74c1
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
  learner_key: 816567efcb917935
  data: *id019
- id: 29a410cce3d8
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
  learner_key: 7c4cb95f0ec79a83
  data: *id022
- id: c9f419481840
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
  learner_key: 816567efcb917935
  data: *id022
- id: 577129f7b9bd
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
  learner_key: 7c4cb95f0ec79a83
  data: *id025
- id: b6adf67573e5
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
  learner_key: 816567efcb917935
  data: *id025
- id: af80815479cb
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
  learner_key: 7c4cb95f0ec79a83
  data: *id028
- id: b18ee663ed09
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
  learner_key: 816567efcb917935
  data: *id028
- id: 70597954d305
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
  learner_key: dc0ded04ae6d1014
  data: *id003
- id: 8c22fb0dc6ea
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
  learner_key: 816567efcb917935
  data: *id003
- id: 0dc033d46530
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
  learner_key: dc0ded04ae6d1014
  data: *id010
- id: 9597e147a37a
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
  learner_key: 816567efcb917935
  data: *id010
- id: de07ca918f38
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
  learner_key: dc0ded04ae6d1014
  data: *id013
- id: 9d376ecb49b5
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
  learner_key: 816567efcb917935
  data: *id013
- id: e8cb14844c98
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
  learner_key: dc0ded04ae6d1014
  data: *id016
- id: 406b3b0675e2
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
  learner_key: 816567efcb917935
  data: *id016
- id: 05a2bea7ddd3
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
  learner_key: dc0ded04ae6d1014
  data: *id019
- id: 3a5c1b835dc9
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
  learner_key: 816567efcb917935
  data: *id019
- id: b0f3b0795044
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
  learner_key: dc0ded04ae6d1014
  data: *id022
- id: f87e4d6a63ec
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
  learner_key: 816567efcb917935
  data: *id022
- id: b9a378539c42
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
  learner_key: dc0ded04ae6d1014
  data: *id025
- id: d8444d934341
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
  learner_key: 816567efcb917935
  data: *id025
- id: cdd0fb2957c1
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
  learner_key: dc0ded04ae6d1014
  data: *id028
- id: de8fd0009ac2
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
  learner_key: 816567efcb917935
  data: *id028
- id: dbf5dd8066bc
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
  learner_key: fa605c5b90084202
  data: *id003
- id: e96185b297ac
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
  learner_key: 816567efcb917935
  data: *id003
- id: 46bc65f573ee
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
  learner_key: fa605c5b90084202
  data: *id010
- id: 2d301dee4aef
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
  learner_key: 816567efcb917935
  data: *id010
- id: f7bee859a860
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
  learner_key: fa605c5b90084202
  data: *id013
- id: f6cfd85fd2d8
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
  learner_key: 816567efcb917935
  data: *id013
- id: 459dfa242cb5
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
  learner_key: fa605c5b90084202
  data: *id016
- id: d245170f2edd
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
  learner_key: 816567efcb917935
  data: *id016
- id: 11f2da7d11a1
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
  learner_key: fa605c5b90084202
  data: *id019
- id: dc9c970e44cd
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
  learner_key: 816567efcb917935
  data: *id019
- id: 1b8588a41bc6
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
  learner_key: fa605c5b90084202
  data: *id022
- id: dc172e5b4b24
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
  learner_key: 816567efcb917935
  data: *id022
- id: 61370e8c69a7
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
  learner_key: fa605c5b90084202
  data: *id025
- id: d41269672d5e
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
  learner_key: 816567efcb917935
  data: *id025
- id: 5b38f59e1420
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
  learner_key: fa605c5b90084202
  data: *id028
- id: b4f78910b441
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
  learner_key: 816567efcb917935
  data: *id028
- id: 6cbe658764c8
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
  learner_key: f9bc20ffc6a7c712
  data: *id003
- id: 3d1bfecfc032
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
  learner_key: 816567efcb917935
  data: *id003
- id: 5f61d2a1433e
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
  learner_key: f9bc20ffc6a7c712
  data: *id010
- id: d44200bd5872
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
  learner_key: 816567efcb917935
  data: *id010
- id: 9fbb1f8be9c9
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
  learner_key: f9bc20ffc6a7c712
  data: *id013
- id: e4dff4918a8d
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
  learner_key: 816567efcb917935
  data: *id013
- id: 31988f9d819c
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
  learner_key: f9bc20ffc6a7c712
  data: *id016
- id: 29709a3ba3e9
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
  learner_key: 816567efcb917935
  data: *id016
- id: 572cb04f1713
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
  learner_key: f9bc20ffc6a7c712
  data: *id019
- id: 0d3170dd8c84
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
  learner_key: 816567efcb917935
  data: *id019
- id: 09eeb2e6fae6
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
  learner_key: f9bc20ffc6a7c712
  data: *id022
- id: 09fdc58a0c29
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
  learner_key: 816567efcb917935
  data: *id022
- id: c08593981579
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
  learner_key: f9bc20ffc6a7c712
  data: *id025
- id: 416613b7f3d4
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
  learner_key: 816567efcb917935
  data: *id025
- id: 609204cb0f6d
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
  learner_key: f9bc20ffc6a7c712
  data: *id028
- id: 0f280b3eda9d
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
  learner_key: 816567efcb917935
  data: *id028
- id: 8ac78dbecd7e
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
  learner_key: a2a86612351f071d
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
- id: be33fcb18cbe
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
  learner_key: 8b369dd098806924
  data: *id034
- id: 740086d508d2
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
  learner_key: 816567efcb917935
  data: *id034
- id: affa984ab1d6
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
  learner_key: a2a86612351f071d
  data: &id036
    sha256: ba774dc3166f8ce1fd14c8e9591e962a579dd939f4e45cca141a0ba3f6a2d8f4
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (22) < 2 (23) < 3 (24)
        < 4 (17) < 5 (24) < 6 (15) < 7 (21) < 8 (22) < 9 (20) < 10 (21)']
- id: 944f72833a26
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
  learner_key: 8b369dd098806924
  data: *id036
- id: 6bcd03b4a122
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
  learner_key: 816567efcb917935
  data: *id036
- id: 7ac1a40e66b9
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
  learner_key: a2a86612351f071d
  data: &id038
    sha256: f7ac4d0a921672bb405c9d70a3a1d3cf197565abd280363d22d4df456a3ed780
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (50) < 5 (53) < 6 (48) < 7 (50) < 8 (51)
        < 9 (50) < 10 (51)']
- id: e98520bade80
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
  learner_key: 8b369dd098806924
  data: *id038
- id: 6502bdebdaa4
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
  learner_key: 816567efcb917935
  data: *id038
- id: d347663e309a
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
  learner_key: a2a86612351f071d
  data: &id040
    sha256: 616759cc64139b425b0ea96d1e3ff7138d8063a4a2f1874f3f868f69c80f6821
    independent_trials: false
    understood: ['4177 rows, 8 features, 9 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (448) < 2 (391)
        < 3 (568) < 4 (689) < 5 (634) < 6 (487) < 7 (267) < 8 (329) < 9 (364)', 'Equal
        targets share a bin, which leaves 9 bins of the 10 asked for.']
- id: 55419a2ba3bf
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
  learner_key: 8b369dd098806924
  data: *id040
- id: 8ea4d06193e2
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
  learner_key: 816567efcb917935
  data: *id040
- id: f867c72ed5dc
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
  learner_key: a2a86612351f071d
  data: &id042
    sha256: 535f3d436e58b58ed541acb83d4161d8d948cb8c0d1508114efdfadb34be93bd
    independent_trials: false
    understood: ['8192 rows, 32 features, 9 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (1662) < 2 (796)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (820)', 'Equal
        targets share a bin, which leaves 9 bins of the 10 asked for.']
- id: 1d5f8244f878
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
  learner_key: 8b369dd098806924
  data: *id042
- id: 4852f48ec9db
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
  learner_key: 816567efcb917935
  data: *id042
- id: d4d8ba73fb46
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
  learner_key: a2a86612351f071d
  data: &id044
    sha256: 22fc188b6e470f80e57e10b5587145d46b07a142dac20c619e28f152344daea4
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (881) < 2 (812) < 3 (784) < 4 (1127) < 5 (760) < 6 (907) < 7 (837)
        < 8 (826) < 9 (820) < 10 (438)']
- id: 2c3c5540582f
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
  learner_key: 8b369dd098806924
  data: *id044
- id: a33ea1563aee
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
  learner_key: 816567efcb917935
  data: *id044
- id: c8b5fb0c4a91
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
  learner_key: a2a86612351f071d
  data: &id046
    sha256: 56adcc9249f71e4f07584e8565204b1f192fbce87909c3728da2b006bfb745df
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2066) < 2 (2063)
        < 3 (2064) < 4 (2065) < 5 (2065) < 6 (2067) < 7 (2058) < 8 (2067) < 9 (2062)
        < 10 (2063)']
- id: fe5dc51e9369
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
  learner_key: 8b369dd098806924
  data: *id046
- id: 98d4e1e8fb0e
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
  learner_key: 816567efcb917935
  data: *id046
- id: 66d95673df1e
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
  learner_key: a2a86612351f071d
  data: &id048
    sha256: 2b6aca9bfc94cb04ff5904a3c045ea9e312beceed13b7d9f7105761d4b6aed83
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (3163) < 2 (1410) < 3 (2280)
        < 4 (2281) < 5 (2303) < 6 (2245) < 7 (2288) < 8 (2266) < 9 (2269) < 10 (2279)']
- id: fc782518e5a8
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
  learner_key: 8b369dd098806924
  data: *id048
- id: 0b0adc125d1b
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
  learner_key: 816567efcb917935
  data: *id048
- id: 558f045bf9f3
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
  learner_key: a2a86612351f071d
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
- id: 747ac2dabd74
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
  learner_key: 816567efcb917935
  data: *id050
- id: 96236c6ce22c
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
  learner_key: a2a86612351f071d
  data: &id052
    sha256: 715e24f469f7e4e7d9f2dc560a83c661f709d359ab300fd0357c318d620c3df7
    independent_trials: false
    understood: ['209 rows, 6 features, 8 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (160) < 2 (25) < 3 (10)
        < 4 (5) < 5 (5) < 6 (1) < 7 (1) < 8 (2)', 'Some bins are empty, which leaves
        8 bins of the 10 asked for.']
- id: cce71a09f7c6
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
  learner_key: 816567efcb917935
  data: *id052
- id: 6463414f69db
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
  learner_key: a2a86612351f071d
  data: &id054
    sha256: 24ded9870cac3b2d514849f68dc6a31a768f8d829ec19ebaafc3b9eae7245111
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (22) < 2 (55) < 3 (85) < 4 (154) < 5 (84) < 6 (39) < 7 (29) < 8
        (7) < 9 (10) < 10 (21)']
- id: e4549989513d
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
  learner_key: 816567efcb917935
  data: *id054
- id: f6d3142d593d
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
  learner_key: a2a86612351f071d
  data: &id056
    sha256: 646a4310da770fed4b44a5dc0ff4c9a9402b7315c0dfe8ebaf236705503746f5
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (17) < 2 (431) <
        3 (1648) < 4 (1388) < 5 (432) < 6 (125) < 7 (100) < 8 (29) < 9 (4) < 10 (3)']
- id: 49086d8e9c00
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
  learner_key: 816567efcb917935
  data: *id056
- id: 5933e25e566f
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
  learner_key: a2a86612351f071d
  data: &id058
    sha256: 6b1f2582210c3c40f4ec183ea5f559e33c1e24a33d4425fc2946869fef6fbfb4
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (5613) < 2 (1034)
        < 3 (634) < 4 (396) < 5 (240) < 6 (159) < 7 (78) < 8 (28) < 9 (9) < 10 (1)']
- id: b50455ecb3d6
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
  learner_key: 816567efcb917935
  data: *id058
- id: ef5cf639aad0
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
  learner_key: a2a86612351f071d
  data: &id060
    sha256: 54e570f835427f01ab19a98765edcd746a7f65c4975bdace7dbea4fa034e7518
    independent_trials: false
    understood: ['8192 rows, 21 features, 7 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (294) < 2 (3) < 3 (97) < 4 (319) < 5 (980) < 6 (2671) < 7 (3828)',
      'Some bins are empty, which leaves 7 bins of the 10 asked for.']
- id: 66886fb016be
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
  learner_key: 816567efcb917935
  data: *id060
- id: e26800b9db4e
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
  learner_key: a2a86612351f071d
  data: &id062
    sha256: 0fb2e957ea063712756d069dfb9defa27ca151088d0de2084ff3d24fc587f798
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (877) < 2 (3612)
        < 3 (4099) < 4 (3771) < 5 (2804) < 6 (1764) < 7 (1239) < 8 (752) < 9 (479)
        < 10 (1243)']
- id: b3b00d830232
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
  learner_key: 816567efcb917935
  data: *id062
- id: 003745c8a9b5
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
  learner_key: a2a86612351f071d
  data: &id064
    sha256: d07136608e53b055ac402b3015e67cffa0df8d51914cec60c7ad34e882a4775a
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (16040) < 2 (4376) < 3 (1230)
        < 4 (589) < 5 (261) < 6 (108) < 7 (66) < 8 (32) < 9 (25) < 10 (57)']
- id: 13662767c15a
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
  learner_key: 816567efcb917935
  data: *id064
