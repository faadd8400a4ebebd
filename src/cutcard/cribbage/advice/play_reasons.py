"""Why one card is better to lay than another, in a player's words."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cutcard.core.cards import BARE_RANKS, Card, Cards, short
from cutcard.core.text import listed
from cutcard.cribbage.advice.comparisons import compared
from cutcard.cribbage.advice.ranking import Ranking
from cutcard.cribbage.evaluators.values import CardValuation, OptionValue
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import without
from cutcard.cribbage.rules.pegging import MAX_COUNT, fits, peg

# A card of at most this many pips often takes a go or makes thirty-one.
_LOW = 4
# An answer that scores this much is a trap.
_TRAP = 3
# Replies rarer than this are not worth naming.
_RARE = 0.005
# A card that gains less than this in the chance of winning is chosen for the sake of a skunk.
_SAME_WIN = 0.0001


class _Reply(NamedTuple):
    """A card that they may lay, what it scores, and one's own best answer with its score."""

    card: Card
    chance: float
    points: int
    answer: Card | None
    answer_points: int


@dataclass(frozen=True)
class _Sequel:
    """A card and what follows it."""

    view: View
    cards: CardValuation
    card: Card
    value: OptionValue

    @property
    def pile(self) -> Cards:
        return (*self.view.pile, self.card)

    @cached_property
    def points(self) -> int:
        return peg(self.pile).total

    @cached_property
    def count(self) -> int:
        return sum(card.pips for card in self.pile)

    @cached_property
    def rest(self) -> Cards:
        return without(self.view.hand, (self.card,))

    @cached_property
    def answerer(self) -> int | None:
        """The other seat that has the next turn in this count."""
        return self.view.next_to_answer if self.count < MAX_COUNT else None

    @property
    def is_opposed(self) -> bool:
        return self.answerer in self.view.rules.layout.opponents(self.view.seat)

    @cached_property
    def chances(self) -> list[float]:
        """The chance of each reply by an opponent, by rank and then of a go."""
        return self.cards.replies(self.card) if self.is_opposed else [0.0]

    @property
    def go(self) -> float:
        return self.chances[-1]

    @cached_property
    def replies(self) -> list[_Reply]:
        return [
            self._reply(card, chance)
            for card, chance in zip(BARE_RANKS, self.chances[:-1], strict=False)
            if chance >= _RARE
        ]

    def _reply(self, card: Card, chance: float) -> _Reply:
        pile = (*self.pile, card)
        answers = {
            own: peg((*pile, own)).total for own in self.rest if fits(own, self.count + card.pips)
        }
        answer = max(answers, key=answers.__getitem__, default=None)
        return _Reply(card, chance, peg(pile).total, answer, answers[answer] if answer else 0)

    @property
    def risk(self) -> float:
        """The mean points of their reply."""
        return sum(reply.chance * reply.points for reply in self.replies)

    @property
    def comeback(self) -> float:
        """The mean points of one's own answer to it, where no third player comes between."""
        if self.view.rules.players > 2:
            return 0
        return sum(reply.chance * reply.answer_points for reply in self.replies)


def reasons(view: View, cards: CardValuation, ranking: Ranking) -> list[str]:
    """One for each option of the ranking. Cards of one rank are compared as one."""
    playable = view.playable
    lines = [
        _Sequel(view, cards, playable[option.place], option.value) for option in ranking.options
    ]
    verdicts: dict[int, tuple[str, bool, str | None]] = {}
    for line, option in zip(lines, ranking.options, strict=True):
        why = None if option.tied or line is lines[0] else _advantage(lines[0], line)
        verdicts.setdefault(line.card.rank, (f"the {line.card}", option.tied, why))
    words = dict(zip(verdicts, compared(list(verdicts.values())), strict=True))
    return [f"{_describe(line)} {words[line.card.rank]}".rstrip() for line in lines]


