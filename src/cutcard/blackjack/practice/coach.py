"""The coach that follows a player's own count, index plays and ramp."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from cutcard.blackjack.advice import coach as exact
from cutcard.blackjack.counting.at_count import shoe_at, system_move
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.counting.wording import count_name, signed
from cutcard.blackjack.game.view import View, situation
from cutcard.blackjack.verbs import SIDE_VERBS
from cutcard.core.actions import Action
from cutcard.core.text import counted, listed
from cutcard.spec.practice import Adherence, Departure, Guidance, PracticeReview, Reading


@dataclass(frozen=True)
class SystemCoach:
    """`noted` has the count of each round for which the player wrote it down, with real cards."""

    system: System
    noted: Mapping[int, float] = field(default_factory=dict)

    def describe(self) -> str:
        system = self.system
        plays = counted(len(system.plays), "index play") if system.plays else "no index plays"
        parts = [system.counter.describe(), plays]
        bets = [f"{round(bet):,}" if bet else "nothing" for bet in system.ramp.values()]
        steps = [f"{bet} from {signed(low)}" for low, bet in zip(system.ramp, bets, strict=True)]
        if steps:
            lowest = f"a bet of {bets[0]}"
            parts.append(f"{lowest}, then {listed(steps[1:])}" if steps[1:] else lowest)
        if system.sit_out_below is not None:
            parts.append(f"the table minimum below {signed(system.sit_out_below)}")
        return "; ".join(parts)

    def guide(self, view: View) -> Guidance | None:
        if not view.legal or view.legal[0] == "refill":
            return None
        action, reason = self._bet(view) if view.phase == "bet" else self._move(view)
        return Guidance(action, reason, self._readings(view))

    def review(self, moves: Iterable[tuple[View, Action]]) -> PracticeReview:
        departures: list[Departure] = []
        bets, plays, system_cost = 0, 0, 0.0
        for view, played in moves:
            guidance = self.guide(view)
            if not (guidance and guidance.action and view.own) or played.verb in SIDE_VERBS:
                continue
            if view.phase == "bet":
                bets += 1
                best, forgone = None, guidance.action.amount - played.amount
                cost = forgone * exact.round_value(view) if forgone else 0.0
            else:
                plays += 1
                ways = exact.options(self._as_noted(view))
                values = {way.action: way.value * view.own.bet for way in ways}
                best, cost = next(iter(values)), values[guidance.action] - values[played]
                system_cost += values[best] - values[guidance.action]
            if played != guidance.action:
                where = view.round + (view.phase == "bet"), situation(view)
                departures.append(
                    Departure(*where, played, guidance.action, guidance.reason, best, cost)
                )
        wrong_bets = sum(departure.best is None for departure in departures)
        return PracticeReview(
            system=self.describe(),
            bets=Adherence(bets, bets - wrong_bets),
            plays=Adherence(plays, plays - (len(departures) - wrong_bets)),
            departures=tuple(departures),
            cost=sum(departure.cost for departure in departures),
            system_cost=system_cost,
        )

    def _bet(self, view: View) -> tuple[Action | None, str]:
        system, counter = self.system, self.system.counter
        if not system.ramp:
            return None, "Your system has no ramp, so the bet is yours to choose."
        count = counter.betting_count(view.unseen)
        name = "count for betting" if counter.ace_side_count else count_name(counter)
        wanted = round(system.bet_at(count))
        told = f"The {name} is {signed(count)}."
        if not wanted:
            return view.legal[0], f"{told} You would not play this round, so bet the minimum."
        bet = max(view.rules.min_bet, min(wanted, _chips_free(view)))
        short = f" You cannot pay your ramp's {wanted:,}." if bet < wanted else ""
        return Action(f"bet {bet}"), told + short

    def _move(self, view: View) -> tuple[Action, str]:
        assert view.own is not None
        hand, legal = view.own.hands[view.own.active or 0], list(map(str, view.legal))
        count = self.noted.get(view.round, self.system.playing_count(view.unseen))
        chosen = system_move(self.system, hand, view.upcards, legal, count)
        return Action(chosen.move), chosen.reason

    def _as_noted(self, view: View) -> View:
        """With a shoe that is typical of the noted count."""
        if view.round not in self.noted:
            return view
        shoe = shoe_at(self.system, self.noted[view.round], np.array(view.unseen, float))
        return replace(view, unseen=tuple(np.rint(shoe).astype(int).tolist()))

    def _readings(self, view: View) -> tuple[Reading, ...]:
        counter, cards = self.system.counter, sum(view.unseen)
        running = counter.running_count(view.unseen)
        step = 0.5 if running % 1 else counter.count.step
        readings = [Reading("running count", running, "What is the running count?", step)]
        if counter.divides:
            question = f"With {counted(cards, 'card')} unseen, what is the true count?"
            readings.append(Reading("true count", counter.true_count(running, cards), question))
        if counter.ace_side_count:
            aces = view.rules.as_variant.full_counts[0] - view.unseen[0]
            readings.append(Reading("count of aces seen", aces, "How many aces have you seen?"))
        return tuple(readings)


def _chips_free(view: View) -> int:
    own = view.own
    if own is None or own.bankroll is None:
        return view.rules.max_bet
    return int(own.bankroll) - sum(wager.stake for wager in own.side_bets if not wager.settled)
