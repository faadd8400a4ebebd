"""What each bot gives up per decision. These figures set the named levels of play."""

from collections.abc import Callable
from itertools import count
from typing import Any

from benchmarks.harness import Peers, report
from cutcard import blackjack, cribbage
from cutcard.study.grading.decisions import judge
from cutcard.study.grading.totals import Stretch
from cutcard.study.progress import level_of
from cutcard.study.trend import standard_error
from cutcard.table.games import GAMES
from tests.study.players import LEVELS

DECISIONS = 4_000
NEW_GAME: dict[str, Callable[..., Any]] = {
    "blackjack": blackjack.new_game,
    "cribbage": cribbage.new_game,
}


def measure(peers: Peers) -> None:
    for game, players in LEVELS.items():
        spec = GAMES[game]
        for level in spec.study.levels:
            costs = _costs(game, players[level.name])
            squares = sum(cost**2 for cost in costs)
            play = Stretch(decisions=len(costs), cost=sum(costs), squares=squares)
            report(
                f"{spec.title}, {level.name}: {spec.study.scale.unit} per decision",
                f"{play.cost / play.decisions:.4f} ± {standard_error(play):.4f}",
                f"about {level.cost:g}",
                level_of(spec.study.levels, play) == level.name
                and abs(play.cost / play.decisions - level.cost) <= 3 * standard_error(play),
            )


def _costs(name: str, player: Callable[[Any], str]) -> list[float]:
    """Under the default rules, with the same player in every seat."""
    costs: list[float] = []
    for seed in count():
        game = NEW_GAME[name](seed=seed)
        while game.waiting and len(costs) < DECISIONS:
            view = game.view(game.waiting[0])
            action = game.check(player(view))
            if decision := judge(view, action):
                costs.append(decision.cost)
            game = game.apply(action)
        if len(costs) == DECISIONS:
            break
    return costs
