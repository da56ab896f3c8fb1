defaults: [_survey, _self_]
label: Pasture
source: pasture
