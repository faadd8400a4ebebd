"""A visitor's lessons: which are finished, the next step of one, and the mark for an answer."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from cutcard.core.actions import MAX_ACTION_LENGTH
from cutcard.server.api.dependencies import Analyse, Body, Owner, TheHost, with_views
from cutcard.spec.drills import Verdict
from cutcard.store.store import Store, with_store
from cutcard.study.lessons import LessonRun, ListedLesson, ShownStep, list_lessons

MOST_STEPS = 200

router = APIRouter()

_Answer = Annotated[str, Field(max_length=MAX_ACTION_LENGTH)]


class PlaceInLesson(Body):
    """`answers` are the right ones that have been given so far."""

    game: str
    lesson: str
    answers: Annotated[list[_Answer], Field(max_length=MOST_STEPS)]


class AnswerInLesson(PlaceInLesson):
    answer: _Answer


@dataclass(frozen=True)
class NextStep:
    """There is none at the end of the lesson."""

    step: ShownStep | None


@router.get("/lessons")
async def lessons(owner: Owner, host: TheHost) -> list[ListedLesson]:
    return await host.stored(lambda store: list_lessons(store, owner))


@router.post("/lesson-step", response_model=NextStep)
async def step(place: PlaceInLesson, owner: Owner, analyse: Analyse) -> Response:
    return with_views(await analyse(with_store, _step, place, owner))


@router.post("/lesson-verdict", response_model=Verdict)
async def verdict(given: AnswerInLesson, owner: Owner, analyse: Analyse) -> Response:
    return with_views(await analyse(with_store, _verdict, given, owner))


def _step(store: Store, place: PlaceInLesson, owner: str) -> NextStep:
    return NextStep(LessonRun(store, owner, place.game, place.lesson).step(place.answers))


def _verdict(store: Store, given: AnswerInLesson, owner: str) -> Verdict:
    return LessonRun(store, owner, given.game, given.lesson).answer(given.answers, given.answer)
