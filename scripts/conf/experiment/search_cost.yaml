label: What the default search and its quick inner fits cost
overrides: ["dataset=boston,abalone,computer", protocol.trials=3, ~kernel.search_bounds, ~method.search_bounds]
layout: rows
rows:
  - {label: MOR, overrides: [method=mor, method.n_neighbors=10]}
  - {label: MOR (grid), overrides: [method=mor, method.n_neighbors=10, protocol.search=grid]}
  - {label: SVOR-IMC, overrides: [method=svor_imc]}
  - {label: SVOR-IMC (grid), overrides: [method=svor_imc, protocol.search=grid]}
  - {label: QP-OrNCP, overrides: [method=qp_orncp]}
  - {label: QP-OrNCP (grid), overrides: [method=qp_orncp, protocol.search=grid]}
  - {label: QP-OrNCP (certified), overrides: [method=certified]}
pairs:
  - [MOR (grid), MOR]
  - [SVOR-IMC (grid), SVOR-IMC]
  - [QP-OrNCP (grid), QP-OrNCP]
  - [QP-OrNCP (certified), QP-OrNCP]
