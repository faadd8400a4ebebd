"""What the routes' parameters have in common."""

import json
from collections.abc import Callable
from typing import Annotated, Any, Protocol, TypeVar, TypeVarTuple

from fastapi import Depends, Request, Response
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from cutcard.core.json import plain
from cutcard.server.cookies import cookie_of
from cutcard.server.host import Host
from cutcard.store.players import owner_of

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


TheHost = Annotated[Host, Depends(_host)]


async def _owner(request: Request, host: TheHost) -> str:
    """A first request is given its cookie with the answer."""
    browser = cookie_of(request).browser
    return await host.stored(lambda store: owner_of(store, browser))


Owner = Annotated[str, Depends(_owner)]


class Analyst(Protocol):
    """`await analyse(function, *arguments)` does heavy work in a worker: see `Host.analyse`."""

    async def __call__(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T: ...


async def _analyst(host: TheHost) -> Analyst:
    return host.analyse


Analyse = Annotated[Analyst, Depends(_analyst)]

CardsGiven = Annotated[
    str | int | list[str | int],
    Field(description="Cards in any usual spelling, or a list of them."),
]
RulesGiven = Annotated[
    dict[str, Any],
    BeforeValidator(
        lambda rules: {"preset": rules} if isinstance(rules, str) else rules,
        json_schema_input_type=dict[str, Any] | str,
    ),
    Field(
        description="Any house rules, and `preset`. Text alone is a preset or shorthand.",
        examples=[{"decks": 2, "surrender": "late"}, "6D H17 DAS LS"],
    ),
]


def with_views(answer: object) -> Response:
    """Pydantic could not write a view, whose type depends on the game."""
    return Response(json.dumps(answer, default=plain), media_type="application/json")


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class UnderRules(Body):
    rules: RulesGiven = Field(default_factory=dict)
