"""A review as the terminal prints it."""

import shutil
import textwrap
from collections import Counter

from rich import box
from rich.table import Table
from rich.text import Text

from cutcard.cli.output import console
from cutcard.core.actions import Action
from cutcard.core.text import counted, listed
from cutcard.core.voice import chips
from cutcard.protocol.addresses import WEB_PORT
from cutcard.spec.grading import GRADES
from cutcard.spec.study import move_name
from cutcard.study.graded import Graded, GradedGame
from cutcard.study.lessons import Lessons

# Unless every decision is asked for, so many more errors are listed after the costliest.
FURTHER_ERRORS = 10

_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}
_STYLES = {"inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


def show_decisions(game: GradedGame, round_name: str, everything: bool) -> None:
    out, lessons = console(), Lessons(game)
    costliest = lessons.costliest
    if costliest:
        out.print(f"\nWhat cost you most, in {lessons.unit}", style="bold")
    for rank, at in enumerate(costliest, 1):
        _show_lesson(lessons, game.decisions[at], f"{rank}. {round_name.capitalize()}")
    others = [at for at in lessons.order if game.decisions[at].is_error and at not in costliest]
    if shown := lessons.order if everything else others[:FURTHER_ERRORS]:
        out.print(f"\n{'Every decision' if everything else 'The next costliest'}", style="bold")
        rows = [game.decisions[at] for at in shown]
        out.print(_decisions(lessons, rows, round_name), soft_wrap=False)
    if game.decisions:
        out.print(_parts(lessons), soft_wrap=False)
    grades = Counter(one.grade for one in game.decisions)
    tally = [_tally(grade, grades[grade]) for grade in GRADES if grade in grades]
    out.print(f"{counted(grades.total(), 'decision')}{': ' if tally else ''}{listed(tally)}.")
    if tally and not everything:
        out.print("--all lists them. The links open while cutcard is running.", style="dim")
    if not game.spec.study.scale.exact:
        out.print(f"{game.spec.title} costs and winning chances are the engine's estimates.")


def show_result(game: GradedGame) -> None:
    out, spec = console(), game.spec
    out.print(f"\nIn {spec.study.result_unit}:")
    parts = {"Expected": game.expected, "Mistakes": -game.mistakes, "Luck": game.luck}
    for name, amount in parts.items():
        out.print(f"  {name:<10}{amount + 0.0:>+12,.2f}")
    out.print(f"  {'Result':<10}{chips(game.result, signed=True):>12}", style="bold")
    if (side_bets := game.side_bets)["made"]:
        out.print(
            f"That includes {counted(int(side_bets['made']), 'side bet')}: "
            f"expected {side_bets['expected']:+,.2f}, result {chips(side_bets['result'], True)}."
        )
    if game.pending:
        out.print(f"A {spec.round_name} is still in play, and is not counted until it is settled.")


def _show_lesson(lessons: Lessons, one: Graded, label: str) -> None:
    out, lesson = console(), lessons.lesson(one, one.decision())
    played, best = _moves(one)
    heading = f"\n{label} {one.round}, {lesson.part}: {lesson.price} ({one.grade})"
    out.print(heading, style=_STYLES.get(one.grade))
    position = f"{lesson.situation[0].upper()}{lesson.situation[1:]}. {lesson.setting}"
    width = min(100, shutil.get_terminal_size().columns)
    for line in (position, f"You chose {played}. Best was {best}.", *lesson.reasons):
        print(textwrap.fill(line, width, initial_indent="   ", subsequent_indent="   "))
    if lesson.analysis:
        print(f"   http://localhost:{WEB_PORT}{lesson.analysis}")


def _moves(one: Graded) -> list[str]:
    return [move_name(Action(move)) for move in (one.played, one.best)]


def _tally(grade: str, times: int) -> str:
    return f"{times:,} {grade if times == 1 else _PLURALS.get(grade, grade)}"


def _decisions(lessons: Lessons, decisions: list[Graded], round_name: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(round_name.capitalize(), justify="right")
    for name in ("Cards", "Played", "Best"):
        table.add_column(name)
    table.add_column("Cost", justify="right", no_wrap=True)
    table.add_column("Grade", no_wrap=True)
    for one in decisions:
        cost, grade = (
            lessons.figure(lessons.cost(one)),
            Text(one.grade, _STYLES.get(one.grade, "dim")),
        )
        table.add_row(str(one.round), one.situation, *_moves(one), cost, grade)
    return table


def _parts(lessons: Lessons) -> Table:
    table = Table("Part of play", box=box.SIMPLE_HEAD, pad_edge=False)
    for name in ("Decisions", "Errors", f"Cost in {lessons.unit}"):
        table.add_column(name, justify="right")
    for part in lessons.parts:
        cost = lessons.figure(part.cost)
        table.add_row(part.name.capitalize(), f"{part.decisions:,}", f"{part.errors:,}", cost)
    return table
