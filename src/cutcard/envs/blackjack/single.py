"""`cutcard/Blackjack-v0`: one table."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cutcard.blackjack.rules.reading import RulesLike
from cutcard.envs.blackjack.kernel import Shown
from cutcard.envs.blackjack.observations import ACTIONS
from cutcard.envs.blackjack.tables import EnvTables
from cutcard.envs.checks import RENDER_MODES, ResetNeededError, check_action, check_render_mode

Observation = tuple[Any, ...]

_THE_TABLE = np.ones(1, bool)
_AS_ARRAY = [np.array([action], np.int64) for action in range(len(ACTIONS))]


class BlackjackEnv(gymnasium.Env[Observation, Any]):
    """An episode is one round, and its reward is what the round won, in first bets."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, rules: RulesLike = None, observe: str = "total", render_mode: str | None = None
    ) -> None:
        self._tables = EnvTables(1, rules, observe)
        self.rules = self._tables.rules
        self.render_mode = check_render_mode(render_mode)
        self.observation_space = self._tables.space
        self.action_space = spaces.Discrete(len(ACTIONS))
        self._seeded_from: np.random.Generator | None = None
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if self._seeded_from is not self.np_random:
            self._seeded_from = self.np_random
            self._tables.seed(0, self.np_random)
        shown = self._tables.reset(_THE_TABLE, options)
        self._is_playing = True
        return self._observe(shown), {"action_mask": shown.masks[0], "illegal": False}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise ResetNeededError("call reset() first: no round is in progress")
        shown, results = self._tables.step(_AS_ARRAY[check_action(action, len(ACTIONS))])
        is_over = results.terminated.item()
        self._is_playing = not is_over
        info = {"action_mask": shown.masks[0], "illegal": results.illegal.item()}
        return self._observe(shown), results.rewards.item(), is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask of the last step's `info`, by the name that MaskablePPO calls."""
        return self._tables.masks().ravel()

    def render(self) -> Any:
        if self._seeded_from is None:
            raise ResetNeededError("call reset() first: no round has been dealt")
        if self.render_mode == "human":
            print(self._tables.describe(0), end="\n\n")
        return self._tables.describe(0) if self.render_mode == "ansi" else None

    def _observe(self, shown: Shown) -> Observation:
        if self.render_mode == "human":
            self.render()
        fields = tuple(shown.fields.ravel().tolist())
        return (*fields, shown.counts[0]) if len(shown.counts) else fields
