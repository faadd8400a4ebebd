"""High Card, a game that exists only to show that a spec is all that a new game needs.

Each of two players is dealt a card, and may `keep` it or `swap` it for the next in the deck. The
higher rank takes the trick, and the first to take `tricks` of them wins.
"""

from dataclasses import dataclass, replace

from cutcard.core.actions import Action, Option, Takes, declare_verbs, find_legal
from cutcard.core.cards import DECK, Card, Cards
from cutcard.core.checks import check_choice, check_whole
from cutcard.core.errors import IllegalActionError
from cutcard.core.game import acting_seat
from cutcard.core.shuffle import shuffled, stacked
from cutcard.spec.game import GameSpec
from cutcard.spec.grading import Scale
from cutcard.spec.study import StudySpec

VERBS = declare_verbs(keep=Takes.NOTHING, swap=Takes.NOTHING)
KEEP, SWAP = Action("keep"), Action("swap")


@dataclass(frozen=True)
class Rules:
    tricks: int = 3

    def __post_init__(self):
        check_whole("tricks", self.tricks, 1, 99)


@dataclass(frozen=True)
class TableOptions:
    head_start: int = 0


@dataclass(slots=True, unsafe_hash=True)
class Event:
    kind: str
    seat: int | None = None

    def narrate(self, voice):
        return "A tie." if self.seat is None else f"{voice.does(self.seat, self.kind)}."


@dataclass(frozen=True)
class View:
    seat: int
    rules: Rules
    phase: str
    trick: int
    card: Card | None
    scores: tuple[int, ...]
    legal: tuple[Action, ...]


@dataclass(frozen=True)
class Game:
    rules: Rules
    stack: Cards
    scores: tuple[int, ...]
    phase: str = "shuffle"
    cards: Cards = ()
    waiting: tuple[int, ...] = ()
    shuffles: int = 0
    events: tuple[Event, ...] = ()

    @property
    def to_act(self):
        return next(iter(self.waiting), None)

    @property
    def needs_shuffle(self):
        return self.phase == "shuffle"

    @property
    def holds_secrets(self):
        return self.phase == "choose"

    def legal_actions(self, seat=None):
        return (KEEP, SWAP) if (self.to_act if seat is None else seat) in self.waiting else ()

    def check(self, action, seat=None):
        return find_legal(Action(action), self.legal_actions(acting_seat(self, seat)))

    def apply(self, action, seat=None):
        seat = acting_seat(self, seat)
        action, cards = self.check(action, seat), list(self.cards)
        if action == SWAP:
            cards[seat] = cards[seat + 2]
        waiting = tuple(other for other in self.waiting if other != seat)
        game = replace(
            self, cards=tuple(cards), waiting=waiting, events=(Event(action.verb, seat),)
        )
        return game if waiting else game._settled()

    def _settled(self):
        first, second = (card.rank for card in self.cards[:2])
        winner = None if first == second else int(second > first)
        scores = tuple(points + (seat == winner) for seat, points in enumerate(self.scores))
        phase = "over" if self.rules.tricks in scores else "shuffle"
        events = (*self.events, Event("score", winner))
        return replace(self, scores=scores, phase=phase, events=events)

    def view(self, seat):
        card, legal = self.cards[seat] if self.cards else None, self.legal_actions(seat)
        return View(seat, self.rules, self.phase, self.shuffles, card, self.scores, legal)

    def shuffle(self, key):
        deck = stacked(shuffled(DECK, key), () if self.shuffles else self.stack)
        dealt = {"cards": deck[:4], "waiting": (0, 1), "shuffles": self.shuffles + 1}
        return replace(self, phase="choose", events=(), **dealt)

    def sit(self, seat):
        if self.shuffles:
            raise IllegalActionError("this game has already begun")
        return self

    def sit_out(self, seat):
        raise IllegalActionError("nobody sits out in High Card")

    def leave(self, seat):
        return replace(self, phase="over", waiting=(), events=(Event("leave", seat),))

    def checkpoint(self):
        return {"scores": self.scores, "shuffles": self.shuffles}

    def restore(self, checkpoint):
        return replace(self, scores=tuple(checkpoint["scores"]), shuffles=checkpoint["shuffles"])


class HighCardStudy(StudySpec):
    scale = Scale("tricks", costs=(1e-9, 0.2, 0.4, 0.8))
    result_unit = "tricks"

    def advise(self, view):
        """Against a card drawn at random, a seven is worth as much as a swap."""
        options = [Option(KEEP, (view.card.rank - 7) * 2 / 13), Option(SWAP, 0.0)]
        return sorted(options, key=lambda option: -option.value)

    def round_number(self, view):
        return view.trick

    def situation(self, view):
        return f"holding {view.card}"

    def stake(self, action):
        return 1

    def expectations(self, openings):
        return [self.advise(opening)[0].value for opening in openings]

    def result(self, opening, game, events):
        if game.holds_secrets:
            return None
        gains = [after - before for before, after in zip(opening.scores, game.scores, strict=True)]
        return gains[opening.seat] - gains[1 - opening.seat]


class HighCard(GameSpec):
    name = "high-card"
    title = "High Card"
    rules_type = Rules
    options_type = TableOptions
    view_type = View
    event_type = Event
    verbs = VERBS
    bot_levels = ("sensible",)
    usual_bot = "sensible"
    round_name = "trick"
    study = HighCardStudy()

    def read_rules(self, given):
        for name in given:
            check_choice("a rule of High Card", name, ["tricks"])
        return Rules(**given)

    def describe(self, rules):
        return f"first to {rules.tricks} tricks"

    def seats(self, rules):
        return range(2, 3)

    def opening(self, rules, seats, stack, options):
        check_choice("seats at High Card", seats, self.seats(rules))
        return Game(rules, stack, (options.head_start, 0))

    def bot_move(self, level, view):
        return self.study.advise(view)[0].action

    def safe_move(self, view):
        return KEEP
