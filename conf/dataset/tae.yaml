defaults: [_survey, _self_]
label: TAE
source: tae
