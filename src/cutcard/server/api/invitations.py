"""What an invite link leads to. Whoever has the link may sit down, and so may know who is there."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from cutcard.protocol.messages import GameName
from cutcard.server.api.dependencies import TheHost
from cutcard.server.api.games import Stays
from cutcard.store.store import own_stay

router = APIRouter()


class Invitation(TypedDict):
    """`partners` has each free seat whose partner is already here, with that partner's name.

    A `stand_in` is a bot that has taken over this visitor's seat.
    """

    game: GameName
    rules: str
    clock: float | None
    names: list[str]
    partners: list[tuple[int, str]]
    full: bool
    over: bool
    yours: bool
    stand_in: bool


@router.get("/invitations/{table}")
async def invitation(table: str, host: TheHost, stays: Stays) -> Invitation:
    stored = await host.stored(lambda store: store.load(table))
    own = own_stay(stays)
    return Invitation(
        game=stored.setup.game,
        rules=stored.spec.describe(stored.setup.rules),
        clock=stored.setup.clock,
        names=[player.name for player in stored.players if player],
        partners=[
            (seat, player.name)
            for player in stored.players
            if player
            for seat in stored.spec.partners(stored.setup.rules, player.seat)
            if stored.players[seat] is None
        ],
        full=all(stored.players),
        over=stored.spec.is_finished(stored.game) or not stored.people,
        yours=bool(own and not own.has_left and not own.is_at_terminal),
        stand_in=bool(own and await host.stored(lambda store: store.has_stand_in(own))),
    )
