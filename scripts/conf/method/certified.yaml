# QP-OrNCP whose inner fits reach the final gap too.
defaults: [qp_orncp, _self_]
search_with: {solver: auto, tol: 1e-6}
