"""Turns a question about a hand into the view of a player who sits at seat 0."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import cast

from cutcard.core.actions import Action
from cutcard.core.cards import Cards, short
from cutcard.core.checks import check_flag, check_type, check_whole, is_list
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.cribbage.game.game import undealt
from cutcard.cribbage.game.scorecard import Scorecard
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import check_one_deck
from cutcard.cribbage.rules.combinations import in_words
from cutcard.cribbage.rules.house_rules import MAX_SERIES, Rules, Scoring
from cutcard.cribbage.rules.layouts import SIX_CARD, Layout
from cutcard.cribbage.rules.standings import Scores

MAX_ROLLOUTS = 100_000
_USUAL = Rules()


def rules_asked(rules: Rules | None, target: int, scores: object, skunks: bool) -> Rules:
    """The rules of a question that may give them whole, or give only the target."""
    if rules is None:
        rules = _USUAL if target is _USUAL.target else Rules(target)
    check_type("rules", rules, Rules)
    if target not in (_USUAL.target, rules.target):
        raise InvalidError(f"the rules are for a game to {rules.target}, not to {quoted(target)}")
    check_flag("skunks", skunks)
    if scores is None:
        if skunks:
            raise InvalidError("skunks can be counted only when the scores are given")
        return rules
    return scored_by(rules, rules.scoring if rules.series else "acc" if skunks else None, scores)


def scored_by(rules: Rules, scoring: str | None, scores: object) -> Rules:
    """With a scoring, the rules of a game early in a long series, where every game point counts."""
    if scoring is None:
        return rules
    if scores is None:
        raise InvalidError("game points can be counted only when the scores are given")
    form = Rules(rules.target, players=rules.players, form=rules.form)
    return replace(form, series=MAX_SERIES, scoring=cast(Scoring, scoring))


def check_rollouts(rollouts: int, rules: Rules) -> int:
    rollouts = check_whole("the number of rollouts", rollouts, 0, MAX_ROLLOUTS)
    if rollouts and not rules.is_six_card:
        raise InvalidError("rollouts are only for the six-card game between two players")
    return rollouts


def check_deal(cards: Cards, layout: Layout) -> None:
    if len(cards) != layout.dealt:
        name = "Cribbage" if layout is SIX_CARD else layout.name
        fault = f"a {name} deal is {in_words(layout.dealt)} cards, not {len(cards)}"
        hint = ": five are dealt to three or four players, or at five-card"
        raise InvalidError(fault + hint if len(cards) == 5 else fault)
    check_one_deck(cards)


def check_throw(cards: Cards, layout: Layout) -> None:
    """No cards at all are a throw that was not noted."""
    if len(cards) not in (0, layout.thrown):
        wanted = "one card" if layout.thrown == 1 else "two cards"
        raise InvalidError(f"a discard is {wanted}, not {len(cards)}")
    check_one_deck(cards)


def seat_of(
    dealer: bool | None, position: int | None, scores: Scores, rules: Rules
) -> tuple[bool | None, int | None]:
    """The role and the position, which a star among the scores or the position alone can give."""
    sides = rules.layout.side_count
    if scores.dealer is not None:
        if dealer not in (None, scores.dealer == 0):
            raise InvalidError("the star in the scores and the role disagree about who deals")
        dealer = scores.dealer == 0
        if sides == 3 and position is None:
            position = sides - scores.dealer
    if dealer is None and position is not None:
        dealer = position % sides == 0
    return dealer, position


def seatings(
    rules: Rules,
    dealer: bool | None,
    position: int | None,
    scores: Sequence[int] | None,
    needs: Sequence[int] | None = None,
) -> list[View]:
    """A view without cards for each place where the asker may be, the one to assume first.

    `dealer` says whether the crib is their side's, and `position` how many places they sit to the
    dealer's left. A view has no dealer or no scores if the question has none.
    """
    players, sides, card = rules.players, rules.layout.side_count, _scorecard(rules, needs)
    if position is not None and players == 2:
        raise InvalidError("a position is for three or four players: with two, say dealer or pone")
    if dealer is None:
        if scores is not None or position is not None:
            raise InvalidError("with the scores or a position, also say whose crib it is")
        return [_without_scores(rules, None)]
    check_flag("dealer", dealer)
    if scores is not None and (not is_list(scores) or len(scores) != sides):
        theirs = "theirs" if sides == 2 else "then each opponent's, going to your left"
        raise InvalidError(f"scores must be {in_words(sides)} numbers: yours and {theirs}")
    if position is not None:
        position = check_whole("the position", position, 1, players)
    positions = [players, *range(1, players)] if position is None else [position]
    if not (seats := [-place % players for place in positions if (place % sides == 0) == dealer]):
        whose = "an opponent's" if dealer else "your side's"
        raise InvalidError(f"in position {position} of {players}, the crib is {whose}")
    if scores is None:
        return [_without_scores(rules, seat) for seat in seats]
    return [replace(undealt(rules, None, seat, scores).view(0), scorecard=card) for seat in seats]


def _scorecard(rules: Rules, needs: Sequence[int] | None) -> Scorecard:
    """That of a series which each side needs so many game points to win."""
    if needs is None:
        return Scorecard.blank(rules)
    if not rules.series:
        raise InvalidError("game points can be needed only in a series: give scores and a scoring")
    if not is_list(needs) or len(needs) != rules.layout.side_count:
        raise InvalidError("give the game points needed by each side, in the order of the scores")
    needed = [check_whole("the game points needed", need, 1, rules.series) for need in needs]
    return Scorecard(points=tuple(rules.series - needed[side] for side in rules.layout.sides))


@cache
def _without_scores(rules: Rules, dealer: int | None) -> View:
    return replace(undealt(rules, None, dealer).view(0), scores=())


def with_legal(view: View) -> View:
    """The view with the throws or the cards that its hand allows. Bare ranks may repeat one."""
    is_play, moves = view.phase == "play", dict[Cards, Action]()
    for cards in [(card,) for card in view.playable] if is_play else reversed(view.throws):
        moves.setdefault(tuple(sorted(cards)), Action(f"{view.phase} {short(cards)}"))
    return replace(view, legal=tuple(moves.values()))
