"""Waiting for other people at a hosted table, and what a player may do meanwhile."""

from cutcard.cli.terminal import keyboard
from cutcard.cli.terminal.screen import QUIT, RULES, Quit, Screen, trimmed
from cutcard.client import Client
from cutcard.core.errors import UnreadableError
from cutcard.core.text import counted, listed
from cutcard.protocol.messages import State
from cutcard.protocol.refusals import Refusal
from cutcard.reading.numbers import read_whole
from cutcard.table.games import GAMES

# A wait that is shorter than this is not worth a word.
QUIET_SECONDS = 1.0
_LOOK_SECONDS = 0.1


class Waiting:
    def __init__(self, client: Client, screen: Screen) -> None:
        self._client = client
        self._screen = screen
        self._has_explained = False
        self.was_long = False

    def next_state(self) -> State:
        """The next that anyone brings about. `quit` raises `Quit`."""
        client, seq = self._client, self._client.state.seq
        state, told = client.wait(QUIET_SECONDS), None
        while state.seq == seq:
            if told != (standing := self._standing(state)):
                told = standing
                self._tell(state)
            state = self._obey(state) or client.wait(_LOOK_SECONDS)
        self.was_long = told is not None
        return state

    def _standing(self, state: State) -> object:
        """What is worth telling again when it changes."""
        gone = [(one.seat, one.replaceable) for one in state.gone]
        return gone, state.host, state.may_call_off

    def _tell(self, state: State) -> None:
        seat, say = self._client.seated.seat, self._screen.say
        awaited = [one.name for n in _awaited(state) if n != seat and (one := state.players[n])]
        free = _free_seats(state)
        who = listed(awaited) or (f"{counted(len(free), 'more player')}" if free else "the others")
        say(f"Waiting for {who}.{'' if self._has_explained else ' Type quit to stop.'}", "dim")
        self._has_explained = True
        for gone in state.gone:
            if gone.seat != seat and (person := state.players[gone.seat]):
                offer = f"Type bot {gone.seat + 1} to give their seat to a bot."
                later = f"In {counted(round(gone.wait), 'second')}, a bot can take their seat."
                say(f"{person.name} has gone. {offer if gone.replaceable else later}", "yellow")
        if state.may_call_off:
            say("Or type end, to end the game with no result.", "yellow")
        if state.host == seat and free:
            level = GAMES[state.game].usual_bot
            say(f"Free seats: {listed(free)}. To seat a bot, type bot, or bot {free[-1]} {level}.")
        if state.host == seat and free and state.removable:
            say(f"To remove a bot, type remove {state.removable[0] + 1}.")

    def _obey(self, state: State) -> State | None:
        """Anything else that a script sends is an answer to its next prompt."""
        verb, *words = trimmed(line := keyboard.peek() or "").lower().split() or [""]
        is_stray = verb not in (*QUIT, RULES, "bot", "remove", "end")
        if not line or (is_stray and not keyboard.is_a_person()):
            return None
        keyboard.next_line()
        if verb in (*QUIT, "q"):
            raise Quit
        if verb == RULES:
            self._screen.play_by(state.view.rules)
            self._screen.show_rules()
        if is_stray or verb == RULES:
            self._tell(state)
            return None
        try:
            return self._client.call_off() if verb == "end" else self._arrange(verb, words, state)
        except (Refusal, UnreadableError) as error:
            self._screen.object_to(error)
            return None

    def _arrange(self, verb: str, words: list[str], state: State) -> State:
        """`bot`, with a seat, a level, both or neither. `remove`, with a seat."""
        level = next((word for word in words if word.isalpha()), None)
        seats = [read_whole(word, "a seat") - 1 for word in words if not word.isalpha()]
        if seats and not 0 <= seats[0] < len(state.players):
            raise UnreadableError(f"the seats are 1 to {len(state.players)}")
        if verb == "remove":
            if not seats:
                raise UnreadableError("remove takes the number of the bot's seat")
            return self._client.remove_bot(seats[0])
        if not _free_seats(state):
            seats += [one.seat for one in state.gone if one.seat != self._client.seated.seat]
        return self._client.add_bot(level, next(iter(seats), None))


def _awaited(state: State) -> list[int]:
    if not state.over:
        return list(state.view.waiting)
    people = [seat for seat, one in enumerate(state.players) if one and not one.bot]
    return [seat for seat in people if seat not in state.rematch]


def _free_seats(state: State) -> list[int]:
    """Those that the game is waiting to have filled, counted from 1."""
    if state.over or GAMES[state.game].is_drop_in:
        return []
    return [seat for seat, one in enumerate(state.players, 1) if one is None]
