"""What happens at a Blackjack table, and how the dealer would say it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from cutcard.blackjack.game.wager import Wager
from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.blackjack.rules.player_hand import Outcome
from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.core.cards import Cards, in_full
from cutcard.core.voice import Voice, chips

Kind = Literal[
    "sit",
    "sit_out",
    "leave",
    "refill",
    "bet",
    "shuffle",
    "reshuffle",
    "deal",
    "upcard",
    "insure",
    "peek",
    "draw",
    "double",
    "split",
    "stand",
    "surrender",
    "rescue",
    "reveal",
    "result",
    "insurance",
    "round_over",
    "cut_card",
    "side",
    "side_result",
    "withdraw",
]

_SAID = {
    "shuffle": "The dealer shuffles.",
    "reshuffle": "Deck empty, reshuffling deck",
    "peek": "Dealer peeks: no blackjack.",
    "round_over": "The round is over.",
    "cut_card": "The cut card is out: the next round comes from a fresh shuffle.",
}
# What a seat or the dealer does: a verb for the voice to inflect, and the rest of the sentence.
_DONE: dict[str, tuple[str, Callable[["Event"], str]]] = {
    "sit": ("sit", lambda e: " down."),
    "sit_out": ("sit", lambda e: " this round out."),
    "leave": ("leave", lambda e: " the table."),
    "refill": ("take", lambda e: f" {_chips(e)} more chips."),
    "bet": ("bet", lambda e: f" {_chips(e)}."),
    "side": ("bet", lambda e: f" {_chips(e)} on {_side_bet(e)}."),
    "withdraw": ("take", lambda e: f" back {_chips(e)} from {_side_bet(e)}."),
    "deal": ("have", lambda e: f" {in_full(e.cards)} ({_total(e)})."),
    "upcard": ("have", lambda e: f" {in_full(e.cards)}{_beside_upcard(e)}"),
    "insure": ("insure", lambda e: f" for {_chips(e)}."),
    "draw": ("draw", lambda e: f" {e.cards[-1].name}{_where(e)} ({_total(e)})."),
    "double": ("double", lambda e: f" to {_chips(e)}{_where(e)}{_for_free(e)}."),
    "split": ("split", lambda e: f" {in_full(e.cards)}{_for_free(e)}."),
    "stand": ("stand", lambda e: f" on {_total(e)}{_where(e)}."),
    "surrender": ("surrender", lambda e: "."),
    "rescue": ("rescue", lambda e: f" the double{_where(e)}."),
    "reveal": ("turn", lambda e: f" over {e.cards[-1].name}: {in_full(e.cards)} ({_total(e)})."),
}
_RESULTS: dict[Outcome, tuple[str, Callable[["Event"], str]]] = {
    "blackjack": ("win", lambda e: f" {_chips(e)} with {e.bonus or 'blackjack'}."),
    "charlie": ("win", lambda e: f" {_chips(e)}{_where(e)} with a Charlie."),
    "win": ("win", lambda e: f" {_chips(e)}{_where(e)}."),
    "push": ("push", lambda e: f"{_where(e)}."),
    "bonus": ("win", lambda e: f" {_chips(e)}{_where(e)} with a bonus: {e.bonus}."),
    "push_22": ("push", lambda e: f"{_where(e)}: the dealer has 22."),
    "lose": ("lose", lambda e: f" {_lost(e)}{_where(e)}{_back(e)}."),
    "bust": ("lose", lambda e: f" {_lost(e)}{_where(e)}: bust{_back(e)}."),
    "rescue": ("lose", lambda e: f" {_chips(e)}{_where(e)} by rescue."),
    "surrender": ("lose", lambda e: f" {_chips(e)} by surrender."),
    "void": ("keep", lambda e: f" the stake{_where(e)}: no card is left, so the round is void."),
}


# Not frozen, which makes it slow to build. No game reads its own events back.
@dataclass(slots=True, unsafe_hash=True)
class Event:
    """`seat` is None for the dealer. `cards` is the whole hand, with its newest card last.

    `hand` is its place among the seat's hands, once there has been a split. An event about a
    `side_bet` names it, and its result has the `line` that it made, if any.
    `free` is the free stake that a double or a split adds, or that a result settles.
    `handed_back` is what a dealer's natural leaves of a losing stake.
    """

    kind: Kind
    seat: int | None = None
    hand: int | None = None
    cards: Cards = ()
    total: int = 0
    soft: bool = False
    amount: float = 0
    outcome: Outcome | None = None
    hole_card: bool = False
    side_bet: str | None = None
    line: str | None = None
    free: int = 0
    bonus: str | None = None
    handed_back: int = 0

    def narrate(self, voice: Voice) -> str:
        if self.kind in _SAID:
            return _SAID[self.kind]
        if self.kind == "insurance":
            verb = "win" if self.amount > 0 else "lose"
            return f"{voice.does(self.seat, verb)} {_chips(self)} on insurance."
        if self.kind == "side_result":
            verb, made = ("win", f": {self.line}") if self.line else ("lose", "")
            return f"{voice.does(self.seat, verb)} {_chips(self)} on {_side_bet(self)}{made}."
        verb, rest = _RESULTS[self.outcome] if self.outcome else _DONE[self.kind]
        return voice.does(self.seat, verb) + rest(self)


def upcards_dealt(cards: Cards, hole_card: bool) -> Event:
    total = table_total(cards) if len(cards) > 1 else (0, False)
    return Event("upcard", None, None, cards, *total, hole_card=hole_card)


def side_result(seat: int, wager: Wager) -> Event:
    return Event(
        "side_result",
        seat,
        cards=wager.deal,
        amount=wager.net,
        side_bet=wager.name,
        line=wager.line,
    )


def called(total: int, soft: bool, first_two: bool = False) -> str:
    """`16`, `soft 17`, `blackjack`, `24, bust`."""
    if total > TWENTY_ONE:
        return f"{total}, bust"
    if total == TWENTY_ONE:
        return "21, blackjack" if first_two else "21"
    return f"soft {total}" if soft else str(total)


def _total(event: Event) -> str:
    return called(event.total, event.soft, len(event.cards) == 2 and event.hand is None)


def _chips(event: Event) -> str:
    return chips(abs(event.amount))


def _side_bet(event: Event) -> str:
    return SIDE_BETS[event.side_bet or ""].title


def _lost(event: Event) -> str:
    if event.amount:
        return _chips(event)
    return "nothing" if event.handed_back else "only a free stake"


def _back(event: Event) -> str:
    return f", and {chips(event.handed_back)} is handed back" if event.handed_back else ""


def _beside_upcard(event: Event) -> str:
    return f" ({_total(event)})." if event.total else ", hole card" * event.hole_card


def _for_free(event: Event) -> str:
    return " for free" if event.free else ""


def _where(event: Event) -> str:
    return "" if event.hand is None else f" on hand {event.hand + 1}"
