"""What a player brings to the table, and when they leave it. Nothing here loads the solver."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from cutcard.blackjack.charts.chart import Chart
from cutcard.blackjack.counting.fields import SystemOptions, read_bankroll
from cutcard.blackjack.counting.steps import MAX_BANKROLL
from cutcard.blackjack.rules.house_rules import MAX_BET, Rules
from cutcard.blackjack.trips.progressions import FLAT, NAMES, read_progression
from cutcard.core.errors import InvalidError
from cutcard.core.voice import chips
from cutcard.reading.options import Number, Option, Options, Whole

MOST_ROUNDS = 100_000
USUAL_HOURS, USUAL_SPEED = 4, 100

SPEED = Option("Rounds dealt in an hour, played or not.", Number("the rounds per hour", 1, 10**4))
_BANKROLL = Option("The money that you bring.", read_bankroll, spelling="MONEY", common=True)
_BET = Option(
    "Your first bet.",
    Whole("the bet", 1, MAX_BET),
    spelling="MONEY",
    usual="the minimum",
    common=True,
)
_HOURS = Option(
    "How long you mean to play.",
    Number("the hours", 0.01, MOST_ROUNDS),
    usual=str(USUAL_HOURS),
    common=True,
)
_ROUNDS = Option(
    f"The same in rounds, up to {MOST_ROUNDS:,}.", Whole("the rounds of a trip", 1, MOST_ROUNDS)
)
_GOAL = Option(
    "Leave once you have won this much.",
    Number("the goal", 0.01, MAX_BANKROLL),
    spelling="MONEY",
    usual="none",
)
_STOP_LOSS = Option(
    "Leave once you have lost this much.",
    Number("the stop-loss", 0.01, MAX_BANKROLL),
    label="Stop-loss",
    spelling="MONEY",
    usual="none",
)
_PROGRESSION = Option(
    f"{', '.join(NAMES)}, or the bets through a run of wins, like 1-3-2-6.",
    read_progression,
    menu={name: name.capitalize() for name in (*NAMES, "1-3-2-6")},
    spelling="NAME",
    json=list[int],
)


@dataclass(frozen=True)
class Night(Options):
    heading = "The trip"

    bankroll: Annotated[float, _BANKROLL]
    bet: Annotated[int | None, _BET] = None
    hours: Annotated[float | None, _HOURS] = None
    rounds: Annotated[int | None, _ROUNDS] = None
    progression: Annotated[str, _PROGRESSION] = FLAT
    goal: Annotated[float | None, _GOAL] = None
    stop_loss: Annotated[float | None, _STOP_LOSS] = None
    rounds_per_hour: Annotated[float, SPEED] = USUAL_SPEED
    chart: Annotated[Chart | str | Path, SystemOptions.declared()["chart"].option] = "basic"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.hours is not None and self.rounds is not None:
            raise InvalidError("give the hours or the rounds, but not both")
        if self.length > MOST_ROUNDS:
            raise InvalidError(
                f"the hours come to {self.length:,} rounds, and the limit is {MOST_ROUNDS:,}"
            )

    @property
    def length(self) -> int:
        """In rounds."""
        return self.rounds or max(1, round((self.hours or USUAL_HOURS) * self.rounds_per_hour))

    def first_bet(self, rules: Rules) -> int:
        """Refuses a bankroll or a bet that the table would."""
        least, most, bet = rules.min_bet, rules.max_bet, self.bet or rules.min_bet
        if self.bankroll < least:
            raise InvalidError(
                f"the bankroll of {chips(self.bankroll)} is under this table's minimum of {least:,}"
            )
        if not least <= bet <= most:
            raise InvalidError(f"the bet must be from {least:,} to {most:,} here, not {bet:,}")
        return bet
