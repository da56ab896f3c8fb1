defaults: [_survey, _self_]
label: SWD
source: swd
