label: rows of unit length
_target_: sklearn.preprocessing.Normalizer
