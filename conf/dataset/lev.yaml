defaults: [_survey, _self_]
label: LEV
source: lev
