"""A system from the options that describe it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from cutcard.blackjack.charts.chart import Chart
from cutcard.blackjack.counting.counter import CardCounter, make_counter
from cutcard.blackjack.counting.derivation import RankedPlay
from cutcard.blackjack.counting.fields import Bets, PlayOptions, SystemOptions
from cutcard.blackjack.counting.index_plays import (
    COLUMNS,
    IndexPlay,
    checked_plays,
)
from cutcard.blackjack.counting.named_plays import DERIVED, are_list_names, named_plays
from cutcard.blackjack.counting.play_reading import read_index_plays
from cutcard.blackjack.counting.ramp import MoneyRamp, Ramp, UnitRamp, in_money, read_ramp
from cutcard.blackjack.counting.seating import Seating
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike
from cutcard.blackjack.solver.named_charts import as_file_or_name, choose_chart
from cutcard.core.errors import InvalidError
from cutcard.core.text import listed, quoted
from cutcard.reading.files import looks_like_a_file
from cutcard.reading.options import takes

IndicesLike = Iterable[IndexPlay | RankedPlay | Mapping[str, Any]] | str | Path


@takes(SystemOptions, Rules)
def make_system(
    rules: RulesLike = None, *, ramp: Ramp | str | None = None, **options: Any
) -> System:
    """The system that these options describe, with Hi-Lo as the default count.

    `ramp` is in money. Text is only ever a name here, and a file must be a `Path`, so a visitor's
    options are safe to pass.
    """
    asked = SystemOptions.among(options)
    counter = make_counter(rules, asked.count, options)
    given = read_ramp({} if ramp is None else ramp)
    is_bare = not isinstance(given, MoneyRamp | UnitRamp)
    bets = in_money(MoneyRamp(given) if is_bare else given, None, counter.rules)
    sit_out_below = bets.sit_out_below if asked.sit_out_below is None else asked.sit_out_below
    chart = choose_chart(asked.chart, counter.rules)
    plays = _read_plays(asked.indices, counter, chart)
    return System(counter, chart, plays, Seating.among(options), bets, sit_out_below)


def own_system(rules: Rules, options: Mapping[str, Any]) -> System:
    """The system that a command's flags, or the same keywords, describe.

    These are the user's own, so they may name files. Their ramp is as `in_money` reads it.
    """
    bets = Bets.among(options)
    ramp = None if bets.ramp is None else in_money(bets.ramp, bets.unit, rules)
    return make_system(rules, ramp=ramp, **with_files(options))


def playing_system(rules: Rules, options: Mapping[str, Any]) -> System:
    """The system for a question about hands. Unless its index plays are named, they are derived.

    As for `make_system`, text is only ever a name.
    """
    return make_system(rules, **{"indices": DERIVED} | PlayOptions.given(options))


def settled(system: System) -> dict[str, Any]:
    """Keywords that give this system's play with nothing left to read or derive."""
    return PlayOptions.given(system.as_dict()) | {"indices": system.plays, "chart": system.chart}


def with_files(options: Mapping[str, Any]) -> dict[str, Any]:
    """The system's options, where text that looks like a file and is no name becomes a `Path`."""
    found = SystemOptions.given(options)
    chart, indices = options.get("chart"), options.get("indices")
    if chart is not None:
        found["chart"] = as_file_or_name(chart)
    if isinstance(indices, str) and not are_list_names(indices) and looks_like_a_file(indices):
        found["indices"] = Path(indices)
    return found


def _read_plays(
    indices: IndicesLike | None, counter: CardCounter, chart: Chart
) -> tuple[IndexPlay, ...]:
    if indices is None:
        return ()
    if isinstance(indices, Path):
        return read_index_plays(indices, chart)
    if isinstance(indices, str):
        return tuple(ranked.play for ranked in named_plays(indices, counter))
    return checked_plays(map(_as_play, indices if isinstance(indices, Iterable) else [indices]))


def _as_play(play: IndexPlay | RankedPlay | Mapping[str, Any]) -> IndexPlay:
    if not isinstance(play, Mapping):
        return play.play if isinstance(play, RankedPlay) else play
    if not play.keys() >= set(COLUMNS):
        raise InvalidError(f"an index play needs {listed(COLUMNS)}, not {quoted(play)}")
    return IndexPlay(*(play[column] for column in COLUMNS))
