defaults: [_survey, _self_]
label: ERA
source: era
