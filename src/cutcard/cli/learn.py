"""`cutcard learn`."""

from contextlib import suppress
from typing import Annotated

import typer

from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.terminal.lessons import give_lesson
from cutcard.cli.terminal.screen import Quit, Screen
from cutcard.core.checks import check_choice
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.store.store import LOCAL_OWNER, Store
from cutcard.study.lessons import LessonRun, ListedLesson, list_lessons
from cutcard.table.games import GAMES


def learn(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")
    ] = None,
    lesson: Annotated[
        str | None, typer.Argument(metavar="LESSON", help="Start at this one, by number or name.")
    ] = None,
    listing: Annotated[
        bool, typer.Option("--list", help="Show the lessons, and which you have finished.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Learn a game from the beginning. It goes on from the first lesson you have not finished."""
    if game is not None:
        check_choice("the game", game := game.lower(), GAMES)
    with Store() as store:
        lessons = [one for one in list_lessons(store, LOCAL_OWNER) if game in (None, one.game)]
        wanted = _from(lesson, lessons) if lesson else [n for n in lessons if not n.is_finished]
        if as_json:
            print_json({"lessons": lessons})
        elif listing or game is None or not wanted:
            _list(lessons)
        else:
            _give(store, wanted, len(lessons))


def _from(name: str, lessons: list[ListedLesson]) -> list[ListedLesson]:
    for place, one in enumerate(lessons):
        if name.lower() in (one.name, str(one.number), one.title.lower()):
            return lessons[place:]
    raise InvalidError(f"there is no lesson {quoted(name)}: choose from 1 to {len(lessons)}")


def _list(lessons: list[ListedLesson]) -> None:
    for game in dict.fromkeys(one.game for one in lessons):
        own = [one for one in lessons if one.game == game]
        finished = sum(one.is_finished for one in own)
        how = f"To {'go on' if finished else 'begin'}: cutcard learn {game}"
        if finished == len(own):
            how = f"To repeat one: cutcard learn {game} 1"
        print(f"{GAMES[game].title}: {finished} of {len(own)} lessons finished. {how}")
        # Both games' lessons would not fit on a screen.
        for one in own if own == lessons else ():
            print(f"{one.number:>4}  {one.title:<28}{'finished' * one.is_finished}".rstrip())


def _give(store: Store, lessons: list[ListedLesson], count: int) -> None:
    screen, game = Screen(), lessons[0].game
    screen.tell("Type rules for how to play, and quit to stop. Finished lessons are kept.")
    with suppress(Quit):
        for one in lessons:
            screen.say()
            screen.say(f"Lesson {one.number} of {count}: {one.title}", "bold underline")
            give_lesson(screen, LessonRun(store, LOCAL_OWNER, game, one.name))
            screen.tell(f"Lesson {one.number} is finished. {one.recap}", "bold")
        screen.say(f"That is the last lesson. To play: cutcard {game} play")
        return
    screen.say(f"To go on: cutcard learn {game}")
