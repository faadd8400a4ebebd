"""How a game describes itself. The table, the store, review and the server know nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from cutcard.core.actions import Action, Option, Takes
from cutcard.core.cards import Cards
from cutcard.core.errors import IllegalActionError
from cutcard.core.game import Event, Game, View
from cutcard.core.voice import Voice
from cutcard.spec.drills import Drill, MistakeDrill
from cutcard.spec.grading import Scale
from cutcard.spec.practice import Practice
from cutcard.spec.progress import Ending, Level
from cutcard.spec.real_cards import RowReader
from cutcard.spec.teaching import Teacher

RulesT = TypeVar("RulesT")
OptionsT = TypeVar("OptionsT")
GameT = TypeVar("GameT", bound=Game)
ViewT = TypeVar("ViewT", bound=View)


class GameSpec(ABC, Generic[RulesT, OptionsT, GameT, ViewT]):
    """A game's one description. It has no state, and `table/games.py` lists one for each game.

    Its four types are dataclasses. The rules say how the game is played, and the table options
    how one table begins, such as who deals first. Both have a default for every field.
    """

    name: str
    title: str
    rules_type: type[RulesT]
    options_type: type[OptionsT]
    view_type: type[ViewT]
    event_type: type[Event]
    verbs: Mapping[str, Takes]
    # The weakest first.
    bot_levels: tuple[str, ...]
    usual_bot: str
    scale: Scale
    # What players call a round, and what its result is counted in.
    round_name: str
    result_unit: str
    drills: Mapping[str, Drill] = MappingProxyType({})
    mistake_drill: MistakeDrill[ViewT] = MistakeDrill()
    teacher: Teacher[ViewT] = Teacher()
    # None where games played with real cards cannot be reviewed.
    real_cards: RowReader | None = None

    # Raise this when the coach, the scale or the leaks change. Stored games are then graded again.
    grader_version = 1
    # The named levels of play, the best first.
    levels: tuple[Level, ...] = ()

    # At a drop-in game players come and go between rounds. Any other waits until every seat is
    # taken, and to leave it is to resign or to hand the seat to a bot.
    is_drop_in = False

    # The rules and options that a version 1 record can hold, each with the values that it can
    # have there, or None for any. This describes a released format, so it never grows.
    version_1_fields: Mapping[str, Collection[object] | None] = MappingProxyType({})

    # Opening a table

    @abstractmethod
    def read_rules(self, given: Mapping[str, Any]) -> RulesT:
        """Rules from the fields that a client sent."""

    @abstractmethod
    def describe(self, rules: RulesT) -> str:
        """The rules that matter to a player, in a line."""

    @abstractmethod
    def seats(self, rules: RulesT) -> range:
        """How many seats a table may have."""

    def partners(self, rules: RulesT, seat: int) -> tuple[int, ...]:
        """The other seats that play on this one's side."""
        return ()

    def usual_options(self, rules: RulesT) -> OptionsT:
        """The options of a hosted table whose creator asks for none."""
        return self.options_type()

    @abstractmethod
    def opening(self, rules: RulesT, seats: int, stack: Cards, options: OptionsT) -> GameT:
        """The game before anyone has sat down. Raises if there can be no such table."""

    # Taking turns

    def is_at_rest(self, game: GameT) -> bool:
        """Whether nobody has begun the next round, so that nobody is being kept waiting."""
        return False

    def may_sit_out(self, game: GameT) -> bool:
        """Whether the round can be played without a seat that it is waiting for."""
        return False

    def is_one_turn(self, game: GameT) -> bool:
        """Whether a seat that has just moved, and must move again, is still in the same turn."""
        return False

    def stand_in(self, game: GameT) -> str | None:
        """The level of the bot that takes a seat just left, if the game goes on and needs one."""
        return None

    # The end of a game

    def verdict(self, view: ViewT, voice: Voice) -> str:
        """How a game that is over ended, in a sentence or two."""
        return "The game is over."

    def is_finished(self, game: GameT) -> bool:
        """Whether the game is over, and is not part of a series that goes on."""
        return game.phase == "over"

    def next_game(self, game: GameT) -> GameT:
        """The game that follows one that is over. It goes on counting `shuffles`."""
        raise IllegalActionError(f"{self.title} has no rematch")

    # Deciding for a seat. Each of these is given that seat's view and nothing else.

    @abstractmethod
    def bot_move(self, level: str, view: ViewT) -> Action: ...

    @abstractmethod
    def safe_move(self, view: ViewT) -> Action:
        """A quick and harmless move for an absent player."""

    @abstractmethod
    def advise(self, view: ViewT) -> list[Option]:
        """Each legal action with its value, best first. Empty if there is nothing to advise on."""

    def win_chance(self, view: ViewT) -> float | None:
        """The seat's chance of winning, in a game that has a winner."""
        return None

    def practice(self, rules: RulesT, options: OptionsT) -> Practice | None:
        """The system that a table with these options was opened to practise, if any."""
        return None

    def warm_up(self) -> None:
        """Consult the coach and the bots, so that their kernels are compiled and loaded."""

    # Rounds and results

    @abstractmethod
    def round_number(self, view: ViewT) -> int: ...

    @abstractmethod
    def situation(self, view: ViewT) -> str:
        """A decision in a few words, such as `10H 6S (16) against KD`."""

    def standing(self, view: ViewT) -> str:
        """How the seat is doing, in a few words for a list of games."""
        return ""

    @abstractmethod
    def stake(self, action: Action) -> int | None:
        """For the action that begins a seat's round: what one unit of value is worth in it."""

    @abstractmethod
    def expectation(self, opening: ViewT) -> float:
        """What the round about to be played is worth with best play, for a stake of 1."""

    @abstractmethod
    def result(self, opening: ViewT, game: GameT, events: Sequence[Any]) -> float | None:
        """What the seat gained in the round that began at `opening`, if these events settled it."""

    # Progress

    def leak(self, view: ViewT, played: Action, best: Action) -> str:
        """The kind of decision that this is, as a player would name a habit of getting it wrong."""
        return view.phase

    def ending(self, view: ViewT) -> Ending | None:
        """How a game that is over ended for this seat, in a game that has a winner."""
        return None

    def figures(self, opening: ViewT, events: Sequence[Any]) -> Mapping[str, float]:
        """The seat's points in a whole round, by name, to average beside the strongest bot's."""
        return {}

    # Side bets, which are made before the action that begins a round and are graded with it

    def is_before_round(self, view: ViewT) -> bool:
        """Whether the seat is placing its stakes, which are not graded against each other."""
        return False

    def side_bets(self, opening: ViewT, stake: int) -> list[tuple[Option, Option]]:
        """Each side bet that the seat has made, beside going without it, in units of `stake`."""
        return []

    def side_result(self, seat: int, events: Sequence[Any]) -> float:
        """What the seat's side bets gained in these events. `result` leaves that out."""
        return 0


AnySpec = GameSpec[Any, Any, Any, Any]
