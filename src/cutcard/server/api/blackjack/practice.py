"""Practising a system in the page: reading one, its coach at a table, and its review."""

from typing import Any, cast

from fastapi import APIRouter
from typing_extensions import TypedDict

from cutcard.blackjack.counting.fields import read_bankroll
from cutcard.blackjack.counting.wording import index_rule
from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.reading import describe, make_rules
from cutcard.blackjack.spec import TableOptions, practice_bankroll
from cutcard.core.errors import IllegalActionError
from cutcard.server.api.dependencies import Analyse, TheHost, UnderRules
from cutcard.server.api.games import OwnStays, to_review
from cutcard.spec.practice import Guidance, PracticeReview
from cutcard.store.store import Stay, Store, with_store
from cutcard.study.practice import PracticeLog, practice_at
from cutcard.table.setup import Setup

router = APIRouter()


class SystemToPractise(TypedDict):
    """`system` and `bankroll` are the options of a table at which to practise it."""

    game: str
    description: str
    index_plays: list[str]
    has_true_count: bool
    system: dict[str, Any]
    bankroll: int


class SystemGiven(UnderRules):
    """`system` holds the keywords of `make_system`."""

    system: dict[str, Any]
    bankroll: str | None = None

    def read(self) -> SystemToPractise:
        # These load Numba, which only a worker should.
        from cutcard.blackjack.practice.coach import SystemCoach
        from cutcard.blackjack.practice.stored import at_one_seat, read_system, stored

        rules = make_rules(self.rules)
        system = at_one_seat(read_system(rules, self.system))
        bankroll = self.bankroll or practice_bankroll(rules, system.ramp)
        return SystemToPractise(
            game=describe(rules),
            description=SystemCoach(system).describe(),
            index_plays=[index_rule(play) for play in system.plays],
            has_true_count=system.counter.divides,
            system=stored(system),
            bankroll=int(read_bankroll(bankroll)),
        )


class Coaching(TypedDict):
    """`unseen` tells which moment the `guidance` is for, since the seat may have moved on."""

    description: str
    unseen: tuple[int, ...]
    phase: str
    guidance: Guidance | None


@router.post("/system")
async def system(asked: SystemGiven, analyse: Analyse) -> SystemToPractise:
    return await analyse(asked.read)


@router.get("/practice/{table}/coaching")
async def coaching(stays: OwnStays, host: TheHost, analyse: Analyse) -> Coaching | None:
    """Null unless the table is for practice, and this seat may have hints."""
    stay = min(stays, key=lambda one: one.has_left)
    table = await host.stored(lambda store: store.load(stay.table))
    view, setup = table.view(stay.seat), table.setup
    if stay.has_left or not (setup.hints and _is_for_practice(setup)):
        return None
    return await analyse(_coaching, setup, cast(View, view))


@router.get("/practice/{table}/review")
async def practice_review(
    stays: OwnStays, host: TheHost, analyse: Analyse
) -> PracticeReview | None:
    """Null unless the table is for practice."""
    stay = to_review(stays)
    table = await host.stored(lambda store: store.load(stay.table))
    if not _is_for_practice(table.setup):
        return None
    if not stay.finished:
        raise IllegalActionError("this game is still being played: finish it to see its review")
    return await analyse(with_store, _reviewed, stay)


def _is_for_practice(setup: Setup) -> bool:
    return isinstance(setup.options, TableOptions) and setup.options.system is not None


def _coaching(setup: Setup, view: View) -> Coaching:
    practice = practice_at(setup)
    assert practice is not None
    return Coaching(
        description=practice.describe(),
        unseen=view.unseen,
        phase=view.phase,
        guidance=practice.guide(view),
    )


def _reviewed(store: Store, stay: Stay) -> PracticeReview | None:
    return PracticeLog.of(store.record(stay.table)).review(stay.since)
