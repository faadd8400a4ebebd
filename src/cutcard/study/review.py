"""A whole record looked back on: each person's rounds and decisions."""

from dataclasses import dataclass, field
from functools import cached_property

from cutcard.core.game import Game, View
from cutcard.spec.game import AnySpec
from cutcard.study.grading import Decision, judge, judge_side_bets
from cutcard.table.entries import Act
from cutcard.table.games import spec_of
from cutcard.table.position import Player
from cutcard.table.records import Record


@dataclass
class Round:
    """One seat's round, counted in its game's `result_unit`.

    `opening` is the view before its first action. `result` is None until it is settled.
    `side_bets` are among the `decisions` too, and what they gained is part of the result.
    """

    opening: View
    stake: int
    decisions: list[Decision] = field(default_factory=list)
    result: float | None = None
    side_bets: list[Decision] = field(default_factory=list)
    side_result: float = 0

    @cached_property
    def expected(self) -> float:
        best_side_bets = sum(decision.options[0].value for decision in self.side_bets)
        return self.stake * (
            spec_of(self.opening.rules).study.expectation(self.opening) + best_side_bets
        )

    @property
    def mistakes(self) -> float:
        return self.stake * sum(decision.cost for decision in self.decisions)


@dataclass
class Review:
    """One player's rounds, which `graded` adds up. With `pending`, the last is still in play."""

    spec: AnySpec
    player: Player
    rounds: list[Round] = field(default_factory=list)
    pending: bool = False


def review(record: Record, since: int | None = None) -> list[Review]:
    """A review of each person who played, or only of the one who sat down at entry `since`."""
    spec = record.setup.spec
    reviews: dict[int, Review] = {}
    for before, entry, after in record.replay():
        for player in after.players:
            if player and not player.bot and since in (None, player.since):
                reviews.setdefault(player.since, Review(spec, player))
        present = {p.seat: reviews[p.since] for p in before.players if p and p.since in reviews}
        if isinstance(entry, Act) and entry.seat in present:
            _note_action(present[entry.seat], before.game, entry)
        for own in present.values():
            if own.rounds and (current := own.rounds[-1]).result is None:
                current.side_result += spec.study.side_result(current.opening.seat, after.events)
                result = spec.study.result(current.opening, after.game, after.events)
                current.result = None if result is None else result + current.side_result
    seated = {player.since for player in after.players if player} if reviews else set()
    for sat_at, own in reviews.items():
        own.pending = sat_at in seated and bool(own.rounds) and own.rounds[-1].result is None
    return list(reviews.values())


def _note_action(own: Review, game: Game, act: Act) -> None:
    view = game.view(act.seat)
    action = game.check(act.action, act.seat)
    if (stake := own.spec.study.stake(action)) is not None:
        side_bets = judge_side_bets(view, stake)
        own.rounds.append(Round(view, stake, list(side_bets), side_bets=side_bets))
    if act.type == "act" and (decision := judge(view, action)):
        own.rounds[-1].decisions.append(decision)
