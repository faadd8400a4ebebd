"""Which cards to keep, and which to throw to the crib."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import repeat
from operator import attrgetter

from cutcard.core.checks import check_choice
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_cards
from cutcard.cribbage.advice.discard_reasons import KeepReasons
from cutcard.cribbage.advice.options import Discard, Discards
from cutcard.cribbage.advice.questions import check_deal, check_rollouts, rules_asked, seatings
from cutcard.cribbage.advice.ranking import Ranking, rank
from cutcard.cribbage.evaluators import evaluator_for
from cutcard.cribbage.evaluators.values import KeepValuation
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.house_rules import Rules

OPPONENTS = ("random", "expert")
# The fields of a Discard that only a ranking fills in.
_LATER = [repeat(default) for default in Discard._field_defaults.values()]
_FIGURES = Discard._fields.index("reasons")
_UNRANKED = tuple(Discard._field_defaults.values())[3:]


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
    needs: Sequence[int] | None = None,
) -> Discards:
    """Every keep, best first. `rules` choose the form of the game, and replace `target`.

    They are ranked by `value`; with `scores` (yours, theirs) by `win`; with `skunks` too by
    `game_points`; and with `dealer=None` by the points in the keep. With `rollouts`, the top keeps
    are also played out that many times.

    With more than two players, `position` is how many places you sit to the dealer's left.
    In a series, `needs` are the game points that each side still needs, in the order of `scores`.
    """
    cards, rules = parse_cards(six), rules_asked(rules, target, scores, skunks)
    check_choice("opponent", opponent, OPPONENTS)
    rollouts = check_rollouts(rollouts, rules)
    check_deal(cards, rules.layout)
    seated = seatings(rules, dealer, position, scores, needs)[0]
    view = replace(seated, phase="discard", hand=cards)
    expert = opponent == "expert" and dealer is not None
    if rollouts and not expert:
        raise InvalidError("rollouts are played against an expert, as dealer or as pone")
    keeps = evaluator_for(view).keeps(view, expert)
    if expert or view.scores:
        return explained_discards(view, keeps, rank(keeps, rollouts))
    # These values are exact, so none is too close to call.
    ranked_by = attrgetter("points", "value") if dealer is None else attrgetter("value")
    ways = sorted(_ways(view, keeps), key=ranked_by, reverse=True)
    reasons = KeepReasons(view, ways)
    return Discards(
        Discard._make((*way[:_FIGURES], reasons, at, float(at == 0), *_UNRANKED))
        for at, way in enumerate(ways)
    )


def explained_discards(view: View, keeps: KeepValuation, ranking: Ranking) -> Discards:
    by_place = _ways(view, keeps)
    ways = [by_place[option.place] for option in ranking.options]
    reasons = KeepReasons(view, ways, ranking, [keeps.reach(one.place) for one in ranking.options])
    return Discards(
        ways[at]._replace(
            win=value.win,
            game_points=value.game_points,
            reasons=reasons,
            at=at,
            share=share,
            tied=tied,
            loss=loss,
            board=ranking.board,
            rollout=rollout,
        )
        for at, (_, value, tied, loss, rollout, share) in enumerate(ranking.options)
    )


def _ways(view: View, keeps: KeepValuation) -> list[Discard]:
    """Built by columns, which is quicker."""
    points, unknown = keeps.hand_points, repeat(None)
    columns = zip(
        view.keeps,
        view.throws,
        keeps.sure_points,
        keeps.hand_means.tolist(),
        points.min(axis=1).tolist(),
        points.max(axis=1).tolist(),
        keeps.crib_means.tolist(),
        unknown if keeps.pegging is None else keeps.pegging.tolist(),
        keeps.totals(view).tolist(),
        unknown,
        unknown,
        points.astype("uint8").view(f"V{len(keeps.starters)}").ravel().tolist(),
        repeat(keeps.starters),
        repeat(None if view.dealer is None else view.owns_crib),
        *_LATER,
        strict=False,
    )
    return list(map(Discard._make, columns))
