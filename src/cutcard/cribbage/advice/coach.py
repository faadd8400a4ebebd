"""Advice for one seat, from its view alone. Its values are estimates."""

from bisect import bisect
from dataclasses import replace
from itertools import accumulate
from statistics import fmean

from cutcard.core.actions import Action, Option
from cutcard.core.cards import short
from cutcard.cribbage.advice.claims import rank_claims
from cutcard.cribbage.advice.discards import explained_discards
from cutcard.cribbage.advice.plays import explained_lays
from cutcard.cribbage.advice.ranking import rank
from cutcard.cribbage.evaluators import evaluator_for
from cutcard.cribbage.evaluators.values import Valuation
from cutcard.cribbage.game.view import View


def options(view: View) -> list[Option]:
    """Every legal action with its net points and its chance of winning, best first.

    In a series the best is that with the most game points.
    """
    if not view.legal:
        return []
    if view.phase == "show":
        return rank_claims(view)
    if view.phase == "discard":
        ranking = rank(keeps := evaluator_for(view).keeps(view, True))
        told = [(way.summary, way.reason) for way in explained_discards(view, keeps, ranking)]
    else:
        ranking = rank(cards := evaluator_for(view).cards(view))
        told = [(lay.summary, lay.reason) for lay in explained_lays(view, cards, ranking)]
    if ranking.board:
        told[0] = told[0][0], f"{told[0][1]} {ranking.board.words}"
    named = moves(view)
    return [
        Option(
            Action(named[place]),
            value.net,
            value.win,
            reason,
            tied=tied,
            loss=loss,
            game_points=value.game_points,
            summary=summary,
            share=share,
        )
        for (place, value, tied, loss, _, share), (summary, reason) in zip(
            ranking.options, told, strict=True
        )
    ]


def best_action(view: View) -> Action:
    """The first of `options`, without the work that only explains it."""
    if view.phase == "show":
        return options(view)[0].action
    shares = valuation_of(view).shares()
    return Action(moves(view)[max(shares, key=shares.__getitem__)])


def drawn_action(view: View, luck: float) -> Action:
    """A keep or a card, drawn by the options' shares. `luck` is from 0 up to 1."""
    places, shares = zip(*sorted(valuation_of(view).shares().items()), strict=True)
    return Action(moves(view)[places[bisect(list(accumulate(shares[:-1])), luck)]])


def win_chance(view: View) -> float:
    """The chance that this seat's side wins, in any phase, if it plays well from here."""
    if view.winner is not None:
        return float(view.sides[view.winner] == view.sides[view.seat])
    if view.phase == "over":
        return 0.0  # It was called off.
    if view.dealer is None:
        return fmean(win_chance(replace(view, dealer=seat)) for seat in range(view.rules.players))
    if view.legal and view.phase != "show":
        return max(valuation_of(view).values(), key=lambda value: value.merit).win or 0.0
    return evaluator_for(view).win_chance(view)


def expected_margin(view: View) -> float:
    """The mean net points of the deal that begins with this view."""
    return evaluator_for(view).usual_margin(view)


def valuation_of(view: View) -> Valuation:
    """For a keep or a card."""
    evaluator = evaluator_for(view)
    return evaluator.keeps(view, True) if view.phase == "discard" else evaluator.cards(view)


def moves(view: View) -> list[str]:
    """In the order of a valuation's options."""
    if view.phase == "discard":
        return [f"discard {short(throw)}" for throw in view.throws]
    return [f"play {card}" for card in view.playable]
