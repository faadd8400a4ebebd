"""`cutcard blackjack side-bet`."""

from typing import TYPE_CHECKING, Annotated

import typer

from cutcard import blackjack
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.cli.output import JsonFlag, print_json, remark_on_any_ten
from cutcard.cli.rule_flags import with_rules
from cutcard.core.text import counted, listed

if TYPE_CHECKING:
    from cutcard.blackjack.side_bets.pricing import Outcome, SideBetValue


@with_rules
def side_bet(
    rules: Rules,
    name: Annotated[list[str], typer.Argument(metavar="NAME", help=f"{listed(SIDE_BETS, 'or')}.")],
    pays: Annotated[
        str | None,
        typer.Option(metavar="ODDS", help="Odds to 1 from the highest line down: 25,12,6."),
    ] = None,
    seen: Annotated[
        str, typer.Option(metavar="CARDS", help="Cards out of the shoe, in quotes: 'QH 7S 7S K'.")
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Show a side bet's exact value, each line's chance, and what counting it could win."""
    value = blackjack.side_bet(" ".join(name), rules, pays, seen)
    remark_on_any_ten("value", seen)
    if as_json:
        print_json(value.as_dict())
        return
    shoe = f"{counted(rules.decks, 'deck')}, {counted(value.cards_left, 'card')} left"
    print(f"{SIDE_BETS[value.name].title}: {shoe}")
    _show_lines(value)
    _show_counter(value, rules)


def _show_lines(value: "SideBetValue") -> None:
    width = max(len(outcome.line) for outcome in value.outcomes)
    print(f"  {'Line':<{width}}{'Pays':>12}{'Chance':>11}{'1 in':>12}{'Value':>10}")
    for outcome in value.outcomes:
        odds = f"{outcome.pays:,.10g} to 1" if outcome.pays >= 0 else ""
        print(
            f"  {outcome.line:<{width}}{odds:>12}{outcome.chance:>11.4%}{_one_in(outcome):>12}"
            f"{outcome.pays * outcome.chance + 0.0:>+10.4f}"
        )
    favoured = "player" if value.ev > 0 else "house"
    print(f"{value.ev:+.4%} of each bet, an edge for the {favoured}")


def _one_in(outcome: "Outcome") -> str:
    if not outcome.chance:
        return "never"
    return f"{1 / outcome.chance:,.{1 if outcome.chance > 0.01 else 0}f}"


def _show_counter(value: "SideBetValue", rules: Rules) -> None:
    counter = value.counter
    cut = f"With {rules.penetration:.0%} of the shoe dealt, a perfect counter"
    if not rules.penetration:
        cut = "With a shuffle before every round, a perfect counter"
    if not counter.share_bet:
        print(f"{cut} would next to never make this bet.")
        return
    print(f"{cut} bets in {counter.share_bet:.1%} of rounds")
    print(f"and wins {counter.win_per_100:.3f} ± {counter.standard_error:.3f} bets per 100 rounds.")
