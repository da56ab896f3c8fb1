_target_: ornc_bench.data.ages.load_manifest
path: null
ages: null
per_age: null
brings: [protocol=holdout, preprocess=pca]
