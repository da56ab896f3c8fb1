defaults: [_survey, _self_]
label: Toy
source: survey_toy
