"""All that a plan needs of a simulation: what one bet wins at each count, and how that swings."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass, field, replace
from functools import lru_cache
from operator import add
from typing import Any

from typing_extensions import TypedDict

from cutcard.blackjack.counting.counts import MAX_COUNT
from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.planning.real_trips import Tape
from cutcard.blackjack.rules.house_rules import MAX_SEATS, Rules
from cutcard.core.errors import InvalidError

# No simulation comes near these, so a summary that passes them has been altered.
_MOST_BANDS, _MOST_ROUNDS, _MOST_WON = 256, 10**16, 10**4
_ALTERED = "the summary is not as a simulation gave it: pass it back unchanged"


class SampleAnswer(TypedDict):
    rounds: float
    played: list[float]
    won: list[float]
    squares: list[float]


class SummaryAnswer(TypedDict):
    """What a plan needs of a simulation. Pass it back as it came."""

    count: str
    seed: int
    bands: list[int]
    hands: list[int]
    fitting: SampleAnswer
    judging: SampleAnswer
    system: dict[str, Any]


@dataclass(frozen=True)
class Sample:
    """Sums for each band of counts, at a bet of one on each hand.

    `rounds` includes those that were only watched before entering a shoe. The sums do not.
    """

    rounds: float
    played: tuple[float, ...]
    won: tuple[float, ...]
    squares: tuple[float, ...]

    def __add__(self, other: Sample) -> Sample:
        return Sample(
            self.rounds + other.rounds,
            tuple(map(add, self.played, other.played)),
            tuple(map(add, self.won, other.won)),
            tuple(map(add, self.squares, other.squares)),
        )

    def as_dict(self) -> SampleAnswer:
        return SampleAnswer(
            rounds=self.rounds,
            played=list(self.played),
            won=list(self.won),
            squares=list(self.squares),
        )


@dataclass(frozen=True)
class Summary:
    """A few hundred numbers, whatever the length of the run. No bet or bankroll goes into it.

    `bands` is the lowest count of each band, though the first takes all lower counts too. `hands`
    is how many hands are played in each. `tape` plays the few rounds that trips are cut from.
    """

    rules: Rules
    count: str
    seed: int
    bands: tuple[int, ...]
    hands: tuple[int, ...]
    fitting: Sample
    judging: Sample
    tape: Tape = field(compare=False, repr=False)

    @property
    def every(self) -> Sample:
        return self.fitting + self.judging

    @property
    def rounds(self) -> int:
        return int(self.fitting.rounds + self.judging.rounds)

    def __add__(self, other: Summary) -> Summary:
        """Two runs of one system, with different seeds, as one longer run."""
        if (self.rules, self.count, self.bands) != (other.rules, other.count, other.bands):
            raise InvalidError("only runs of the same game and count can be added")
        fitting, judging = self.fitting + other.fitting, self.judging + other.judging
        return replace(self, fitting=fitting, judging=judging)

    def as_dict(self) -> SummaryAnswer:
        """JSON for `read_summary`. It holds all but the rules and the chart."""
        return SummaryAnswer(
            count=self.count,
            seed=self.seed,
            bands=list(self.bands),
            hands=list(self.hands),
            fitting=self.fitting.as_dict(),
            judging=self.judging.as_dict(),
            system=SystemOptions.given(self.tape.system.as_dict()),
        )


def read_summary(rules: Rules, given: SummaryAnswer) -> Summary:
    """The summary whose `as_dict` this is. The table's limits may differ from the simulation's."""
    bands, hands = tuple(given["bands"]), tuple(given["hands"])
    is_sound = (
        1 < len(bands) == len(hands) <= _MOST_BANDS
        and list(bands) == sorted(set(bands))
        and all(abs(count) <= MAX_COUNT + 1 for count in bands)
        and all(1 <= many <= MAX_SEATS for many in hands)
        and all(_is_sound(each, len(bands)) for each in (given["fitting"], given["judging"]))
    )
    if not is_sound:
        raise InvalidError(_ALTERED)
    fitting, judging = _read_sample(given["fitting"]), _read_sample(given["judging"])
    tape = _tape(replace(rules, min_bet=1, max_bet=1), json.dumps(given["system"]), bands)
    if tape.system.counter.describe() != given["count"]:
        raise InvalidError(_ALTERED)
    return Summary(rules, given["count"], given["seed"], bands, hands, fitting, judging, tape)


@lru_cache(maxsize=4)
def _tape(rules: Rules, keys: str, bands: tuple[int, ...]) -> Tape:
    """Kept, since a page sends one system again with each change of goal or table limit."""
    from cutcard.blackjack.counting.options import make_system  # These load Numba.
    from cutcard.blackjack.simulation.bands import betting_bands

    system = make_system(rules, **SystemOptions.given(json.loads(keys)))
    if tuple(betting_bands(system, bands[1:])) != bands:
        raise InvalidError(_ALTERED)
    return Tape(system, bands)


def _is_sound(sample: SampleAnswer, bands: int) -> bool:
    played, won, squares = sample["played"], sample["won"], sample["squares"]
    if not len(played) == len(won) == len(squares) == bands:
        return False
    return max(1, sum(played)) <= sample["rounds"] <= _MOST_ROUNDS and all(
        rounds % 1 == 0
        and 0 <= square <= rounds * _MOST_WON**2
        and abs(total) <= math.sqrt(rounds * square) * (1 + 1e-9)
        for rounds, total, square in zip(played, won, squares, strict=True)
    )


def _read_sample(sample: SampleAnswer) -> Sample:
    """Rounding changes no real sum, and keeps a vanishingly small one from overflowing a ratio."""
    sums = (sample["played"], sample["won"], sample["squares"])
    return Sample(sample["rounds"], *(tuple(round(value, 9) for value in each) for each in sums))
