"""Blackjack at the terminal."""

from collections import Counter
from collections.abc import Sequence

from cutcard.blackjack.advice.bots import basic_move
from cutcard.blackjack.game.events import Event, upcards_dealt
from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.reading import describe
from cutcard.blackjack.rules.why_not import is_free
from cutcard.cli.terminal.blackjack_bets import Stakes, bankroll
from cutcard.cli.terminal.front import Front
from cutcard.cli.terminal.options import Preferences
from cutcard.cli.terminal.practice import Trainer
from cutcard.cli.terminal.screen import Screen
from cutcard.core.actions import Action
from cutcard.core.errors import IllegalActionError, UnreadableError
from cutcard.core.text import counted, listed, quoted
from cutcard.core.voice import Voice, chips
from cutcard.study.grading.decisions import Decision, options

# The capital is the letter to type.
_LABELS = {
    "hit": "H)it",
    "stand": "S)tand",
    "double": "D)ouble",
    "split": "sP)lit",
    "surrender": "suR)render",
    "rescue": "R)escue",
    "insure": "I)nsure",
    "decline": "D)ecline",
    "refill": "R)efill",
    "side": "B)et on the side",
}
_RESULT_STYLES = {1: "bold green", 0: "bold", -1: "bold red"}


class BlackjackFront(Front[View, Event]):
    def __init__(self, screen: Screen, preferences: Preferences, hints: bool) -> None:
        super().__init__(screen, preferences, hints)
        self._stakes = Stakes(preferences.bet, preferences.side_bets)
        practice = preferences.practice
        self._trainer = Trainer(screen, practice, preferences.ask_every) if practice else None
        self._rounds = 0
        self._results: Counter[int] = Counter()
        self._net = 0.0

    def welcome(self, view: View) -> None:
        self.screen.say(f"Blackjack: {describe(view.rules)}.", "bold")
        for sign in view.rules.as_variant.signs:
            self.screen.say(f"  {sign}")
        for name, table in view.rules.pay_tables.items():
            self.screen.say(f"  {name} pays {table.describe()}.")
        if view.rules.side_bets:
            example = next(iter(view.rules.pay_tables))
            self.screen.say(
                f"For a side bet, type its name and a stake before your bet: {example} 5"
            )
            self.screen.say("It is placed with your bet. Until then, withdraw takes it back.")
        if self._trainer:
            self._trainer.welcome(view)
        self.screen.say("Type rules for how to play, ? for a hint, and quit to stop.")

    def tell(self, events: Sequence[Event], view: View, voice: Voice) -> None:
        if self._trainer:
            self._trainer.confirmed()
        events = events or _recap(view)
        for place, event in enumerate(events):
            self._keep_tally(event, view.seat)
            if event.kind == "round_over":
                self.screen.say()
            elif _is_pictured(event, events[place + 1 :], view.seat):
                self.screen.draw([*event.cards, *[None] * event.hole_card], event.narrate(voice))
            else:
                own_result = event.kind in ("result", "side_result") and event.seat == view.seat
                style = _RESULT_STYLES[_sign(event.amount)] if own_result else ""
                self.screen.say(event.narrate(voice), style)

    def summarise(self, view: View, voice: Voice) -> None:
        won, lost, pushed = (self._results[sign] for sign in (1, -1, 0))
        self.screen.say(
            f"You played {counted(self._rounds, 'round')}: {won} won, {lost} lost, "
            f"{pushed} pushed. Net {chips(self._net, signed=True)}. {bankroll(view)}".strip(),
            "bold",
        )
        if self._trainer:
            self._trainer.summarise()

    def choose(self, view: View) -> Action:
        action = self._choose_stake(view) if view.legal[0].verb == "bet" else super().choose(view)
        if self._trainer:
            self._trainer.chose(view, action)
        return action

    def refused(self, error: IllegalActionError, action: Action) -> None:
        super().refused(error, action)
        if self._trainer:
            self._trainer.refused()
        if action.verb == "bet":
            if self.along_with(action):
                self.screen.say("Nothing is staked, on the side or otherwise.", "yellow")
            self._stakes.refused()

    def along_with(self, action: Action) -> tuple[Action, ...]:
        return self._stakes.side_bets if action.verb == "bet" else ()

    def prompt(self, view: View) -> str:
        if view.legal[0].verb == "bet":
            return self._stakes.prompt(view)
        if view.legal[0] == "refill":
            return "You are out of chips. R)efill or Q)uit?"
        offer = {"insurance": "Insurance: ", "surrender": "Early surrender: "}.get(view.phase, "")
        if view.hand and view.hand.is_free:
            offer = "On a free stake: "
        question = f"{offer}{listed((_label(action, view) for action in view.legal), 'or')}?"
        move = self._recommended(view)
        return f"{question} (recommended: {move})" if move else question

    def read(self, answer: str, view: View) -> Action | None:
        if view.legal[0].verb == "bet":
            return self._stakes.read(answer, view)
        for move, why in view.why_not().items():
            if answer in (move, _letter(Action(move))):
                raise UnreadableError(why)
        return read_move(answer, view.legal)

    def is_costly(self, decision: Decision) -> bool:
        """The tutor does not scold a player for following the coach."""
        view = decision.view
        assert isinstance(view, View)
        by_system = self._trainer.recommended(view) if self._trainer else None
        return decision.is_error and decision.played not in (self._recommended(view), by_system)

    def _choose_stake(self, view: View) -> Action:
        if self._trainer:
            self._trainer.ask_if_due(view)
            if self.preferences.coach == "system" and (bet := self._trainer.recommended(view)):
                self._stakes.suggest(bet.amount)
        if self._stakes.is_fixed:
            self.screen.say(bankroll(view))
        if stake := self._stakes.unasked(view):
            return stake
        self._price_side_bets(view)
        return super().choose(view)

    def _hint(self, view: View) -> None:
        if self._trainer:
            self._trainer.hint(view)
        if not self._trainer or view.phase != "bet" or len(view.legal) > 1:
            super()._hint(view)

    def _recommended(self, view: View) -> Action | None:
        if not self.hints or self.preferences.coach == "off":
            return None
        if self._trainer and self.preferences.coach == "system":
            return self._trainer.recommended(view)
        return basic_move(view) if self.preferences.coach == "basic" else options(view)[0].action

    def _price_side_bets(self, view: View) -> None:
        if len(view.legal) > 1 and self.hints and self.preferences.coach in ("exact", "system"):
            sides = [option for option in options(view) if option.action.verb == "side"]
            prices = [f"{side.action.name} {side.value:+.1%}" for side in sides]
            self.screen.say(f"Your edge on the side: {', '.join(prices)}.")

    def _keep_tally(self, event: Event, seat: int) -> None:
        if event.seat != seat:
            return
        self._stakes.note(event)
        if event.kind in ("result", "insurance", "side_result"):
            self._net = round(self._net + event.amount, 6)
        if event.kind == "result":
            # A free stake that loses costs nothing, but the hand is still lost.
            self._results[-1 if event.outcome in ("lose", "bust") else _sign(event.amount)] += 1
            self._rounds += not event.hand


