"""`cutcard cribbage match`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich import progress

from cutcard.cli.cribbage.form import with_form
from cutcard.cli.number_flags import whole_option
from cutcard.cli.output import JsonFlag, console, print_json
from cutcard.core.text import counted, printable
from cutcard.cribbage.arena.results import MatchResult
from cutcard.cribbage.arena.run import play_match
from cutcard.cribbage.rules.house_rules import Rules

_PLAYER = "random, greedy, club or expert; a Python module:function; or a command in quotes."


@with_form
def match(
    rules: Rules,
    first: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    second: Annotated[
        str, typer.Argument(metavar="B", help="Its opponent, who takes every other seat.")
    ],
    games: Annotated[
        int, whole_option("Rounded up, so that A plays each side equally often.")
    ] = 1_000,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the deals.")] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Processes to use: by default, one a core.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="The time for a move by a program or function.")
    ] = 10,
    records: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Write each game here as a record.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play two bots against each other. A plays each game's shuffles once from each side."""
    sides = rules.layout.side_count
    in_all = games + -games % sides
    keep = None
    if records is not None:
        from cutcard.cli.cribbage.match_records import record_writer  # Slow to import.

        keep = record_writer(records, rules, in_all)
    with _progress(in_all, sides) as advance:
        result = play_match(
            first, second, games, seed, jobs, timeout, advance, rules=rules, keep=keep
        )
    if as_json:
        print_json(result.as_dict())
    else:
        _show(result)
    if result.interrupted:
        raise typer.Abort


@contextmanager
def _progress(games: int, step: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal, and elsewhere a line for each tenth of the games."""
    screen = console(stderr=True)

    def log(done: int) -> None:
        if done * 10 // games > (done - step) * 10 // games:
            screen.print(f"{done:,} of {games:,} games")

    if not screen.is_terminal:
        yield log
        return
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(*columns, console=screen, transient=True) as bar:
        task = bar.add_task("games", total=games)
        yield lambda done: bar.update(task, completed=done)


def _show(result: MatchResult) -> None:
    first, second = names = [printable(name) for name in result.players]
    if result.games:
        low, high = result.interval
        print(
            f"{first} won {result.wins[0]:,} of {counted(result.games, 'game')} against {second}."
        )
        print(f"Win rate {result.win_rate:.2%} (95% confidence interval {low:.2%} to {high:.2%}).")
        if result.rules.players == 3:
            print(
                f"It played against two of {second}, so an even share is {result.even_share:.2%}."
            )
        skunks = f"{result.skunks[0]:,} to {result.skunks[1]:,}"
        print(f"Mean margin {result.margin:+.2f} points; skunks {skunks}; seed {result.seed}.")
    if forfeit := result.forfeit:
        loser, winner = names[forfeit.player], names[1 - forfeit.player]
        print(f"{loser} forfeits the match to {winner}: it {printable(forfeit.reason)}.")
