label: Tian and Chen, Table 2
overrides:
  - dataset=pyrimidines,machine_cpu,boston,abalone,bank,computer,california,census
  - method=kdlor,mor,or_m2m,or_s2s,svor_imc,qp_orncp,median
  - kernel=linear,rbf
  - ~kernel.search_bounds
  - ~method.search_bounds
  - test=paired
published: orncp_table2
