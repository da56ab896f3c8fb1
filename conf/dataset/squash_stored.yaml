defaults: [_survey, _self_]
label: Squash stored
source: squash_stored
