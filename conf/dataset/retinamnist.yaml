label: RetinaMNIST
_target_: ornc_bench.data.pictures.load_retinamnist
source: retinamnist
brings: [protocol=splits, preprocess=standardize]
