"""A system as a table stores it, with its index plays and any chart of its own written out."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any

from cutcard.blackjack.charts.cells import read_cell
from cutcard.blackjack.charts.chart import ROWS, Chart
from cutcard.blackjack.counting.fields import OF_THE_TABLE, SystemOptions
from cutcard.blackjack.counting.options import make_system
from cutcard.blackjack.counting.seating import Seating
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver import basic_chart
from cutcard.core.errors import InvalidError
from cutcard.core.text import listed, quoted
from cutcard.reading.options import declared

_KEYS = (*declared(SystemOptions), "ramp")


def read_system(rules: Rules, options: Mapping[str, Any]) -> System:
    """The system that a visitor or a record describes, in the keywords of `make_system`."""
    for key in options.keys() - _KEYS:
        raise InvalidError(f"a system has no {quoted(key)}: it has {listed(_KEYS)}")
    return _read(rules, json.dumps(options, sort_keys=True))


@lru_cache(maxsize=32)
def _read(rules: Rules, text: str) -> System:
    options = json.loads(text)
    if isinstance(options.get("chart"), dict):
        options["chart"] = _read_chart(options["chart"])
    return make_system(rules, **options)


def _read_chart(tables: dict[str, Any]) -> Chart:
    """The chart whose `as_dict` this is."""
    try:
        chart = Chart(**tables)
        for kind, hands in (ROWS | chart.as_dict()).items():
            for hand, upcard in product(hands, chart.columns):
                read_cell(tables[kind][hand][upcard])
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise InvalidError("the system's chart has a missing or unknown cell") from error
    return chart


def at_one_seat(system: System) -> System:
    """A table deals its player one hand in every round, so not playing becomes the least bet."""
    seating = system.seating
    stays_from = seating.enter_at if seating.leave_below is None else seating.leave_below
    floors = [count for count in (system.sit_out_below, stays_from) if count is not None]
    return replace(system, seating=Seating(), sit_out_below=max(floors, default=None))


def stored(system: System) -> dict[str, Any]:
    """What `read_system` reads as the same system, even after a change in how lists are derived."""
    options = {key: value for key, value in at_one_seat(system).as_dict().items() if value != {}}
    if system.chart != basic_chart(system.rules):
        options["chart"] = system.chart.as_dict()
    plain: dict[str, Any] = json.loads(json.dumps(options))
    return {key: value for key, value in plain.items() if key not in OF_THE_TABLE}
