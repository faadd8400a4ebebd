"""`cutcard cribbage play`."""

import shlex
from typing import Annotated, Literal

import typer

from cutcard.cli.cribbage.form import with_rules
from cutcard.cli.cribbage.own_bot import OWN, own_bots, own_seats
from cutcard.cli.terminal import options
from cutcard.cli.terminal.local import new_table, play_here, rematch_table, stored_table
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import parse_cards
from cutcard.cribbage.arena.players import check_player, is_level
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.standings import read_scores
from cutcard.cribbage.spec import Cribbage, TableOptions
from cutcard.table.setup import Setup
from cutcard.table.table import Table

_DEALERS = {"cut": None, "you": 0, "bot": 1}


@with_rules
def play(
    rules: Rules,
    level: Annotated[
        str,
        typer.Option(
            metavar="|".join(Cribbage.bot_levels),
            help="The bots' strength, or your own bot: a Python module:function, or a command.",
        ),
    ] = "club",
    scores: Annotated[
        str | None,
        typer.Option(
            metavar="YOURS-THEIRS",
            help="Practise from these scores, such as 115-117. A star marks the dealer: 115*-117.",
        ),
    ] = None,
    first_dealer: Annotated[
        Literal["cut", "you", "bot"], typer.Option(case_sensitive=False, help="Who deals first.")
    ] = "cut",
    tutor: options.TutorFlag = False,
    resume: options.ResumeFlag = False,
    rematch: Annotated[
        bool, typer.Option("--rematch", help="Play again at the table of your last finished game.")
    ] = False,
    game: options.GameOption = None,
    record: options.RecordOption = None,
    seed: options.SeedOption = None,
    stack: options.StackOption = "",
) -> None:
    """Play Cribbage at the terminal against bots. Every move is saved as you make it."""
    check_player(level)
    if rematch:
        table = rematch_table("cribbage", game)
    elif resume or game:
        table = stored_table("cribbage", game)
    else:
        setup = Setup(
            rules, rules.players, _opening(scores, first_dealer), stack=parse_cards(stack)
        )
        table = _with_bots(setup, seed, level)
    if own_seats(table) and is_level(level):
        raise InvalidError("that game is against your own bot: name it again with --level")
    flags = f" --level {shlex.quote(level)}" if own_seats(table) else ""
    with own_bots(table, level) as bots:
        play_here(table, options.Preferences(tutor=tutor), record, bots, flags)


def _opening(scores: str | None, first_dealer: str) -> TableOptions:
    start, dealer = read_scores(scores), _DEALERS[first_dealer]
    if start.dealer is None:
        return TableOptions(dealer, start.points)
    if dealer is not None and (dealer == 0) != (start.dealer == 0):
        raise InvalidError("the star in --scores and --first-dealer disagree about who deals")
    return TableOptions(start.dealer, start.points)


def _with_bots(setup: Setup, seed: int | None, level: str) -> Table:
    if is_level(level):
        return new_table(setup, seed, [level.lower()] * (setup.seats - 1))
    table = new_table(setup, seed, [])
    for _ in range(1, setup.seats):
        table.sit_outside_bot(OWN)
    return table
