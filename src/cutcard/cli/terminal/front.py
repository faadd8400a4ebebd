"""What the two terminal games have in common: asking until an answer will do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from cutcard.blackjack.game.view import View as BlackjackView
from cutcard.cli.terminal.hints import hint_lines
from cutcard.cli.terminal.options import Preferences
from cutcard.cli.terminal.screen import Quit, Screen
from cutcard.core.actions import Action, find_legal
from cutcard.core.errors import IllegalActionError, InvalidError, UnreadableError
from cutcard.core.voice import Voice
from cutcard.cribbage.game.view import View as CribbageView
from cutcard.study.grading.decisions import Decision, hints, judge
from cutcard.table.games import spec_of

V = TypeVar("V", BlackjackView, CribbageView)
E = TypeVar("E")


class Front(ABC, Generic[V, E]):
    """Shows one seat's game, and turns what the player types into actions."""

    def __init__(self, screen: Screen, preferences: Preferences, hints: bool) -> None:
        self.screen = screen
        self.preferences = preferences
        self.hints = hints

    @abstractmethod
    def welcome(self, view: V) -> None: ...

    @abstractmethod
    def tell(self, events: Sequence[E], view: V, voice: Voice) -> None: ...

    @abstractmethod
    def summarise(self, view: V, voice: Voice) -> None: ...

    @abstractmethod
    def prompt(self, view: V) -> str: ...

    @abstractmethod
    def read(self, answer: str, view: V) -> Action | None:
        """The action that an answer stands for, or None if it is only the first part of one."""

    def choose(self, view: V) -> Action:
        warned = set()
        while True:
            answer = self.screen.ask(self.prompt(view))
            if answer in ("?", "hint", "help"):
                self._hint(view)
                continue
            if answer == "??":
                self._advise(view, in_full=True)
                continue
            try:
                action = self.read(answer, view)
            except (UnreadableError, InvalidError, IllegalActionError) as error:
                if answer == "q":  # Only now, since it may also be a queen.
                    raise Quit from None
                self.screen.object_to(error)
                continue
            if action is None:
                continue
            if action in warned or not self._thinks_again(view, action):
                return action
            warned.add(action)

    def along_with(self, action: Action) -> tuple[Action, ...]:
        """What the player has chosen to go with the action, such as a bet's side bets."""
        return ()

    def wants_another(self, view: V, voice: Voice) -> bool:
        """Whether the player goes on to another game, once one is over."""
        return False

    def refused(self, error: IllegalActionError, action: Action) -> None:
        """The table would not take the action."""
        self.screen.object_to(error)

    def is_costly(self, decision: Decision) -> bool:
        return decision.is_error

    def _hint(self, view: V) -> None:
        self._advise(view, in_full=False)

    def _advise(self, view: V, in_full: bool) -> None:
        ranked = hints(view) if self.hints else []
        for line in hint_lines(ranked, spec_of(view.rules).study.scale, in_full) if ranked else ():
            self.screen.say(line, "" if line.startswith(" ") else "bold")
        if not ranked:
            excuse = "There is no hint for this." if self.hints else "This table allows no hints."
            self.screen.say(f"{excuse} Type quit to stop.")

    def _thinks_again(self, view: V, action: Action) -> bool:
        if not (self.preferences.tutor and self.hints) or view.phase in ("bet", "show"):
            return False
        try:
            decision = judge(view, find_legal(action, view.legal))
        except IllegalActionError:
            return False  # The table explains this better.
        if decision is None or not self.is_costly(decision):
            return False
        article = "an" if decision.grade == "inaccuracy" else "a"
        self.screen.say(f"That is {article} {decision.grade}: it costs {decision.price}.", "yellow")
        while (answer := self.screen.ask("Think again? Y)es or N)o?")) not in _YES_OR_NO:
            self.screen.say("Type y or n.", "yellow")
        return _YES_OR_NO[answer]


_YES_OR_NO = {"": True, "y": True, "yes": True, "n": False, "no": False}
