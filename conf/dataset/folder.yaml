# Your own images, with one subfolder for each class. docs/images.md explains it.
_target_: ornc_bench.data.pictures.load_folder
path: null
group: null
drop: []
order: null
missing: []
as_is: []
skip_missing_target: false
bins: null
brings: [protocol=holdout, preprocess=standardize]
