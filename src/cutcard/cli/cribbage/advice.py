"""What `discard` and `peg` share: the options that place a hand in a game, and their tables."""

from collections.abc import Sequence
from typing import Annotated

import typer

from cutcard.cli.number_flags import whole_option
from cutcard.core.columns import text_table
from cutcard.core.errors import InvalidError
from cutcard.core.text import counted
from cutcard.cribbage.answers import Rollout
from cutcard.cribbage.rules.house_rules import Rules

DealerFlag = Annotated[bool, typer.Option("--dealer", help="It is your side's crib.")]
PoneFlag = Annotated[bool, typer.Option("--pone", help="It is an opponent's crib.")]
ScoresOption = Annotated[
    str | None,
    typer.Option(
        metavar="YOURS-THEIRS",
        help="Such as 80-75: rank by the chance of winning. A star marks the dealer: 80*-75.",
    ),
]
SkunksFlag = Annotated[
    bool, typer.Option("--skunks", help="With --scores, play for game points: 2, or 3 for a skunk.")
]
ScoringOption = Annotated[
    str | None,
    typer.Option(
        metavar="games|acc|home",
        parser=Rules.declared()["scoring"].read,
        help="With --scores, play for the game points of a series that is scored so.",
    ),
]
RolloutsOption = Annotated[
    int, whole_option("Play the top options out this many times, on the same deals.")
]
PositionOption = Annotated[
    int | None,
    typer.Option(
        metavar="N", help="With three or four players: how many places left of the dealer you sit."
    ),
]

# For each measure of a rollout: its heading, and the formats of a figure and of a gap.
_MEASURES = {
    "value": ("Net", "+z.2f", "+z.2f"),
    "win": ("Win", ".1%", "+z.1%"),
    "game_points": ("Game points", "+z.3f", "+z.3f"),
}


def role_of(dealer: bool, pone: bool) -> bool | None:
    """Whether the player deals, or None when neither flag says."""
    if dealer and pone:
        raise InvalidError("give --dealer or --pone, not both")
    return dealer if dealer or pone else None


def rollout_lines(heading: str, options: Sequence[tuple[str, Rollout | None]]) -> list[str]:
    """The named options that were rolled out, and what that shows."""
    rolled = {name: rollout for name, rollout in options if rollout}
    if not rolled:
        return []
    (best, first), *others = rolled.items()
    title, style, gap_style = _MEASURES[first.measure]
    rollouts = rolled.values()
    gaps = [f"{one.gap:{gap_style}} ({_span(one.gap_interval, gap_style)})" for _, one in others]
    lines = ["", f"Rollouts of {counted(first.trials, 'trial')}, with 95% intervals:"]
    lines += text_table(
        [
            (heading, "", list(rolled)),
            (title, style, [one.mean for one in rollouts]),
            ("Interval", "", [_span(one.interval, style) for one in rollouts]),
            ("Against the first", "", ["", *gaps]),
        ]
    )
    ahead = [(one.gap, name) for name, one in others if one.gap_interval[0] > 0]
    level = [name for name, one in others if one.gap_interval[1] >= 0]
    if ahead:
        lines.append(f"The rollouts prefer {max(ahead)[1]} to {best}.")
    elif level:
        lines.append(f"The rollouts do not separate {best} from {level[0]}.")
    elif others:
        lines.append(f"The rollouts confirm {best}.")
    return lines


def _span(interval: tuple[float, float], style: str) -> str:
    return f"{interval[0]:{style}} to {interval[1]:{style}}"
