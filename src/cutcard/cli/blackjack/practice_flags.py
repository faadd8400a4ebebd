"""The flags that turn `play` into practice at a system, and the command that practises a plan."""

import shlex
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from cutcard.blackjack.counting.fields import OF_THE_TABLE, Bets, SystemOptions
from cutcard.blackjack.counting.options import make_system, with_files
from cutcard.blackjack.counting.steps import Ramp, steps_text
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.errors import InvalidError
from cutcard.reading.options import declared

PRACTICE_FLAGS = declared(SystemOptions, Bets, omit=OF_THE_TABLE)


def system_of(rules: Rules, flags: Mapping[str, Any]) -> System | None:
    """None if no flag asks for practice."""
    if not flags:
        return None
    bets = Bets.among(flags)
    if bets.unit is not None and bets.ramp is None:
        raise InvalidError("--unit is the unit of a ramp: give --ramp too")
    ramp = {count: bet * (bets.unit or 1) for count, bet in (bets.ramp or {}).items()}
    return make_system(rules, ramp=ramp, **with_files(flags))


def practice_command(rules: Rules, play: Mapping[str, Any], ramp: Ramp, bankroll: float) -> str:
    """The command that deals this game, with a coach who follows this system."""
    usual = asdict(Rules())
    flags = {name: value for name, value in asdict(rules).items() if value != usual[name]}
    flags |= {name: value for name, value in play.items() if name in PRACTICE_FLAGS}
    flags |= {"bots": play.get("others") or None, "ramp": steps_text(ramp)}
    flags["bankroll"] = max(rules.min_bet, int(bankroll))
    words = [_flag(name, value) for name, value in flags.items() if value is not None]
    return shlex.join(["cutcard", "blackjack", "play", *words])


def _flag(name: str, value: object) -> str:
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{flag}" if value else f"--no-{flag}"
    return f"--{flag}={' '.join(value) if isinstance(value, tuple) else value}"
