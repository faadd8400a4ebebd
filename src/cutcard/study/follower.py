"""One player followed through a table's entries, round by round, from any bookmark."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cutcard.core.actions import Action
from cutcard.core.game import Event
from cutcard.core.text import listed
from cutcard.study.graded import Graded, GradedRound, flat_decisions, flat_round
from cutcard.study.grading import judge, judge_side_bets
from cutcard.study.rerun import engine_figures
from cutcard.study.review import Round
from cutcard.study.totals import Totals, add_to
from cutcard.table.entries import Act, Entry
from cutcard.table.position import Position
from cutcard.table.setup import Setup


class Bookmark(NamedTuple):
    """Grading goes on at entry `resume`, with round `place` and the `totals` before it.

    A round that is `pending` is graded as far as it has gone, and again from its start next time.
    """

    resume: int
    place: int = 0
    totals: str = "{}"
    pending: bool = False
    games_over: int = 0


class Batch(NamedTuple):
    """The rounds from place `first` on, and the totals of the whole sitting."""

    first: int
    rounds: list[GradedRound]
    decisions: list[Graded]
    totals: Totals
    bookmark: Bookmark


@dataclass
class _InPlay:
    round: Round
    start: Position
    events: list[Event] = field(default_factory=list)
    # The action with which each seat began the round.
    openers: dict[int, Action] = field(default_factory=dict)


class Follower:
    """The player is the one who sat down at entry `since`."""

    def __init__(self, setup: Setup, since: int, bookmark: Bookmark) -> None:
        self.setup = setup
        self.has_gone = False
        self._spec = setup.spec
        self._since = since
        self._place = bookmark.place
        self._totals = Totals.from_json(bookmark.totals)
        self._in_play: _InPlay | None = None
        self._rounds: list[GradedRound] = []
        self._decisions: list[Graded] = []

    def step(self, before: Position, entry: Entry, after: Position) -> None:
        if (seat := self._seat_in(before)) is None:
            return
        if isinstance(entry, Act):
            self._note_action(before, entry, entry.seat == seat)
        if playing := self._in_play:
            own = playing.round
            playing.events += after.events
            own.side_result += self._spec.study.side_result(seat, after.events)
            if (
                result := self._spec.study.result(own.opening, after.game, after.events)
            ) is not None:
                own.result = result + own.side_result
                self._close_round()
        if after.game.phase == "over" != before.game.phase:
            self._close_round()
            ending = self._spec.study.ending(after.game.view(seat))
            self._totals.add_ending(self._opponents(before, seat), ending)
        if self._seat_in(after) is None:
            self._close_round()
            self.has_gone = True

    def take(self, seq: int) -> Batch:
        """All that has been graded since the last batch. `seq` is the last entry followed."""
        rounds, decisions, self._rounds, self._decisions = self._rounds, self._decisions, [], []
        first, closed, playing = self._place - len(rounds), self._totals.to_json(), self._in_play
        totals = Totals.from_json(closed)
        if playing:
            self._add(playing.round, totals, rounds, decisions)
        resume = (playing.start.seq if playing else seq) + 1
        bookmark = Bookmark(resume, self._place, closed, bool(playing), totals.games_over)
        return Batch(first, rounds, decisions, totals, bookmark)

    def _seat_in(self, position: Position) -> int | None:
        return next((p.seat for p in position.players if p and p.since == self._since), None)

    def _opponents(self, position: Position, seat: int) -> str:
        side = (seat, *self._spec.partners(self.setup.rules, seat))
        return listed(sorted(p.name for p in position.players if p and p.seat not in side), "and")

    def _note_action(self, before: Position, act: Act, is_own: bool) -> None:
        action = before.game.check(act.action, act.seat)
        stake = self._spec.study.stake(action)
        if is_own:
            view = before.game.view(act.seat)
            if stake is not None:
                self._close_round()
                side_bets = judge_side_bets(view, stake)
                begun = Round(view, stake, list(side_bets), side_bets=side_bets)
                self._in_play = _InPlay(begun, before)
            if self._in_play and act.type == "act" and (decision := judge(view, action)):
                self._in_play.round.decisions.append(decision)
        elif self._in_play and stake is not None:
            self._in_play.openers[act.seat] = action

    def _close_round(self) -> None:
        if (playing := self._in_play) is None:
            return
        self._add(playing.round, self._totals, self._rounds, self._decisions)
        self._in_play, self._place = None, self._place + 1
        opening = playing.round.opening
        if own := self._spec.study.figures(opening, playing.events):
            engine = engine_figures(self._spec, playing.start, opening.seat, playing.openers)
            for name in engine:
                add_to(self._totals.figures, name, (1, own[name], engine[name]))

    def _add(
        self, one: Round, totals: Totals, rounds: list[GradedRound], decisions: list[Graded]
    ) -> None:
        flat = flat_round(one, self._place, totals.games_over)
        made = flat_decisions(one, self._place)
        totals.add_round(flat, made)
        rounds.append(flat)
        decisions += made
