"""The discriminant estimators of Ma et al., one method a file."""
