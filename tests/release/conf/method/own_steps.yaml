label: Neighbours
task: ordinal
steps:
  - {_target_: sklearn.decomposition.PCA, n_components: 3}
_target_: sklearn.neighbors.KNeighborsClassifier
whiten: true
p: 1
leaf_size: ${method.p}
search: {n_neighbors: [1, 9]}
search_with: {algorithm: brute}
