"""Prints the documented names and their parameters as JSON. It runs under any version."""

import inspect
import json
from importlib import import_module
from pkgutil import resolve_name
from typing import Unpack, get_args, get_origin

import cutcard
from cutcard import blackjack, client, cribbage

DOCUMENTED = [
    "cutcard.blackjack.solver:basic_chart",
    "cutcard.blackjack.solver:effects_of_removal",
    "cutcard.blackjack.indices:derive_indices",
    "cutcard.blackjack.indices:betting_correlation",
    "cutcard.cribbage.engine.training",
    "cutcard.server.schema",
    *(
        f"{package.__name__}:{name}"
        for package in (cutcard, blackjack, cribbage, client)
        for name in package.__all__
    ),
    *(
        f"cutcard.client:Client.{method}"
        for method in "create join resume act wait leave hint judge export close".split()  # noqa: SIM905
    ),
]
# The first release did not have these.
if hasattr(blackjack, "plan"):
    DOCUMENTED += [
        "cutcard.blackjack.indices:perfect_share",
        "cutcard.cribbage.bots:bot",
        "cutcard.server.api.page_types",
        *(f"cutcard.client:Client.{method}" for method in ("add_bot", "rematch")),
        *(
            f"{package}:{name}"
            for package in ("cutcard.blackjack.planning", "cutcard.envs")
            for name in import_module(package).__all__
        ),
    ]


def parameters(thing):
    """None for a name that cannot be called, such as a union of types."""
    if not callable(thing):
        return None
    try:
        signature = inspect.signature(thing)
    except (TypeError, ValueError):
        return []
    return [
        {"name": name, "kind": one.kind.name, "required": one.default is one.empty}
        for one in signature.parameters.values()
        for name in names(one)
    ]


def names(parameter):
    """A caller never names `**options` itself, but does name the keys of its TypedDict."""
    if get_origin(parameter.annotation) is Unpack:
        return list(get_args(parameter.annotation)[0].__annotations__)
    return [parameter.name]


print(json.dumps({name: parameters(resolve_name(name)) for name in DOCUMENTED}))
