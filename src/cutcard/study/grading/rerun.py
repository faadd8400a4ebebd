"""A round played again with the engine in the player's seat, to set their figures side by side."""

from collections.abc import Mapping

from cutcard.core.game import Event
from cutcard.spec.game import AnySpec
from cutcard.study.grading.fold import OpenRound


def engine_figures(spec: AnySpec, played: OpenRound) -> Mapping[str, float]:
    """The other seats begin with their `openers`, as they did. After that their own moves may no
    longer be possible, so a bot plays on as itself, and the engine plays for a person.
    """
    start, opening, unplayed = played.start, played.opening, dict(played.openers)
    game, engine = start.game, spec.bot_levels[-1]
    events: list[Event] = []
    while game.waiting and spec.study.result(opening, game, events) is None:
        mover = game.waiting[0]
        bot = start.player(mover).bot or ""
        level = bot if bot in spec.bot_levels else engine
        move = unplayed.pop(mover, None) or spec.bot_move(level, game.view(mover))
        game = game.apply(move, mover)
        events += game.events
    return spec.study.figures(opening, events)
