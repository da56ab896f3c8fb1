"""What several layers share: errors, arrays, paths, checks of parameters and data, and folds."""
