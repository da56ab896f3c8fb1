defaults: [_survey, _self_]
label: Contact lenses
source: contact_lenses
