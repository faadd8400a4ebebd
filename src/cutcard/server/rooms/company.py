"""Who is at a table and who has gone, and so what those who stay may do about it."""

from collections.abc import Collection
from math import ceil

from cutcard.core.errors import IllegalActionError
from cutcard.core.text import counted
from cutcard.protocol.messages import Gone, Occupant, Presence
from cutcard.table.table import Table, TableFullError


class Company:
    """It decides nothing by itself, since some people play a move a day.

    An absence counts from when it is first noticed, so a restart gives everyone the full time.
    """

    def __init__(self, absence: float) -> None:
        self._absence = absence
        self._ends: dict[int, float] = {}

    def note_return(self, seat: int) -> None:
        self._ends.pop(seat, None)

    def next_change(self, now: float) -> float | None:
        """When the next person will have been gone a while."""
        return min((end for end in self._ends.values() if end > now), default=None)

    def presence(
        self, table: Table, connected: Collection[int], away: Collection[int], now: float
    ) -> Presence:
        """Those who are `away` have missed a turn. No clock can move for them between games."""
        seats, is_pause = [person.seat for person in table.staying], table.is_between_games
        here = [seat for seat in seats if seat in connected and not (is_pause and seat in away)]
        self._ends = {
            seat: self._ends.get(seat, now + self._absence) for seat in seats if seat not in here
        }
        gone = tuple(
            Gone(seat, max(0, ceil(end - now)), is_pause or end <= now)
            for seat, end in self._ends.items()
        )
        is_left_alone = len(here) == 1 and bool(gone) and not any(one.wait for one in gone)
        players = tuple(
            Occupant(one.name, one.bot, bool(one.bot) or one.seat in connected, one.seat in away)
            if one
            else None
            for one in table.players
        )
        return Presence(
            players=players,
            host=next(iter(here or seats), None),
            gone=gone,
            may_call_off=is_left_alone and table.spec.may_call_off(table.game),
        )


def add_bot(table: Table, presence: Presence, asker: int, level: str, seat: int | None) -> None:
    """In a free seat, or in place of someone who has gone."""
    gone = next((one for one in presence.gone if one.seat == seat), None)
    if gone is None:
        _check_host(table, presence, asker, "add")
        table.sit_bot(level, seat)
    elif gone.replaceable:
        table.hand_over(gone.seat, level)
    else:
        raise TableFullError(_not_yet(table, gone))


def remove_bot(table: Table, presence: Presence, asker: int, seat: int) -> None:
    _check_host(table, presence, asker, "remove")
    table.remove_bot(seat)


def call_off(table: Table, presence: Presence, asker: int) -> None:
    if presence.may_call_off:
        table.call_off(asker)
    elif not table.spec.may_call_off(table.game):
        raise IllegalActionError("there is no game to call off")
    elif recent := [one for one in presence.gone if one.wait]:
        raise IllegalActionError(_not_yet(table, recent[0]))
    else:
        raise IllegalActionError("a game can be called off only once everyone else has gone")


def _check_host(table: Table, presence: Presence, asker: int, verb: str) -> None:
    if presence.host is not None and presence.host != asker:
        host = table.position.player(presence.host).name
        raise IllegalActionError(f"only the table's host, {host}, may {verb} a bot")


def _not_yet(table: Table, gone: Gone) -> str:
    name = table.position.player(gone.seat).name
    return f"{name} may be back: wait another {counted(ceil(gone.wait), 'second')}"
