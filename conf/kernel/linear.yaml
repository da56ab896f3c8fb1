label: linear
