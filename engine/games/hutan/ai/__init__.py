"""How the computer players judge a forest: its points, plus what it promises.

The promise is a weighted sum of features, with a weight for each number of turns left.
`python -m tools.hutan_fit` fits the weights by self-play. All sums are whole thousandths of
a point, so they are the same on every platform.
"""
