# Each row changes one thing that the paper leaves unsaid. The study sets no default.
label: Readings of Tian and Chen's Table 2
overrides:
  - dataset=pyrimidines,machine_cpu,boston,abalone,bank,computer,california,census
  - method=qp_orncp,median
  - ~kernel.search_bounds
  - ~method.search_bounds
  - test=paired
rows:
  - {condition: RBF, overrides: [kernel=rbf]}
  - {condition: linear, overrides: [kernel=linear, "method=qp_orncp,svor_imc,median"]}
  - {condition: "RBF, unscaled", overrides: [kernel=rbf, preprocess=none]}
  - {condition: "linear, unscaled", overrides: [kernel=linear, preprocess=none]}
  - {condition: literal RBF, overrides: [kernel=rbf, kernel.literal=true]}
  - {condition: "literal RBF, unscaled", overrides: [kernel=rbf, kernel.literal=true, preprocess=none]}
  - {condition: "linear, ties kept", overrides: [kernel=linear, dataset.ties=keep, "method=qp_orncp,svor_imc,median"]}
  - {condition: "linear, equal widths", overrides: [kernel=linear, dataset.binning=width]}
