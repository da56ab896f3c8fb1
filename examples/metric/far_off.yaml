label: Far off in percent
_target_: far_off.percent_far_off
higher_is_better: false
decimals: 1
distance: 2  # an argument of the function
