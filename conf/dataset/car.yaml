defaults: [_survey, _self_]
label: Car
source: car
