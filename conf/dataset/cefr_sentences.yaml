defaults: [_applied, _self_]
label: CEFR sentences
source: cefr_sentences
header: false
separator: tab
target: column 2
drop: [column 3]  # the other annotator's label
