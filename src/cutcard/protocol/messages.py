"""The JSON dialect's messages. docs/protocol.schema.json is generated from them."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter
from pydantic_core import PydanticCustomError

from cutcard.core.actions import Action, Option
from cutcard.core.text import listed
from cutcard.spec.grading import Grade
from cutcard.table.games import GAMES

PROTOCOL = 1
HOUSE = "house"
MOST_ALONG = 16

ErrorCode = Literal[
    "bad_message",
    "invalid",
    "illegal",
    "stale",
    "no_table",
    "table_full",
    "bad_token",
    "not_seated",
    "already_seated",
    "no_hints",
    "limit",
    "storage",
    "closing",
    "internal",
]


def _known_game(name: str) -> str:
    if name not in GAMES:
        choices = {"games": listed(map(repr, GAMES), "or")}
        raise PydanticCustomError("literal_error", "Input should be {games}", choices)
    return name


GameName = Annotated[
    str,
    AfterValidator(_known_game),
    Field(json_schema_extra=lambda schema: schema.update(enum=list(GAMES))),
]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class Commit(_Request):
    """Ask for the hash of the next shuffle's secret: a table's, or that of the next `create`."""

    type: Literal["commit"] = "commit"
    table: str | None = None


class Create(_Request):
    """Open a table and take its first seat. `seats` counts the bots too.

    `options` are the game's table options. `bankroll` is one of them, and may be given on its own.
    """

    type: Literal["create"] = "create"
    game: GameName
    name: str = "Player"
    seats: int | None = None
    rules: dict[str, Any] | str = {}
    bots: list[str] = []
    hints: bool = True
    clock: float | None = None
    options: dict[str, Any] = {}
    # The schema must show no default, since null means no limit and leaving it out does not.
    bankroll: int | None = Field(default_factory=lambda: None)
    contribution: str | None = None


class Join(_Request):
    """Take that `seat`, or the first that is free. The text dialect plays at the table `house`."""

    type: Literal["join"] = "join"
    table: str
    name: str = "Player"
    contribution: str | None = None
    seat: int | None = None


class AddBot(_Request):
    """Seat a bot, in that seat or the first that is free. Only the table's host may.

    Anyone may name a `seat` that is `replaceable`, and the bot then takes it over.
    """

    type: Literal["add_bot"] = "add_bot"
    level: str | None = None
    seat: int | None = None


class RemoveBot(_Request):
    """Free a seat that is `removable`. Only the table's host may."""

    type: Literal["remove_bot"] = "remove_bot"
    seat: int


class CallOff(_Request):
    """End the game, and any series, with no result. Everyone else must have been gone a while."""

    type: Literal["call_off"] = "call_off"


class Resume(_Request):
    """Return to a seat. The browser that took it needs no token.

    With the last `seq` that was seen, the state tells the events that were missed.
    With `log`, it also has the sentences that came before those.
    With `take_back`, a bot that has taken over the seat gives it up.
    """

    type: Literal["resume"] = "resume"
    table: str
    token: str | None = None
    seq: int | None = None
    log: bool = False
    take_back: bool = False


class Act(_Request):
    """Make a move. `seq` is that of the last state seen.

    A bet and the side bets `along_with` it are placed together or not at all.
    """

    type: Literal["act"] = "act"
    seq: int
    action: str
    # A plain default would be deep-copied for every move.
    along_with: list[str] = Field(
        default_factory=list, max_length=MOST_ALONG, json_schema_extra={"default": []}
    )


class Hint(_Request):
    """Ask what each legal action is worth."""

    type: Literal["hint"] = "hint"


class Judge(_Request):
    """Ask what an action would cost, without playing it."""

    type: Literal["judge"] = "judge"
    action: str


class Contribute(_Request):
    """Add randomness of one's own to the next shuffle."""

    type: Literal["contribute"] = "contribute"
    text: str


class Leave(_Request):
    """Give up the seat for good. At a game for two, this resigns."""

    type: Literal["leave"] = "leave"


