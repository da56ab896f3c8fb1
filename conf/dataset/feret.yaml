label: FERET
_target_: ornc_bench.data.identities.load_feret
licensed: feret
path: null
train_list: null
brings: [protocol=gallery, preprocess=pca, preprocess.n_components=500, method.n_components=200]
