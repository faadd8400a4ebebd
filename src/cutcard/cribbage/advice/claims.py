"""Advice on counting your own hand."""

from cutcard.core.actions import Action, Option
from cutcard.cribbage.evaluators import evaluator_for
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.show import NOTHING, Show, count_show


def true_claim(view: View) -> Action:
    """The claim for the hand that awaits one."""
    return Action(f"claim {_awaiting(view).total}")


def _awaiting(view: View) -> Show:
    return count_show(view.turned[-1].cards, view.starter, view.turned[-1].crib)


def rank_claims(view: View) -> list[Option]:
    """Only muggins puts a price on a miscount: the points missed change sides."""
    show, chance = _awaiting(view), evaluator_for(view).chance_after_missing
    claims = []
    for action in view.legal:
        short_by = show.total - (0 if action.amount == NOTHING else action.amount)
        missed = max(0, short_by) if view.rules.muggins else 0
        fault = f"Misses {short_by}" if short_by > 0 else f"Claims {-short_by} too many"
        reason = f"{fault}: {show.spoken}." if short_by else f"{show.spoken.capitalize()}."
        move = f"Rather than {action.amount}, claim" if short_by else "Claim"
        summary = f"{move} {show.total}: that is what these cards score with the starter."
        figures = show.total - 2 * missed, chance(view, missed)
        option = Option(
            action,
            *figures,
            reason,
            wrong=short_by != 0,
            summary=summary,
            share=float(not short_by),
        )
        claims.append((short_by > 0, abs(short_by), action.amount, option))
    return [option for *_, option in sorted(claims)]
