# The paper's own toy set, whose parameters it does not give. Ours is another.
source: Ma et al., Table 3
metric: error_rate
values:
  rwlda_toy:
    LDA+Ed-NMC: [1.33]
    LDA+RW-LDA+Ed-NMC: [0.67]
    MV-Norm+LDA+Ed-NMC: [2.0]
    MV-Norm+LDA+RW-LDA+Ed-NMC: [0.67]
    VL-Norm+LDA+Ed-NMC: [1.0]
    VL-Norm+LDA+RW-LDA+Ed-NMC: [0.33]
