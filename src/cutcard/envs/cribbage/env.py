"""The environment: a game of Cribbage behind PettingZoo's turn-by-turn interface."""

import random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from cutcard.core.cards import DECK, Cards, short
from cutcard.core.checks import check_type, check_whole
from cutcard.core.errors import InvalidError
from cutcard.core.shuffle import MAX_SEED
from cutcard.cribbage.advice.claims import true_claim
from cutcard.cribbage.game.game import Game, new_game
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.envs.checks import RENDER_MODES, ResetNeededError, check_render_mode
from cutcard.envs.cribbage import observations
from cutcard.envs.cribbage.observations import Observation


class CribbageEnv(AECEnv[str, Observation, Any]):
    """`game` is the whole game, hidden cards included. Agents see only their own seat's view."""

    metadata = {  # noqa: RUF012
        "name": "cribbage_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules | None = None, render_mode: str | None = None) -> None:
        self.rules = Rules() if rules is None else rules
        check_type("rules", self.rules, Rules)
        if self.rules.series:
            raise InvalidError("an episode is one game, so the rules cannot have a series")
        self.render_mode = check_render_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.players)]
        self.agents = []
        self.observation_spaces = {
            agent: observations.observation_space(self.rules) for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(len(DECK)) for agent in self.possible_agents}
        self._seeds = random.Random()
        self._game: Game | None = None
        self._picked: Cards = ()

    @property
    def game(self) -> Game:
        if self._game is None:
            raise ResetNeededError("call reset() first: no game has been dealt")
        return self._game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The options `stack`, `dealer` and `scores` are those of `new_game`."""
        if seed is not None:
            self._seeds.seed(check_whole("the seed", seed, 0, MAX_SEED))
        setup = {name: (options or {}).get(name) for name in ("stack", "dealer", "scores")}
        game = new_game(self._seeds.getrandbits(64), rules=self.rules, **setup)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_on(game)

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self._check_running()
        return super().last(observe)

    def observe(self, agent: str) -> Observation:
        view = self.game.view(self.possible_agents.index(agent))
        if agent == self.agent_selection:
            return observations.observe(view, self._picked)
        seen = observations.observe(view)
        seen["action_mask"][:] = 0  # Everyone discards at once in the game, but here in turn.
        return seen

    def step(self, action: int | None) -> None:
        """An illegal action raises and changes nothing."""
        self._check_running()
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        view = self.game.view(self.possible_agents.index(self.agent_selection))
        self._picked = observations.pick(view, self._picked, action)
        if chosen := observations.action_for(view, self._picked):
            self._move_on(self.game.apply(chosen, view.seat))

    def render(self) -> str | None:
        """The table with every hand face up. It is for a person who watches, not for an agent."""
        if self.render_mode is None:
            return None
        views = [self.game.view(seat) for seat in range(self.rules.players)]
        lines = [
            f"{agent} {view.scores[view.seat]:>4}  {short(view.hand)}"
            + (" (dealer)" if view.is_dealer else "")
            for agent, view in zip(self.possible_agents, views, strict=True)
        ]
        if views[0].starter:
            lines.append(
                f"starter {views[0].starter}, count {views[0].count}: {short(views[0].pile)}"
            )
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n", end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo expects this wherever there is `render`."""

    def _check_running(self) -> None:
        if not self.agents:
            raise ResetNeededError("call reset() first: no game is in progress")

    def _move_on(self, game: Game) -> None:
        while game.phase == "show" and game.to_act is not None:
            game = game.apply(true_claim(game.view(game.to_act)))
        self._game, self._picked = game, ()
        self.agent_selection = self.possible_agents[game.to_act or 0]
        if game.to_act is None:
            self.rewards = dict(zip(self.agents, _rewards(game), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


def _rewards(game: Game) -> list[float]:
    """The winners gain the game's points, and the losing sides share the loss of them."""
    outcome, layout = game.scorecard.games[-1], game.rules.layout
    loss = outcome.points / (layout.side_count - 1)
    winners = layout.partners[outcome.winner]
    return [float(outcome.points) if seat in winners else -loss for seat in range(layout.players)]
