defaults: [_survey, _self_]
label: Balance scale
source: balance_scale
