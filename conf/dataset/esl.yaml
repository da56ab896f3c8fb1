defaults: [_survey, _self_]
label: ESL
source: esl
