"""How Cribbage's moves are graded, in reviews and in drills."""

from cutcard.spec.grading import Scale

SCALE = Scale(
    "points", costs=(1e-9, 0.5, 1.5, 3.0), win_costs=(1e-9, 0.015, 0.04, 0.1), exact=False
)
