"""A table's side bets, priced from the cards that one seat has seen since the shuffle."""

from cutcard.blackjack.game.view import View
from cutcard.blackjack.side_bets.deals import tally
from cutcard.blackjack.side_bets.pricing import price
from cutcard.core.actions import Action, Option
from cutcard.core.text import told_apart

_CARDS_DEALT = 4


def prices(view: View) -> dict[str, float]:
    """What each side bet on offer is worth for the next round, per chip staked.

    A deal that must empty the shoe takes the rest from the discards, so it is priced as a full one.
    """
    rules = view.rules
    is_thin = sum(view.unseen_cards) < _CARDS_DEALT
    shoe = tally(rules.as_variant.deck) * rules.decks if is_thin else view.unseen_cards
    return {name: price(table, rules, shoe).ev for name, table in rules.pay_tables.items()}


def options(view: View) -> list[Option]:
    """The side bets that the seat may still make, against making its bet with no more of them."""
    offered = [action for action in view.legal if action.verb == "side"]
    if not offered:
        return []
    values = prices(view)
    best = max((side.name for side in offered), key=values.__getitem__)
    alone = _summary(best, values[best], "the side bets, even" if offered[1:] else "the side bet")
    ranked = [Option(view.legal[0], 0.0, reason="no further side bet", summary=alone)]
    for side in offered:
        value, reason = values[side.name], "for each chip staked"
        ranked.append(Option(side, value, reason=reason, summary=_summary(side.name, value)))
    return sorted(ranked, key=lambda option: -option.value)


def made(view: View, bet: int) -> list[tuple[Option, Option]]:
    """Each side bet that the seat has placed, beside declining it, valued in units of its bet."""
    placed = [wager for wager in view.own.side_bets if not wager.settled] if view.own else []
    values = prices(view) if placed else {}
    return [
        (
            Option(
                Action(f"side {wager.name} {wager.stake}"),
                values[wager.name] * wager.stake / bet,
                reason=f"{values[wager.name]:+.1%} of its stake",
                summary=(summary := _summary(wager.name, values[wager.name])),
            ),
            Option(Action("decline"), 0.0, summary=summary),
        )
        for wager in placed
    ]


def _summary(name: str, value: float, skipped: str = "the side bet") -> str:
    """`value` is for each chip staked."""
    move, result = ("Make the side bet", "gains") if value > 0 else (f"Skip {skipped}", "loses")
    size = told_apart(abs(value), 0, ".1%", ".3%") or ("0%",)
    return f"{move} {name}: on average it {result} {size[0]} of its stake."
