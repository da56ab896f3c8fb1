label: quadratic
_target_: sklearn.preprocessing.PolynomialFeatures
search: {degree: [1, 2]}
