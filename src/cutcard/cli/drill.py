"""`cutcard drill`."""

from contextlib import suppress
from typing import Annotated, Any

import typer

from cutcard.cli.grading_bar import grading_bar
from cutcard.cli.number_flags import whole_option
from cutcard.cli.output import JsonFlag, complain, print_json
from cutcard.cli.rule_flags import with_given_rules
from cutcard.cli.terminal.drills import put_question
from cutcard.cli.terminal.screen import Quit, Screen
from cutcard.core.errors import InvalidError
from cutcard.core.text import counted, quoted
from cutcard.store.store import LOCAL_OWNER, Store
from cutcard.study.drills.sessions import DrillFigures, Session, drill_names, open_session
from cutcard.study.grading.stored import catch_up
from cutcard.table.games import GAMES

_NAMES = f"A game, for your mistakes at it, or a drill: {', '.join(drill_names())}."


@with_given_rules
def drill(
    rules: dict[str, Any],
    name: Annotated[str | None, typer.Argument(metavar="GAME|DRILL", help=_NAMES)] = None,
    leak: Annotated[
        str, typer.Option(metavar="NAME", help="Only this leak from stats, due or not.")
    ] = "",
    questions: Annotated[int | None, whole_option("Stop after this many.")] = None,
    system: Annotated[
        str | None, typer.Option("--count", metavar="NAME|TAGS", help="For the counting drills.")
    ] = None,
    listing: Annotated[
        bool, typer.Option("--list", help="Show how each drill is going, and ask nothing.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Practise the mistakes from your own games that are due today, or one skill."""
    if questions is not None and questions < 1:
        raise InvalidError(f"--questions must be at least 1, not {questions}")
    listing, leak = listing or as_json, " ".join(leak.split())
    names = [name.lower()] if name else drill_names() if listing else list(GAMES)
    table, rules = rules, rules | {"system": {"count": system}} if system else rules
    with Store() as store:
        sessions = [open_session(store, LOCAL_OWNER, one, rules, leak) for one in names]
        if GAMES.keys() & names:
            if rules:
                raise InvalidError("a mistake is asked under the rules of its own game")
            with grading_bar() as tell:
                for fault in catch_up(store, LOCAL_OWNER, tell):
                    complain(fault)
        if leak:
            sessions = [one for one in sessions if _has_mistakes(one.figures())]
            if not sessions:
                raise InvalidError(f"you have no leak {quoted(leak)}: cutcard stats lists them")
        if as_json:
            print_json({one.drill: one.figures() for one in sessions})
        elif listing:
            _list({one.drill: one.figures() for one in sessions})
        else:
            _practise(sessions, questions, table)


def _has_mistakes(figures: DrillFigures) -> bool:
    return bool(figures.to_revisit or figures.learnt)


def _list(drills: dict[str, DrillFigures]) -> None:
    print(f"{'Drill':<26}{'Asked':>7}{'Right':>7}{'Streak':>8}{'To revisit':>12}{'Due':>6}")
    for name, one in drills.items():
        label = f"{name} (your mistakes)" if name in GAMES else name
        share = f"{one.right / one.asked:.0%}" if one.asked else "-"
        print(f"{label:<26}{one.asked:>7,}{share:>7}{one.streak:>8,}", end="")
        print(f"{one.to_revisit:>12,}{one.due:>6,}")


def _practise(sessions: list[Session], most: int | None, house_rules: dict[str, Any]) -> None:
    screen, endings = Screen(), []
    marks: list[bool] = []
    with suppress(Quit):
        while sessions and len(marks) != most:
            if isinstance(posed := sessions[0].next(), str):
                endings.append(posed)
                del sessions[0]
                continue
            if not marks:
                screen.say("Every answer is kept. Type rules for how to play, and quit to stop.")
            view = posed.question.view
            screen.play_by(view.rules if view else sessions[0].spec.read_rules(house_rules))
            marks.append(put_question(screen, sessions[0], posed, len(marks) + 1))
    if marks:
        screen.say()
        screen.say(f"You got {sum(marks)} of {counted(len(marks), 'question')} right.", "bold")
    for ending in endings:
        screen.say(ending)
    if not sessions:
        screen.say("cutcard drill --list shows the other drills.", "dim")
