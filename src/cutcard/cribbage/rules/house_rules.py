"""The choices that a Cribbage game is played under."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, cast

from cutcard.core.checks import check_choice
from cutcard.core.errors import InvalidError
from cutcard.cribbage.rules.layouts import LAYOUTS, SIX_CARD, Layout
from cutcard.reading.numbers import read_whole
from cutcard.reading.options import Option, Options, Whole

Form = Literal["standard", "five-card"]
Scoring = Literal["games", "acc", "home"]

MAX_SERIES = 99

_SKUNK_LINES = {121: (90, 60), 61: (30,)}
# The game points for a win, a skunk and a double skunk.
_GAME_POINTS = {"games": (1, 1, 1), "acc": (2, 3, 3), "home": (1, 2, 4)}

_BY_FORM = "121, or 61 at five-card"


def _read_target(given: object) -> int:
    target = read_whole(given, "target")
    check_choice("target", target, _SKUNK_LINES)
    return target


_TARGET = Option(
    "The score that wins.",
    _read_target,
    label="Game to",
    menu={_BY_FORM: "The usual", 61: "61", 121: "121"},
    spelling="121|61",
    usual=_BY_FORM,
)
_COUNTING = Option("Players claim their own shows, and see what they missed.")
_MUGGINS = Option("The same, and points that they miss go to the player on their left.")
_PLAYERS = Option("Four play as partners.", Whole("the number of players", 2, 4), spelling="2|3|4")
_SERIES = Option(
    "Play a series, to this many game points. 0 is a single game.",
    Whole("the game points of a series", 0, MAX_SERIES),
    menu={0: "One game"} | {to: f"To {to} points" for to in (2, 3, 5, 7, 9, 11, 15, 21)},
)
_SCORING = Option(
    "Game points for a win, a skunk and a double skunk: 1-1-1, 2-3-3 or 1-2-4.",
    called="the scoring",
    label="Win, skunk, double",
    menu={"games": "Games won: 1-1-1", "acc": "ACC: 2-3-3", "home": "Home: 1-2-4"},
)


@dataclass(frozen=True)
class Rules(Options):
    """The `target` is 121 unless given, or 61 at five-card. Four `players` play as partners.

    With `count_yourself`, players claim their own shows. With `muggins` they do too, and points
    that they miss go to the player on their left.

    A `series` is played to that many game points, and 0 is a single game. The `scoring` says what
    a win is worth.
    """

    heading = "Cribbage's rules"

    # It is None only until the form is known.
    target: Annotated[int, _TARGET] = field(default_factory=lambda: cast(int, None))
    count_yourself: Annotated[bool, _COUNTING] = False
    muggins: Annotated[bool, _MUGGINS] = False
    players: Annotated[int, _PLAYERS] = 2
    form: Annotated[Form, Option("Five-card is for two.", called="the form")] = "standard"
    series: Annotated[int, _SERIES] = 0
    scoring: Annotated[Scoring, _SCORING] = "games"

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.form, self.players) not in LAYOUTS:
            raise InvalidError(f"{self.form} Cribbage is for two players, not {self.players}")
        vars(self).update(
            target=self.target or self.layout.target,
            count_yourself=self.count_yourself or self.muggins,
        )

    @cached_property
    def layout(self) -> Layout:
        return LAYOUTS[self.form, self.players]

    @property
    def is_six_card(self) -> bool:
        """Whether this is the usual game, for two players with six cards each."""
        return self.layout is SIX_CARD

    @property
    def game_points(self) -> tuple[int, int, int]:
        """What the scoring gives for a win, a skunk and a double skunk."""
        return _GAME_POINTS[self.scoring]

    @property
    def skunk_lines(self) -> tuple[int, ...]:
        """A loser on or below these scores is skunked, and double-skunked."""
        return _SKUNK_LINES[self.target]

    def skunks(self, losing_score: int) -> int:
        """0 for a plain loss, 1 for a skunk, 2 for a double skunk."""
        return sum(losing_score <= line for line in self.skunk_lines)
