format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=survey
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 1d4264174fb7c95640bf6067e08d71afbf74394a351f8bc46ccb2f9e9dff80d1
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
- id: a2dd8bdf6cf9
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
  learner_key: 401b4dd2f76fe569
  data: &id004
    sha256: 5ea292632d7a0f2bfad7accd77c8ad1054187599535794bffbee30289ace8296
    independent_trials: false
    understood: ['24 rows, 6 features, 3 classes', 'target: column 7', 'numeric: column
        1, column 2, column 3, column 4, column 5, column 6', 'partitions: 30, of
        which these counts are the first''s', 'classes (rows): 1 (15) < 2 (5) < 3
        (4)']
- id: 11abc649575e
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
  learner_key: d6d0685c25f5f50d
  data: *id004
- id: 02b48372d092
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
  learner_key: 94eff816b40cc42f
  data: *id004
- id: 7e7c44cbc5f5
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
  learner_key: 1f1b747566e22a77
  data: *id004
- id: 08f7c18e4f40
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
  learner_key: e7e94d72873be0d5
  data: *id004
- id: f3f6b7b7512e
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
  learner_key: 9104710dca3102c3
  data: *id004
- id: eb27be160389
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
  learner_key: 5b0c230e8bd86594
  data: *id004
- id: 6f29f44994cb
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
  learner_key: e18d59b81383eabf
  data: *id004
- id: 9a1e3d0eac1e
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
  learner_key: cfac63b8990ccf54
  data: *id004
- id: f15324b9778b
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
  learner_key: d25a41e135d821e9
  data: *id004
- id: f6533f5bff2b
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
  learner_key: 3ccfe9d12b74aee4
  data: *id004
- id: 2cb990bbb180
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
  learner_key: 3dde702da3e3b4a3
  data: *id004
- id: 39f8957e9d65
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
  learner_key: fba5166eb7a7e198
  data: *id004
- id: ba1db2dbea6e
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
  learner_key: 712509502bd0fbba
  data: *id004
- id: 503642a39496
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
  learner_key: 401b4dd2f76fe569
  data: &id010
    sha256: 017cdf177d6b19195c66784e04b006b8a65d06bb5e736b384b7a1e280621e216
    independent_trials: false
    understood: ['36 rows, 25 features, 3 classes', 'target: column 26', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (12) < 2 (12) < 3 (12)']
- id: 153bb06c23c9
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
  learner_key: d6d0685c25f5f50d
  data: *id010
- id: 5107e9cff580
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
  learner_key: 94eff816b40cc42f
  data: *id010
- id: e317258d2f95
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
  learner_key: 1f1b747566e22a77
  data: *id010
- id: e61b0b18619f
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
  learner_key: e7e94d72873be0d5
  data: *id010
- id: 160316bc640e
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
  learner_key: 9104710dca3102c3
  data: *id010
- id: 67225bb1f940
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
  learner_key: 5b0c230e8bd86594
  data: *id010
- id: 35e43d780d9f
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
  learner_key: e18d59b81383eabf
  data: *id010
- id: 6a297cf0e9a0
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
  learner_key: cfac63b8990ccf54
  data: *id010
- id: 0db73762e058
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
  learner_key: d25a41e135d821e9
  data: *id010
- id: 88d7d862d2c5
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
  learner_key: 3ccfe9d12b74aee4
  data: *id010
- id: 3e7c07f768b2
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
  learner_key: 3dde702da3e3b4a3
  data: *id010
- id: 00c70cef49d9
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
  learner_key: fba5166eb7a7e198
  data: *id010
- id: 74479b2962f8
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
  learner_key: 712509502bd0fbba
  data: *id010
- id: 20cff8ba15b8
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
  learner_key: 401b4dd2f76fe569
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
- id: fa6fdf91a9b7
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
  learner_key: d6d0685c25f5f50d
  data: *id024
- id: 1a5892ea0ab0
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
  learner_key: 94eff816b40cc42f
  data: *id024
- id: 4a5139d3626c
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
  learner_key: 1f1b747566e22a77
  data: *id024
- id: ae96d195e5a0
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
  learner_key: e7e94d72873be0d5
  data: *id024
- id: 2374c7285179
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
  learner_key: 9104710dca3102c3
  data: *id024
- id: c327bc2865ef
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
  learner_key: 5b0c230e8bd86594
  data: *id024
- id: bc2616331587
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
  learner_key: e18d59b81383eabf
  data: *id024
- id: f91864d67dc7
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
  learner_key: cfac63b8990ccf54
  data: *id024
- id: 8c55497a678c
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
  learner_key: d25a41e135d821e9
  data: *id024
- id: b4b2b5b850c0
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
  learner_key: 3ccfe9d12b74aee4
  data: *id024
- id: b79f2897b5cd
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
  learner_key: 3dde702da3e3b4a3
  data: *id024
- id: 827c4ad2ec73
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
  learner_key: fba5166eb7a7e198
  data: *id024
- id: 15fb0d3c0cf0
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
  learner_key: 712509502bd0fbba
  data: *id024
- id: 3b9a9de4d79e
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
  learner_key: 401b4dd2f76fe569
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
- id: eaa8b5d4a106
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
  learner_key: d6d0685c25f5f50d
  data: *id026
- id: 46d34cd2656d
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
  learner_key: 94eff816b40cc42f
  data: *id026
- id: 0e792d0c1a3a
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
  learner_key: 1f1b747566e22a77
  data: *id026
- id: 9488b8505659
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
  learner_key: e7e94d72873be0d5
  data: *id026
- id: d12c77fe7f5c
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
  learner_key: 9104710dca3102c3
  data: *id026
- id: 997954b7fb79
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
  learner_key: 5b0c230e8bd86594
  data: *id026
- id: 90ee08ece2fb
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
  learner_key: e18d59b81383eabf
  data: *id026
- id: 27002a75de34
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
  learner_key: cfac63b8990ccf54
  data: *id026
- id: 0a3eee556839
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
  learner_key: d25a41e135d821e9
  data: *id026
- id: 737df90077f5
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
  learner_key: 3ccfe9d12b74aee4
  data: *id026
- id: a97629855d43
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
  learner_key: 3dde702da3e3b4a3
  data: *id026
- id: 38bc527ca35e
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
  learner_key: fba5166eb7a7e198
  data: *id026
- id: b7edb495fb9e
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
  learner_key: 712509502bd0fbba
  data: *id026
- id: b43de1a80773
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
  learner_key: 401b4dd2f76fe569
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
- id: 4d753b403884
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
  learner_key: d6d0685c25f5f50d
  data: *id028
- id: ea5a1ac383ed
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
  learner_key: 94eff816b40cc42f
  data: *id028
- id: 23edae195aa1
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
  learner_key: 1f1b747566e22a77
  data: *id028
- id: 0f7273d526c0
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
  learner_key: e7e94d72873be0d5
  data: *id028
- id: dbf6ee70aa5a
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
  learner_key: 9104710dca3102c3
  data: *id028
- id: 893cbd5566fe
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
  learner_key: 5b0c230e8bd86594
  data: *id028
- id: 715692dc6ac6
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
  learner_key: e18d59b81383eabf
  data: *id028
- id: 845e61e7beda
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
  learner_key: cfac63b8990ccf54
  data: *id028
- id: acaef80d86b9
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
  learner_key: d25a41e135d821e9
  data: *id028
- id: c80838937017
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
  learner_key: 3ccfe9d12b74aee4
  data: *id028
- id: 1806ee4598cb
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
  learner_key: 3dde702da3e3b4a3
  data: *id028
- id: c768324b7f55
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
  learner_key: fba5166eb7a7e198
  data: *id028
- id: e0f054fed820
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
  learner_key: 712509502bd0fbba
  data: *id028
- id: c4d8fca62997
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
  learner_key: 401b4dd2f76fe569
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
- id: 2723d6c673b3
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
  learner_key: d6d0685c25f5f50d
  data: *id030
- id: ffdc8887a793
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
  learner_key: 94eff816b40cc42f
  data: *id030
- id: f534b56eafff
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
  learner_key: 1f1b747566e22a77
  data: *id030
- id: 67485a05083b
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
  learner_key: e7e94d72873be0d5
  data: *id030
- id: ae534b9503a8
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
  learner_key: 9104710dca3102c3
  data: *id030
- id: e68348a67ad8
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
  learner_key: 5b0c230e8bd86594
  data: *id030
- id: 5ffd541d0033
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
  learner_key: e18d59b81383eabf
  data: *id030
- id: e616065b3846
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
  learner_key: cfac63b8990ccf54
  data: *id030
- id: 24ee87f02a22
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
  learner_key: d25a41e135d821e9
  data: *id030
- id: 0e6935670b78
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
  learner_key: 3ccfe9d12b74aee4
  data: *id030
- id: d71960887f3a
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
  learner_key: 3dde702da3e3b4a3
  data: *id030
- id: 2323a0dd9421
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
  learner_key: fba5166eb7a7e198
  data: *id030
- id: 4ee8a3d62696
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
  learner_key: 712509502bd0fbba
  data: *id030
- id: 49ee8409d790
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
  learner_key: 401b4dd2f76fe569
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
- id: 730d0f456ad3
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
  learner_key: d6d0685c25f5f50d
  data: *id032
- id: 6833dc76e11b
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
  learner_key: 94eff816b40cc42f
  data: *id032
- id: 3ff4db954840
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
  learner_key: 1f1b747566e22a77
  data: *id032
- id: 4a8ff966f572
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
  learner_key: e7e94d72873be0d5
  data: *id032
- id: a38290036f8a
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
  learner_key: 9104710dca3102c3
  data: *id032
- id: 8e235674e8ff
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
  learner_key: 5b0c230e8bd86594
  data: *id032
- id: 359c70b1b4d2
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
  learner_key: e18d59b81383eabf
  data: *id032
- id: e273edbc50b4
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
  learner_key: cfac63b8990ccf54
  data: *id032
- id: a0255fefe97d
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
  learner_key: d25a41e135d821e9
  data: *id032
- id: da016c7720ff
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
  learner_key: 3ccfe9d12b74aee4
  data: *id032
- id: 6319ea0b1c02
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
  learner_key: 3dde702da3e3b4a3
  data: *id032
- id: 280734f7d11f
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
  learner_key: fba5166eb7a7e198
  data: *id032
- id: 65447ba49d36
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
  learner_key: 712509502bd0fbba
  data: *id032
- id: 90edc78256f8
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
  learner_key: 401b4dd2f76fe569
  data: &id034
    sha256: 5d7516a39fe60f7ec48d11574292c08f4a71d1d330860cd9c2e5ff5bd29c92a6
    independent_trials: false
    understood: ['215 rows, 5 features, 3 classes', 'target: column 6', 'numeric:
        column 1, column 2, column 3, column 4, column 5', 'partitions: 30, of which
        these counts are the first''s', 'classes (rows): 1 (30) < 2 (150) < 3 (35)']
- id: ea3abb04712e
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
  learner_key: d6d0685c25f5f50d
  data: *id034
- id: 525083b7466b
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
  learner_key: 94eff816b40cc42f
  data: *id034
- id: 8ee5398dad4b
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
  learner_key: 1f1b747566e22a77
  data: *id034
- id: b32032e40417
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
  learner_key: e7e94d72873be0d5
  data: *id034
- id: e11f7e29c041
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
  learner_key: 9104710dca3102c3
  data: *id034
- id: 13e30a256245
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
  learner_key: 5b0c230e8bd86594
  data: *id034
- id: b3ac3e0325af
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
  learner_key: e18d59b81383eabf
  data: *id034
- id: 42a64069c26d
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
  learner_key: cfac63b8990ccf54
  data: *id034
- id: 49d799343d11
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
  learner_key: d25a41e135d821e9
  data: *id034
- id: ab0fd86da677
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
  learner_key: 3ccfe9d12b74aee4
  data: *id034
- id: c1d449b04072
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
  learner_key: 3dde702da3e3b4a3
  data: *id034
- id: e764278edecc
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
  learner_key: fba5166eb7a7e198
  data: *id034
- id: b976644cf04c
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
  learner_key: 712509502bd0fbba
  data: *id034
- id: 87ab0ebecd65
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
  learner_key: 401b4dd2f76fe569
  data: &id036
    sha256: ecfeb8e6c955d659da612fbb66015c4bca74681e56fc99070a9e7a50a5216772
    independent_trials: false
    understood: ['300 rows, 2 features, 5 classes', 'target: column 3', 'numeric:
        column 1, column 2', 'partitions: 30, of which these counts are the first''s',
      'classes (rows): 1 (35) < 2 (87) < 3 (79) < 4 (68) < 5 (31)']
- id: e8d43b2740ba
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
  learner_key: d6d0685c25f5f50d
  data: *id036
- id: ab3e7042f0cc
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
  learner_key: 94eff816b40cc42f
  data: *id036
- id: 3cf5ea5db9d9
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
  learner_key: 1f1b747566e22a77
  data: *id036
- id: be8e917653ff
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
  learner_key: e7e94d72873be0d5
  data: *id036
- id: 1c7809299802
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
  learner_key: 9104710dca3102c3
  data: *id036
- id: 93be2969efda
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
  learner_key: 5b0c230e8bd86594
  data: *id036
- id: df644ad7e5fd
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
  learner_key: e18d59b81383eabf
  data: *id036
- id: 28b401b26bd2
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
  learner_key: cfac63b8990ccf54
  data: *id036
- id: effcb8f6e90e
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
  learner_key: d25a41e135d821e9
  data: *id036
- id: 627d8baa984e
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
  learner_key: 3ccfe9d12b74aee4
  data: *id036
- id: 3c83370047dd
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
  learner_key: 3dde702da3e3b4a3
  data: *id036
- id: 2642fce1deaa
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
  learner_key: fba5166eb7a7e198
  data: *id036
- id: b8333dafd3f5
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
  learner_key: 712509502bd0fbba
  data: *id036
- id: 1eedafc12fff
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
  learner_key: 401b4dd2f76fe569
  data: &id038
    sha256: 52a416482480bcfa508a0cf5cf60bc68210698454e1899d9b713aea4bb0fbe99
    independent_trials: false
    understood: ['488 rows, 4 features, 9 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (2) < 2 (12) < 3 (38) < 4 (100) < 5
        (116) < 6 (135) < 7 (62) < 8 (19) < 9 (4)']
- id: f7bf9ed85236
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
  learner_key: d6d0685c25f5f50d
  data: *id038
- id: b93a6f2c472f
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
  learner_key: 94eff816b40cc42f
  data: *id038
- id: 52a02c311ff9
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
  learner_key: 1f1b747566e22a77
  data: *id038
- id: e3d461da00d6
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
  learner_key: e7e94d72873be0d5
  data: *id038
- id: 88df99b4068b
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
  learner_key: 9104710dca3102c3
  data: *id038
- id: f6447214b476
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
  learner_key: 5b0c230e8bd86594
  data: *id038
- id: 180ea3cd304a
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
  learner_key: e18d59b81383eabf
  data: *id038
- id: fb339300af34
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
  learner_key: cfac63b8990ccf54
  data: *id038
- id: b83790ed1571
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
  learner_key: d25a41e135d821e9
  data: *id038
- id: 7aa6f300b883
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
  learner_key: 3ccfe9d12b74aee4
  data: *id038
- id: 554b05c1e5d6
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
  learner_key: 3dde702da3e3b4a3
  data: *id038
- id: 4c7c235c38db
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
  learner_key: fba5166eb7a7e198
  data: *id038
- id: 4afa3fbea6ae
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
  learner_key: 712509502bd0fbba
  data: *id038
- id: 86eb714d5f3b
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
  learner_key: 401b4dd2f76fe569
  data: &id040
    sha256: b69d6ad600df4cc1d0ecb0d8f28d57dd197d00bd19b0c4dc96166ee468222622
    independent_trials: false
    understood: ['625 rows, 4 features, 3 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (288) < 2 (49) < 3 (288)']
- id: a194adbda4c4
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
  learner_key: d6d0685c25f5f50d
  data: *id040
- id: f6dd31724dff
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
  learner_key: 94eff816b40cc42f
  data: *id040
- id: 3ad7bba32dd1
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
  learner_key: 1f1b747566e22a77
  data: *id040
- id: a79acf4cacf3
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
  learner_key: e7e94d72873be0d5
  data: *id040
- id: c7f47ad2dc8e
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
  learner_key: 9104710dca3102c3
  data: *id040
- id: dc1971687545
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
  learner_key: 5b0c230e8bd86594
  data: *id040
- id: aed5e751f2ad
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
  learner_key: e18d59b81383eabf
  data: *id040
- id: 3c4a9ec59ae8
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
  learner_key: cfac63b8990ccf54
  data: *id040
- id: 4c8b1e0d5e2f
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
  learner_key: d25a41e135d821e9
  data: *id040
- id: f514f321f5e9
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
  learner_key: 3ccfe9d12b74aee4
  data: *id040
- id: 8ba51dd9498a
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
  learner_key: 3dde702da3e3b4a3
  data: *id040
- id: bcd1b076db20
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
  learner_key: fba5166eb7a7e198
  data: *id040
- id: dad8d0f31a83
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
  learner_key: 712509502bd0fbba
  data: *id040
- id: e6d63ae171da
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
  learner_key: 401b4dd2f76fe569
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
- id: ee61ab5fc951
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
  learner_key: d6d0685c25f5f50d
  data: *id042
- id: 9ec55466aaa2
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
  learner_key: 94eff816b40cc42f
  data: *id042
- id: b71866a54170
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
  learner_key: 1f1b747566e22a77
  data: *id042
- id: 0d8599f6ce4e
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
  learner_key: e7e94d72873be0d5
  data: *id042
- id: 309681ac0de4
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
  learner_key: 9104710dca3102c3
  data: *id042
- id: 95ba5f47cb49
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
  learner_key: 5b0c230e8bd86594
  data: *id042
- id: ab1f9a990460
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
  learner_key: e18d59b81383eabf
  data: *id042
- id: 83bf50115c48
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
  learner_key: cfac63b8990ccf54
  data: *id042
- id: 6cfb041aae01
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
  learner_key: d25a41e135d821e9
  data: *id042
- id: 62f675e0d05b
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
  learner_key: 3ccfe9d12b74aee4
  data: *id042
- id: 6f13e42b77f2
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
  learner_key: 3dde702da3e3b4a3
  data: *id042
- id: f5044d2e88ae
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
  learner_key: fba5166eb7a7e198
  data: *id042
- id: 5c98a1820c18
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
  learner_key: 712509502bd0fbba
  data: *id042
- id: 286d779fa4ad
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
  learner_key: 401b4dd2f76fe569
  data: &id044
    sha256: 3275d37b46ef54ab8ed7620233f56908cc70df448d987975a5c4e037bfdeae10
    independent_trials: false
    understood: ['1000 rows, 10 features, 4 classes', 'target: column 11', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10', 'partitions: 30, of which these counts are the first''s',
      'classes (rows): 1 (32) < 2 (352) < 3 (399) < 4 (217)']
- id: 383c9eee90c4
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
  learner_key: d6d0685c25f5f50d
  data: *id044
- id: 313bd355e949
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
  learner_key: 94eff816b40cc42f
  data: *id044
- id: d6da84f7586a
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
  learner_key: 1f1b747566e22a77
  data: *id044
- id: 9431796b2697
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
  learner_key: e7e94d72873be0d5
  data: *id044
- id: 587257725c83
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
  learner_key: 9104710dca3102c3
  data: *id044
- id: e7102141d97e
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
  learner_key: 5b0c230e8bd86594
  data: *id044
- id: 29fab06900e9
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
  learner_key: e18d59b81383eabf
  data: *id044
- id: 07cf95ac433c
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
  learner_key: cfac63b8990ccf54
  data: *id044
- id: 0e037dc0d1f6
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
  learner_key: d25a41e135d821e9
  data: *id044
- id: f5f6514d9bba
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
  learner_key: 3ccfe9d12b74aee4
  data: *id044
- id: fc1511686a0d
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
  learner_key: 3dde702da3e3b4a3
  data: *id044
- id: daa67bf50ab5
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
  learner_key: fba5166eb7a7e198
  data: *id044
- id: 10b6e88750d0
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
  learner_key: 712509502bd0fbba
  data: *id044
- id: a30733e780b0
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
  learner_key: 401b4dd2f76fe569
  data: &id046
    sha256: 50d47dd47d76e28bd45d36fb24e3818c22e7cc9c4c527aa40f9d15c172dad572
    independent_trials: false
    understood: ['1000 rows, 4 features, 5 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (93) < 2 (280) < 3 (403) < 4 (197) <
        5 (27)']
- id: b92d70916059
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
  learner_key: d6d0685c25f5f50d
  data: *id046
- id: 9977dc2453c9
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
  learner_key: 94eff816b40cc42f
  data: *id046
- id: ac0f2799fb2c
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
  learner_key: 1f1b747566e22a77
  data: *id046
- id: 1ded3cf6a1b5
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
  learner_key: e7e94d72873be0d5
  data: *id046
- id: 707beff8cc4d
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
  learner_key: 9104710dca3102c3
  data: *id046
- id: 4088a24c144f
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
  learner_key: 5b0c230e8bd86594
  data: *id046
- id: dc4455accd69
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
  learner_key: e18d59b81383eabf
  data: *id046
- id: c0e135483cf2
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
  learner_key: cfac63b8990ccf54
  data: *id046
- id: aec5a75520b3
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
  learner_key: d25a41e135d821e9
  data: *id046
- id: fdf0d07a630a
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
  learner_key: 3ccfe9d12b74aee4
  data: *id046
- id: 15c36ba9621f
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
  learner_key: 3dde702da3e3b4a3
  data: *id046
- id: 33f83f1854bf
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
  learner_key: fba5166eb7a7e198
  data: *id046
- id: 707282dfe816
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
  learner_key: 712509502bd0fbba
  data: *id046
- id: 7420269ebb23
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
  learner_key: 401b4dd2f76fe569
  data: &id048
    sha256: 83d9d7f6df819c2daabb27c4ab5b3cc8d03a988a5d287c76fc5e1cb25a9f992a
    independent_trials: false
    understood: ['1000 rows, 4 features, 9 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (92) < 2 (142) < 3 (181) < 4 (172) <
        5 (158) < 6 (118) < 7 (88) < 8 (31) < 9 (18)']
- id: 3dfa804e3e95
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
  learner_key: d6d0685c25f5f50d
  data: *id048
- id: e0dd13db812a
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
  learner_key: 94eff816b40cc42f
  data: *id048
- id: f24152bf6609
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
  learner_key: 1f1b747566e22a77
  data: *id048
- id: 2a868ea7b4aa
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
  learner_key: e7e94d72873be0d5
  data: *id048
- id: 9fadf97a551f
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
  learner_key: 9104710dca3102c3
  data: *id048
- id: 8bfcf1f89769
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
  learner_key: 5b0c230e8bd86594
  data: *id048
- id: d160b52b03af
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
  learner_key: e18d59b81383eabf
  data: *id048
- id: 537d4f5f8442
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
  learner_key: cfac63b8990ccf54
  data: *id048
- id: 818750ad7a63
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
  learner_key: d25a41e135d821e9
  data: *id048
- id: 598dee6b15f9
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
  learner_key: 3ccfe9d12b74aee4
  data: *id048
- id: 89040dee41a7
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
  learner_key: 3dde702da3e3b4a3
  data: *id048
- id: 1f9a0f80cad4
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
  learner_key: fba5166eb7a7e198
  data: *id048
- id: 38cb19a71061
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
  learner_key: 712509502bd0fbba
  data: *id048
- id: 95e09cece5d3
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
  learner_key: 401b4dd2f76fe569
  data: &id050
    sha256: d2be2f7e0eaca2018a42456cbb3554db9009f81973e87d2d61af4a6fd62d7986
    independent_trials: false
    understood: ['1599 rows, 11 features, 6 classes', 'target: column 12', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (10) < 2 (53) < 3 (681) < 4 (638) <
        5 (199) < 6 (18)']
- id: 704de8d2ae44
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
  learner_key: d6d0685c25f5f50d
  data: *id050
- id: 4235791ad16b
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
  learner_key: 94eff816b40cc42f
  data: *id050
- id: e36cf0e95825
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
  learner_key: 1f1b747566e22a77
  data: *id050
- id: cbc4bf8621a5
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
  learner_key: e7e94d72873be0d5
  data: *id050
- id: 0067436a0216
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
  learner_key: 9104710dca3102c3
  data: *id050
- id: 2415a40ebe1b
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
  learner_key: 5b0c230e8bd86594
  data: *id050
- id: af8a49125d0a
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
  learner_key: e18d59b81383eabf
  data: *id050
- id: dbf8a81ddf48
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
  learner_key: cfac63b8990ccf54
  data: *id050
- id: 893f128be16f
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
  learner_key: d25a41e135d821e9
  data: *id050
- id: 9b2071a92768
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
  learner_key: 3ccfe9d12b74aee4
  data: *id050
- id: 5bd40eb02367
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
  learner_key: 3dde702da3e3b4a3
  data: *id050
- id: 9ef9212b5afa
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
  learner_key: fba5166eb7a7e198
  data: *id050
- id: 631e547ad178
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
  learner_key: 712509502bd0fbba
  data: *id050
- id: c68bb390d933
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
  learner_key: 401b4dd2f76fe569
  data: &id052
    sha256: 6182432b390c2b460f9b6fc143a81eb6983ec6affb96b237396145800f4ab07c
    independent_trials: false
    understood: ['1728 rows, 21 features, 4 classes', 'target: column 22', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (1210) < 2
        (384) < 3 (69) < 4 (65)']
- id: b2690a984d09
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
  learner_key: d6d0685c25f5f50d
  data: *id052
- id: cfd95948222d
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
  learner_key: 94eff816b40cc42f
  data: *id052
- id: 23ce38e62496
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
  learner_key: 1f1b747566e22a77
  data: *id052
- id: 95dd5141ba59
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
  learner_key: e7e94d72873be0d5
  data: *id052
- id: 146a529fb06d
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
  learner_key: 9104710dca3102c3
  data: *id052
- id: 2a46e5aef262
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
  learner_key: 5b0c230e8bd86594
  data: *id052
- id: 8e3e2715252e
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
  learner_key: e18d59b81383eabf
  data: *id052
- id: d08d0f51342c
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
  learner_key: cfac63b8990ccf54
  data: *id052
- id: 8ec8b757e0a9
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
  learner_key: d25a41e135d821e9
  data: *id052
- id: 1405bacd0964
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
  learner_key: 3ccfe9d12b74aee4
  data: *id052
- id: eccc0f564aed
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
  learner_key: 3dde702da3e3b4a3
  data: *id052
- id: 0ed6ffc0ec63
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
  learner_key: fba5166eb7a7e198
  data: *id052
- id: a7775a7f7092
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
  learner_key: 712509502bd0fbba
  data: *id052
