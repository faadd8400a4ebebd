"""Which card to lay."""

from collections.abc import Sequence
from dataclasses import replace

from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_card, parse_cards
from cutcard.cribbage.advice.options import Lay, Lays
from cutcard.cribbage.advice.play_reasons import CardReasons
from cutcard.cribbage.advice.questions import check_rollouts, check_throw, rules_asked, seatings
from cutcard.cribbage.advice.ranking import Ranking, rank
from cutcard.cribbage.advice.rebuild_play import during, rebuild_play
from cutcard.cribbage.evaluators import evaluator_for
from cutcard.cribbage.evaluators.values import CardValuation
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import note_on_suits
from cutcard.cribbage.rules.combinations import in_words
from cutcard.cribbage.rules.goes import read_played
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.pegging import peg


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
    needs: Sequence[int] | None = None,
) -> Lays:
    """The cards of `kept` that may follow `played`, best first.

    They are ranked by `value`; with `scores` (yours, theirs, as they stand now) by `win`; and
    with `skunks` too by `game_points`. Where none fits, they are the leads for the next count.
    The word `go` may stand among the cards played. `rules`, `position`, `rollouts` and `needs` are
    as for `rank_discards`.
    """
    hand, (laid, goes) = parse_cards(kept), read_played(played)
    thrown = parse_cards(() if discarded is None else discarded)
    cut = None if starter is None else parse_card(starter, "starter")
    rules = rules_asked(rules, target, scores, skunks)
    rollouts = check_rollouts(rollouts, rules)
    if len(hand) != rules.layout.kept:
        wanted = f"the {in_words(rules.layout.kept)} cards that you kept"
        raise InvalidError(f"give {wanted}, played or not, and not {len(hand)}")
    check_throw(thrown, rules.layout)
    if dealer is None:
        raise InvalidError("say whose crib it is: dealer or pone")
    cuts = [
        replace(view, kept=hand, discarded=thrown, starter=cut)
        for view in seatings(rules, dealer, position, scores, needs)
    ]
    view = during(*rebuild_play(cuts, laid, goes, to_lay=True))
    cards = evaluator_for(view).cards(view)
    return explained_lays(view, cards, rank(cards, rollouts))


def explained_lays(view: View, cards: CardValuation, ranking: Ranking) -> Lays:
    # Suits matter only to the show, which counts only with the scores.
    shown = (*view.kept, view.starter) if view.starter else view.kept
    note, lays = note_on_suits(shown) if view.scores else None, Lays()
    reasons = CardReasons(view, cards, ranking)
    for at, option in enumerate(ranking.options):
        card, value = view.playable[option.place], option.value
        scored = peg((*view.pile, card))
        figures = scored.count, scored.total, value.net, value.win, value.game_points
        standing = option.tied, option.loss, ranking.board, option.rollout
        summary, reason = reasons.summary(at), reasons.reason(at)
        lays.append(Lay(card, *figures, summary, reason, *standing, note, option.share))
    return lays
