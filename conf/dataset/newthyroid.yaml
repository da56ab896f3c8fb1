defaults: [_survey, _self_]
label: New thyroid
source: newthyroid