def _describe(line: _Sequel) -> str:
    """What the card does, and what the next player can do about it."""
    view, holding = line.view, line.cards.chance_of_holding
    call = peg(line.pile).spoken.capitalize() if line.points else f"Makes {line.count}"
    if view.played and not view.pile:
        call = "Leads the next count"
    if view.scores and view.scores[view.seat] + line.points >= view.rules.target:
        return f"{call}, and you are out."
    if line.answerer is None:
        return f"{call}."
    scoring = [
        reply
        for reply in BARE_RANKS
        if fits(reply, line.count) and peg((*line.pile, reply)).total and holding([reply])
    ]
    opponent = "they" if view.rules.players == 2 else "the next player"
    who = opponent if line.is_opposed else "your partner"
    reply = f"{who} cannot score on it"
    if scoring:
        reply = f"{who} can score on it {holding(scoring):.0%} of the time, with {_named(scoring)}"
    go = f"; they say go {line.go:.0%} of the time" if line.go >= _RARE else ""
    return f"{call}; {reply}{go}."


def _advantage(best: _Sequel, other: _Sequel) -> str | None:
    """The chief thing that `best` has over `other`. None if it simply scores more at once."""
    if best.value.net < other.value.net:
        return _for_the_board(best.value, other.value)
    now, safety = best.points - other.points, other.risk - best.risk
    comeback = best.comeback - other.comeback
    # What the next three cards do not half explain lies in the rest of the play.
    chief, gap = max(now, safety, comeback), best.value.net - other.value.net
    if chief <= gap / 2:
        return _for_later(best, other)
    if chief == now:
        return None
    if chief == safety:
        return f"their reply pegs {best.risk:.2f} on average, not {other.risk:.2f}"
    return _ready_for(best)


def _for_the_board(best: OptionValue, other: OptionValue) -> str:
    for_skunk = (best.win or 0) - (other.win or 0) < _SAME_WIN
    stake = "with the skunk at stake" if for_skunk else "at this score"
    (own, theirs), (other_own, other_theirs) = best.pegging, other.pegging
    if other_theirs - theirs > max(0.0, own - other_own):
        held_to = f"they peg {theirs:.1f} on average, not {other_theirs:.1f}"
        return f"{stake} it pays to hold them back: {held_to}"
    if own > other_own:
        pegs = f"you peg {own:.1f} on average, not {other_own:.1f}"
        return f"{stake} your own points come first: {pegs}"
    return f"{stake} the few points that decide the game matter more than the average"


def _ready_for(line: _Sequel) -> str:
    chief = max(line.replies, key=lambda reply: reply.chance * reply.answer_points)
    assert chief.answer is not None
    alike = [
        reply.card
        for reply in line.replies
        if (reply.answer, reply.answer_points) == (chief.answer, chief.answer_points)
    ]
    answer = f"your {chief.answer} pegs {chief.answer_points}"
    if chief.answer_points >= _TRAP:
        return f"it sets a trap: if they lay {_named(alike)}, {answer}"
    return f"you are ready for the reply: if they lay {_named(alike)}, {answer}"


def _for_later(best: _Sequel, other: _Sequel) -> str:
    saved = other.card
    if best.go > other.go + 0.15:
        return f"it forces a go {best.go:.0%} of the time, not {other.go:.0%}"
    if saved.pips <= _LOW and saved.pips < best.card.pips:
        return f"it saves a low card, the {saved}, for the go or thirty-one"
    near = tuple(card for card in best.rest if abs(card.rank - saved.rank) <= 1)
    if len(near) > 1:
        return f"it keeps {short(near)} together, to score later"
    if best.card.pips > saved.pips:
        return "it sheds the higher card, which might not fit later"
    return f"{short(best.rest)} pegs better in the rest of the play than {short(other.rest)}"


def _named(ranks: list[Card]) -> str:
    """`5 or any ten-card`."""
    tens = [rank for rank in ranks if rank.pips == 10]
    return listed([*ranks[:-4], "any ten-card"] if len(tens) == 4 else ranks, "or")
