format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_table2
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 280c7b23617462086cc66d416430d38b07b69c18b78497da7d987807e87de696
presentation:
  title: Tian and Chen, Table 2
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: orncp_table2
  published:
    source: Tian and Chen (2015), Table 2
    metric: mae
    values:
      pyrimidines:
        KDLOR: [1.97, 0.09]
        MOR: [1.96, 0.08]
        OR-M2M: [1.96, 0.08]
        OR-S2S: [2.0, 0.08]
        SVOR-IMC: [2.02, 0.1]
        QP-OrNCP: [1.98, 0.08]
      machine_cpu:
        KDLOR: [1.16, 0.07]
        MOR: [1.17, 0.05]
        OR-M2M: [1.17, 0.05]
        OR-S2S: [1.2, 0.04]
        SVOR-IMC: [1.17, 0.04]
        QP-OrNCP: [1.17, 0.06]
      boston:
        KDLOR: [1.15, 0.04]
        MOR: [1.13, 0.04]
        OR-M2M: [1.14, 0.07]
        OR-S2S: [1.18, 0.04]
        SVOR-IMC: [1.14, 0.04]
        QP-OrNCP: [1.14, 0.06]
      abalone:
        KDLOR: [1.22, 0.06]
        MOR: [1.2, 0.04]
        OR-M2M: [1.2, 0.1]
        OR-S2S: [1.26, 0.06]
        SVOR-IMC: [1.19, 0.03]
        QP-OrNCP: [1.17, 0.05]
      bank:
        KDLOR: [3.55, 0.03]
        MOR: [3.52, 0.04]
        OR-M2M: [3.55, 0.04]
        SVOR-IMC: [3.58, 0.05]
        QP-OrNCP: [3.5, 0.06]
      computer:
        KDLOR: [1.23, 0.04]
        MOR: [1.2, 0.03]
        OR-M2M: [1.15, 0.02]
        SVOR-IMC: [1.08, 0.02]
        QP-OrNCP: [1.08, 0.01]
      california:
        KDLOR: [3.16, 0.02]
        MOR: [3.15, 0.02]
        OR-M2M: [3.13, 0.02]
        SVOR-IMC: [3.14, 0.02]
        QP-OrNCP: [3.1, 0.03]
      census:
        KDLOR: [3.5, 0.03]
        MOR: [3.5, 0.03]
        OR-M2M: [3.48, 0.05]
        SVOR-IMC: [3.47, 0.05]
        QP-OrNCP: [3.41, 0.03]
  pairs: []
  figures: []
  figure_names: {}
cells:
- id: c71184323ff4
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines,
    loader: benchmark}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: staged, kind: holdout}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id006 {name: linear, label: linear}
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
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 272fe8d41802ff0c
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
- id: f0393b2252ed
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id007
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
  learner_key: 37a493a4d64b9503
  data: *id005
- id: e8b7479a0739
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id008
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
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1d9caeddaa737dc8
  data: *id005
- id: 2e98f8c8aaf9
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4299119b2ee0f6fb
  data: *id005
- id: 145b84f64f69
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id009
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
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a1a1c7a0c7889f92
  data: *id005
- id: 94008ba375a0
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: b65b7991388a468b
  data: *id005
- id: 1cfe6548d8ef
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id010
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
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: da1912c665afc4d6
  data: *id005
- id: f7726402a02e
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f131c22ea87a42a8
  data: *id005
- id: ea916cb822ce
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id011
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
  data: *id005
- id: 25f041338085
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c21548235712a82
  data: *id005
- id: e68c5ba9b18e
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a2a86612351f071d
  data: *id005
- id: 643622249c02
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cff83874a1fcf5af
  data: *id005
- id: 0b3b2e3b506f
  dataset: *id001
  protocol: *id002
  method: &id016 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 816567efcb917935
  data: *id005
- id: 60137e352ce7
  dataset: &id013 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu,
    loader: benchmark}
  protocol: &id014 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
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
  learner_key: 272fe8d41802ff0c
  data: &id015
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: f6132c036137
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37a493a4d64b9503
  data: *id015
