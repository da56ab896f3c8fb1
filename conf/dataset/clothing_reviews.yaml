defaults: [_applied, _self_]
label: Clothing reviews
source: clothing_reviews
target: Rating
drop: [Recommended IND]  # it gives the rating away
categorical: [Clothing ID]
