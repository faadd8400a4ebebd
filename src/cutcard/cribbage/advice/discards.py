"""Which four of six cards to keep."""

import struct
from collections.abc import Sequence
from itertools import combinations, repeat
from operator import attrgetter

from cutcard.core.cards import Cards
from cutcard.core.checks import check_choice, check_flag
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_cards
from cutcard.cribbage.advice.goals import Goal, goal_asked
from cutcard.cribbage.advice.keeps import Keeper
from cutcard.cribbage.advice.options import Discard
from cutcard.cribbage.advice.rollouts import check_rollouts
from cutcard.cribbage.advice.sampled import discards as sampled
from cutcard.cribbage.advice.sampled.question import rules_asked
from cutcard.cribbage.engine.ranks import DEALER, NUMBERED
from cutcard.cribbage.engine.shows import CHOICES
from cutcard.cribbage.rules.cards import check_one_deck
from cutcard.cribbage.rules.house_rules import Rules

OPPONENTS = ("random", "expert")
_ROWS = struct.Struct("46s" * CHOICES)
# The fields of a Discard that only the engine's comparison fills in.
_LATER = [repeat(default) for default in Discard._field_defaults.values()]


def rank_discards(
    six: CardsLike,
    dealer: bool | None = True,
    opponent: str = "expert",
    scores: Sequence[int] | None = None,
    *,
    skunks: bool = False,
    target: int = 121,
    rules: Rules | None = None,
    position: int | None = None,
    rollouts: int = 0,
) -> list[Discard]:
    """Every keep, best first. `rules` choose the form of the game, and replace `target`.

    They are ranked by `value`; with `scores` (yours, theirs) by `win`; with `skunks` too by
    `game_points`; and with `dealer=None` by the points in the keep. With `rollouts`, the top keeps
    are also played out that many times.

    With more than two players, `position` is how many places you sit to the dealer's left.
    """
    cards, rules = parse_cards(six), rules_asked(rules, target, position)
    check_choice("opponent", opponent, OPPONENTS)
    rollouts = check_rollouts(rollouts, rules)
    if not rules.is_six_card:
        return sampled.rank_discards(cards, rules, dealer, position, opponent, scores, skunks)
    if len(cards) != 6:
        hint = (
            ": five are dealt to three or four players, or at five-card" if len(cards) == 5 else ""
        )
        raise InvalidError(f"a Cribbage deal is six cards, not {len(cards)}{hint}")
    check_one_deck(cards)
    if dealer is not None:
        check_flag("dealer", dealer)
    goal = goal_asked(rules, dealer, scores, skunks)
    expert = opponent == "expert" and dealer is not None
    if rollouts and not expert:
        raise InvalidError("rollouts are played against an expert, as dealer or as pone")
    keeper = Keeper(cards, goal, expert)
    ways = _ways(keeper, dealer)
    if expert or goal.needs:
        return keeper.ranked(ways, rollouts)
    ranked_by = attrgetter("points", "value") if dealer is None else attrgetter("value")
    return sorted(ways, key=ranked_by, reverse=True)


def rank_keeps(cards: Cards, goal: Goal) -> list[Discard]:
    """`rank_discards` for six cards that are known to be a deal."""
    keeper = Keeper(cards, goal)
    return keeper.ranked(_ways(keeper, goal.role == DEALER), 0)


def _ways(keeper: Keeper, dealer: bool | None) -> list[Discard]:
    splits, unknown = keeper.splits, repeat(None)
    starters = tuple([NUMBERED[card] for card in splits.starters.tolist()])
    columns = zip(
        combinations(keeper.cards, 4),
        reversed(list(combinations(keeper.cards, 2))),
        splits.alone.tolist(),
        splits.hand_means.tolist(),
        splits.points.min(axis=1).tolist(),
        splits.points.max(axis=1).tolist(),
        splits.crib_means.tolist(),
        unknown if keeper.pegging is None else keeper.pegging.tolist(),
        (splits.hand_means if dealer is None else keeper.values).tolist(),
        unknown,
        unknown,
        _ROWS.unpack(splits.points.astype("uint8").data),
        repeat(starters),
        repeat(dealer),
        *_LATER,
        strict=False,
    )
    return list(map(Discard._make, columns))
