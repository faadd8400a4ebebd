"""`cutcard/Blackjack-v0` at many tables, all stepped by one call to the kernel."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from cutcard.blackjack.rules.reading import RulesLike
from cutcard.core.checks import check_whole
from cutcard.core.errors import InvalidError
from cutcard.envs.blackjack.kernel import Shown
from cutcard.envs.blackjack.observations import ACTIONS
from cutcard.envs.blackjack.tables import EnvTables
from cutcard.envs.checks import ResetNeededError, check_render_mode

Array = NDArray[Any]
Observations = tuple[Array, ...]

MAX_ENVS = 100_000
_NO_LIMIT = (None, -1)  # As `gymnasium.make` takes it.


class BlackjackVectorEnv(VectorEnv[Observations, Any, Array]):
    """Each table plays as a single environment would, with the seed plus the table's number.

    After a round ends, or is cut short at `max_episode_steps`, that table's next step ignores its
    action and deals a new round.
    """

    metadata = {  # noqa: RUF012
        "render_modes": ["ansi"],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        rules: RulesLike = None,
        observe: str = "total",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self.num_envs = check_whole("num_envs", num_envs, 1, MAX_ENVS)
        check_render_mode(render_mode, ["ansi"])
        self._limit: int | None = None
        if max_episode_steps not in _NO_LIMIT:
            self._limit = check_whole("max_episode_steps", max_episode_steps, 1, 2**62)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._tables = EnvTables(self.num_envs, rules, observe)
        self.rules, self.render_mode = self._tables.rules, render_mode
        self.single_observation_space = self._tables.space
        self.single_action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._everyone = np.ones(self.num_envs, bool)
        self._has_started = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observations, dict[str, Any]]:
        """The option `reset_mask` says which tables to reset, if not all."""
        chosen = self._everyone
        if options and "reset_mask" in options:
            self._check_started()
            chosen = self._one_each(options["reset_mask"], "b", "reset_mask", "true or false")
        for at, own_seed in enumerate(self._seeds(seed)):
            if chosen[at] and (own_seed is not None or not self._has_started):
                random = self.np_random if own_seed is None else np_random(own_seed)[0]
                self._tables.seed(at, random)
        shown = self._tables.reset(chosen, options)
        self._has_started, self._steps[chosen] = True, 0
        return _observe(shown), self._info(shown, ~self._everyone)

    def step(self, actions: ArrayLike) -> tuple[Observations, Array, Array, Array, dict[str, Any]]:
        self._check_started()
        numbers = self._one_each(actions, "iu", "the actions", "a whole number")
        shown, results = self._tables.step(numbers.astype(np.int64, copy=False))
        info = self._info(shown, results.illegal)
        truncated = self._truncate(results.terminated)
        return _observe(shown), results.rewards, results.terminated, truncated, info

    def action_masks(self) -> Array:
        """The masks of the last step's `info`, a row for each table."""
        return self._tables.masks()

    def render(self) -> Any:
        self._check_started()
        return tuple(map(self._tables.describe, range(self.num_envs))) if self.render_mode else None

    def _truncate(self, terminated: Array) -> Array:
        """Count a step, and end the rounds that it takes to the limit."""
        if self._limit is None:
            return ~self._everyone
        self._steps += 1
        truncated = self._steps >= self._limit
        self._tables.abandon(truncated)
        self._steps[terminated | truncated] = -1  # The step that deals is not counted.
        return truncated

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence):
            first = check_whole("the seed", seed, 0, 2**128)
            super().reset(seed=first)
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise InvalidError(f"give one seed or {self.num_envs}, not {len(seed)}")
        return seed

    def _one_each(self, values: ArrayLike, kinds: str, name: str, each: str) -> Array:
        """An array with a value for each table, of one of those NumPy kinds."""
        try:
            array = np.array(values, order="C")
        except ValueError:  # Rows of unequal lengths.
            array = np.array(None)
        if array.shape != (self.num_envs,) or array.dtype.kind not in kinds:
            raise InvalidError(
                f"{name} must be {each} for each environment, with the shape ({self.num_envs},), "
                f"not {array.dtype} with the shape {array.shape}"
            )
        return array

    def _check_started(self) -> None:
        if not self._has_started:
            raise ResetNeededError("call reset() first: no round has been dealt")

    def _info(self, shown: Shown, illegal: Array) -> dict[str, Any]:
        """By Gymnasium's convention, `_key` says which environments have `key`."""
        return {
            "action_mask": shown.masks,
            "_action_mask": self._everyone.copy(),
            "illegal": illegal,
            "_illegal": self._everyone.copy(),
        }


def _observe(shown: Shown) -> Observations:
    return (*shown.fields, shown.counts) if len(shown.counts) else (*shown.fields,)
