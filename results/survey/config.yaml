format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=survey
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 90cdb417abf98343eb2f0f7214c43eb94ab744180046390835526000ca9fd5f2
presentation:
  title: The ordinal sets of Gutierrez et al. (2016)
  note: ''
  metric: mae
  further_metrics: [rps]
  layout: null
  control: null
  test: corrected
  figure_size: 3.2
  latex_prefix: survey
  published:
    source: the runs published with NPHORM (Jiang, Yang and Li), on all 30 splits
      and tuned for MAE
    metric: mae
    other_methods: true
    values:
      contact_lenses:
        SVC1V1: [0.5056, 0.2209]
        SVC1VA: [0.4667, 0.1977]
        SVR: [0.3889, 0.1537]
        CSSVC: [0.4611, 0.2175]
        SVMOP: [0.5389, 0.1788]
        SVOREX: [0.5278, 0.1755]
        SVORIM: [0.5, 0.1805]
        NPSVOR: [0.4333, 0.1836]
        NPHORM: [0.4222, 0.204]
      pasture:
        SVC1V1: [0.3148, 0.1275]
        SVC1VA: [0.3296, 0.1185]
        SVR: [0.3481, 0.1194]
        CSSVC: [0.337, 0.1148]
        SVMOP: [0.3037, 0.1457]
        SVOREX: [0.3148, 0.1095]
        SVORIM: [0.3296, 0.1148]
        NPSVOR: [0.3333, 0.0923]
        NPHORM: [0.3407, 0.127]
      squash_stored:
        SVC1V1: [0.3872, 0.1269]
        SVC1VA: [0.4513, 0.1439]
        SVR: [0.3718, 0.1051]
        CSSVC: [0.4282, 0.1256]
        SVMOP: [0.4128, 0.1169]
        SVOREX: [0.3615, 0.1459]
        SVORIM: [0.359, 0.1461]
        NPSVOR: [0.3718, 0.1279]
        NPHORM: [0.3974, 0.1162]
      squash_unstored:
        SVC1V1: [0.2333, 0.1301]
        SVC1VA: [0.2897, 0.165]
        SVR: [0.2641, 0.1024]
        CSSVC: [0.2872, 0.1551]
        SVMOP: [0.2564, 0.1201]
        SVOREX: [0.2641, 0.1273]
        SVORIM: [0.2641, 0.1273]
        NPSVOR: [0.2462, 0.0977]
        NPHORM: [0.2487, 0.1004]
      bondrate:
        SVC1V1: [0.6533, 0.0847]
        SVC1VA: [0.5822, 0.112]
        SVR: [0.56, 0.1088]
        CSSVC: [0.5867, 0.1113]
        SVMOP: [0.5889, 0.0976]
        SVOREX: [0.6289, 0.1157]
        SVORIM: [0.6067, 0.1217]
        NPSVOR: [0.5578, 0.1013]
        NPHORM: [0.5422, 0.1387]
      tae:
        SVC1V1: [0.5342, 0.1089]
        SVC1VA: [0.5053, 0.0983]
        SVR: [0.4842, 0.0743]
        CSSVC: [0.4939, 0.0898]
        SVMOP: [0.5149, 0.1047]
        SVOREX: [0.4842, 0.0686]
        SVORIM: [0.4754, 0.0691]
        NPSVOR: [0.4807, 0.0598]
        NPHORM: [0.4842, 0.0672]
      automobile:
        SVC1V1: [0.3628, 0.1083]
        SVC1VA: [0.3936, 0.1005]
        SVR: [0.4872, 0.0813]
        CSSVC: [0.3878, 0.1035]
        SVMOP: [0.3449, 0.0797]
        SVOREX: [0.3981, 0.0981]
        SVORIM: [0.4141, 0.1015]
        NPSVOR: [0.3372, 0.0745]
        NPHORM: [0.3974, 0.0869]
      newthyroid:
        SVC1V1: [0.0364, 0.0236]
        SVC1VA: [0.0377, 0.0277]
        SVR: [0.0451, 0.0216]
        CSSVC: [0.0383, 0.0287]
        SVMOP: [0.0395, 0.0237]
        SVOREX: [0.029, 0.0232]
        SVORIM: [0.029, 0.0232]
        NPSVOR: [0.0321, 0.0266]
        NPHORM: [0.0327, 0.026]
      survey_toy:
        SVC1V1: [0.0516, 0.0234]
        SVC1VA: [0.0609, 0.0385]
        SVR: [0.0684, 0.0343]
        CSSVC: [0.0596, 0.0357]
        SVMOP: [0.0689, 0.0274]
        SVOREX: [0.0178, 0.0128]
        SVORIM: [0.0178, 0.0128]
        NPSVOR: [0.0747, 0.0335]
        NPHORM: [0.0196, 0.0152]
      esl:
        SVC1V1: [0.3178, 0.037]
        SVC1VA: [0.3418, 0.0366]
        SVR: [0.3213, 0.0299]
        CSSVC: [0.3358, 0.0343]
        SVMOP: [0.3068, 0.0329]
        SVOREX: [0.3033, 0.0358]
        SVORIM: [0.3055, 0.0381]
        NPSVOR: [0.3014, 0.0382]
        NPHORM: [0.2923, 0.0381]
      balance_scale:
        SVC1V1: [0.0321, 0.0138]
        SVC1VA: [0.0329, 0.0136]
        SVR: [0.1792, 0.0324]
        CSSVC: [0.0299, 0.0129]
        SVMOP: [0.0321, 0.0166]
        SVOREX: [0.0021, 0.0056]
        SVORIM: [0.0021, 0.0056]
        NPSVOR: [0.0369, 0.0154]
        NPHORM: [0.0008, 0.0047]
      eucalyptus:
        SVC1V1: [0.4082, 0.0364]
        SVC1VA: [0.5192, 0.0382]
        SVR: [0.3976, 0.0347]
        CSSVC: [0.5029, 0.0313]
        SVMOP: [0.3998, 0.0317]
        SVOREX: [0.4002, 0.0292]
        SVORIM: [0.394, 0.0262]
        NPSVOR: [0.3822, 0.037]
        NPHORM: [0.3851, 0.0314]
      swd:
        SVC1V1: [0.4359, 0.0396]
        SVC1VA: [0.4813, 0.0333]
        SVR: [0.4499, 0.0331]
        CSSVC: [0.4789, 0.0376]
        SVMOP: [0.4468, 0.0405]
        SVOREX: [0.4499, 0.0319]
        SVORIM: [0.4472, 0.0325]
        NPSVOR: [0.4479, 0.0299]
        NPHORM: [0.4461, 0.0268]
      lev:
        SVC1V1: [0.4028, 0.0305]
        SVC1VA: [0.4091, 0.0231]
        SVR: [0.4175, 0.0297]
        CSSVC: [0.4059, 0.0251]
        SVMOP: [0.3984, 0.0295]
        SVOREX: [0.4029, 0.0304]
        SVORIM: [0.4108, 0.0304]
        NPSVOR: [0.4103, 0.0291]
        NPHORM: [0.4055, 0.0279]
      era:
        SVC1V1: [1.2836, 0.0542]
        SVC1VA: [2.0061, 0.1472]
        SVR: [1.2119, 0.0391]
        CSSVC: [1.9079, 0.1982]
        SVMOP: [1.2337, 0.0478]
        SVOREX: [1.2059, 0.0551]
        SVORIM: [1.2143, 0.0395]
        NPSVOR: [1.216, 0.0416]
        NPHORM: [1.234, 0.0444]
      winequality_red:
        SVC1V1: [0.4096, 0.0223]
        SVC1VA: [0.4211, 0.0191]
        SVR: [0.4408, 0.0186]
        CSSVC: [0.4202, 0.0206]
        SVMOP: [0.404, 0.0226]
        SVOREX: [0.4149, 0.0199]
        SVORIM: [0.4188, 0.0209]
        NPSVOR: [0.4079, 0.0196]
        NPHORM: [0.3979, 0.0307]
      car:
        SVC1V1: [0.0072, 0.0055]
        SVC1VA: [0.0153, 0.0076]
        SVR: [0.0269, 0.0067]
        CSSVC: [0.0154, 0.008]
        SVMOP: [0.0035, 0.0048]
        SVOREX: [0.0127, 0.0059]
        SVORIM: [0.0127, 0.0059]
        NPSVOR: [0.0198, 0.0131]
        NPHORM: [0.0096, 0.0061]
  pairs: []
  figures: []
  figure_names: {}
