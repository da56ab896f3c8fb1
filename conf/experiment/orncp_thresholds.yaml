label: The three threshold rules for QP-OrNCP
overrides:
  - dataset=pyrimidines,machine_cpu,boston,abalone,bank,computer,california,census
  - method=qp_orncp
  - kernel=linear,rbf
  - ~kernel.search_bounds
  - ~method.search_bounds
  - test=paired
rows:
  - {label: Eq. 10, overrides: [method.thresholds=paper]}
  - {label: Nearest centroid, overrides: [method.thresholds=nearest_centroid]}
  - {label: Optimal, overrides: [method.thresholds=optimal]}
pairs: [[Eq. 10, Optimal]]
