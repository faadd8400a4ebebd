"""`cutcard blackjack indices`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from cutcard.blackjack.counting.counter import ROUNDINGS, CardCounter, Habits, make_counter
from cutcard.blackjack.counting.counts import USUAL_COUNT
from cutcard.blackjack.counting.fields import COUNT
from cutcard.blackjack.counting.index_plays import ANY_HAND, index_plays_csv
from cutcard.blackjack.counting.named_plays import DERIVED, LIST_NAMES
from cutcard.blackjack.indices import RankedPlay, betting_correlation, derive_indices
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import describe
from cutcard.cli.flags import with_options
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_rules
from cutcard.core.errors import InvalidError
from cutcard.core.files import named, write_file
from cutcard.core.text import counted

_ONLY = f"Derive a well-known list: {', '.join(LIST_NAMES[:-1])}, or both with a comma."


@with_rules
@with_options("habits", Habits, omit=("ace_side_count",))  # A side count is only for bets.
def indices(
    rules: Rules,
    habits: dict[str, Any],
    count: Annotated[str, typer.Option(metavar=COUNT.spelling, help=COUNT.meaning)] = USUAL_COUNT,
    top: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Keep only the N best plays.")
    ] = None,
    only: Annotated[str, typer.Option(metavar="LIST", help=_ONLY, show_default=False)] = DERIVED,
    fractional: Annotated[
        bool, typer.Option("--fractional", help="Give indices in tenths, for an unrounded count.")
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the plays as CSV, for simulate --indices."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Derive the index plays for a count, ranked by gain, and its betting correlation."""
    counter = make_counter(rules, count, habits)
    tags = counter.count
    ranked = derive_indices(rules, tags, only=only, fractional=fractional, **habits)[:top]
    correlation = betting_correlation(rules, tags)
    if out is not None:
        if not ranked:
            raise InvalidError("no play gains enough to list, so there is nothing to write")
        write_file(out, index_plays_csv(found.play for found in ranked))
    if as_json:
        print_json(
            {
                "count": tags.name,
                "tags": tags.tags,
                "betting_correlation": correlation,
                "plays": [asdict(found.play) | {"gain": found.gain} for found in ranked],
            }
        )
        return
    print(f"{describe(rules)}, cut card at {rules.penetration:.0%}")
    print(f"Count: {tags.name}, with a betting correlation of {correlation:.3f}")
    _show(ranked, _meaning(counter, fractional))
    if out is not None:
        print(f"Wrote {counted(len(ranked), 'play')} to {named(out)}.")


def _meaning(counter: CardCounter, fractional: bool) -> str:
    start = f"running count from {counter.start:zg}"
    if not counter.divides:
        return start
    rounding = "not rounded" if fractional else ROUNDINGS[counter.rounding]
    return f"true count, {rounding}" + (f", with the {start}" if counter.start else "")


def _show(ranked: Sequence[RankedPlay], counting: str) -> None:
    if not ranked:
        print("No play gains enough to list: the count moves too little in this game.")
        return
    print(f"An index is a {counting}. Gain is in bets per 100 rounds, at a flat bet.\n")
    print(f"No.  {'Hand':<11}{'Upcard':<9}{'Index':>5}  {'At or above':<13}{'Below':<11}Gain")
    for place, found in enumerate(ranked, 1):
        play = found.play
        hand = "insurance" if play.hand == ANY_HAND else play.hand
        print(
            f"{place:>3}  {hand:<11}{play.upcard:<9}{play.index:>5}  "
            f"{play.at_or_above:<13}{play.below:<11}{100 * found.gain:.4f}"
        )
    print(f"\nTogether they gain about {100 * sum(found.gain for found in ranked):.3f}.")
