"""The flags that turn `play` into practice at a system, and the command that practises a plan."""

import shlex
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from cutcard.blackjack.counting.fields import Bets, SystemOptions
from cutcard.blackjack.counting.options import own_system
from cutcard.blackjack.counting.ramp import Ramp, money_text
from cutcard.blackjack.counting.steps import steps_text
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.errors import InvalidError
from cutcard.reading.options import declared

# `play` has its own flag for the other players, who are bots.
PRACTICE_FLAGS = declared(SystemOptions, Bets, omit=("others",))


def system_of(rules: Rules, flags: Mapping[str, Any]) -> System | None:
    """None if no flag asks for practice."""
    if not flags:
        return None
    if "unit" in flags and "ramp" not in flags:
        raise InvalidError("--unit is the unit of a ramp: give --ramp too")
    return own_system(rules, flags)


def practice_command(rules: Rules, play: Mapping[str, Any], ramp: Ramp, bankroll: float) -> str:
    """The command that deals this game, with a coach who follows this system.

    `plan` and `simulate` take its flags too, and mean the same by them.
    """
    usual = asdict(Rules())
    flags = {name: value for name, value in asdict(rules).items() if value != usual[name]}
    flags |= {**play, "ramp": money_text(ramp)}
    if "hands" in play:
        flags["hands"] = steps_text(play["hands"])
    flags["bankroll"] = max(rules.min_bet, int(bankroll))
    words = [_flag(name, value) for name, value in flags.items() if value is not None]
    return shlex.join(["cutcard", "blackjack", "play", *words])


def _flag(name: str, value: object) -> str:
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{flag}" if value else f"--no-{flag}"
    return f"--{flag}={'; '.join(value) if isinstance(value, tuple) else value}"
