"""A round played again with the engine in the player's seat, to set their figures side by side."""

from collections.abc import Mapping

from cutcard.core.actions import Action
from cutcard.core.game import Event
from cutcard.spec.game import AnySpec
from cutcard.table.position import Position


def engine_figures(
    spec: AnySpec, start: Position, seat: int, openers: Mapping[int, Action]
) -> Mapping[str, float]:
    """The other seats begin with their `openers`, as they did. After that their own moves may no
    longer be possible, so a bot plays on as itself, and the engine plays for a person.
    """
    game, opening, engine = start.game, start.game.view(seat), spec.bot_levels[-1]
    unplayed = {other: action for other, action in openers.items() if other != seat}
    events: list[Event] = []
    while game.waiting and spec.study.result(opening, game, events) is None:
        mover = game.waiting[0]
        bot = start.player(mover).bot or ""
        level = bot if bot in spec.bot_levels else engine
        move = unplayed.pop(mover, None) or spec.bot_move(level, game.view(mover))
        game = game.apply(move, mover)
        events += game.events
    return spec.study.figures(opening, events)
