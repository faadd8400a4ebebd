"""How a player likes to play, and the flags that say so."""

from dataclasses import dataclass
from typing import Annotated, Literal

import typer

from cutcard.cli.number_flags import whole_option
from cutcard.core.actions import Action
from cutcard.core.errors import InvalidError
from cutcard.spec.practice import Practice

Coach = Literal["basic", "exact", "system", "off"]


@dataclass(frozen=True)
class Preferences:
    coach: Coach = "exact"
    tutor: bool = False
    bet: int | None = None
    side_bets: tuple[Action, ...] = ()
    offer_rematch: bool = False
    practice: Practice | None = None
    ask_every: int = 0

    def __post_init__(self) -> None:
        if self.bet is not None and self.bet < 1:
            raise InvalidError(f"--bet must be at least 1, not {self.bet}")


CoachOption = Annotated[
    Literal["basic", "exact", "off"],
    typer.Option(
        case_sensitive=False,
        help="Recommend by the chart (basic), by the cards you have seen (exact), or not at all.",
    ),
]
TutorFlag = Annotated[
    bool, typer.Option("--tutor", help="Stop before a costly move, and offer to think again.")
]
BetOption = Annotated[int | None, whole_option("Stake this every round, unasked.")]
SideOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=N", help="Make this side bet with each bet. May be repeated."),
]
RecordOption = Annotated[
    str | None, typer.Option(metavar="FILE", help="Write the game's record here when you stop.")
]
SeedOption = Annotated[int | None, typer.Option(help="Makes the shuffles repeatable.")]
StackOption = Annotated[
    str, typer.Option(metavar="CARDS", help="Cards to put on top of the first shuffle.")
]
ResumeFlag = Annotated[bool, typer.Option("--resume", help="Go on with your last unfinished game.")]
GameOption = Annotated[
    int | None, typer.Option("--game", metavar="ID", min=1, help="Resume this game from history.")
]
