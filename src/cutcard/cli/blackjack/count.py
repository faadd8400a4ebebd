"""`cutcard blackjack count`."""

from dataclasses import asdict
from typing import Annotated

import typer

from cutcard.blackjack.charts.chart import RANK_LABELS
from cutcard.blackjack.counting.counter import SIDE_COUNT, CardCounter
from cutcard.blackjack.counting.counts import read_count
from cutcard.blackjack.counting.fields import COUNT
from cutcard.blackjack.indices import (
    betting_correlation,
    insurance_correlation,
    perfect_share,
    playing_efficiency,
)
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import describe
from cutcard.cli.blackjack.perfect import PerfectFlag, perfect_lines
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_rules
from cutcard.core.errors import UnreadableError
from cutcard.core.text import quoted


@with_rules
def count(
    rules: Rules,
    words: Annotated[list[str], typer.Argument(metavar=COUNT.spelling, help=COUNT.meaning)],
    ace_side_count: Annotated[
        bool, typer.Option("--ace-side-count", help=SIDE_COUNT.meaning)
    ] = False,
    perfect: PerfectFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Judge a count: how well it bets, how well it plays and how well it insures."""
    for word in words:
        # Unknown options get this far, so that tags can begin with a minus sign.
        if word.startswith("--"):
            raise UnreadableError(f"No such option: {quoted(word)}")
    counter = CardCounter(rules, read_count(" ".join(words)), ace_side_count=ace_side_count)
    tags = counter.count
    figures = {
        "betting_correlation": betting_correlation(rules, tags, ace_side_count=ace_side_count),
        "playing_efficiency": playing_efficiency(rules, tags),
        "insurance_correlation": insurance_correlation(rules, tags),
    }
    share = perfect_share(rules, tags, ace_side_count=ace_side_count) if perfect else None
    if as_json:
        named = {"count": tags.name, "tags": tags.tags, "balanced": not counter.imbalance}
        print_json(named | figures | ({"perfect": asdict(share)} if share else {}))
        return
    balance = f"each deck adds {counter.imbalance:+g}" if counter.imbalance else "balanced"
    print(describe(rules))
    print(
        f"Count: {tags.name}, {balance}{', with a side count of aces' if ace_side_count else ''}\n"
    )
    print("Card" + "".join(f"{label:>6}" for label in RANK_LABELS))
    print("Tag " + "".join(f"{tag:>+6g}" if tag else f"{0:>6}" for tag in tags.tags) + "\n")
    for name, figure in figures.items():
        print(f"{name.replace('_', ' ').capitalize():<24}{figure:.3f}")
    if share:
        print("", *perfect_lines(share), sep="\n")
