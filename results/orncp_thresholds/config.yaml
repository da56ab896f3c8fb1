format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_thresholds
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 0adedf81e85e7219228d1fe0e6a852377d6411f88be72579d54c3b9b600b3b7c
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
- id: f1896fdbbd2c
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines,
    loader: benchmark}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: a2a86612351f071d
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
- id: 38bd47ff41c1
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
  learner_key: cff83874a1fcf5af
  data: *id005
- id: f6dd35049bd8
  dataset: &id007 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu,
    loader: benchmark}
  protocol: &id008 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: a2a86612351f071d
  data: &id010
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: 21610b6012fe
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
  learner_key: cff83874a1fcf5af
  data: *id010
- id: 438a29210ea5
  dataset: &id011 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston, loader: benchmark}
  protocol: &id012 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: a2a86612351f071d
  data: &id013
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: 0c25fd5c1880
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
  learner_key: cff83874a1fcf5af
  data: *id013
- id: 499bd45272d7
  dataset: &id014 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: &id015 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: a2a86612351f071d
  data: &id016
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- id: 04ee05f0b601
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
  learner_key: cff83874a1fcf5af
  data: *id016
- id: ad782fa2f93d
  dataset: &id017 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank, loader: benchmark}
  protocol: &id018 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: a2a86612351f071d
  data: &id019
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: 9c24568538b2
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
  learner_key: cff83874a1fcf5af
  data: *id019
- id: bbf60801e14e
  dataset: &id020 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer,
    loader: benchmark}
  protocol: &id021 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: a2a86612351f071d
  data: &id022
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: f4262e6e5020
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
  learner_key: cff83874a1fcf5af
  data: *id022
- id: f0245f6b0c37
  dataset: &id023 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california,
    loader: benchmark}
  protocol: &id024 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: a2a86612351f071d
  data: &id025
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: 422099151e35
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
  learner_key: cff83874a1fcf5af
  data: *id025
- id: 02065c3dba97
  dataset: &id026 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census, loader: benchmark}
  protocol: &id027 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: staged, kind: holdout}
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
  learner_key: a2a86612351f071d
  data: &id028
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: 454fbf747fe9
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
  learner_key: cff83874a1fcf5af
  data: *id028
- id: 474ac3f5e71f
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
  learner_key: 080094712d1cb72c
  data: *id005
- id: bc4d224783d7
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
  learner_key: 10281e893bc019ae
  data: *id005
- id: ce86224451f2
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
  learner_key: 080094712d1cb72c
  data: *id010
- id: c0232d79748f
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
  learner_key: 10281e893bc019ae
  data: *id010
- id: 0838acddc4ed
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
  learner_key: 080094712d1cb72c
  data: *id013
- id: 7fa52958d050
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
  learner_key: 10281e893bc019ae
  data: *id013
- id: 37aee4ada921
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
  learner_key: 080094712d1cb72c
  data: *id016
- id: 6ad0d402e4ee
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
  learner_key: 10281e893bc019ae
  data: *id016
- id: 7c1cb3cf632c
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
  learner_key: 080094712d1cb72c
  data: *id019
- id: 723ff2389777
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
  learner_key: 10281e893bc019ae
  data: *id019
- id: e090fb5eb972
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
  learner_key: 080094712d1cb72c
  data: *id022
- id: 9a9567b42816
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
  learner_key: 10281e893bc019ae
  data: *id022
- id: 5893bf167383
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
  learner_key: 080094712d1cb72c
  data: *id025
- id: ad7fdc538e5c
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
  learner_key: 10281e893bc019ae
  data: *id025
- id: 2906dfa80870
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
  learner_key: 080094712d1cb72c
  data: *id028
- id: 6f4fc3decf20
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
  learner_key: 10281e893bc019ae
  data: *id028
- id: 432e689f6c1b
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
  learner_key: 882a9de21fa9e3c3
  data: *id005
- id: bc39b7abfd54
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
  learner_key: 66f5e6b34fca1032
  data: *id005
- id: 1ed1da1ec65c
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
  learner_key: 882a9de21fa9e3c3
  data: *id010
- id: 880b8445cdc2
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
  learner_key: 66f5e6b34fca1032
  data: *id010
- id: a8cfa71040bf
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
  learner_key: 882a9de21fa9e3c3
  data: *id013
- id: 87093f2a6c8b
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
  learner_key: 66f5e6b34fca1032
  data: *id013
- id: 0ae9e60fd22d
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
  learner_key: 882a9de21fa9e3c3
  data: *id016
- id: 10cedb8aa048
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
  learner_key: 66f5e6b34fca1032
  data: *id016
- id: b349cd554f5e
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
  learner_key: 882a9de21fa9e3c3
  data: *id019
- id: 1cd4d5693b88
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
  learner_key: 66f5e6b34fca1032
  data: *id019
- id: 6640bb4e32d5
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
  learner_key: 882a9de21fa9e3c3
  data: *id022
- id: 6965142c5e88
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
  learner_key: 66f5e6b34fca1032
  data: *id022
- id: 0d954935e6ff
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
  learner_key: 882a9de21fa9e3c3
  data: *id025
- id: 94661dfec21b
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
  learner_key: 66f5e6b34fca1032
  data: *id025
- id: 2b6771138396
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
  learner_key: 882a9de21fa9e3c3
  data: *id028
- id: a23daf18d354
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
  learner_key: 66f5e6b34fca1032
  data: *id028
