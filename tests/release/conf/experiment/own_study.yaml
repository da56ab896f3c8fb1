label: A study
overrides: [dataset=machine_cpu, method=own_regressor, protocol.trials=2, note=A note.]
rows:
  - {label: Raw, overrides: [preprocess=none]}
  - {label: Mapped, overrides: [kernel=rbf, kernel.width=1]}
  - {condition: five bins, table: other, overrides: [dataset.bins=5]}
layout: rows
pairs: [[Raw, Mapped]]
published: own_paper
figures: [cumulative]
figure_names: {cumulative_machine_cpu: within}