- id: ebedb825a509
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1d9caeddaa737dc8
  data: *id015
- id: dadaa13b6563
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4299119b2ee0f6fb
  data: *id015
- id: 6e33ef73a60d
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a1a1c7a0c7889f92
  data: *id015
- id: e8debcbe6439
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: b65b7991388a468b
  data: *id015
- id: 47e1d8ea0522
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: da1912c665afc4d6
  data: *id015
- id: d743f9f32047
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f131c22ea87a42a8
  data: *id015
- id: 60e5aad04658
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8b369dd098806924
  data: *id015
- id: 28966e48fdde
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c21548235712a82
  data: *id015
- id: 7e8d8296954e
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a2a86612351f071d
  data: *id015
- id: c6e22da1fd9e
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cff83874a1fcf5af
  data: *id015
- id: c9592cf49f0e
  dataset: *id013
  protocol: *id014
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 816567efcb917935
  data: *id015
- id: 8dd0d266a340
  dataset: &id017 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston, loader: benchmark}
  protocol: &id018 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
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
  learner_key: 272fe8d41802ff0c
  data: &id019
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: 82ebe4e3dedf
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37a493a4d64b9503
  data: *id019
- id: c215ffc03c97
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1d9caeddaa737dc8
  data: *id019
- id: a1064382e98f
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4299119b2ee0f6fb
  data: *id019
- id: 4603b7f4cb5c
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a1a1c7a0c7889f92
  data: *id019
- id: 39b81fa81580
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: b65b7991388a468b
  data: *id019
- id: f48f0955ea07
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: da1912c665afc4d6
  data: *id019
- id: 13f95ddeba10
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f131c22ea87a42a8
  data: *id019
- id: 5d1c61c1192e
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8b369dd098806924
  data: *id019
- id: 53dec925507f
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c21548235712a82
  data: *id019
- id: 2b78d905bf54
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a2a86612351f071d
  data: *id019
- id: 7cfb875eff1c
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cff83874a1fcf5af
  data: *id019
- id: 78465e7516ed
  dataset: *id017
  protocol: *id018
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 816567efcb917935
  data: *id019
- id: 204a2fcb48e0
  dataset: &id020 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: &id021 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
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
  learner_key: 272fe8d41802ff0c
  data: &id022
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- id: db0f530a3311
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37a493a4d64b9503
  data: *id022
- id: 42b60add7ef4
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1d9caeddaa737dc8
  data: *id022
- id: 89550d0bcd5f
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4299119b2ee0f6fb
  data: *id022
- id: a4fdba724f8a
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a1a1c7a0c7889f92
  data: *id022
- id: 74fbab047be9
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: b65b7991388a468b
  data: *id022
- id: dc5349fd1455
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: da1912c665afc4d6
  data: *id022
- id: 13ce05a0a6cf
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f131c22ea87a42a8
  data: *id022
- id: 5d65b3f58adb
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8b369dd098806924
  data: *id022
- id: 7226cdd6dcdc
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c21548235712a82
  data: *id022
- id: e4c66ba5605f
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a2a86612351f071d
  data: *id022
- id: b1165f685f5b
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cff83874a1fcf5af
  data: *id022
- id: 0608828fe156
  dataset: *id020
  protocol: *id021
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 816567efcb917935
  data: *id022
- id: 6574daad4762
  dataset: &id023 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank, loader: benchmark}
  protocol: &id024 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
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
  learner_key: 272fe8d41802ff0c
  data: &id025
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: ef593ebaded3
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37a493a4d64b9503
  data: *id025
- id: 5d84d06a428c
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1d9caeddaa737dc8
  data: *id025
- id: e457f0555fb8
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4299119b2ee0f6fb
  data: *id025
- id: f5a8e3132615
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a1a1c7a0c7889f92
  data: *id025
- id: f03be3a02bf0
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: b65b7991388a468b
  data: *id025
- id: 7137559e599a
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: da1912c665afc4d6
  data: *id025
