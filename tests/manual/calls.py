"""What the names stand for in a call such as `game.apply(action, seat=None)`."""

from cutcard import blackjack, cribbage, envs
from cutcard.blackjack import indices, solver
from cutcard.cribbage import bots


def names_for_calls():
    return {
        **vars(solver),
        **vars(indices),
        "blackjack": blackjack,
        "cribbage": cribbage,
        "envs": envs,
        "bots": bots,
        "rules": blackjack.Rules(decks=1, max_split_hands=1),
        "cards": "T 6",
        "upcard": "T",
        "shoes": [[4] * 9 + [16]],
        "count": "hi-lo",
        "solution": blackjack.solve(decks=1),
        "chart": "mimic-dealer",
        "game": blackjack.new_game(seed=1),
        "action": "bet 10",
        "seat": 0,
        "level": "club",
        "policy": lambda observation, mask: 0,
    }
