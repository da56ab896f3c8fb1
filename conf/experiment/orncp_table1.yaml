label: Tian and Chen, Table 1 and Figure 3
overrides: [dataset=orncp_toy, kernel=linear, ~kernel.search_bounds, ~method.search_bounds, test=paired]
rows:
  - overrides: ["method=kdlor,mor,qp_orncp,median", protocol.trials=100]
    condition: all draws
  - overrides: ["method=kdlor,mor,qp_orncp,median", protocol.trials=1]
    condition: first draw
  - overrides: ["method=qp_orncp,orncp", protocol.trials=10]
    table: exact
published: orncp_table1
pairs: [[KDLOR, QP-OrNCP], [MOR, QP-OrNCP]]
figures: [directions]
figure_names: {directions: figure3}
