label: Rounded ridge
_target_: rounded_ridge.RoundedRidge
search:
  alpha: [0.1, 1, 10, 100]
