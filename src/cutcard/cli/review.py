"""`cutcard review`."""

import json
from dataclasses import asdict
from typing import Annotated, Any, NamedTuple

import typer

from cutcard.cli.grading_bar import grading_bar
from cutcard.cli.output import JsonFlag, complain, print_json
from cutcard.cli.review_practice import show_practice
from cutcard.cli.review_report import show_decisions, show_result
from cutcard.cli.rule_flags import with_given_rules
from cutcard.cli.stored import names_file, stored_sittings
from cutcard.core.errors import CutcardError, InvalidError, UnreadableError
from cutcard.core.files import named
from cutcard.core.text import counted, printable
from cutcard.reading.files import read_text
from cutcard.spec.grading import GRADES
from cutcard.spec.practice import PracticeReview
from cutcard.store.store import LOCAL_OWNER, Store
from cutcard.study import review as reviewing
from cutcard.study.graded import Graded, GradedGame, graded
from cutcard.study.grader import grades_of
from cutcard.study.lessons import Lessons
from cutcard.study.practice import practice_at, review_practice
from cutcard.study.real_cards import grade_rows, is_table
from cutcard.study.real_games import keep_real_games
from cutcard.table.records import parse_record


class _Player(NamedTuple):
    seat: int
    name: str
    game: GradedGame
    practice: PracticeReview | None = None


@with_given_rules
def review(
    rules: dict[str, Any],
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="ID|FILE",
            help="An id from history, a record file, or a table of games with real cards.",
        ),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="List every decision.")] = False,
    target: Annotated[
        int | None, typer.Option(metavar="121|61", help="For a table of Cribbage deals.")
    ] = None,
    not_mine: Annotated[
        bool, typer.Option("--not-mine", help="Leave a table of real cards out of your progress.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Explain the costliest decisions of a game. The last game by default."""
    rules = rules if target is None else rules | {"target": target}
    text = read_text(game) if names_file(game) else None
    if game and text and is_table(text):
        _review_table(game, text, rules, everything, not_mine, as_json)
        return
    if rules:
        raise InvalidError("a game played here has its own rules: give them only for real cards")
    name, players = _stored(game) if text is None else _recorded(game or "", text)
    if as_json:
        print_json(_answer(name, players))
        return
    for place, player in enumerate(players):
        spec, own = player.game.spec, player.game
        rounds = counted(len(own.settled), spec.round_name)
        gap = "\n" if place else ""
        print(f"{gap}{printable(player.name)}, {spec.title}, {rounds}")
        show_decisions(own, spec.round_name, everything)
        show_result(own)
        if player.practice:
            show_practice(player.practice)


def _stored(game: str | None) -> tuple[str, list[_Player]]:
    with Store() as store, grading_bar() as tell:
        sittings = stored_sittings(store, None if game is None else int(game[:20]))
        table = sittings[0].table
        setup, _ = store.lines_around(table, sittings[0].seq)
        # Only a practice review needs the whole record, which is slow to read.
        record = store.record(table) if practice_at(setup) else None
        return setup.game, [
            _Player(
                one.seat,
                one.name,
                grades_of(store, one, tell),
                review_practice(record, one.since) if record else None,
            )
            for one in sittings
        ]


def _recorded(path: str, text: str) -> tuple[str, list[_Player]]:
    try:
        record = parse_record(text)
    except CutcardError as error:
        hint = "" if "{" in text else ", and a table of real cards needs a header that names a hand"
        raise UnreadableError(f"{named(path)}: {error}{hint}") from error
    return record.setup.game, [
        _Player(who.seat, who.name, graded(own), review_practice(record, who.since))
        for own in reviewing.review(record)
        for who in [own.player]
    ]


def _review_table(
    path: str, text: str, rules: dict[str, Any], everything: bool, not_mine: bool, as_json: bool
) -> None:
    with grading_bar() as tell:
        games = grade_rows(path, text, lambda _: rules, tell)
    spec, own = games.spec, games.graded()
    if is_kept := bool(games.rounds) and not not_mine:
        with Store() as store:  # Before any printing, which ends the command if its reader goes.
            keep_real_games(store, LOCAL_OWNER, games.rounds)
    if as_json:
        print_json(_answer(spec.name, [_Player(0, "You", own)]))
    elif games.rounds:
        print(f"{spec.title} with real cards: {spec.describe(games.rules)}")
        show_decisions(own, "row", everything)
    for line in (*games.faults, *games.remarks):
        complain(line)
    if is_kept and not as_json:
        print("\nThese rows count towards your progress, once: see cutcard stats.")
    if games.faults:
        raise typer.Exit(2)


def _answer(game: str, players: list[_Player]) -> dict[str, object]:
    made = [(one, player.seat) for player in players for one in player.game.decisions]
    made.sort(key=lambda pair: (-pair[0].cost, -GRADES.index(pair[0].grade)))
    return {
        "game": game,
        "decisions": [_decision(one, seat) for one, seat in made],
        "players": [_totals(player) for player in players],
    }


def _decision(one: Graded, seat: int) -> dict[str, object]:
    keys = ("round", "situation", "played", "best", "cost", "win_cost", "grade", "part")
    plain = {key: getattr(one, key) for key in keys}
    return {"seat": seat, **plain, "options": json.loads(one.options_json)}


def _totals(player: _Player) -> dict[str, object]:
    own, lessons = player.game, Lessons(player.game)
    keys = ("result", "expected", "mistakes", "luck", "pending")
    costliest = [own.decisions[at] for at in lessons.costliest]
    return {
        "seat": player.seat,
        "name": player.name,
        "rounds": len(own.settled),
        **{key: getattr(own, key) for key in keys},
        **({"side_bets": own.side_bets} if own.side_bets["made"] else {}),
        **({"practice": player.practice} if player.practice else {}),
        "unit": lessons.unit,
        "parts": lessons.parts,
        "costliest": [
            {"round": one.round, "played": one.played, "best": one.best}
            | asdict(lessons.lesson(one, one.decision()))
            for one in costliest
        ],
    }
