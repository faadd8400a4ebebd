"""How a game describes itself for study: its coach, and what grading, review and drills ask."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import urlencode

from cutcard.core.actions import Action, Option
from cutcard.core.cards import short
from cutcard.core.game import Game, View
from cutcard.spec.drills import Drill, MistakeDrill
from cutcard.spec.grading import Scale
from cutcard.spec.how_to_play import HowToPlay, Term
from cutcard.spec.lessons import Lesson
from cutcard.spec.practice import Practice
from cutcard.spec.real_cards import RowReader

GameT = TypeVar("GameT", bound=Game)
ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True)
class Level:
    """A level of play, and what the bot that plays at it gives up per decision."""

    name: str
    cost: float


class Ending(NamedTuple):
    """How a game ended for one seat. With `skunk`, the loser was skunked."""

    won: bool
    skunk: bool = False


class StudySpec(ABC, Generic[GameT, ViewT]):
    """The `study` part of a `GameSpec`. A game need give only its scale and what is abstract."""

    scale: Scale
    # What a round's result is counted in.
    result_unit: str
    # Raise this when the coach, the scale or the leaks change. Stored games are then graded again.
    grader_version = 1
    # The named levels of play, the best first.
    levels: tuple[Level, ...] = ()
    drills: Mapping[str, Drill] = MappingProxyType({})
    mistake_drill: MistakeDrill[ViewT] = MistakeDrill()
    # None where games played with real cards cannot be reviewed.
    real_cards: RowReader | None = None
    lessons: tuple[Lesson, ...] = ()
    glossary: tuple[Term, ...] = ()

    def how_to_play(self, rules: Any) -> HowToPlay | None:
        return None

    # Coaching, from one seat's view and nothing else

    @abstractmethod
    def advise(self, view: ViewT) -> list[Option]:
        """Each legal action with its value, best first. Empty if there is nothing to advise on."""

    def win_chance(self, view: ViewT) -> float | None:
        """The seat's chance of winning, in a game that has a winner."""
        return None

    def practice(self, rules: Any, options: Any) -> Practice | None:
        """The system that a table with these options was opened to practise, if any."""
        return None

    # Rounds and results

    @abstractmethod
    def round_number(self, view: ViewT) -> int: ...

    @abstractmethod
    def situation(self, view: ViewT) -> str:
        """A decision in a few words, such as `10H 6S (16) against KD`."""

    @abstractmethod
    def stake(self, action: Action) -> int | None:
        """For the action that begins a seat's round: what one unit of value is worth in it."""

    @abstractmethod
    def expectations(self, openings: Sequence[ViewT]) -> list[float]:
        """What each round about to be played at one table is worth with best play, for 1 staked."""

    @abstractmethod
    def result(self, opening: ViewT, game: GameT, events: Sequence[Any]) -> float | None:
        """What the seat gained in the round that began at `opening`, if these events settled it."""

    # Explaining a decision

    def part(self, view: ViewT, played: Action, best: Action) -> str:
        """The skill that the decision called for. A review totals its costs by these."""
        return "play"

    def setting(self, view: ViewT) -> str:
        """What else bore on the decision, beyond its `situation`."""
        return ""

    def reasons(self, view: ViewT, chosen: Option, best: Option) -> list[str]:
        """Why the best option is better than the chosen one."""
        # Grades that were stored before there were summaries have only the reason.
        return [told] if (told := chosen.summary or chosen.reason) else []

    def analysis(self, view: ViewT, played: Action) -> str | None:
        """The address on the analysis page that asks exactly this question."""
        return None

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


def move_name(action: Action) -> str:
    return short(action.cards) or action


def analysis_address(tab: str, fields: Mapping[str, object]) -> str:
    """Fields that are None or empty are left out."""
    written = {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in fields.items()
        if value not in (None, "")
    }
    return f"/analysis/{tab}?{urlencode(written)}"