- id: 18093bf08c52
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f131c22ea87a42a8
  data: *id025
- id: 49519db75851
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8b369dd098806924
  data: *id025
- id: ce7becaed979
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c21548235712a82
  data: *id025
- id: 34c9e142af10
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a2a86612351f071d
  data: *id025
- id: 0e2d8978c478
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cff83874a1fcf5af
  data: *id025
- id: fd8676bb802b
  dataset: *id023
  protocol: *id024
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 816567efcb917935
  data: *id025
- id: f34586314de5
  dataset: &id026 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer,
    loader: benchmark}
  protocol: &id027 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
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
  learner_key: 272fe8d41802ff0c
  data: &id028
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: af4d7a378566
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37a493a4d64b9503
  data: *id028
- id: 4760e7767969
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1d9caeddaa737dc8
  data: *id028
- id: 89f5a6e918a7
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4299119b2ee0f6fb
  data: *id028
- id: dca86748e2da
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a1a1c7a0c7889f92
  data: *id028
- id: fcb220ef45c7
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: b65b7991388a468b
  data: *id028
- id: d91762747fa9
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: da1912c665afc4d6
  data: *id028
- id: 75abf733200c
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f131c22ea87a42a8
  data: *id028
- id: ea47237cd103
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8b369dd098806924
  data: *id028
- id: 49c45b3c55c7
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c21548235712a82
  data: *id028
- id: bd96a4f4fd4e
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a2a86612351f071d
  data: *id028
- id: 31493f2d1b86
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cff83874a1fcf5af
  data: *id028
- id: bbe269cc4e43
  dataset: *id026
  protocol: *id027
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 816567efcb917935
  data: *id028
- id: 366c2acbc01c
  dataset: &id029 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california,
    loader: benchmark}
  protocol: &id030 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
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
  learner_key: 272fe8d41802ff0c
  data: &id031
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: 7adf35fe1678
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37a493a4d64b9503
  data: *id031
- id: 27f8a4a111e1
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1d9caeddaa737dc8
  data: *id031
- id: 51fb8d8595ed
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4299119b2ee0f6fb
  data: *id031
- id: 376f5c11cf61
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a1a1c7a0c7889f92
  data: *id031
- id: 5215610c168d
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: b65b7991388a468b
  data: *id031
- id: c7991c29f96f
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: da1912c665afc4d6
  data: *id031
- id: 504c9b76600f
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f131c22ea87a42a8
  data: *id031
- id: 4e569912cdef
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8b369dd098806924
  data: *id031
- id: ff0ee64231a9
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c21548235712a82
  data: *id031
- id: e2d4923b9454
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a2a86612351f071d
  data: *id031
- id: 332a15e1cab9
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cff83874a1fcf5af
  data: *id031
- id: 264786f811a5
  dataset: *id029
  protocol: *id030
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 816567efcb917935
  data: *id031
- id: 21ca7598fe2f
  dataset: &id032 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census, loader: benchmark}
  protocol: &id033 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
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
  learner_key: 272fe8d41802ff0c
  data: &id034
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: 2b8c74f92c4c
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 37a493a4d64b9503
  data: *id034
- id: 1d93a72325d7
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1d9caeddaa737dc8
  data: *id034
- id: d426bbe2063b
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4299119b2ee0f6fb
  data: *id034
- id: 92c59c659f44
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a1a1c7a0c7889f92
  data: *id034
- id: d5b295c39029
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: b65b7991388a468b
  data: *id034
- id: 2002acabdc85
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: da1912c665afc4d6
  data: *id034
- id: 59a4aa4cf59e
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f131c22ea87a42a8
  data: *id034
- id: d6ee071f92df
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8b369dd098806924
  data: *id034
- id: 22c77895b1b2
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c21548235712a82
  data: *id034
- id: 7dec025639a7
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a2a86612351f071d
  data: *id034
- id: 7bb488dc98e0
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cff83874a1fcf5af
  data: *id034
- id: cb8e1a671a5c
  dataset: *id032
  protocol: *id033
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 816567efcb917935
  data: *id034
