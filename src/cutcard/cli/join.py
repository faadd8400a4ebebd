"""`cutcard join`."""

import getpass
import shlex
from contextlib import suppress
from typing import Annotated

import typer

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.cli import new_table as new
from cutcard.cli.rule_flags import with_table_rules
from cutcard.cli.saving import save_record
from cutcard.cli.terminal import keyboard, options
from cutcard.cli.terminal.blackjack_bets import read_side_bets
from cutcard.cli.terminal.local import hangup_as_interrupt
from cutcard.cli.terminal.remote_seat import RemoteSeat
from cutcard.cli.terminal.screen import Screen
from cutcard.cli.terminal.session import play
from cutcard.client import Client, UnreachableError
from cutcard.client.kept_seats import KeptSeats
from cutcard.client.links import read_address
from cutcard.core.errors import InvalidError, StorageError
from cutcard.core.files import check_writable
from cutcard.protocol.refusals import Refusal
from cutcard.table.games import GAMES


@with_table_rules
def join(
    rules: Rules,
    address: Annotated[
        str, typer.Argument(metavar="ADDRESS", help="A pipe's name, host:port or an invite link.")
    ],
    name: Annotated[str | None, typer.Option(help="Yours.", show_default="your login")] = None,
    table: Annotated[str | None, typer.Option(metavar="ID", help="Join this table.")] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go back to your last seat at this address.")
    ] = False,
    bet: options.BetOption = None,
    side: options.SideOption = None,
    coach: options.CoachOption = "exact",
    tutor: options.TutorFlag = False,
    record: options.RecordOption = None,
    seat: Annotated[
        int | None, typer.Option(min=1, help="The seat to take. Partners are 1 and 3, 2 and 4.")
    ] = None,
    fill: Annotated[
        str | None,
        typer.Option(metavar="LEVEL", help="As the host, fill the empty seats with these bots."),
    ] = None,
    game: new.Game = None,
    seats: new.Seats = None,
    bot: new.Bots = None,
    no_hints: new.NoHints = False,
    clock: new.Clock = None,
    bankroll: new.Bankroll = None,
    players: new.Players = None,
    form: new.Form = None,
    target: new.Target = None,
    series: new.Series = None,
    scoring: new.Scoring = None,
    scores: new.Scores = None,
    count_yourself: new.CountYourself = False,
    muggins: new.Muggins = False,
) -> None:
    """Play at a hosted table: the one you are invited to, a new one, or else the house table.

    Any house rule, or any option of a new table, opens one.
    """
    cribbage = new.given(players=players, form=form, target=target, series=series, scoring=scoring)
    cribbage |= new.given(scores=scores, count_yourself=count_yourself, muggins=muggins)
    terms = new.given(game=game, seats=seats, bots=bot, clock=clock, bankroll=bankroll)
    terms |= {"hints": False} if no_hints else {}
    new_table = new.table_wanted(terms, rules, cribbage)
    server, name = read_address(address), name or _login()
    if new_table and (table or server.table or resume):
        raise InvalidError("that table has its rules already: drop the options for a new table")
    if seat is not None and (new_table or resume):
        raise InvalidError("--seat is for sitting down at a table that someone else has opened")
    if record is not None:
        check_writable(record)
    is_a_person = keyboard.is_a_person()  # A script expects the game to end it.
    preferences = options.Preferences(coach, tutor, bet, read_side_bets(side), is_a_person)
    kept, screen = KeptSeats(server, name), Screen()
    claim = kept.recall(table) if resume else None

    def way_back(table_id: str) -> str:
        where = [address] if table_id == server.table else [address, "--table", table_id]
        return shlex.join(["cutcard", "join", *where, "--name", name, "--resume"])

    def notify(news: str) -> None:
        screen.say(news, "yellow")

    with Client(address, notify=notify) as client:
        if claim:
            client.resume(*claim, take_back=True)
        elif new_table:
            client.create(name=name, **new_table)
        else:
            _sit_down(client, table, name, seat)
        with suppress(StorageError):  # The game can be played without it.
            kept.keep(client.seated)
            for other in kept.other_tables(client.seated):
                screen.say(f"You have another seat here. To go back to it: {way_back(other)}")
        go_on = way_back(client.seated.table)
        if fill:
            client.fill(fill.lower())
        _introduce(client, screen)
        _play(client, screen, preferences, go_on)
        if _get_up(client, screen):
            kept.forget(client.seated)
        else:
            print(f"To go on: {go_on}")
        if record is not None:
            save_record(record, client.export())
            print("The record is saved, as far as the last shuffle whose secret has been revealed.")


def _login() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return "Player"


def _sit_down(client: Client, table: str | None, name: str, seat: int | None) -> None:
    try:
        client.join(table, name, None if seat is None else seat - 1)
    except Refusal as refusal:
        if refusal.code != "table_full":
            raise
        way_back = "add --resume, with the address and the --name that you sat down with"
        raise Refusal(refusal.code, f"{refusal}. If you have a seat there, {way_back}") from None


def _introduce(client: Client, screen: Screen) -> None:
    state, seated = client.state, client.seated
    others = [one.name for seat, one in enumerate(state.players) if one and seat != seated.seat]
    if others:
        screen.say(f"Also at the table: {', '.join(others)}.")
    if None in state.players and not state.over:
        screen.say(f"To invite a friend: {seated.link}", "bold")
    if state.clock:
        screen.say(f"A turn may take {state.clock:g} seconds.")


def _play(client: Client, screen: Screen, preferences: options.Preferences, go_on: str) -> None:
    try:
        with hangup_as_interrupt():
            play(RemoteSeat(client, screen), preferences)
    except (Refusal, UnreachableError):  # A bot may have the seat by now, but not for good.
        print(f"To go on: {go_on}")
        raise


def _get_up(client: Client, screen: Screen) -> bool:
    """Whether the seat is done with. It is kept while to leave would be to give up a game."""
    state = client.state
    if not GAMES[state.game].is_drop_in and (state.in_series or not state.over):
        return False
    for event in client.leave().events:
        if event.kind != "round_over":
            screen.say(event.text)
    return True
