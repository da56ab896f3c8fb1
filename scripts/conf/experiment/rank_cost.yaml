label: What the kernel's rank cap costs QP-OrNCP
overrides: [method=qp_orncp, protocol.trials=3, ~kernel.search_bounds, ~method.search_bounds]
rows:
  - {label: rank 300, overrides: ["dataset=abalone,computer", kernel.rank=300]}
  - {label: default, overrides: ["dataset=abalone,computer"]}
  - {label: exact, overrides: ["dataset=abalone,computer", kernel.rank=null]}
  - {label: rank 300, overrides: [dataset=usps, protocol.train_size=200, kernel.rank=300]}
  - {label: default, overrides: [dataset=usps, protocol.train_size=200]}
  - {label: exact, overrides: [dataset=usps, protocol.train_size=200, kernel.rank=null]}
pairs: [[exact, rank 300], [exact, default]]
