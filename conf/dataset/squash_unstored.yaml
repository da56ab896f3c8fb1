defaults: [_survey, _self_]
label: Squash unstored
source: squash_unstored
