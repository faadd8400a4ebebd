"""`cutcard blackjack play`."""

from dataclasses import replace
from typing import Annotated, Any

import typer

from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.practice.stored import stored
from cutcard.blackjack.rules.house_rules import MAX_SEATS, Rules
from cutcard.blackjack.spec import TableOptions, practice_bankroll
from cutcard.cli.blackjack.practice_flags import PRACTICE_FLAGS, system_of
from cutcard.cli.flags import with_flags
from cutcard.cli.number_flags import whole_option
from cutcard.cli.output import complain
from cutcard.cli.rule_flags import with_rules
from cutcard.cli.terminal import options
from cutcard.cli.terminal.blackjack_bets import read_side_bets
from cutcard.cli.terminal.local import new_table, play_here, stored_table
from cutcard.core.checks import check_whole
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import parse_cards
from cutcard.study.practice import practice_at
from cutcard.table.setup import Setup

_COACH = typer.Option(
    case_sensitive=False,
    show_default="system if you give one, else exact",
    help="Recommend by the chart (basic), by the cards you have seen (exact), by your own system, "
    "or not at all.",
)
_BOTS = typer.Option(
    "--bots", "--others", min=0, max=MAX_SEATS - 1, help="Other seats, which play the chart."
)
_ASK_EVERY = typer.Option(
    min=0,
    metavar="ROUNDS",
    help="Ask for your count this often. 0 never asks.",
    rich_help_panel=SystemOptions.heading,
)


@with_rules
@with_flags("practice", PRACTICE_FLAGS, leads=False)
def play(
    rules: Rules,
    practice: dict[str, Any],
    bet: options.BetOption = None,
    side: options.SideOption = None,
    bankroll: Annotated[
        int | None, whole_option("Chips to start with.", show_default="1,000, or ten bets")
    ] = None,
    coach: Annotated[options.Coach | None, _COACH] = None,
    ask_every: Annotated[int, _ASK_EVERY] = 5,
    tutor: options.TutorFlag = False,
    bots: Annotated[int, _BOTS] = 0,
    resume: options.ResumeFlag = False,
    game: options.GameOption = None,
    record: options.RecordOption = None,
    seed: options.SeedOption = None,
    stack: options.StackOption = "",
) -> None:
    """Play Blackjack at the terminal, with a coach. Every move is saved as you make it.

    Give a count, index plays or a ramp, and the coach holds you to that system.
    """
    side_bets = read_side_bets(side)
    if resume or game:
        if practice:
            raise InvalidError("a resumed game keeps the system that it began with")
        table = stored_table("blackjack", game)
    else:
        system = system_of(rules, practice)
        if system and system.seating.most_seats > 1:
            complain("a practice table deals you one hand in every round")
        if bankroll is None:
            bankroll = max(10 * (bet or 0), practice_bankroll(rules, system.ramp if system else {}))
        if bet is not None:
            check_whole("--bet", bet, rules.min_bet, rules.max_bet)
        # It is the player's own table, so it offers whatever they ask to bet on.
        unoffered = [bet.name for bet in side_bets if bet.name not in rules.pay_tables]
        rules = replace(rules, side_bets=(*rules.side_bets, *unoffered))
        table_options = TableOptions(bankroll, stored(system) if system else None)
        setup = Setup(rules, 1 + bots, table_options, stack=parse_cards(stack))
        table = new_table(setup, seed, ["basic"] * bots)
    practised = practice_at(table.setup)
    if coach == "system" and practised is None:
        raise InvalidError("--coach system needs a system: give --count, --indices or --ramp")
    coach = coach or ("system" if practised else "exact")
    preferences = options.Preferences(
        coach, tutor, bet, side_bets, practice=practised, ask_every=ask_every
    )
    play_here(table, preferences, record)
