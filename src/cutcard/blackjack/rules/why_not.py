"""Why a hand may not double or split, in words for a player who expected that it could.

No rule is repeated here. House rules are relaxed one after another, and the reason is the one whose
relaxing first opens the move.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from cutcard.blackjack.rules.house_rules import MAX_SPLIT_HANDS, Rules
from cutcard.blackjack.rules.player_hand import PlayerHand


def why_not(hand: PlayerHand, held: int, legal: Collection[str], rules: Rules) -> dict[str, str]:
    """A sentence for each of the two moves that is not legal, unless the cards make it obvious."""
    reasons = reasons_against(hand, held, legal, rules)
    return {move: f"You cannot {move}: {why}." for move, why in reasons.items()}


def reasons_against(
    hand: PlayerHand, held: int, legal: Collection[str], rules: Rules
) -> dict[str, str]:
    """The reasons alone, such as `you have too few chips`."""
    closed = [move for move in ("double", "split") if move not in legal]
    return {move: why for move in closed if (why := _reason(move, hand, held, rules))}


def is_free(move: str, hand: PlayerHand, rules: Rules) -> bool:
    """Whether the move adds a stake that the house puts up."""
    return move in ("double", "split") and not rules.as_variant.cost(move, hand)


def _reason(move: str, hand: PlayerHand, held: int, rules: Rules) -> str | None:
    if move in rules.as_variant.moves(hand, held):
        return "you have too few chips"
    for changes, reason in _limits(move, rules):
        rules = replace(rules, **changes)
        if move in rules.as_variant.moves(hand, held):
            return reason
    return "that is only for your first two cards" if move == "double" else None


def _limits(move: str, rules: Rules) -> list[tuple[dict[str, Any], str]]:
    """Each house rule that limits the move: the change that lifts it, and how a player is told."""
    if move == "split":
        most = rules.max_split_hands
        too_many = f"this table allows {most} hands" if most > 1 else "this table has no splitting"
        return [
            ({"max_split_hands": MAX_SPLIT_HANDS}, too_many),
            ({"resplit_aces": True}, "aces are split only once here"),
        ]
    totals = f"this table allows it only on hard {rules.double_on.replace('-', ' to ')}"
    return [
        (
            {"double_on": "any"},
            "this table has no doubling" if rules.double_on == "none" else totals,
        ),
        ({"double_after_split": True}, "this table does not allow it after a split"),
        ({"hit_split_aces": True, "double_split_aces": True}, "split aces may not double here"),
    ]
