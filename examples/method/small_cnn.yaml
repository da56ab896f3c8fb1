# Needs `pip install torch`, and no encoder.
label: Small CNN
takes_kernel: false
_target_: small_cnn.SmallCNN
