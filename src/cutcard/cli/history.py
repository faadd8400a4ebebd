"""`cutcard history`."""

from dataclasses import asdict
from datetime import datetime
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from cutcard.cli.grading_bar import fail_if_damaged, grading_bar
from cutcard.cli.output import JsonFlag, console, print_json
from cutcard.cli.saving import save_record
from cutcard.cli.stored import stored_stays
from cutcard.core.errors import InvalidError
from cutcard.core.files import named
from cutcard.core.json import picked
from cutcard.core.text import counted
from cutcard.core.voice import chips
from cutcard.store.store import LOCAL_OWNER, DamagedGameError, Stay, Store
from cutcard.study.grading.real_games import RealTable, real_tables, remove_real_table
from cutcard.study.grading.totals import Stretch, joined
from cutcard.study.history import PersonTrend, stretches_of, trends
from cutcard.table.games import GAMES

_Games = list[tuple[Stay, list[Stretch]]]


def history(
    game: Annotated[
        int | None, typer.Argument(metavar="ID", min=1, help="The game to export, if not the last.")
    ] = None,
    export: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write a game's record here. - is standard output."),
    ] = None,
    everyone: Annotated[
        bool, typer.Option("--all", help="Also the games that were hosted from this computer.")
    ] = False,
    limit: Annotated[int, typer.Option(min=1, help="How many games to list.")] = 20,
    remove: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Take a table of real cards out of your progress."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List past games and tables of real cards, with the trend of your play, or export a game."""
    if remove is not None:
        if export is not None or game is not None:
            raise InvalidError("--remove takes one id, and cannot go with --export")
        _remove(remove, as_json)
        return
    if export is not None:
        _export(game, export, as_json)
        return
    if game is not None:
        raise InvalidError(f"give --export FILE with an id, or try cutcard review {game}")
    games, faults = [], []
    with Store() as store, grading_bar() as tell:
        stays = store.stays(None if everyone else LOCAL_OWNER)
        for stay in [stay for stay in stays if stay.dealt][:limit]:
            try:
                games.append((stay, stretches_of(store, stay, tell)))
            except DamagedGameError as error:
                faults.append(str(error))
        tables = real_tables(store, LOCAL_OWNER)
    if as_json:
        real = [asdict(one) | {"reviewed": _iso(one.reviewed)} for one in tables[:limit]]
        played = [_to_json(*game) for game in games]
        print_json({"games": played, "real_cards": real, **_trends_to_json(games)})
    else:
        if games or not tables:
            _show(games)
        if tables:
            _show_tables(tables, limit)
    fail_if_damaged(faults)


def _remove(name: str, as_json: bool) -> None:
    with Store() as store:
        table = remove_real_table(store, LOCAL_OWNER, name)
        store.erase()
        store.erase()
    if as_json:
        print_json({"removed": table.id})
    else:
        decisions = counted(table.decisions, "decision")
        console().print(f"Removed {table.id} ({table.name}) from your progress: {decisions}.")


def _export(number: int | None, path: str, as_json: bool) -> None:
    with Store() as store:
        record = store.record(stored_stays(store, number)[0].table).exportable()
    if path == "-":
        print(record.to_json(), end="")
        return
    save_record(path, record.to_json())
    if as_json:
        print_json({"file": path, "entries": len(record.entries)})
    else:
        console().print(f"Wrote the {record.setup.spec.title} record to {named(path)}.")


def _trends_to_json(games: _Games) -> dict[str, object]:
    """`trend` is this computer's own player's, or that of the only person who has one."""
    found = trends(games)
    own = [one for one in found if one.is_local]
    if not own and len({one.name for one in found}) == 1:
        own = found
    keys = ("name", "game", "games", "slope", "change")
    return {
        "trend": dict.fromkeys(GAMES) | {one.game: one.slope for one in own},
        "trends": [picked(one, *keys) for one in found],
    }


def _to_json(stay: Stay, stretches: list[Stretch]) -> dict[str, object]:
    whole = joined(stretches)
    return {
        "id": stay.number,
        **picked(stay, "game", "name", "finished"),
        "last_played": _iso(stay.last_played),
        "result": round(whole.result, 6),
        **picked(whole, "rounds", "decisions", "errors", "error_rate"),
    }


def _when(time: float) -> datetime:
    return datetime.fromtimestamp(time).astimezone()


def _iso(time: float) -> str:
    return _when(time).isoformat(timespec="seconds")


def _show(games: _Games) -> None:
    out = console()
    if not games:
        out.print("No games yet: try cutcard blackjack play. --all lists hosted games too.")
        return
    table = Table("Id", "Last played", "Game", "Player", box=box.SIMPLE_HEAD, pad_edge=False)
    for name in ("Rounds", "Result", "Errors"):
        table.add_column(name, justify="right")
    for stay, stretches in games:
        whole = joined(stretches)
        rate = "" if whole.error_rate is None else f"{whole.error_rate:.0%}"
        table.add_row(
            f"{stay.number}{'' if stay.finished else '*'}",
            f"{_when(stay.last_played):%Y-%m-%d %H:%M}",
            GAMES[stay.game].title,
            stay.name,
            str(whole.rounds),
            chips(round(whole.result, 6), signed=True),
            rate,
        )
    out.print(table, soft_wrap=False)
    if not all(stay.finished for stay, _ in games):
        out.print("* can be resumed")
    for trend in trends(games):
        out.print(_in_words(trend))


def _show_tables(tables: list[RealTable], limit: int) -> None:
    out = console()
    table = Table("Id", "Reviewed", "Game", box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Real cards", overflow="fold")
    for name in ("Decisions", "Errors"):
        table.add_column(name, justify="right")
    for one in tables[:limit]:
        when, title = f"{_when(one.reviewed):%Y-%m-%d %H:%M}", GAMES[one.game].title
        figures = f"{one.decisions:,}", f"{one.error_rate or 0:.0%}"
        table.add_row(one.id, when, title, one.name, *figures)
    out.print(table, soft_wrap=False)
    if len(tables) > limit:
        out.print(f"--limit {len(tables)} lists them all.")
    out.print("--remove ID takes a table of real cards out of your progress.")


def _in_words(trend: PersonTrend) -> str:
    whose = "" if trend.is_local else f" for {trend.name}"
    played = counted(trend.games, "game")
    return f"{GAMES[trend.game].title} trend{whose} over {played}: {trend.change.direction}."
