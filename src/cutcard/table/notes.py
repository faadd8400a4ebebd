"""What happens at a table outside its game, and so is none of the game's events."""

from typing import Literal, NamedTuple

from cutcard.core.voice import Voice
from cutcard.spec.game import AnySpec
from cutcard.table.entries import Act, Entry, Leave, Rematch, Sit, SitOut
from cutcard.table.position import Position

Kind = Literal[
    "sit", "leave", "hand_over", "take_back", "late", "late_move", "away", "away_move", "rematch"
]

# What the player is told, and what the others are.
_SAID: dict[Kind, tuple[str, str]] = {
    "sit": ("You sit down.", "{} sits down."),
    "leave": ("You leave the table.", "{} leaves the table."),
    "hand_over": ("A bot takes over your seat.", "{} has gone, so a bot takes over the seat."),
    "take_back": ("You take your seat back.", "{} is back, and takes over from the bot."),
    "late": ("Your time ran out.", "{}'s time ran out."),
    "late_move": (
        "Your time ran out, so the table moved for you.",
        "{}'s time ran out, so the table moved for them.",
    ),
    "away": ("You are away.", "{} is away."),
    "away_move": (
        "You are away, so the table moved for you.",
        "{} is away, so the table moved for them.",
    ),
    "rematch": ("You are ready for another game.", "{} is ready for another game."),
}


class Note(NamedTuple):
    """It keeps the `name`, since someone else may have the seat by the time that it is told."""

    kind: Kind
    seat: int
    name: str

    def narrate(self, voice: Voice) -> str:
        own, others = _SAID[self.kind]
        return own if self.seat == voice.you else others.format(self.name)


class Notetaker:
    """Follows one table's entries, in order."""

    __slots__ = ("_missed_at", "_spec")

    def __init__(self, spec: AnySpec) -> None:
        self._spec = spec
        # For each seat that has missed a turn and not acted since, the last entry made for it.
        self._missed_at: dict[int, int] = {}

    def note(self, entry: Entry, before: Position, after: Position) -> Note | None:
        # Coming and going need no note where the game has an event of its own for them.
        match entry:
            case Act(type="act"):
                self._missed_at.pop(entry.seat, None)
            case Act() | SitOut():
                return self._missed_turn(entry, before)
            case Sit(seat, name, bot, "take_over"):
                self._missed_at.pop(seat, None)
                gone = before.player(seat).name
                return Note("hand_over", seat, gone) if bot else Note("take_back", seat, name)
            case Sit(seat):
                self._missed_at.pop(seat, None)
                if not (self._spec.is_drop_in or after.events):
                    return Note("sit", seat, after.player(seat).name)
            case Leave(seat) if not self._spec.is_drop_in and not after.events:
                return Note("leave", seat, before.player(seat).name)
            case Rematch(seat):
                return Note("rematch", seat, before.player(seat).name)
        return None

    def _missed_turn(self, entry: Act | SitOut, before: Position) -> Note | None:
        player, last = before.player(entry.seat), self._missed_at.get(entry.seat)
        self._missed_at[entry.seat] = before.seq + 1
        is_same_turn = last == before.seq and self._spec.is_one_turn(before.game)
        if player.leaving or is_same_turn:
            return None
        if isinstance(entry, SitOut):
            return Note("late" if last is None else "away", player.seat, player.name)
        return Note("late_move" if last is None else "away_move", player.seat, player.name)
