# One draw. MAEs of 20 test points are multiples of 0.05, which these are not.
source: Tian and Chen (2015), Figure 3
metric: mae
values:
  orncp_toy:
    KDLOR: [0.3209]
    MOR: [0.3209]
    QP-OrNCP: [0.3010]
