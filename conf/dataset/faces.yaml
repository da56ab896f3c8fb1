loader: faces
path: null
ages: null
per_age: null
brings: [protocol=holdout, preprocess=pca]
