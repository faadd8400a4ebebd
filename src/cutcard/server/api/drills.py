"""A visitor's drills: the next question, the mark for an answer, and how it is going."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from cutcard.server.api.dependencies import Analyse, Body, Owner, UnderRules, with_views
from cutcard.server.api.grading_time import OutOfTimeError, stop_in_time
from cutcard.spec.drills import Verdict
from cutcard.store.drills import DrillTally, Missed
from cutcard.store.store import Store, with_store
from cutcard.study.drills.seeded import GAPS
from cutcard.study.drills.sessions import DrillFigures, Posed, Session, Ticket, open_session
from cutcard.study.grading.stored import catch_up
from cutcard.table.games import GAMES

router = APIRouter()

Count = Annotated[int, Field(ge=0, le=10**9)]


class Wanted(UnderRules):
    drill: str
    leak: str = ""

    def session(self, store: Store, owner: str) -> Session:
        return open_session(store, owner, self.drill, self.rules, self.leak)


class TicketGiven(Body):
    seed: Annotated[int, Field(ge=0, lt=2**53)]
    leak: str = ""
    situation: str = ""
    is_alike: bool = False


class Answered(Wanted):
    ticket: TicketGiven
    answer: str


class SavedMiss(Body):
    seed: Annotated[int, Field(ge=0, lt=2**53)]
    due: Count
    rights: Annotated[int, Field(ge=0, lt=len(GAPS))]


class SavedTally(Body):
    """A drill's progress as a browser kept it. The page gives it a `name`, which it is known by."""

    drill: str
    name: Annotated[str, Field(max_length=40)]
    asked: Count
    right: Count
    streak: Count
    missed: list[SavedMiss]


@dataclass(frozen=True)
class NextQuestion:
    """Where nothing is `posed`, `why_none` says why, unless entries are still `ungraded`."""

    figures: DrillFigures
    posed: Posed | None = None
    why_none: str = ""
    graded: int = 0
    ungraded: int = 0


@dataclass(frozen=True)
class Marked:
    verdict: Verdict
    figures: DrillFigures


@router.post("/question", response_model=NextQuestion)
async def question(wanted: Wanted, owner: Owner, analyse: Analyse) -> Response:
    return with_views(await analyse(with_store, _question, wanted, owner))


@router.post("/verdict")
async def verdict(answered: Answered, owner: Owner, analyse: Analyse) -> Marked:
    return await analyse(with_store, _verdict, answered, owner)


@router.post("/drill-reset")
async def reset(wanted: Wanted, owner: Owner, analyse: Analyse) -> DrillFigures:
    return await analyse(with_store, _reset, wanted, owner)


@router.post("/drill-saved")
async def carry_over(saved: SavedTally, owner: Owner, analyse: Analyse) -> DrillFigures:
    return await analyse(with_store, _carry_over, saved, owner)


def _question(store: Store, wanted: Wanted, owner: str) -> NextQuestion:
    session = wanted.session(store, owner)
    try:
        if wanted.drill in GAMES:
            catch_up(store, owner, stop_in_time())
    except OutOfTimeError as stopped:
        return NextQuestion(session.figures(), None, "", *stopped.args)
    if isinstance(posed := session.next(), str):
        return NextQuestion(session.figures(), why_none=posed)
    return NextQuestion(session.figures(), posed)


def _verdict(store: Store, answered: Answered, owner: str) -> Marked:
    session, ticket = answered.session(store, owner), Ticket(**answered.ticket.model_dump())
    return Marked(session.answer(ticket, answered.answer), session.figures())


def _reset(store: Store, wanted: Wanted, owner: str) -> DrillFigures:
    (session := wanted.session(store, owner)).reset()
    return session.figures()


def _carry_over(store: Store, saved: SavedTally, owner: str) -> DrillFigures:
    missed = tuple(Missed(one.seed, one.due, one.rights) for one in saved.missed)
    session = open_session(store, owner, saved.drill, {})
    session.carry_over(saved.name, DrillTally(saved.asked, saved.right, saved.streak, missed))
    return session.figures()
