label: mord AT
_target_: mord.LogisticAT
max_iter: 500
search:
  alpha: [0.1, 1, 10]
