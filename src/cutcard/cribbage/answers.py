"""The shapes of Cribbage's JSON advice. `cutcard.core.answers` explains how they are used."""

from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from cutcard.core.answers import Means, Summary
from cutcard.core.cards import Card, Cards
from cutcard.cribbage.rules.answers import Note

Win = Annotated[float | None, Means("The chance of winning, given `scores`.")]
GamePoints = Annotated[float | None, Means("Expected game points, given `skunks`.")]
Tied = Annotated[bool, Means("Whether it is too close to the first option to tell them apart.")]
Share = Annotated[float, Means("How often best play takes it. The first option has the most.")]
Stance = Literal["on", "off", "neither"]
Measure = Literal["value", "win", "game_points"]


@dataclass(frozen=True, slots=True)
class BoardAdvice:
    """Whether to play on or off, and the holes by which the player was past par at the deal.

    Par is the score that would make the game even. It is None where no score would.
    """

    stance: Stance
    par: int | None
    words: str


@dataclass(frozen=True, slots=True)
class Rollout:
    """An option's `measure` over that many trials, and its `gap` to the first option's.

    The intervals are at 95%. All options meet the same trials, so a gap is known more closely.
    """

    trials: int
    measure: Measure
    mean: float
    interval: tuple[float, float]
    gap: float
    gap_interval: tuple[float, float]


RolledOut = Annotated[Rollout | None, Means("For the top options, given `rollouts`.")]
Board = Annotated[BoardAdvice | None, Means("What the score calls for, given `scores`.")]


class DiscardOption(TypedDict):
    keep: Cards
    discard: Cards
    points: int
    hand_mean: float
    hand_min: int
    hand_max: int
    crib_mean: float
    pegging: float | None
    value: float
    win: Win
    game_points: GamePoints
    spread: Annotated[dict[int, int], Means("Score → how many of the starters give it.")]
    summary: Summary
    reason: str
    tied: Tied
    share: Share
    rollout: RolledOut


class DiscardAnswer(TypedDict):
    options: list[DiscardOption]
    best: NotRequired[Annotated[dict[str, DiscardOption], Means("By role. Only from the command.")]]
    note: Note
    board: Board


class PlayOption(TypedDict):
    card: Card
    count: int
    is_lead: Annotated[bool, Means("Whether the card starts a count.")]
    points: int
    value: float
    win: Win
    game_points: GamePoints
    summary: Summary
    reason: str
    tied: Tied
    share: Share
    rollout: RolledOut


class PlayAnswer(TypedDict):
    options: list[PlayOption]
    note: Note
    board: Board