class Rematch(_Request):
    """Ask for another game at this table. It begins once every person there has asked."""

    type: Literal["rematch"] = "rematch"


class Export(_Request):
    """Ask for the record of this connection's last table, or of the one named."""

    type: Literal["export"] = "export"
    table: str | None = None
    token: str | None = None


# What the server sends needs no checking, so these are plain dataclasses, which are quick to make.


@dataclass(slots=True, kw_only=True)
class Commitment:
    """The SHA-256 of the next shuffle's secret."""

    type: Literal["commitment"] = "commitment"
    commitment: str


@dataclass(slots=True, kw_only=True)
class Seated:
    """Keep `token` to resume with, and give `link` to friends. A state follows."""

    type: Literal["seated"] = "seated"
    table: str
    seat: int
    token: str | None
    game: GameName
    link: str
    protocol: int = PROTOCOL


@dataclass(frozen=True, slots=True)
class Occupant:
    """`bot` is a bot's level, and null for a person. Someone `away` has missed a turn."""

    name: str
    bot: str | None
    connected: bool
    away: bool


@dataclass(frozen=True, slots=True)
class Gone:
    """Someone who has gone. In `wait` seconds, they will have been gone a while.

    A bot may take over a seat that is `replaceable`.
    """

    seat: int
    wait: float
    replaceable: bool


@dataclass(slots=True, kw_only=True)
class State:
    """A table as one seat sees it, and what has just happened. Each game has its own subclass."""

    type: Literal["state"] = "state"
    seq: int
    reply: bool
    legal: tuple[Action, ...]
    players: tuple[Occupant | None, ...]
    hints: bool
    clock: float | None
    clock_left: float | None
    commitment: str
    revealed: str | None
    over: bool
    game: str
    view: Any
    events: list[Any]
    notes: tuple[str, ...] = ()
    log: tuple[str, ...] = ()
    names: tuple[str | None, ...] = ()
    host: int | None = None
    result: str | None = None
    in_series: bool = False
    rematch: tuple[int, ...] = ()
    gone: tuple[Gone, ...] = ()
    may_call_off: bool = False
    removable: tuple[int, ...] = ()


@dataclass(slots=True, kw_only=True)
class Presence:
    """Someone's connection has dropped, they are back, or they have been gone a while."""

    type: Literal["presence"] = "presence"
    players: tuple[Occupant | None, ...]
    host: int | None = None
    gone: tuple[Gone, ...] = ()
    may_call_off: bool = False


@dataclass(slots=True, kw_only=True)
class Advice:
    """The options, best first. `win` is the seat's chance of winning, if the game has a winner."""

    type: Literal["advice"] = "advice"
    seq: int
    best: Action | None
    options: list[Option]
    win: float | None


@dataclass(slots=True, kw_only=True)
class Judgement:
    """An action against the best. Where there is nothing to judge, `options` is empty."""

    type: Literal["judgement"] = "judgement"
    seq: int
    action: Action
    best: Action
    grade: Grade = "best"
    cost: float = 0
    win_cost: float | None = None
    options: tuple[Option, ...] = ()


@dataclass(slots=True, kw_only=True)
class Left:
    """The seat has been given up."""

    type: Literal["left"] = "left"


@dataclass(slots=True, kw_only=True)
class Exported:
    """`text` is a record file, as far as the last revealed shuffle."""

    type: Literal["record"] = "record"
    text: str


@dataclass(slots=True, kw_only=True)
class Error:
    """A refusal. Nothing has changed."""

    type: Literal["error"] = "error"
    code: ErrorCode
    message: str


Request = Annotated[
    Commit
    | Create
    | Join
    | AddBot
    | RemoveBot
    | CallOff
    | Resume
    | Act
    | Hint
    | Judge
    | Contribute
    | Leave
    | Rematch
    | Export,
    Field(discriminator="type"),
]
PlainReply = Commitment | Seated | Presence | Advice | Judgement | Left | Exported | Error
Reply = State | PlainReply

REQUESTS: TypeAdapter[Request] = TypeAdapter(Request)
