"""The part of `cutcard review` that grades a player against the system they were practising."""

from rich import box
from rich.table import Table

from cutcard.cli.output import console
from cutcard.spec.practice import Departure, PracticeReview


def show_practice(review: PracticeReview) -> None:
    out, bets, plays = console(), review.bets, review.plays
    out.print(f"\nAgainst your system: {review.system}", style="bold")
    if review.departures:
        out.print(_table(review.departures), soft_wrap=False)
    graded_bets = f"{bets.followed:,} of {bets.made:,} bets and " if bets.made else ""
    out.print(f"You followed it in {graded_bets}{plays.followed:,} of {plays.made:,} plays.")
    if review.departures:
        verb = "cost" if review.cost >= 0 else "gained"
        out.print(f"By exact values, departing from it {verb} {abs(review.cost):,.2f} chips.")
    out.print(f"Its own plays gave up {review.system_cost:,.2f} chips against exact play.")


def _table(departures: tuple[Departure, ...]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("Round", justify="right")
    for name in ("Position, and why", "Played", "System", "Exact"):
        table.add_column(name, no_wrap=name != "Position, and why")
    table.add_column("Cost in chips", justify="right")
    for one in departures:
        where = f"{one.situation}. {one.reason}"
        moves = (one.played, one.system, one.best or "")
        table.add_row(str(one.round), where, *moves, f"{one.cost:z,.2f}")
    return table
