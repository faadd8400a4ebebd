"""`cutcard blackjack trip`."""

import textwrap
from typing import Any

from cutcard import blackjack
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import describe
from cutcard.blackjack.trips.figures import Trip
from cutcard.blackjack.trips.night import Night
from cutcard.blackjack.trips.wording import how_often
from cutcard.cli.flags import with_options
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_main_game_rules
from cutcard.core.voice import chips

_LINE, _LABEL, _COLUMN = 100, 26, 14


@with_main_game_rules
@with_options("options", Night)
def trip(rules: Rules, options: dict[str, Any], as_json: JsonFlag = False) -> None:
    """Work out a trip: the chances of going broke and of ending ahead, and what it costs.

    Give the table's limits with --min-bet and --max-bet, or as in --rules '6D H17 $15'.
    """
    found = blackjack.trip(rules, **options)
    if as_json:
        print_json(found.as_dict())
        return
    print(f"{describe(rules)}, bets from {rules.min_bet:,} to {rules.max_bet:,}")
    print("", textwrap.fill(found.summary, _LINE), "", sep="\n")
    trips = [found] if found.flat is None else [found, found.flat]
    columns = [_figures(one, options) for one in trips]
    width = max(_COLUMN, len(found.progression) + 2)
    if found.flat:
        print(" " * _LABEL + "".join(f"{one.progression:>{width}}" for one in trips))
    for label in columns[0]:
        print(f"{label:<{_LABEL}}" + "".join(f"{column[label]:>{width}}" for column in columns))
    if found.comparison:
        print("", textwrap.fill(found.comparison, _LINE), sep="\n")


def _figures(found: Trip, options: dict[str, Any]) -> dict[str, str]:
    wins = {share: chips(win, signed=True) for share, win in found.percentiles.items()}
    return {
        "End ahead": how_often(found.ahead),
        **({"Reach the goal": how_often(found.goal)} if "goal" in options else {}),
        **({"Leave at the stop-loss": how_often(found.stopped)} if "stop_loss" in options else {}),
        "Go broke": how_often(found.broke),
        f"Play all {found.rounds:,} rounds" if found.rounds > 1 else "Play": how_often(found.lasts),
        "Rounds played (median)": f"{found.median_rounds:,}",
        "Bet in all (mean)": f"{found.wagered:,.2f}",
        "Result (mean)": f"{found.mean:+,.2f}",
        "A bad trip (1 in 20)": wins[5],
        "A poor trip (1 in 4)": wins[25],
        "A middling trip": wins[50],
        "A good trip (1 in 4)": wins[75],
        "A great trip (1 in 20)": wins[95],
    }
