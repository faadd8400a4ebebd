"""`cutcard blackjack trip`."""

import textwrap
from typing import Any

from cutcard import blackjack
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import describe
from cutcard.blackjack.trips.night import Night
from cutcard.cli.flags import with_options
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_main_game_rules
from cutcard.core.columns import text_table

_LINE = 100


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
    print(*text_table(found.columns()), sep="\n")
    if found.comparison:
        print("", textwrap.fill(found.comparison, _LINE), sep="\n")
