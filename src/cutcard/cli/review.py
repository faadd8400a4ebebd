"""`cutcard review`."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from cutcard.cli.blackjack.review import CountersReview, with_given_play
from cutcard.cli.cribbage.form import with_given_form
from cutcard.cli.grading_bar import grading_bar
from cutcard.cli.output import JsonFlag, complain, print_json
from cutcard.cli.review_practice import show_practice
from cutcard.cli.review_report import show_decisions, show_result
from cutcard.cli.rule_flags import with_given_rules
from cutcard.cli.stored import names_file, stored_stays
from cutcard.core.errors import CutcardError, InvalidError, UnreadableError
from cutcard.core.files import named
from cutcard.core.json import picked
from cutcard.core.text import counted, printable
from cutcard.reading.files import read_text
from cutcard.spec.grading import GRADES
from cutcard.store.store import LOCAL_OWNER, Store
from cutcard.study.costs import Costs
from cutcard.study.grading.fold import review_record
from cutcard.study.grading.real_games import Counted, is_table_id, real_review
from cutcard.study.grading.rounds import Review
from cutcard.study.grading.same_table import file_source
from cutcard.study.grading.stored import grades_of
from cutcard.study.practice import PracticeLog, practice_at
from cutcard.study.real_cards import RealGames, count_table, grade_rows, holds_games, is_table
from cutcard.table.records import parse_record


@with_given_rules
@with_given_form
@with_given_play
def review(
    rules: dict[str, Any],
    cribbage_rules: dict[str, Any],
    play: dict[str, Any],
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="ID|FILE",
            help="An id from history, a record file, or a table of games with real cards.",
        ),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="List every decision.")] = False,
    not_mine: Annotated[
        bool, typer.Option("--not-mine", help="Leave a table of real cards out of your progress.")
    ] = False,
    player: Annotated[
        str, typer.Option(metavar="NAME", help="Who you are, in a table with several players.")
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Explain the costliest decisions of a game. The last game by default."""
    rules = rules | cribbage_rules
    is_kept = bool(game and is_table_id(game) and not Path(game).is_file())
    text = read_text(game, holds_games) if names_file(game) and not is_kept else None
    if game and text and is_table(text):
        counter = CountersReview(play)
        with grading_bar() as tell:
            games = grade_rows(game, text, lambda _: rules, tell, counter.look if play else None)
        if play:
            counter.add_to(games)
        # Before any printing, which ends the command if its reader goes.
        kept = count_table(LOCAL_OWNER, file_source(game), games, not not_mine, player)
        _show_table(games, kept, everything, as_json)
        return
    if not_mine or player or play:
        raise InvalidError(
            "--not-mine, --player and a count are for a file of games with real cards"
        )
    if game and is_kept:
        if rules:
            raise InvalidError(f"{game} keeps its rules: to change them, review its file again")
        with Store() as store:
            games = RealGames([real_review(store, LOCAL_OWNER, game)])
        _show_table(games, None, everything, as_json)
        return
    if rules:
        raise InvalidError("a game played here has its own rules: give them only for real cards")
    name, reviews = _stored(game) if text is None else _recorded(game or "", text)
    if as_json:
        print_json(_answer(name, reviews))
        return
    for place, own in enumerate(reviews):
        spec = own.spec
        rounds = counted(len(own.settled), spec.round_name)
        gap = "\n" if place else ""
        print(f"{gap}{printable(own.name)}, {spec.title}, {rounds}")
        show_decisions(own, spec.round_name, everything)
        show_result(own)
        if own.practice:
            show_practice(own.practice)


def _stored(game: str | None) -> tuple[str, list[Review]]:
    with Store() as store, grading_bar() as tell:
        stays = stored_stays(store, None if game is None else int(game[:20]))
        table = stays[0].table
        setup, _ = store.lines_around(table, stays[0].seq)
        reviews = [grades_of(store, one, tell) for one in stays]
        if practice_at(setup):  # Only this needs the whole record, which is slow to read.
            log = PracticeLog.of(store.record(table))
            for stay, own in zip(stays, reviews, strict=True):
                own.practice = log.review(stay.since)
        return setup.game, reviews


def _recorded(path: str, text: str) -> tuple[str, list[Review]]:
    try:
        record = parse_record(text)
    except CutcardError as error:
        hint = "" if "{" in text else ", and a table of real cards needs a header that names a hand"
        raise UnreadableError(f"{named(path)}: {error}{hint}") from error
    return record.setup.game, review_record(record)


def _show_table(games: RealGames, kept: Counted | None, everything: bool, as_json: bool) -> None:
    first, is_shared = games.players[0], len(games.players) > 1
    if as_json:
        seated = [replace(own, seat=seat) for seat, own in enumerate(games.players)]
        print_json(_answer(first.spec.name, seated) | ({"progress": kept} if kept else {}))
    elif games.rounds:
        print(f"{first.spec.title} with real cards: {first.spec.describe_real_cards(first.rules)}")
        for own in games.players:
            if is_shared:
                print(f"\n{printable(own.name)}, {counted(len(own.rounds), 'row')}")
            show_decisions(own, "row", everything)
            if own.practice:
                show_practice(own.practice)
    for line in (*games.faults, *games.remarks):
        complain(line)
    if kept and not as_json:
        print(f"\n{printable(kept.words)}")
        for other in kept.beside:
            print(f"If that should not count, remove it: cutcard history --remove {other}")
        if is_shared and not kept.id:
            print("--player NAME counts one player's rows as yours.")
    if games.faults:
        raise typer.Exit(2)


def _answer(game: str, reviews: list[Review]) -> dict[str, object]:
    made = [(one, own.seat) for own in reviews for one in own.decisions]
    made.sort(key=lambda pair: (-pair[0].cost, -GRADES.index(pair[0].grade)))
    keys = ("round", "situation", "played", "best", "cost", "win_cost", "grade", "part")
    decisions = [
        {"seat": seat, **picked(one, *keys), "options": one.plain_options()} for one, seat in made
    ]
    return {"game": game, "decisions": decisions, "players": list(map(_totals, reviews))}


def _totals(own: Review) -> dict[str, object]:
    costs = Costs(own)
    costliest = [own.decisions[at] for at in costs.costliest]
    return {
        **picked(own, "seat", "name", "result", "expected", "mistakes", "luck", "pending"),
        "rounds": len(own.settled),
        **({"side_bets": own.side_bets} if own.side_bets["made"] else {}),
        **({"practice": own.practice} if own.practice else {}),
        "unit": costs.unit,
        "parts": costs.parts,
        "costliest": [
            picked(one, "round", "played", "best") | asdict(costs.explain(one)) for one in costliest
        ],
    }
