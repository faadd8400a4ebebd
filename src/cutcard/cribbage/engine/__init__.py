"""The kernels behind advice at six-card for two, and the tables they learn by self-play.

Here a rank runs from 0 (ace) to 12 (king), a card is 13 × suit + rank, and a role is 0 for pone
and 1 for the dealer. docs/methods/cribbage.md gives the method.
"""
