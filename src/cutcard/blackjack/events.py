"""What happens at a Blackjack table, and how the dealer would say it."""

from dataclasses import dataclass
from typing import Literal

from cutcard.blackjack.hand import TWENTY_ONE
from cutcard.blackjack.seats import Outcome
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
    "reveal",
    "result",
    "insurance",
    "round_over",
    "cut_card",
]

_SAID = {
    "shuffle": "The dealer shuffles.",
    "reshuffle": "Deck empty, reshuffling deck",
    "peek": "Dealer peeks: no blackjack.",
    "round_over": "The round is over.",
    "cut_card": "The cut card is out: the next round comes from a fresh shuffle.",
}
_DONE = {
    "sit": ("sit", " down."),
    "sit_out": ("sit", " this round out."),
    "leave": ("leave", " the table."),
    "refill": ("take", " {amount} more chips."),
    "bet": ("bet", " {amount}."),
    "deal": ("have", " {cards} ({total})."),
    "insure": ("insure", " for {amount}."),
    "draw": ("draw", " {last}{where} ({total})."),
    "double": ("double", " to {amount}{where}."),
    "split": ("split", " {cards}."),
    "stand": ("stand", " on {total}{where}."),
    "surrender": ("surrender", "."),
    "reveal": ("turn", " over {last}: {cards} ({total})."),
}
_RESULTS: dict[Outcome, tuple[str, str]] = {
    "blackjack": ("win", " {amount} with blackjack."),
    "charlie": ("win", " {amount}{where} with a Charlie."),
    "win": ("win", " {amount}{where}."),
    "push": ("push", "{where}."),
    "lose": ("lose", " {amount}{where}."),
    "bust": ("lose", " {amount}{where}: bust."),
    "surrender": ("lose", " {amount} by surrender."),
    "void": ("keep", " the stake{where}: no card is left, so the round is void."),
}


@dataclass(frozen=True, slots=True)
class Event:
    """`seat` is None for the dealer. `cards` is the whole hand, with its newest card last.

    `hand` is its place among the seat's hands, once there has been a split.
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

    def narrate(self, voice: Voice) -> str:
        if self.kind in _SAID:
            return _SAID[self.kind]
        if self.kind == "upcard":
            return f"Dealer has {in_full(self.cards)}{', hole card' * self.hole_card}"
        if self.kind == "insurance":
            verb, rest = "win" if self.amount > 0 else "lose", " {amount} on insurance."
        else:
            verb, rest = _RESULTS[self.outcome] if self.outcome else _DONE[self.kind]
        return voice.does(self.seat, verb) + rest.format_map(_Blanks(self))


@dataclass(slots=True)
class _Blanks:
    """What fills the blanks of a sentence, each worked out only if it is there."""

    event: Event

    def __getitem__(self, blank: str) -> str:
        event = self.event
        if blank == "amount":
            return chips(abs(event.amount))
        if blank == "total":
            return called(event.total, event.soft, len(event.cards) == 2 and event.hand is None)
        if blank == "where":
            return "" if event.hand is None else f" on hand {event.hand + 1}"
        return in_full(event.cards) if blank == "cards" else event.cards[-1].name


def called(total: int, soft: bool, first_two: bool = False) -> str:
    """`16`, `soft 17`, `blackjack`, `24, bust`."""
    if total > TWENTY_ONE:
        return f"{total}, bust"
    if total == TWENTY_ONE:
        return "21, blackjack" if first_two else "21"
    return f"soft {total}" if soft else str(total)
