"""Practising a system at the terminal: asking for the count, and pointing out departures."""

from cutcard.blackjack.counting.wording import signed
from cutcard.blackjack.game.view import View
from cutcard.blackjack.verbs import SIDE_VERBS
from cutcard.cli.terminal.screen import Quit, Screen
from cutcard.core.actions import Action
from cutcard.core.errors import UnreadableError
from cutcard.core.text import listed
from cutcard.reading.numbers import read_number
from cutcard.spec.practice import Guidance, Practice, Reading


class Trainer:
    """It speaks up after a departure whatever the coach's setting, since that is the practice."""

    def __init__(self, screen: Screen, practice: Practice, ask_every: int) -> None:
        self._screen = screen
        self._practice = practice
        self._ask_every = ask_every
        self._asked_in: int | None = None
        self._answers: list[bool] = []
        self._followed: list[bool] = []
        self._unconfirmed: tuple[Action, Guidance] | None = None

    def welcome(self, view: View) -> None:
        self._screen.say(f"You are practising {self._practice.describe()}.")
        if guidance := self._practice.guide(view):
            self._screen.say(_counts(guidance))
        self._asked_in = view.round

    def recommended(self, view: View) -> Action | None:
        guidance = self._practice.guide(view)
        return guidance.action if guidance else None

    def hint(self, view: View) -> None:
        if guidance := self._practice.guide(view):
            self._screen.say(f"  {_counts(guidance)}")
            if guidance.action:
                self._screen.say(f"  Your system: {guidance.action}. {guidance.reason}")

    def ask_if_due(self, view: View) -> None:
        """Before a bet. There is nothing to ask when the shoe is about to be shuffled."""
        is_due = self._ask_every and view.round % self._ask_every == 0 and not view.shuffle_due
        if is_due and view.round != self._asked_in and (guidance := self._practice.guide(view)):
            self._asked_in = view.round
            for reading in guidance.readings:
                self._ask(reading)

    def chose(self, view: View, action: Action) -> None:
        """Nothing is said until the table has taken the action."""
        guidance = self._practice.guide(view)
        is_graded = guidance and guidance.action and action.verb not in SIDE_VERBS
        self._unconfirmed = (action, guidance) if guidance and is_graded else None

    def refused(self) -> None:
        self._unconfirmed = None

    def confirmed(self) -> None:
        if self._unconfirmed:
            (action, guidance), self._unconfirmed = self._unconfirmed, None
            self._followed.append(action == guidance.action)
            if action != guidance.action:
                self._screen.say(f"Your system says {guidance.action}. {guidance.reason}", "yellow")

    def summarise(self) -> None:
        followed, answers = self._followed, self._answers
        told = f"You followed your system in {sum(followed)} of {len(followed)} decisions"
        counts = f", and gave {sum(answers)} of {len(answers)} counts rightly" if answers else ""
        self._screen.say(f"{told}{counts}.", "bold")

    def _ask(self, reading: Reading) -> None:
        while True:
            answer = self._screen.ask(reading.question)
            if answer == "q":
                raise Quit
            try:
                is_right = answer not in ("", "?") and read_number(answer, "it") == reading.value
                break
            except UnreadableError:
                self._screen.say("Type a number, or ? to be told.", "yellow")
        self._answers.append(is_right)
        if is_right:
            self._screen.say("Right.", "green")
        else:
            self._screen.say(f"The {reading.name} is {signed(reading.value)}.", "yellow")


def _counts(guidance: Guidance) -> str:
    told = listed(f"the {one.name} is {signed(one.value)}" for one in guidance.readings)
    return f"T{told[1:]}."
