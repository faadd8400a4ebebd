"""What a table is opened with, and how that is stored."""

from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Any

from cutcard.core.cards import Cards, short
from cutcard.core.checks import check_flag, check_number, check_type
from cutcard.core.errors import UnreadableError
from cutcard.core.game import Game
from cutcard.core.parsing import parse_cards
from cutcard.spec.game import AnySpec
from cutcard.table.games import GAMES, spec_of

MAX_CLOCK = 86_400

# Versions 1 and 2 of the record gave every setup these keys, and left null the other game's.
_BLANKS = ("bankroll", "dealer")


@dataclass(frozen=True)
class Setup:
    """The `rules` say which game it is. `options` are that game's table options, or its defaults.

    A `hosted` table commits to each shuffle, and keeps its live shoe out of exports.
    `clock` is the seconds allowed for a turn.
    """

    rules: Any
    seats: int
    options: Any = None
    stack: Cards = ()
    hosted: bool = False
    hints: bool = True
    clock: float | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", self.spec.rules_to_store(self.rules))
        if self.options is None:
            object.__setattr__(self, "options", self.spec.options_type())
        check_type(f"the options of {self.spec.title}", self.options, self.spec.options_type)
        if self.clock is not None:
            check_number("the clock, in seconds,", self.clock, 0.05, MAX_CLOCK)
        check_flag("hosted", self.hosted)
        check_flag("hints", self.hints)
        self.opening()

    @cached_property
    def spec(self) -> AnySpec:
        return spec_of(self.rules)

    @property
    def game(self) -> str:
        return self.spec.name

    def opening(self) -> Game:
        """The game before anyone has sat down."""
        game: Game = self.spec.opening(self.rules, self.seats, self.stack, self.options)
        return game

    def as_dict(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "rules": asdict(self.rules),
            "seats": self.seats,
            **asdict(self.options),
            "stack": short(self.stack),
            "hosted": self.hosted,
            "hints": self.hints,
            "clock": self.clock,
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Setup":
        try:
            rest = {**stored, "stack": parse_cards(stored["stack"])}
            spec = GAMES[rest.pop("game")]
            names = [field.name for field in fields(spec.options_type) if field.name in rest]
            options = spec.options_type(**{name: rest.pop(name) for name in names})
            rules = spec.stored_rules({**rest.pop("rules")})
            shared = {name: value for name, value in rest.items() if name not in _BLANKS}
            return cls(rules, options=options, **shared)
        except (KeyError, TypeError) as error:
            raise UnreadableError(f"the setup has a missing or unknown field ({error})") from error
