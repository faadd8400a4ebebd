"""What happens in a Cribbage game, and how players would say it."""

from dataclasses import dataclass
from typing import Literal

from cutcard.core.cards import Cards, in_full
from cutcard.core.voice import Voice
from cutcard.cribbage.rules.combinations import Combination, count_aloud

Kind = Literal[
    "cut",
    "deal",
    "discard",
    "starter",
    "heels",
    "play",
    "go",
    "go_point",
    "last_card",
    "hand",
    "crib",
    "miscount",
    "muggins",
    "resign",
    "win",
    "head_start",
    "take_over",
    "call_off",
]

_DONE = {
    "cut": ("cut", " {cards}."),
    "deal": ("deal", "."),
    "discard": ("throw", " {thrown} to the crib."),
    "heels": ("peg", " two for his heels."),
    "go": ("say", " go."),
    "go_point": ("peg", " one for the go."),
    "last_card": ("peg", " one for last card."),
    "muggins": ("call", " muggins for {points}."),
    "head_start": ("peg", " three for last."),
    "take_over": ("take", " over the empty seat."),
    "call_off": ("end", " the game, with no result."),
    "resign": ("resign", "."),
    "win": ("win", " the game{skunk}."),
}


# Not frozen, which makes it slow to build. No game reads its own events back.
@dataclass(slots=True, unsafe_hash=True)
class Event:
    """`points` go to `seat`, and `items` explain them.

    `count` is the running count of a play, the claim of a miscount, or the skunks of a win. It is
    1 for a discard of a single card.
    The cards of a hand or a crib end with the starter.
    """

    kind: Kind
    seat: int
    cards: Cards = ()
    points: int = 0
    count: int = 0
    items: tuple[Combination, ...] = ()

    def narrate(self, voice: Voice) -> str:
        if self.kind == "starter":
            return f"The starter is {in_full(self.cards)}."
        if self.kind == "play":
            scored = f": {count_aloud(self.items)}" if self.items else ""
            return f"{voice.does(self.seat, 'play')} {in_full(self.cards)} ({self.count}){scored}."
        if self.kind in ("hand", "crib"):
            held = f"{in_full(self.cards[:-1])} with {self.cards[-1].name}"
            return f"{voice.whose(self.seat)} {self.kind} is {held}: {count_aloud(self.items)}."
        if self.kind == "miscount":
            missed = sum(item.points for item in self.items) - self.count
            fault = f"and missed {missed}" if missed > 0 else f"which is {-missed} too many"
            return f"{voice.name(self.seat)} claimed {self.count}, {fault}."
        verb, rest = _DONE[self.kind]
        details = rest.format(
            cards=in_full(self.cards),
            points=self.points,
            skunk=("", " with a skunk", " with a double skunk")[self.count],
            thrown="a card" if self.count == 1 else "two cards",
        )
        return voice.does(self.seat, verb) + details
