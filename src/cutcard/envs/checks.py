"""What every environment refuses."""

from collections.abc import Sequence

import numpy as np
from gymnasium.error import ResetNeeded

from cutcard.core.checks import check_whole
from cutcard.core.errors import IllegalActionError, InvalidError
from cutcard.core.text import listed, quoted

RENDER_MODES = ["ansi", "human"]


class ResetNeededError(IllegalActionError, ResetNeeded):
    """There is no episode in progress."""


class RenderModeError(InvalidError, TypeError):
    """Stable-Baselines3 asks for pictures, and does without them if it meets a `TypeError`."""


def check_action(action: object, actions: int) -> int:
    """One of so many actions, as a plain `int`. An array without dimensions is a number too."""
    if isinstance(action, np.ndarray) and action.shape == ():
        action = action[()]
    return check_whole("the action", action, 0, actions - 1)


def check_render_mode(render_mode: str | None, modes: Sequence[str] = RENDER_MODES) -> str | None:
    if render_mode is not None and render_mode not in modes:
        choices = listed([*modes, "None"], "or")
        raise RenderModeError(f"render_mode must be {choices}, not {quoted(render_mode)}")
    return render_mode
