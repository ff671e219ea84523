"""The computer players. They value a forest as its points now, plus the points it should gain.

The gain is a weighted sum of features: those of each Area alone (`area_states`), and those of the
whole forest (`forest_features`). `python -m tools.hutan_fit` fits the weights by self-play.
`evaluation` adds it all up. `shortlist` picks the options worth evaluating, by the quicker estimate
in `planner`.

Worth is counted in whole thousandths of a point, so it is the same on every platform.
"""
