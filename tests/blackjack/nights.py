"""Trips by the plainest means: a walk over every bankroll, and nights at the game itself."""

import math
from collections import Counter
from dataclasses import replace

from cutcard.blackjack import new_game
from cutcard.blackjack.planning import make_system


def next_bet(progression, first, made, wins, net):
    """What is asked after a round that was not pushed, and the wins in a row."""
    if progression in ("flat", "martingale"):
        return (2 * made if progression == "martingale" and net < 0 else first), 0
    steps = [1, 2, 4] if progression == "paroli" else list(map(int, progression.split("-")))
    wins = (wins + 1) % len(steps) if net > 0 else 0
    return (2 * made if progression == "paroli" and wins else first * steps[wins]), wins


class Trips:
    """A state is the money, the bet that is asked and the wins in a row."""

    def __init__(self, rules, bankroll, bet, rounds, progression="flat", goal=None, stop_loss=None):
        self.rules, self.bankroll, self.rounds = rules, bankroll, rounds
        self.progression, self.first = progression, bet
        self.goal, self.stop_loss = goal or math.inf, stop_loss or math.inf
        self.start = bankroll, *next_bet(progression, bet, bet / 2, 0, -1)

    def bet(self, state):
        """0 once the trip is over."""
        money, asked, _ = state
        won = round(money - self.bankroll, 6)
        if money < self.rules.min_bet or won >= self.goal or -won >= self.stop_loss:
            return 0
        return int(min(asked, self.rules.max_bet, money))

    def after(self, state, net):
        (money, asked, wins), made = state, self.bet(state)
        if net:
            asked, wins = next_bet(self.progression, self.first, made, wins, net)
        return round(money + net * made, 6), asked, wins

    def walked(self, distribution):
        """The chance of each win, the mean of the bets, and each round's chance of being played."""
        states, wagered, played = {self.start: 1}, 0, []
        for _ in range(self.rounds):
            later, bets = Counter(), {state: self.bet(state) for state in states}
            played.append(sum(chance for state, chance in states.items() if bets[state]))
            for state, chance in states.items():
                wagered += chance * bets[state]
                for net, share in distribution.items() if bets[state] else [(0, 1)]:
                    later[self.after(state, net)] += chance * share
            states = later
        wins = Counter()
        for (money, _, _), chance in states.items():
            wins[round(money - self.bankroll, 6)] += chance
        return wins, wagered, played

    def played(self, nights, seed):
        """What each night wins."""
        rules = replace(self.rules, penetration=0)
        game, system, wins = new_game(rules, seed=seed), make_system(rules), []
        for _ in range(nights):
            state = self.start
            for _ in range(self.rounds):
                if not (bet := self.bet(state)):
                    break
                before, game = game.view(0).own.winnings, game.apply(f"bet {bet}")
                while (view := game.view(0)).phase != "bet":
                    game = game.apply(system.move(view))
                state = self.after(state, (view.own.winnings - before) / bet)
            wins.append(state[0] - self.bankroll)
        return wins
