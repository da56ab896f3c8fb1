defaults: [_survey, _self_]
label: Bond rate
source: bondrate
