"""The tables of a run. Each module makes one kind, from a grid."""
