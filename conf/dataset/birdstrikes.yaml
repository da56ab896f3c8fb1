defaults: [_applied, _self_]
label: Bird strikes
source: birdstrikes
target: Effect Amount of damage
order: [None, Minor, Medium, Substantial]
missing: {Effect Amount of damage: [B, C]}  # codes with no place on the scale
skip_missing_target: true
drop: [Cost Other, Cost Repair, Cost Total $]  # they follow from the damage
