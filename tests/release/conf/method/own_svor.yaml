defaults: [svor_imc, _self_]
label: Own SVOR
default_kernel: linear
search: {C: [0.1, 1]}
