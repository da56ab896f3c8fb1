loader: gaussians
ordinal: true
per_class: 20
means: [[0, 0], [2, 1], [4, 2]]
covariances: [[[1, 0], [0, 1]], [[1, 0], [0, 1]], [[1, 0], [0, 1]]]
