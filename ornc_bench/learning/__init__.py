"""`TableClassifier`, with its search, metrics, calibration and ranges."""
