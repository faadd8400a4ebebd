"""Each game's own `state` message, made from its spec, and the reader of every reply."""

from collections.abc import Callable
from dataclasses import field, fields, make_dataclass
from functools import cache, reduce
from operator import attrgetter, or_
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from cutcard.core.game import Event
from cutcard.core.voice import Voice
from cutcard.protocol.messages import PlainReply, Reply, State
from cutcard.spec.game import AnySpec
from cutcard.table.games import GAMES


class StateForm(NamedTuple):
    """`tell` adds to an event the sentence that tells it in that voice."""

    state: type[State]
    tell: Callable[[Event, Voice], Any]


@cache
def state_form(game: str) -> StateForm:
    spec = GAMES[game]
    told = _told_event(spec)
    facts = attrgetter(*[one.name for one in fields(told) if one.name != "text"])
    return StateForm(
        _state(spec, told), lambda event, voice: told(*facts(event), event.narrate(voice))
    )


def replies() -> TypeAdapter[Reply]:
    return _replies(tuple(GAMES))


@cache
def _replies(games: tuple[str, ...]) -> TypeAdapter[Reply]:
    any_state: Any = reduce(or_, [state_form(game).state for game in games])
    by_game: Any = Annotated[any_state, Field(discriminator="game")]
    return TypeAdapter(Annotated[PlainReply | by_game, Field(discriminator="type")])


def _told_event(spec: AnySpec) -> type:
    return make_dataclass(
        f"Told{type(spec).__name__}Event",
        [("text", str, field(default=""))],
        bases=(spec.event_type,),
        namespace={"__doc__": "An event, with the sentence that tells it to this seat."},
        slots=True,
        unsafe_hash=True,
    )


def _state(spec: AnySpec, told: Any) -> type[State]:
    name: Any = Literal[spec.name]
    return make_dataclass(
        f"{type(spec).__name__}State",
        [
            ("game", name, field(default=spec.name)),
            ("view", spec.view_type),
            ("events", list[told]),
        ],
        bases=(State,),
        namespace={"__doc__": f"{spec.title} as one seat sees it, and what has just happened."},
        slots=True,
        kw_only=True,
    )
