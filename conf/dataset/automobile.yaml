defaults: [_survey, _self_]
label: Automobile
source: automobile
