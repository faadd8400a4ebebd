"""The one fold that turns a table's entries into graded rounds."""

from dataclasses import dataclass, field

from cutcard.core.actions import Action
from cutcard.core.game import Event, View
from cutcard.study.grading.decisions import judge, judge_side_bets
from cutcard.study.grading.rounds import Review, Round
from cutcard.study.practice import PracticeLog
from cutcard.table.entries import Act, Entry, Sit
from cutcard.table.position import Position
from cutcard.table.records import Record
from cutcard.table.setup import Setup

# Blackjack's solver values so many shoes in one walk.
_VALUED_TOGETHER = 16


@dataclass
class OpenRound:
    """`start` and `opening` are the table and the seat's view before the round's first action."""

    round: Round
    start: Position
    opening: View
    events: list[Event] = field(default_factory=list)
    # The action with which each other seat began the round.
    openers: dict[int, Action] = field(default_factory=dict)


class Follower:
    """Grades the player who sat down at entry `since`. It may begin before any of their rounds."""

    def __init__(self, setup: Setup, since: int, games_over: int = 0) -> None:
        self.setup = setup
        self.since = since
        self.games_over = games_over
        self.has_gone = False
        self.closed: list[Round] = []
        self.open: OpenRound | None = None
        self._study = setup.spec.study
        self._unvalued: list[tuple[Round, View]] = []

    @property
    def rounds(self) -> list[Round]:
        self._value_rounds()
        return [*self.closed, self.open.round] if self.open else self.closed

    def step(self, before: Position, entry: Entry, after: Position) -> None:
        if (seat := self._seat_in(before)) is None:
            return
        if isinstance(entry, Act):
            self._note_action(before, entry, entry.seat == seat)
        if self.open:
            self._note_events(self.open, after)
        if after.game.phase == "over" != before.game.phase:
            self._close_round()
            self._end_game(before, after, seat)
        if self._seat_in(after) is None:
            self._close_round()
            self.has_gone = True

    def _seat_in(self, position: Position) -> int | None:
        return next((p.seat for p in position.players if p and p.since == self.since), None)

    def _note_action(self, before: Position, act: Act, is_own: bool) -> None:
        action = before.game.check(act.action, act.seat)
        stake = self._study.stake(action)
        if is_own:
            view = before.game.view(act.seat)
            if stake is not None:
                self._open_round(before, view, stake)
            if self.open and act.type == "act" and (decision := judge(view, action)):
                self.open.round.decisions.append(decision)
        elif self.open and stake is not None:
            self.open.openers[act.seat] = action

    def _open_round(self, start: Position, opening: View, stake: int) -> None:
        self._close_round()
        side_bets = judge_side_bets(opening, stake)
        begun = Round(side_bets, self.games_over, stake, side_bets=len(side_bets))
        begun.side_expected = stake * sum(bet.chosen.value for bet in side_bets)
        self.open = OpenRound(begun, start, opening)

    def _note_events(self, playing: OpenRound, after: Position) -> None:
        own, opening = playing.round, playing.opening
        playing.events += after.events
        own.side_result += self._study.side_result(opening.seat, after.events)
        if (result := self._study.result(opening, after.game, after.events)) is not None:
            own.result = result + own.side_result
            self._unvalued.append((own, opening))
            if len(self._unvalued) == _VALUED_TOGETHER:
                self._value_rounds()
            self._close_round()

    def _value_rounds(self) -> None:
        if not self._unvalued:
            return
        rounds, openings = zip(*self._unvalued, strict=True)
        for own, value in zip(rounds, self._study.expectations(openings), strict=True):
            best_side_bets = sum(bet.options[0].value for bet in own.decisions[: own.side_bets])
            own.expected = own.stake * (value + best_side_bets)
        self._unvalued.clear()

    def _close_round(self) -> None:
        if self.open:
            self.closed.append(self.open.round)
            self.open = None

    def _end_game(self, before: Position, after: Position, seat: int) -> None:
        self.games_over += 1


def review_record(record: Record) -> list[Review]:
    """A review of each person who sat at the table, all from one replay."""
    setup, practice = record.setup, PracticeLog(record.setup)
    followers: dict[int, Follower] = {}
    people = []
    for before, entry, after in record.replay():
        practice.step(before, entry)
        for player in before.players:
            if player and not player.bot:
                followers[player.since].step(before, entry, after)
        if isinstance(entry, Sit) and not entry.bot:
            followers[after.seq] = Follower(setup, after.seq)
            people.append(after.player(entry.seat))
    return [
        Review(
            setup.rules,
            own.rounds,
            person.seat,
            person.name,
            pending=bool(own.open),
            games_over=own.games_over,
            practice=practice.review(person.since),
        )
        for person, own in zip(people, followers.values(), strict=True)
    ]
