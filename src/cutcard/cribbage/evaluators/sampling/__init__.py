"""Values the options of the forms that deal five cards, by playing out samples of the deal.

A sample is one way that the hidden cards might lie. `hidden` deals the samples, `playouts` plays
each to the end of its show, and `race` turns the scores that follow into chances of winning.
`forecast` joins the three for `evaluator`. `exact` has the values that need no samples.
`players` is how those in a sample keep and peg, which `training` finds, and `pegging` is the play.

Here a player's position counts from the dealer's left, which is 0, round to the dealer. Sides are
numbered by their first position.
"""
