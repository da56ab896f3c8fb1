defaults: [_applied, _self_]
label: Non-voters
source: nonvoters
target: voter_category
order: [rarely/never, sporadic, always]
missing: [-1]  # refused
drop: [RespId, weight]
