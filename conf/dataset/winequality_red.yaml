defaults: [_survey, _self_]
label: Red wine
source: winequality_red