def move_labels(legal: Sequence[Action]) -> str:
    return listed((_LABELS[action.verb] for action in legal), "or")


def read_move(answer: str, legal: Sequence[Action]) -> Action:
    """By its letter or its name. An offer may also be answered yes or no."""
    spellings = {_letter(action): action for action in legal}
    choices = listed(map(str.upper, spellings), "or")
    spellings |= {action: action for action in legal}
    if "decline" in legal:
        yes, no = legal
        spellings |= {"y": yes, "yes": yes, "insurance": yes, "n": no, "no": no}
    if answer not in spellings:
        raise UnreadableError(f"{quoted(answer)} is not a choice here: type {choices}")
    return spellings[answer]


def _recap(view: View) -> list[Event]:
    """The cards on the table, for a player who comes back in the middle of a round."""
    if view.phase == "bet" or view.own is None:
        return []
    hands = list(enumerate(view.own.hands))
    hands.sort(key=lambda held: held[1] is view.hand)
    split = len(hands) > 1
    return [
        *(
            Event("deal", view.seat, n if split else None, h.cards, h.total, h.soft)
            for n, h in hands
        ),
        upcards_dealt(view.dealer, view.hole_card),
    ]


def _is_pictured(event: Event, later: Sequence[Event], seat: int) -> bool:
    """The player's hand whenever it grows, and the dealer's at its first card and its last."""
    if event.seat is None and event.kind in ("reveal", "draw"):
        return not (later and later[0].kind == "draw")
    return event.kind == "upcard" or (event.seat == seat and event.kind in ("deal", "draw"))


def _label(action: Action, view: View) -> str:
    costs_nothing = view.hand and is_free(action, view.hand, view.rules)
    return f"{_LABELS[action]} for free" if costs_nothing else _LABELS[action]


def _letter(action: Action) -> str:
    return next(filter(str.isupper, _LABELS[action.verb])).lower()


def _sign(amount: float) -> int:
    return (amount > 0) - (amount < 0)
