# Needs `pip install torch`. It stops early, and its step size is tuned.
label: CORN
takes_kernel: false
_target_: corn.CORN
search:
  lr: [0.0003, 0.001, 0.003]
