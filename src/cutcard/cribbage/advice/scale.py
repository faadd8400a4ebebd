"""How Cribbage's moves are graded, in reviews and in drills."""

from cutcard.spec.grading import NO_COST, Scale

SCALE = Scale(
    "points",
    costs=(NO_COST, 0.5, 1.5, 3.0),
    win_costs=(NO_COST, 0.015, 0.04, 0.1),
    # In a tournament, four game points lie between winning and losing.
    game_point_costs=(NO_COST, 0.06, 0.16, 0.4),
    exact=False,
)
