"""One person at one seat, until the game ends or they stop."""

from typing import Any

from cutcard.blackjack.game.view import View as BlackjackView
from cutcard.cli.terminal.blackjack import BlackjackFront
from cutcard.cli.terminal.cribbage import CribbageFront
from cutcard.cli.terminal.front import Front
from cutcard.cli.terminal.options import Preferences
from cutcard.cli.terminal.screen import Quit, Screen
from cutcard.core.errors import IllegalActionError
from cutcard.table.seat_handle import SeatHandle, Update
from cutcard.table.table import StaleError


def play(handle: SeatHandle, preferences: Preferences) -> Update:
    """Play until the end, `quit`, the end of input or Ctrl-C. Returns how things then stand."""
    screen = Screen()
    update = handle.wait()
    screen.play_by(update.view.rules)
    kind = BlackjackFront if isinstance(update.view, BlackjackView) else CribbageFront
    front: Front[Any, Any] = kind(screen, preferences, update.hints)
    try:
        front.welcome(update.view)
        _tell(front, update)
        while update.view.phase != "over" or front.wants_another(update.view, update.voice):
            if update.view.phase == "over":
                update = handle.rematch()
            else:
                update = _turn(handle, front, update) if update.view.legal else handle.wait()
            if update.notes or update.events:
                _tell(front, update)
    except Quit:
        pass
    except KeyboardInterrupt:
        screen.say()
    screen.explain_new_terms()
    front.summarise(update.view, update.voice)
    return update


def _tell(front: Front[Any, Any], update: Update) -> None:
    for note in update.notes:
        front.screen.say(note, "yellow")
    front.tell(update.events, update.view, update.voice)
    if update.is_reminder and update.view.legal:
        front.screen.ring()
        front.screen.say("It is your turn.", "bold")


def _turn(handle: SeatHandle, front: Front[Any, Any], update: Update) -> Update:
    while True:
        action = front.choose(update.view)
        try:
            return handle.act(action, front.along_with(action))
        except StaleError:
            front.screen.say("The table has moved on without that answer.", "yellow")
            return handle.wait()
        except IllegalActionError as error:
            front.refused(error, action)
