"""The review of one of a visitor's own games, or of a table of games with real cards."""

import json
from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any, NotRequired

from fastapi import APIRouter, Query, Response
from pydantic import Base64Bytes, Field, WithJsonSchema
from typing_extensions import TypedDict

from cutcard.core.actions import Action, Option
from cutcard.core.answers import answer_from
from cutcard.core.errors import IllegalActionError, InvalidError
from cutcard.core.json import plain
from cutcard.protocol.messages import GameName
from cutcard.reading.files import decode_text
from cutcard.server.api.dependencies import Analyse, Owner, Question
from cutcard.server.api.games import OwnStays
from cutcard.server.api.grading_time import OutOfTimeError, stop_in_time
from cutcard.spec.grading import Grade
from cutcard.store.store import Sitting, Store
from cutcard.study.graded import Graded, GradedGame
from cutcard.study.grader import grade_sitting, grades_of
from cutcard.study.lessons import Lesson, Lessons, Part
from cutcard.study.real_cards import grade_rows
from cutcard.study.real_games import keep_real_games

# An answer has so many decisions in full, beside the costliest. The page asks again for others.
IN_FULL = 200
MOST_LINES = 2_000

router = APIRouter()


class Totals(TypedDict):
    """result = expected − mistakes + luck"""

    result: float
    expected: float
    mistakes: float
    luck: float


class FullDecision(TypedDict):
    """`grades` and `errors` judge each other choice, for a retry."""

    round: int
    view: Annotated[object, WithJsonSchema({"tsType": "Table.View"})]
    played: Action
    best: Action
    grade: Grade
    options: tuple[Option, ...]
    grades: dict[str, Grade]
    errors: list[Action]
    lesson: Lesson


class ReviewedDecision(TypedDict):
    """`place` is that of its round."""

    place: int
    grade: Grade
    is_error: bool
    full: NotRequired[FullDecision]


class GameReview(Totals):
    """With `pending`, a round is still in play, and the totals do not count it.

    `costliest` are places in `decisions`, which are in order of play. `unit` is that of their cost.
    """

    game: GameName
    pending: bool
    names: list[str | None]
    rounds: list[Totals]
    decisions: list[ReviewedDecision]
    unit: str
    costliest: list[int]
    parts: list[Part]


class RealCardsReview(GameReview):
    """`faults` name the rows that cannot have happened, and `remarks` what else was left out."""

    faults: list[str]
    remarks: list[str]


class RealCards(Question):
    """`file` is the table as it was saved, and `rules` has the house rules by game."""

    file: Base64Bytes = Field(strict=False)
    rules: dict[str, dict[str, Any]] = Field(default_factory=dict)
    is_mine: bool = True


class Grading(TypedDict):
    """Counted in entries of the record."""

    graded: int
    ungraded: int


@router.get("/games/{table}/grading")
async def grading(stays: OwnStays, analyse: Analyse) -> Grading:
    """Grade for a while. The review is quick once nothing is left `ungraded`."""
    return await analyse(_grade_for_a_while, _latest(stays))


@router.get("/games/{table}/review", response_model=GameReview)
async def game_review(
    stays: OwnStays, analyse: Analyse, start: Annotated[int, Query(ge=0)] = 0
) -> Response:
    answer = await analyse(_stored_review, _latest(stays), start)
    return Response(answer, media_type="application/json")


@router.post("/real-cards", response_model=RealCardsReview)
async def real_cards(asked: RealCards, owner: Owner, analyse: Analyse) -> Response:
    return Response(await analyse(_table_review, asked, owner), media_type="application/json")


def _latest(stays: Collection[Sitting]) -> Sitting:
    """Of several stays, the latest that is finished, unless `since` has named one."""
    return max(stays, key=lambda one: (one.finished, one.since))


def _grade_for_a_while(sitting: Sitting) -> Grading:
    with Store() as store:
        try:
            grade_sitting(store, sitting, stop_in_time())
        except OutOfTimeError as stopped:
            return Grading(graded=stopped.args[0], ungraded=stopped.args[1])
    return Grading(graded=0, ungraded=0)


def _stored_review(sitting: Sitting, start: int) -> bytes:
    """A long game's JSON is slow to write, so that is part of the heavy work."""
    with Store() as store:
        game, names = grades_of(store, sitting), store.names(sitting.number)
    if not (sitting.finished or sitting.is_at_terminal):
        if not game.games_over:
            raise IllegalActionError("this game is still being played: finish it to see its review")
        game = game.finished_games()
    whole = _review(game, names | {sitting.seat: sitting.name}, range(start, start + IN_FULL))
    return json.dumps(whole, default=plain).encode()


def _table_review(asked: RealCards, owner: str) -> bytes:
    text = decode_text(asked.file, "the table")
    if text.count("\n") > MOST_LINES:
        raise InvalidError(f"the page takes {MOST_LINES:,} lines: cutcard review takes more")
    games = grade_rows("the table", text, lambda spec: asked.rules.get(spec.name, {}))
    if asked.is_mine:
        with Store() as store:
            keep_real_games(store, owner, games.rounds)
    game = games.graded()
    review = _review(game, {0: "You"}, range(len(game.decisions)))
    whole = RealCardsReview(**review, faults=games.faults, remarks=games.remarks)
    return json.dumps(whole, default=plain).encode()


def _review(game: GradedGame, names: dict[int, str], in_full: Collection[int]) -> GameReview:
    lessons = Lessons(game)
    costliest, decisions = lessons.costliest, []
    for at, one in enumerate(game.decisions):
        decisions.append(ReviewedDecision(place=one.place, grade=one.grade, is_error=one.is_error))
        if at in in_full or at in costliest:
            decisions[-1]["full"] = _in_full(one, lessons)
    return GameReview(
        **answer_from(Totals, game),
        game=game.spec.name,
        pending=game.pending,
        names=[names.get(seat) for seat in range(game.spec.seats(game.rules)[-1])],
        rounds=[
            Totals(
                result=one.result or 0, expected=one.expected, mistakes=one.mistakes, luck=one.luck
            )
            for one in game.settled
        ],
        decisions=decisions,
        unit=lessons.unit,
        costliest=costliest,
        parts=lessons.parts,
    )


def _in_full(one: Graded, lessons: Lessons) -> FullDecision:
    decision = one.decision()
    retries = [replace(decision, chosen=option) for option in decision.options]
    return FullDecision(
        round=one.round,
        view=decision.view,
        played=decision.played,
        best=decision.best,
        grade=one.grade,
        options=decision.options,
        grades={retry.played: retry.grade for retry in retries},
        errors=[retry.played for retry in retries if retry.is_error],
        lesson=lessons.lesson(one, decision),
    )
