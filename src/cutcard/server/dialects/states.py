"""A seat's `state` message, built from its view and the news that the whole table had."""

from cutcard.core.voice import Voice
from cutcard.protocol.messages import State
from cutcard.protocol.states import state_form
from cutcard.server.rooms.room import Room
from cutcard.table.table import News, Table


def state_for(
    room: Room, table: Table, seat: int, news: News, reply: bool, log: tuple[str, ...]
) -> State:
    setup, view, voice = table.setup, table.view(seat), Voice(table.names, seat)
    form, over, presence = state_form(table.spec.name), table.is_over, room.presence
    return form.state(
        seq=table.seq,
        reply=reply,
        legal=view.legal,
        players=presence.players,
        host=presence.host,
        hints=setup.hints,
        clock=setup.clock,
        clock_left=room.clock_left,
        commitment=room.commitment,
        revealed=room.revealed,
        over=over,
        game=table.spec.name,
        view=view,
        events=[form.tell(event, voice) for event in news.events],
        notes=tuple([note.narrate(voice) for note in news.notes]),
        log=log,
        names=tuple(table.names) if over or None in presence.players else (),
        result=table.spec.verdict(view, voice) if over else None,
        in_series=over and not table.spec.is_finished(table.game),
        rematch=table.position.ready,
        gone=presence.gone,
        may_call_off=presence.may_call_off,
        removable=table.spare_bots,
    )
