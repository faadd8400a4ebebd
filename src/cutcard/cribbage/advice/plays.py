"""Which card to lay."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cutcard.core.cards import BARE_RANKS, Card
from cutcard.core.checks import check_flag
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_card, parse_cards
from cutcard.cribbage.advice.board import read_board
from cutcard.cribbage.advice.goals import Goal, goal_asked, shortfall
from cutcard.cribbage.advice.options import Lay, compared
from cutcard.cribbage.advice.play_reasons import Line, advantage, describe
from cutcard.cribbage.advice.rebuild_play import rebuild_play
from cutcard.cribbage.advice.rollouts import check_rollouts, summarise
from cutcard.cribbage.advice.sampled import plays as sampled
from cutcard.cribbage.advice.sampled.question import rules_asked
from cutcard.cribbage.answers import Rollout
from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.pegger import Pegger, Sight
from cutcard.cribbage.engine.position import needs_by_role
from cutcard.cribbage.engine.ranks import PONE, Doubles, Ints
from cutcard.cribbage.engine.rollouts import roll_out_cards
from cutcard.cribbage.engine.search import MERIT, OWN_PEGGING, THEIR_PEGGING, WIN
from cutcard.cribbage.engine.trials import NET_PEGGING
from cutcard.cribbage.rules.goes import read_played
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.pegging import count_of, fits

# A card that gains less than this, in the win less the loss, is chosen for the sake of a skunk.
_SAME_WIN = 0.0002
_PEGGING = [OWN_PEGGING, THEIR_PEGGING]


def rank_plays(
    kept: CardsLike,
    played: CardsLike | None = (),
    starter: CardsLike | None = None,
    discarded: CardsLike | None = None,
    dealer: bool | None = None,
    scores: Sequence[int] | None = None,
    *,
    skunks: bool = False,
    target: int = 121,
    rules: Rules | None = None,
    position: int | None = None,
    rollouts: int = 0,
) -> list[Lay]:
    """The cards of `kept` that may follow `played`, best first.

    They are ranked by `value`; with `scores` (yours, theirs, as they stand now) by `win`; and
    with `skunks` too by `game_points`. Where none fits, they are the leads for the next count.
    The word `go` may stand among the cards played. `rules`, `position` and `rollouts` are as for
    `rank_discards`.
    """
    hand, (laid, goes) = parse_cards(kept), read_played(played)
    thrown = parse_cards(() if discarded is None else discarded)
    cut = None if starter is None else parse_card(starter, "starter")
    rules = rules_asked(rules, target, position)
    rollouts = check_rollouts(rollouts, rules)
    if not rules.is_six_card:
        return sampled.rank_plays(
            hand, laid, goes, cut, thrown, rules, dealer, position, scores, skunks
        )
    if len(hand) != 4:
        raise InvalidError(f"give the four cards that you kept, played or not, and not {len(hand)}")
    if len(thrown) not in (0, 2):
        raise InvalidError(f"a discard is two cards, not {len(thrown)}")
    if dealer is None:
        raise InvalidError("say whose crib it is: dealer or pone")
    check_flag("dealer", dealer)
    goal = goal_asked(rules, dealer, scores, skunks)
    role = goal.role
    play = rebuild_play(hand, laid, role, (*thrown, cut) if cut else thrown, goes)
    moves = tuple([(move.seat, move.card) for move in play.played])
    sight = Sight(role, hand, play.hands[role], thrown, cut, moves, role, play.pile)
    return rank_lays(sight, goal, rollouts)


def rank_lays(sight: Sight, goal: Goal, rollouts: int = 0) -> list[Lay]:
    """`rank_plays` for a sight that is known to be possible."""
    pegger = Pegger(sight, goal.stakes, tables.load())
    values, point_merits = _search(pegger, goal)
    cards = _best_first(sight, values)
    lines = [Line(pegger, card, *values[card.rank - 1, _PEGGING].tolist()) for card in cards]
    board = None if goal.needs is None else read_board(goal, pegger.dealt_at, point_merits)
    rolled = _roll_out(pegger, goal, cards, rollouts) if rollouts else {}
    best, lays = lines[0], []
    verdicts: dict[int, tuple[str, bool, str | None]] = {}
    for line in lines:
        gaps = values[best.card.rank - 1] - values[line.card.rank - 1]
        tied, loss = shortfall(goal, float(gaps[MERIT]), best.net - line.net, point_merits)
        for_skunk = goal.needs is not None and gaps[WIN] < _SAME_WIN
        why = None if tied else advantage(best, line, for_skunk)
        verdicts.setdefault(line.card.rank, (f"the {line.card}", tied, why))
        lay = _lay(line, values[line.card.rank - 1].tolist(), goal)
        rollout = rolled.get(line.card.rank)
        lays.append(
            replace(lay, tied=tied and line is not best, loss=loss, board=board, rollout=rollout)
        )
    words = dict(zip(verdicts, compared(list(verdicts.values())), strict=True))
    return [replace(lay, reason=f"{lay.reason} {words[lay.card.rank]}".rstrip()) for lay in lays]


def _lay(line: Line, values: list[float], goal: Goal) -> Lay:
    on_board = values[MERIT] - goal.stakes.point_merit * line.net
    win, game_points = goal.figures(on_board, values[WIN])
    reason = describe(line, goal.needs is not None and line.points >= goal.needs[goal.role])
    return Lay(line.card, line.count, line.points, line.net, win, game_points, reason)


def best_card(sight: Sight, goal: Goal) -> Card:
    """The first of `rank_lays`, without the work that only explains it. Needs the starter."""
    if len({card.rank for card in _playable(sight)}) == 1:
        return _playable(sight)[0]
    return _best_first(sight, Pegger(sight, goal.stakes, tables.load()).values())[0]


def _playable(sight: Sight) -> list[Card]:
    return [card for card in sight.hand if fits(card, count_of(sight.pile))]


def _best_first(sight: Sight, values: Doubles) -> list[Card]:
    return sorted(_playable(sight), key=lambda card: -values[card.rank - 1, MERIT])


def _search(pegger: Pegger, goal: Goal) -> tuple[Doubles, tuple[float, float]]:
    """The values and the point merits. With scores and no starter, the mean over the starters."""
    sight = pegger.sight
    if sight.starter or goal.needs is None:
        return pegger.expected(pegger.values()), pegger.point_merits()
    left = {cut: copies for cut in BARE_RANKS if (copies := 4 - sum(map(cut.matches, sight.seen)))}
    each = [Pegger(replace(sight, starter=cut), goal.stakes, pegger.tables) for cut in left]
    own, theirs = np.average([one.point_merits() for one in each], 0, list(left.values())).tolist()
    return np.average([one.expected(one.values()) for one in each], 0, list(left.values())), (
        own,
        theirs,
    )


def _roll_out(pegger: Pegger, goal: Goal, cards: list[Card], count: int) -> dict[int, Rollout]:
    """By rank."""
    ranks = list(dict.fromkeys(card.rank for card in cards))
    pone, dealer = np.subtract(needs_by_role(pegger.evidence.lead), goal.stakes.needs)

    def net_points(endings: Ints) -> Doubles:
        from_here: Doubles = (endings[..., NET_PEGGING] - (pone - dealer)).astype(float)
        return from_here if goal.role == PONE else -from_here

    batches = roll_out_cards(pegger, [rank - 1 for rank in ranks], count)
    return dict(zip(ranks, summarise(batches, goal, net_points), strict=True))
