"""A counter's chart: the basic one, with the index plays that depart from it."""

from collections.abc import Mapping
from typing import Any

from cutcard.blackjack.charts.pages import Note
from cutcard.blackjack.counting.index_plays import ANY_HAND, HANDS, IndexPlay
from cutcard.blackjack.counting.options import playing_system
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.counting.wording import signed
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.errors import InvalidError


def charted_system(rules: Rules, options: Mapping[str, Any], seen: object) -> System:
    if seen:
        raise InvalidError("index plays depart from a full shoe's chart: leave out the cards seen")
    return playing_system(rules, options)


def counters_chart(system: System) -> dict[str, Any]:
    """The keys that `chart --indices --json` prints."""
    keys = system.as_dict()
    return system.chart.as_dict() | {"count": keys["count"], "indices": keys["indices"]}


def index_notes(system: System) -> list[Note]:
    """In the order of the chart, after insurance."""
    rows, columns = (ANY_HAND, *HANDS), system.chart.columns
    plays = sorted(system.plays, key=lambda one: (rows.index(one.hand), columns.index(one.upcard)))
    return [Note(play.hand, play.upcard, _text(play)) for play in plays]


def _text(play: IndexPlay) -> str:
    hand = f"{play.hand[0].upper()}{play.hand[1:]} v {play.upcard}"
    where = "Insurance" if play.hand == ANY_HAND else hand
    return f"{where}: {play.at_or_above} at {signed(play.index)} or more, else {play.below}"
