label: Tian and Chen, Figures 4 to 6
overrides:
  - dataset=usps,mnist
  - method=kdlor,mor,or_m2m,or_s2s,svor_imc,qp_orncp,median
  - kernel=linear,rbf
  - protocol.train_size=[10,20,50,100,200]
  - kernel.rank=null
  - kernel.search_with.rank=300
  - ~kernel.search_bounds
  - ~method.search_bounds
  - test=paired
figures: [samples]
figure_names:
  samples_usps: figure4_usps
  samples_mnist: figure4_mnist
  curve_usps: figure5_usps
  curve_mnist: figure6_mnist
