"""What a match showed."""

from dataclasses import dataclass, field
from statistics import NormalDist, fmean, stdev

from cutcard.cribbage.rules.house_rules import Rules

# The final scores of one game by side, the first player's first.
Final = tuple[int, ...]
# The games that were played on the same shuffles, one from each side.
Rotation = tuple[Final, ...]

_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Forfeit:
    """`player` is 0 or 1, and `reason` says what it did."""

    player: int
    reason: str


@dataclass(frozen=True)
class Transcript:
    """A game that can be played again from its `seed`, with seat 0 dealing.

    `number` counts from 1. `names` are by seat, and each of the `moves` is a seat and its action.
    """

    number: int
    seed: int
    names: tuple[str, ...]
    moves: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class MatchResult:
    """Rates and margins are the first player's, over the rotations that were finished."""

    players: tuple[str, str]
    seed: int
    rotations: tuple[Rotation, ...]
    forfeit: Forfeit | None = None
    interrupted: bool = False
    rules: Rules = field(default_factory=Rules)

    @property
    def games(self) -> int:
        return sum(map(len, self.rotations))

    @property
    def wins(self) -> tuple[int, int]:
        first = sum(map(_is_won, self._finals))
        return first, self.games - first

    @property
    def skunks(self) -> tuple[int, ...]:
        """The games that each won by a skunk."""
        skunked = [final for final in self._finals if self.rules.skunks(min(final))]
        first = sum(map(_is_won, skunked))
        return first, len(skunked) - first

    @property
    def win_rate(self) -> float | None:
        return self.wins[0] / self.games if self.rotations else None

    @property
    def interval(self) -> tuple[float, float]:
        """Of 95% confidence. The games of a rotation share their luck, so they are one sample.

        One rotation won and one lost are added, which keeps a short or one-sided match modest.
        """
        shares = [0, 1, *(fmean(map(_is_won, games)) for games in self.rotations)]
        middle, reach = fmean(shares), _Z_95 * stdev(shares) / len(shares) ** 0.5
        return max(0.0, middle - reach), min(1.0, middle + reach)

    @property
    def even_share(self) -> float:
        """The win rate of a first player who is just as good as the second."""
        return 1 / self.rules.layout.side_count

    @property
    def margin(self) -> float | None:
        """The mean lead in points over an opponent when a game ends."""
        return fmean(one - fmean(rest) for one, *rest in self._finals) if self.rotations else None

    def as_dict(self) -> dict[str, object]:
        keys = (
            "players seed games wins skunks win_rate interval even_share margin forfeit interrupted"
        )
        return {key: getattr(self, key) for key in keys.split()}

    @property
    def _finals(self) -> list[Final]:
        return [final for rotation in self.rotations for final in rotation]


def _is_won(final: Final) -> bool:
    return final[0] == max(final)
