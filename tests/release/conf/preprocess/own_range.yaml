label: range
_target_: sklearn.preprocessing.MinMaxScaler
