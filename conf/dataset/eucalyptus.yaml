defaults: [_survey, _self_]
label: Eucalyptus
source: eucalyptus
