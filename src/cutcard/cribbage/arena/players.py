"""A player as it is named: a level, a Python `module:function`, or a command."""

import re
import shlex
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from cutcard.core.errors import InvalidError
from cutcard.core.text import listed, quoted
from cutcard.cribbage import bots
from cutcard.cribbage.arena import functions
from cutcard.cribbage.arena.programs import BotProcess
from cutcard.cribbage.game.events import Event
from cutcard.cribbage.game.view import View

Player = Callable[[View, Sequence[Event]], str]

_FUNCTION = re.compile(r"[\w.]+:[\w.]+")


def is_level(name: str) -> bool:
    return name.lower() in bots.LEVELS


def check_player(name: str) -> None:
    if is_level(name):
        return
    if _FUNCTION.fullmatch(name):
        functions.find_function(name)
    else:
        _command(name)


@contextmanager
def seated(name: str, timeout: float) -> Iterator[Player]:
    """The player, for as long as it is needed."""
    if is_level(name):
        choose = bots.bot(name.lower())
        yield lambda view, events: choose(view)
        return
    if _FUNCTION.fullmatch(name):
        program = BotProcess(functions.command_for(name), timeout, functions.as_pickle)
    else:
        program = BotProcess(_command(name), timeout)
    with closing(program):
        yield program.choose


def _command(name: str) -> list[str]:
    try:
        words = shlex.split(name.replace("\\", "\\\\") if sys.platform == "win32" else name)
    except ValueError:
        raise InvalidError(f"the command {quoted(name)} has an unclosed quote") from None
    if not words or not shutil.which(words[0]):
        raise InvalidError(
            f"unknown player {quoted(name)}: give {listed(bots.LEVELS, 'or')}, "
            "a Python module:function, or a command that can be run"
        )
    return words
