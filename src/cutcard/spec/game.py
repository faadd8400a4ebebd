"""How a game describes itself for play. The table, the store and the server know nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from cutcard.core.actions import Action, Takes
from cutcard.core.cards import Cards
from cutcard.core.errors import IllegalActionError
from cutcard.core.game import Event, Game, View
from cutcard.core.voice import Voice
from cutcard.spec.study import StudySpec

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
    # Those that may go along with another action, to be taken or refused with it. They must turn
    # no card, or the refusal would give it away.
    side_verbs: tuple[str, ...] = ()
    # The weakest first.
    bot_levels: tuple[str, ...]
    usual_bot: str
    # What players call a round.
    round_name: str
    study: StudySpec[GameT, ViewT]

    # At a drop-in game players come and go between rounds. Any other waits until every seat is
    # taken, and to leave it is to resign or to hand the seat to a bot.
    is_drop_in = False

    # Opening a table

    @abstractmethod
    def read_rules(self, given: Mapping[str, Any]) -> RulesT:
        """Rules from the fields that a client sent."""

    def rules_to_store(self, rules: RulesT) -> RulesT:
        """The same rules, with anything spelled out that a later release might take otherwise."""
        return rules

    def stored_rules(self, stored: Mapping[str, Any]) -> RulesT:
        """Rules from the fields that any release stored, meaning what they meant then."""
        return self.rules_type(**stored)

    @abstractmethod
    def describe(self, rules: RulesT) -> str:
        """The rules that matter to a player, in a line."""

    def describe_real_cards(self, rules: RulesT) -> str:
        """Those of the rules that a table of real cards is graded by."""
        return self.describe(rules)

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

    def telling_seconds(self, events: Sequence[Event]) -> float:
        """How long the players will be watching these events, before they can move."""
        return 0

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

    def is_under_way(self, game: GameT) -> bool:
        """Whether a game or a series has been begun, and is still to be decided."""
        return game.holds_secrets and not self.is_drop_in

    # How a game stands, and how it ends

    def standing(self, view: ViewT) -> str:
        """How the seat is doing, in a few words for a list of games."""
        return ""

    def verdict(self, view: ViewT, voice: Voice) -> str:
        """How a game that is over ended, in a sentence or two."""
        return "The game is over."

    def is_finished(self, game: GameT) -> bool:
        """Whether the game is over, and is not part of a series that goes on."""
        return game.phase == "over"

    def next_game(self, game: GameT) -> GameT:
        """The game that follows one that is over. It goes on counting `shuffles`."""
        raise IllegalActionError(f"{self.title} has no rematch")

    def may_call_off(self, game: GameT) -> bool:
        return False

    def call_off(self, game: GameT, seat: int) -> GameT:
        """The game, and any series, ended by that seat with no result."""
        raise IllegalActionError(f"{self.title} cannot be called off")

    # Deciding for a seat. Each of these is given that seat's view and nothing else.

    @abstractmethod
    def bot_move(self, level: str, view: ViewT) -> Action: ...

    @abstractmethod
    def safe_move(self, view: ViewT) -> Action:
        """A quick and harmless move for an absent player."""

    def warm_up(self) -> None:
        """Consult the coach and the bots, so that their kernels are compiled and loaded."""


AnySpec = GameSpec[Any, Any, Any, Any]
