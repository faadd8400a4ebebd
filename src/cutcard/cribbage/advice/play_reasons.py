"""What one card has over another."""

from collections.abc import Iterator

from cutcard.core.cards import ACE, Card
from cutcard.core.text import counted, listed
from cutcard.cribbage.advice.advantages import (
    POINTS,
    Advantage,
    less,
    likelier,
    more,
    pegging_out,
    rarer,
    swing,
)
from cutcard.cribbage.advice.ranking import Ranking
from cutcard.cribbage.advice.reasons import Reasons
from cutcard.cribbage.advice.sequels import RARE, Answer, Sequel
from cutcard.cribbage.evaluators.values import CardValuation, OptionValue
from cutcard.cribbage.game.view import View

# A card of at most this many pips often takes a go or makes thirty-one.
_LOW = 4


class CardReasons(Reasons):
    def __init__(self, view: View, cards: CardValuation, ranking: Ranking) -> None:
        self._view, self._cards, self._ranking = view, cards, ranking
        self._lines = [Sequel(view, cards, view.playable[one.place]) for one in ranking.options]
        self._they = "they" if view.rules.players == 2 else "the next player"
        self.verb = "play" if view.pile else "lead"

    @property
    def ranking(self) -> Ranking:
        return self._ranking

    def cards(self, at: int) -> str:
        return str(self._lines[at].card)

    def name(self, at: int) -> str:
        return f"the {self._lines[at].card}"

    def is_like_best(self, at: int) -> bool:
        return self._lines[at].card.rank == self._lines[0].card.rank

    def appeal(self, at: int) -> float:
        return self._lines[at].scored.total

    def plain_merit(self, at: int) -> str | None:
        line = self._lines[at]
        if line.wins:
            return (
                f"{_scores(line)}, and wins the game" if line.scored.total else "it wins the game"
            )
        if not (line.scored.total and self.is_like_best(at)):
            return None
        # Points that no other card makes are reason enough, unless a reply could end the game.
        others = [one for one in self._lines if one.card.rank != line.card.rank]
        if any(one.scored.total or one.winning for one in others):
            return None
        return _scores(line)

    def description(self, at: int) -> str:
        """What the card does, and what the next player can do about it."""
        view, line = self._view, self._lines[at]
        call = (
            line.scored.spoken.capitalize() if line.scored.total else f"Makes {line.scored.count}"
        )
        if view.played and not view.pile:
            call = "Leads the next count"
        if line.wins:
            by_go = not line.is_enough(view.seat, line.scored.total)
            return f"{call}, and {'with one for the last card ' * by_go}you are out."
        if line.answerer is None:
            return f"{call}."
        who = self._they if line.is_opposed else "your partner"
        parts = [call]
        if line.scoring != line.winning:
            parts.append(f"{who} can score on it {_holding(line, line.scoring)}")
        if line.winning:
            parts.append(f"{who} can go out on it {_holding(line, line.winning)}")
        if not line.scoring:
            parts.append(f"{who} cannot score on it")
        if line.go >= RARE:
            parts.append(f"they say go {line.go:.0%} of the time")
        return f"{'; '.join(parts)}."

    def advantages(self, best: int, other: int) -> Iterator[list[Advantage | None]]:
        lines = self._lines[best], self._lines[other]
        ranked = self.ranking.options[best], self.ranking.options[other]
        values = ranked[0].value, ranked[1].value
        if lines[0].wins or lines[1].wins:
            yield [] if lines[1].wins else [Advantage(float("inf"), "it wins the game")]
            return
        yield [
            self._at_once(*lines),
            *self._safety(*lines, values[0].win or 0),
            self._comeback(*lines, values[1].win or 0),
        ]
        reaches = [self._cards.reach(one.place) for one in ranked]
        found = pegging_out(*values, *reaches)
        if all(reach.is_played_out for reach in reaches):
            found += self._later(*lines, *values)
        yield found

    def _at_once(self, best: Sequel, other: Sequel) -> Advantage | None:
        ours, theirs = best.scored.total, other.scored.total
        gain = (ours - theirs) * self.ranking.point_merits[0]
        if ours and not theirs:
            return Advantage(gain, _scores(best))
        return more(gain, "it scores {} points at once", ours, theirs, "d")

    def _safety(self, best: Sequel, other: Sequel, win: float) -> Iterator[Advantage | None]:
        if not (best.is_opposed or other.is_opposed):
            return
        own, theirs = self.ranking.point_merits
        lost, other_lost = best.holding(best.winning), other.holding(other.winning)
        gain = (other_lost - lost) * swing(lost, 1 - win)
        yield rarer(gain, self._they + " can win on it {} of the time", lost, other_lost)
        gain = (other.risk - best.risk) * theirs / (self._view.rules.layout.side_count - 1)
        often = best.holding(best.scoring), other.holding(other.scoring)
        if found := rarer(gain, self._they + " can score on it {} of the time", *often):
            yield found
        elif not (best.winning or other.winning):
            fact = "the reply to it averages {} points"
            yield less(gain, fact, best.risk, other.risk, *POINTS)
        if self._view.rules.players == 2:
            fact = "they cannot play on it, which earns you a point, {} of the time"
            yield likelier((best.go - other.go) * (own + theirs) / 2, fact, best.go, other.go)

    def _comeback(self, best: Sequel, other: Sequel, win: float) -> Advantage | None:
        def wins(line: Sequel, answer: Answer) -> bool:
            return line.is_enough(self._view.seat, line.scored.total + answer.points)

        def worth(line: Sequel, answer: Answer) -> float:
            merit = answer.points * self.ranking.point_merits[0]
            return answer.chance * (swing(0, win) if wins(line, answer) else merit)

        if not best.answers:
            return None
        ours, theirs = (sum(worth(line, one) for one in line.answers) for line in (best, other))
        top = max(best.answers, key=lambda answer: worth(best, answer))
        alike = [one.reply for one in best.answers if one[2:] == top[2:]]
        does = "wins the game" if wins(best, top) else f"scores {top.points} points"
        replies = f"{'an' if alike[0].rank in (ACE, 8) else 'a'} {listed(alike, 'or')}"
        return Advantage(ours - theirs, f"if they play {replies}, your {top.card} {does}")

    def _later(
        self, best: Sequel, other: Sequel, value: OptionValue, other_value: OptionValue
    ) -> Iterator[Advantage | None]:
        """Each side's points to the end of the play."""
        own, theirs = self.ranking.point_merits
        sides, rest = self._view.rules.layout.side_count, "{} points in the rest of the play"
        # Estimates are shifted together, which can take one below what is already sure.
        pegs = (
            max(value.pegging[0], best.scored.total),
            max(other_value.pegging[0], other.scored.total),
        )
        is_saved = other.card.pips <= _LOW < best.card.pips
        you = f"saving your low {other.card}, you" if is_saved else "you"
        yield more((pegs[0] - pegs[1]) * own, f"{you} average {rest}", *pegs, *POINTS)
        # The card that they score on more often is not called the safer one.
        if not best.is_opposed or best.holding(best.scoring) <= other.holding(other.scoring):
            pegs = max(0, value.pegging[1]), max(0, other_value.pegging[1])
            they = "they average" if sides == 2 else "each opponent averages"
            yield less((pegs[1] - pegs[0]) * theirs, f"{they} {rest}", *pegs, *POINTS)


def _scores(line: Sequel) -> str:
    """`it scores 4 points for making 15 and a pair`."""
    made = [
        f"making {line.scored.count}" if item.kind in ("fifteen", "thirty_one") else item.name
        for item in line.scored.items
    ]
    return f"it scores {counted(line.scored.total, 'point')} for {listed(made)}"


def _holding(line: Sequel, ranks: list[Card]) -> str:
    """`49% of the time, with 5 or any ten-card`."""
    chance, tens = line.holding(ranks), [rank for rank in ranks if rank.pips == 10]
    named = listed([*ranks[:-4], "any ten-card"] if len(tens) == 4 else ranks, "or")
    return f"{f'{chance:.0%}' if chance > RARE else 'under 1%'} of the time, with {named}"
