label: standardised features
_target_: sklearn.preprocessing.StandardScaler
