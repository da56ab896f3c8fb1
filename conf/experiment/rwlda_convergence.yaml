label: Ma et al., Figure 2
overrides:
  - dataset=orl,many_classes
  - method=lda,rw_lda,narw_lda
  - method.solver=gradient
  - protocol.trials=5
  - note=The paper's 77000 faces are private, so this uses ORL and synthetic Gaussian classes.
  - test=paired
layout: rows
figures: [convergence]
figure_names: {convergence: figure2}