cells:
- id: dd5d596b854f
  dataset: &id001 {name: contact_lenses, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Contact lenses, source: contact_lenses,
    loader: benchmark}
  protocol: &id002 {name: splits, label: splits given in a file, _target_: ornc_bench.selection.splitters.GivenSplits,
    path: null, trials: null, cv: null, search: halving, kind: splits}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  method: &id007 {name: auto, label: Auto, task: ordinal, takes_kernel: false, _target_: ornc_bench.AutoOrdinal,
    random_state: null}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id004
    sha256: 5ea292632d7a0f2bfad7accd77c8ad1054187599535794bffbee30289ace8296
    independent_trials: false
    understood: ['24 rows, 6 features, 3 classes', 'target: column 7', 'numeric: column
        1, column 2, column 3, column 4, column 5, column 6', 'partitions: 30, of
        which these counts are the first''s', 'classes (rows): 1 (15) < 2 (5) < 3
        (4)']
- id: 306c34e34ce5
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id009 {name: ordinal_gp, label: GP, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.OrdinalGP, random_state: null}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id004
- id: de2b51d8e29f
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id011
    name: ordinal_boosting
    label: Boosting
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalBoosting
    random_state: null
    search:
      max_leaf_nodes: [4, 12]
      class_weight: [null, balanced]
    search_bounds:
      max_leaf_nodes: [4, 108]
    search_with: {learning_rate: 0.3, refit: false}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id004
- id: 3b8487d2bffb
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id012
    name: ordinal_forest
    label: Forest
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalForest
    random_state: null
    search:
      min_samples_leaf: [1, 3, 9]
      max_features: [0.33, 1]
      class_weight: [null, balanced]
    search_bounds:
      min_samples_leaf: [1, 243]
    search_with: {n_estimators: 30}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id004
- id: b7d6efde1d5e
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id013
    name: ordinal_mlp
    label: MLP
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalMLP
    random_state: null
    search:
      alpha: [0.1, 1, 10]
      n_hidden: [5, 20]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [0.001, 100]
      n_hidden: [5, 80]
    search_with: {max_iter: 100}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id004
- id: f8539d1e08bf
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id005 {name: linear, label: linear}
  method: &id014
    name: pom
    label: POM
    task: ordinal
    default_kernel: linear
    _target_: ornc_bench.CumulativeLink
    search:
      alpha: [0.001, 0.01, 0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [1.0e-05, 100000.0]
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id004
- id: c253d3890223
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: &id015
    name: logistic_at
    label: Logistic AT
    task: ordinal
    default_kernel: linear
    _target_: ornc_bench.LogisticAT
    search:
      alpha: [0.001, 0.01, 0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [1.0e-05, 100000.0]
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id004
- id: 6c935e53c816
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id006
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_bounds:
      width: [0.001, 1000.0]
    search_with: {rank: 300}
  method: &id016
    name: svor_imc
    label: SVOR-IMC
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.SVORIMC
    search:
      C: [0.1, 1, 10, 100]
    search_bounds:
      C: [0.001, 10000.0]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id004
- id: c96bb34572a1
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id017
    name: svor_exc
    label: SVOR-EXC
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.SVOREXC
    search:
      C: [0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      C: [0.001, 10000.0]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id004
- id: 4fca8e76f6df
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id018
    name: kdlor
    label: KDLOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.KDLOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
    search_bounds:
      ridge: [1.0e-09, 100]
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id004
- id: 5a77034aeccb
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id019
    name: qp_orncp
    label: QP-OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.QPOrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_bounds:
      ridge: [1.0e-09, 100]
      lam: [0.01, 10000.0]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id004
- id: 6ed51720cbac
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id020
    name: svc
    label: SVC
    task: ordinal
    takes_kernel: false
    _target_: sklearn.svm.SVC
    search:
      gamma: [0.001, 0.01, 0.1, 1]
      C: [0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      gamma: [1.0e-05, 1000.0]
      C: [0.001, 1000.0]
    search_with: {tol: 0.01}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id004
- id: b02b30f1c40a
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id021
    name: svr
    label: SVR
    task: ordinal
    takes_kernel: false
    _target_: sklearn.svm.SVR
    search:
      gamma: [0.001, 0.01, 0.1, 1]
      C: [0.1, 1, 10, 100]
      epsilon: [0.1, 0.4]
    search_bounds:
      gamma: [1.0e-05, 1000.0]
      C: [0.001, 1000.0]
    search_with: {tol: 0.01}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id004
- id: 4aa15b0295cc
  dataset: *id001
  protocol: *id002
  method: &id022 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id004
- id: 62a02580b7e6
  dataset: &id008 {name: pasture, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Pasture, source: pasture, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id010
    sha256: 017cdf177d6b19195c66784e04b006b8a65d06bb5e736b384b7a1e280621e216
    independent_trials: false
    understood: ['36 rows, 25 features, 3 classes', 'target: column 26', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (12) < 2 (12) < 3 (12)']
- id: df40ee0cde9a
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id010
- id: ddf49d6ce00a
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id010
- id: 84d3a74ba23c
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id010
- id: bb9ede913d4b
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id010
- id: 4fd06c62cd24
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id010
- id: ce63e843558b
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id010
- id: 46326898c565
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id010
- id: 82fb17d9628a
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id010
- id: 187067cdb68a
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id010
- id: f4461d2e1e14
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id010
- id: 2d75f270daa5
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id010
- id: ca95274c98ec
  dataset: *id008
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id010
- id: 437234fc396d
  dataset: *id008
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id010
- id: 9c985618562f
  dataset: &id023 {name: squash_stored, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Squash stored, source: squash_stored,
    loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id024
    sha256: 741a412b07e13023af3e2b3f398451b441dd33c482df622a7bd78c0139298e5c
    independent_trials: false
    understood: ['52 rows, 51 features, 3 classes', 'target: column 52', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 11 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (23) < 2 (21)
        < 3 (8)']
- id: 26fd4891d3c8
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id024
- id: 54cb556a82ef
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id024
- id: cd50b8382469
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id024
- id: 69958053f9e0
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id024
- id: 1ba72e13948e
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id024
- id: ca64eccef388
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id024
- id: 9a880bdfff9e
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id024
- id: cf422787e359
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id024
- id: 66490fd68b14
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id024
- id: 4658549d1f89
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id024
- id: e522844cfeb7
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id024
- id: 174f5253d6fa
  dataset: *id023
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id024
- id: ef96aba71aa7
  dataset: *id023
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id024
- id: 387575936bab
  dataset: &id025 {name: squash_unstored, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Squash unstored, source: squash_unstored,
    loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id026
    sha256: 5ea66c7f342cc4d888b654003e748b62ed331eaf35eccc61b836aaed0ad1c226
    independent_trials: false
    understood: ['52 rows, 52 features, 3 classes', 'target: column 53', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 12 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (24) < 2 (24)
        < 3 (4)']
- id: 9f2d6d29999e
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id026
- id: 94593f5b6b0d
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id026
- id: 8227b2201ab9
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id026
- id: 7d88429c45b5
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id026
- id: 0456a7535360
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id026
- id: 963c1f712b28
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id026
- id: f739644c6256
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id026
- id: e89588a40d20
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id026
- id: 0cb4eab2992a
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id026
- id: eeb9e1118a9b
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id026
- id: 2bad97cbc236
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id026
- id: 4a4c85d7038b
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id026
- id: 0020543d7cd5
  dataset: *id025
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id026
- id: 35a884d0eb00
  dataset: &id027 {name: bondrate, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Bond rate, source: bondrate, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id028
    sha256: 9bc7e6ca46ac6aec6c896c85fd85f86dd7cf69919fb450036c0b4a5ead16f465
    independent_trials: false
    understood: ['57 rows, 37 features, 5 classes', 'target: column 38', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37', 'partitions: 30, of which these counts are the first''s',
      'classes (rows): 1 (6) < 2 (33) < 3 (12) < 4 (5) < 5 (1)']
- id: 790c2d2c0d50
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id028
- id: aa8df199a7a7
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id028
- id: 07d55cde25d3
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id028
- id: 7d8b3072522d
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id028
- id: 21b9a65daf9c
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id028
- id: 2d010b0ad247
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id028
- id: e84e816b6e79
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id028
- id: 8ebc8b66715f
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id028
- id: d4b197d3b0cd
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id028
- id: dc2fb59200ff
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id028
- id: f9be678ca356
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id028
- id: 755f72ae1391
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id028
- id: 1dc4b9f14dfd
  dataset: *id027
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id028
- id: 83bba8b732a3
  dataset: &id029 {name: tae, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: TAE, source: tae, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id030
    sha256: dcee8e5d8cd9fe9d5bd6e6d87c85bd746a37fe1e5d5f3dfd740e64ad55326b52
    independent_trials: false
    understood: ['151 rows, 54 features, 3 classes', 'target: column 55', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 14 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (49) < 2 (50)
        < 3 (52)']
- id: 02f58df13c6f
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id030
- id: b462c7fd4443
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id030
- id: ed2f68506987
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id030
- id: fb4995244e8f
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id030
- id: 34d5b577255f
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id030
- id: 0fadff07466d
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id030
- id: e915908e00e3
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id030
- id: 90a31418cf1f
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id030
- id: 40079f921b1c
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id030
- id: 527a5d773965
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id030
- id: 9e426a2f7f61
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id030
- id: 4da66aa728d0
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id030
- id: 7e29a14506a0
  dataset: *id029
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id030
- id: 2acd225c37c3
  dataset: &id031 {name: automobile, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Automobile, source: automobile, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id032
    sha256: dc2c770ec687ccb7a60a51ba79a8a5c9ac58d2ea93494219997f12ccd19cdb2b
    independent_trials: false
    understood: ['205 rows, 71 features, 6 classes', 'target: column 72', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 31 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (3) < 2 (22)
        < 3 (67) < 4 (54) < 5 (32) < 6 (27)']
- id: b6ec8aa7f86b
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id032
- id: 8ee1eb9d0f37
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id032
- id: 0ff3d3232d5e
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id032
- id: 3ce6f4499976
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id032
- id: 25439572f8a3
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id032
- id: 4d2fedddd5f5
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id032
- id: 2fd2c5e0a0bb
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id032
- id: 1dee8f65844a
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id032
- id: 46fd1d3d3963
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id032
- id: 15a580b19d46
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id032
- id: 84473b0ece7f
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id032
- id: c1d86ad18529
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id032
- id: 5104f85d50c1
  dataset: *id031
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id032
- id: 1b484d4b69c5
  dataset: &id033 {name: newthyroid, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: New thyroid, source: newthyroid, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id034
    sha256: 5d7516a39fe60f7ec48d11574292c08f4a71d1d330860cd9c2e5ff5bd29c92a6
    independent_trials: false
    understood: ['215 rows, 5 features, 3 classes', 'target: column 6', 'numeric:
        column 1, column 2, column 3, column 4, column 5', 'partitions: 30, of which
        these counts are the first''s', 'classes (rows): 1 (30) < 2 (150) < 3 (35)']
- id: e0cad7c6b00e
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id034
- id: 63a431e65d1c
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id034
- id: 02dca9368806
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id034
- id: 1210e5b39962
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id034
- id: a07baf4c23b4
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id034
- id: eb5ba2e7db12
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id034
- id: 559b82cbf1e1
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id034
- id: f95f10feb41a
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id034
- id: 7cc01e74cdef
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id034
- id: 5ff7ffb33d9e
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id034
- id: a1aaf60d2291
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id034
- id: 05aeef23a405
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id034
- id: ebe716637d0c
  dataset: *id033
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id034
- id: d791ece0a97a
  dataset: &id035 {name: survey_toy, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Toy, source: survey_toy, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id036
    sha256: ecfeb8e6c955d659da612fbb66015c4bca74681e56fc99070a9e7a50a5216772
    independent_trials: false
    understood: ['300 rows, 2 features, 5 classes', 'target: column 3', 'numeric:
        column 1, column 2', 'partitions: 30, of which these counts are the first''s',
      'classes (rows): 1 (35) < 2 (87) < 3 (79) < 4 (68) < 5 (31)']
- id: b57df126b4ad
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id036
- id: 24496ee50750
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id036
- id: 35053b6f50b2
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id036
- id: c2d80ecc62e6
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id036
- id: 383b41271a14
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id036
- id: 0667fd7666d2
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id036
- id: 9ad4ebfe10bc
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id036
- id: 6ee56cfb3e5b
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id036
- id: 07c31e11dcb8
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id036
- id: 05d3b5bbc015
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id036
- id: 20fdfd1b566d
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id036
- id: 2ce89e423ae3
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id036
- id: 5bf1c9385815
  dataset: *id035
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id036
- id: 18c2b6dfc3f6
  dataset: &id037 {name: esl, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: ESL, source: esl, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id038
    sha256: 52a416482480bcfa508a0cf5cf60bc68210698454e1899d9b713aea4bb0fbe99
    independent_trials: false
    understood: ['488 rows, 4 features, 9 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (2) < 2 (12) < 3 (38) < 4 (100) < 5
        (116) < 6 (135) < 7 (62) < 8 (19) < 9 (4)']
- id: e0140b121e76
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id038
- id: b194c65c9ee5
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id038
- id: 4958a18f1084
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id038
- id: 0be7aee5fcfa
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id038
- id: 24aae82bbe0d
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id038
- id: 8705be541620
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id038
- id: 128450a4ef0f
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id038
- id: 6a63bc6b70c6
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id038
- id: 8793ac8f584c
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id038
- id: f302faf01df6
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id038
- id: 0d3799f04928
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id038
- id: 528347aafbfa
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id038
- id: 8e97fd7b818b
  dataset: *id037
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id038
- id: b59c4421f591
  dataset: &id039 {name: balance_scale, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Balance scale, source: balance_scale,
    loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id040
    sha256: b69d6ad600df4cc1d0ecb0d8f28d57dd197d00bd19b0c4dc96166ee468222622
    independent_trials: false
    understood: ['625 rows, 4 features, 3 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (288) < 2 (49) < 3 (288)']
- id: 67e45db87ce4
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id040
- id: 8254d1cdf4de
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id040
- id: e0b4886ae45e
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id040
- id: 997295df0b5a
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id040
- id: 276e211ec0b1
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id040
- id: 214bd9248390
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id040
- id: faa320196c32
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id040
- id: 42c768cb1903
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id040
- id: d8eecf706784
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id040
- id: 4e174f068afb
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id040
- id: 8dbbb61c504a
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id040
- id: 46b61e3fb299
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id040
- id: 1546a7ea6a4c
  dataset: *id039
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id040
- id: b8219dee8845
  dataset: &id041 {name: eucalyptus, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Eucalyptus, source: eucalyptus, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id042
    sha256: a681bed6a909e0161782c6eb940b1e86c3873da50cf3bdcd6775f3e7027eec71
    independent_trials: false
    understood: ['736 rows, 91 features, 5 classes', 'target: column 92', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 51 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (180) < 2
        (107) < 3 (130) < 4 (214) < 5 (105)']
- id: b56255630caa
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id042
- id: 99ce20551fb9
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id042
- id: 07e7a2381590
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id042
- id: 849f14b89dfb
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id042
- id: f9de6381a583
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id042
- id: e202fe9cae81
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id042
- id: 113d29f1db3b
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id042
- id: c1ca434fdc34
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id042
- id: fd34d3452c88
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id042
- id: f723fde82154
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id042
- id: bbcbd156aa31
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id042
- id: 0d04908a2405
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id042
- id: e60467bf797a
  dataset: *id041
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id042
- id: e0ec39dc97a9
  dataset: &id043 {name: swd, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: SWD, source: swd, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id044
    sha256: 3275d37b46ef54ab8ed7620233f56908cc70df448d987975a5c4e037bfdeae10
    independent_trials: false
    understood: ['1000 rows, 10 features, 4 classes', 'target: column 11', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10', 'partitions: 30, of which these counts are the first''s',
      'classes (rows): 1 (32) < 2 (352) < 3 (399) < 4 (217)']
- id: 45eeea7db289
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id044
- id: aa7b88dd2681
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id044
- id: 3bb3c7132258
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id044
- id: d6bcff0cbfeb
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id044
- id: 398e4e981146
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id044
- id: f98a09aaca98
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id044
- id: 237beeabbf54
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id044
- id: 61a66d6a8fde
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id044
- id: 5e8f582eeeb1
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id044
- id: bc5aef70325f
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id044
- id: 6ee6ef237845
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id044
- id: 082379fed746
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id044
- id: ccc215f6357b
  dataset: *id043
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id044
- id: 090dc6a9eb70
  dataset: &id045 {name: lev, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: LEV, source: lev, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id046
    sha256: 50d47dd47d76e28bd45d36fb24e3818c22e7cc9c4c527aa40f9d15c172dad572
    independent_trials: false
    understood: ['1000 rows, 4 features, 5 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (93) < 2 (280) < 3 (403) < 4 (197) <
        5 (27)']
- id: be4e265ce48d
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id046
- id: 1192fe9aa169
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id046
- id: 622c09e0f026
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id046
- id: 2d96c967b2c1
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id046
- id: 1df326f3bcb7
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id046
- id: a409e008b4b5
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id046
- id: 1657ed8d5d6a
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id046
- id: d8a1e9885f1e
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id046
- id: 9144916a8a40
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id046
- id: 0a8f818b7983
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id046
- id: 15695b6ca9af
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id046
- id: e0291e7f2414
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id046
- id: 238dbcd5b50d
  dataset: *id045
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id046
- id: 4cdece64773e
  dataset: &id047 {name: era, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: ERA, source: era, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id048
    sha256: 83d9d7f6df819c2daabb27c4ab5b3cc8d03a988a5d287c76fc5e1cb25a9f992a
    independent_trials: false
    understood: ['1000 rows, 4 features, 9 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (92) < 2 (142) < 3 (181) < 4 (172) <
        5 (158) < 6 (118) < 7 (88) < 8 (31) < 9 (18)']
- id: '351158467389'
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id048
- id: b572a2da4ab3
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id048
- id: 8318707fadc4
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id048
- id: fe10612639d7
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id048
- id: 3dd733061fc4
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id048
- id: ed0a2388981e
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id048
- id: 84ccd02afa89
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id048
- id: 352456e7ddcb
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id048
- id: e49fcc483737
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id048
- id: d8ed83a410d0
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id048
- id: 075d0d4705b9
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id048
- id: 5c768296d1e7
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id048
- id: 63c1fb3265e5
  dataset: *id047
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id048
- id: 4f5b924b8009
  dataset: &id049 {name: winequality_red, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Red wine, source: winequality_red, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id050
    sha256: d2be2f7e0eaca2018a42456cbb3554db9009f81973e87d2d61af4a6fd62d7986
    independent_trials: false
    understood: ['1599 rows, 11 features, 6 classes', 'target: column 12', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (10) < 2 (53) < 3 (681) < 4 (638) <
        5 (199) < 6 (18)']
- id: aa75629250e7
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id050
- id: ae1754a60d68
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id050
- id: 7004913821f7
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id050
- id: 49145105fa7e
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id050
- id: 50d92372bf83
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id050
- id: 0d24418a3bcc
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id050
- id: 693282725a10
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id050
- id: 49b82d232232
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id050
- id: 765f366f0435
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id050
- id: b83aaeda397e
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id050
- id: 7e0bc56c06cb
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id050
- id: 26e34febf12e
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id050
- id: 4e3822015813
  dataset: *id049
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id050
- id: ce2afef97354
  dataset: &id051 {name: car, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: Car, source: car, loader: benchmark}
  protocol: *id002
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 6791e5c89c3ffd93
  data: &id052
    sha256: 6182432b390c2b460f9b6fc143a81eb6983ec6affb96b237396145800f4ab07c
    independent_trials: false
    understood: ['1728 rows, 21 features, 4 classes', 'target: column 22', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (1210) < 2
        (384) < 3 (69) < 4 (65)']
- id: 98b07618ee02
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 99b4b7b130b8a618
  data: *id052
- id: ef7838fd9014
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 0a94fefe406743de
  data: *id052
- id: 066040eaf17b
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: aec9dc10e81dd562
  data: *id052
- id: 979f4fb77639
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 7b2b0a3f57533fce
  data: *id052
- id: b1c6b310f448
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8267721095d67e4f
  data: *id052
- id: 86cc23394571
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: c22831a64212a87b
  data: *id052
- id: 0e49e124f02a
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8bc15cd4ccab5212
  data: *id052
- id: 8239dce920ce
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 528fb0ab7f5cbba5
  data: *id052
- id: ff055caccc06
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: d86a28af1ae3ebb3
  data: *id052
- id: 7bee4d573850
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: fba7b9964b53c58f
  data: *id052
- id: b36499b66dac
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f83a8e2a6bbedf4c
  data: *id052
- id: 16d5b959db56
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 44845d76278b2c6d
  data: *id052
- id: f6cf7c87e1fd
  dataset: *id051
  protocol: *id002
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id052
