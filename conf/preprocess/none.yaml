label: none
