"""The review of one of a visitor's own games, or of a table of games with real cards."""

import json
from collections.abc import Collection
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
from cutcard.server.api.dependencies import Analyse, Body, Owner
from cutcard.server.api.games import OwnStays, to_review
from cutcard.server.api.grading_time import OutOfTimeError, stop_in_time
from cutcard.spec.grading import Grade
from cutcard.store.grades import Source
from cutcard.store.store import Stay, Store, with_store
from cutcard.study.costs import Costs, Explanation, Part
from cutcard.study.grading.decisions import Decision
from cutcard.study.grading.real_games import Counted, RealTable, real_tables, remove_real_table
from cutcard.study.grading.rounds import Review
from cutcard.study.grading.same_table import named_source
from cutcard.study.grading.stored import grade_stay, grades_of
from cutcard.study.real_cards import count_table, grade_rows, holds_games

# An answer has so many decisions in full, beside the costliest. The page asks again for others.
IN_FULL = 200
MOST_LINES = 2_000

router = APIRouter()

_Name = Annotated[str, Field(max_length=300)]


class ResultParts(TypedDict):
    """result = expected − mistakes + luck"""

    result: float
    expected: float
    mistakes: float
    luck: float


class _DecisionMade(TypedDict):
    round: int
    view: Annotated[object, WithJsonSchema({"tsType": "Table.View"})]
    played: Action
    best: Action
    grade: Grade
    options: tuple[Option, ...]


class FullDecision(_DecisionMade):
    """`grades` and `errors` judge each other choice, for a retry."""

    grades: dict[str, Grade]
    errors: list[Action]
    explanation: Explanation


class ReviewedDecision(TypedDict):
    """`place` is that of its round."""

    place: int
    grade: Grade
    is_error: bool
    full: NotRequired[FullDecision]


class GameReview(ResultParts):
    """With `pending`, a round is still in play, and the totals do not count it.

    `costliest` are places in `decisions`, which are in order of play. `unit` is that of their cost.
    """

    game: GameName
    pending: bool
    names: list[str | None]
    rounds: list[ResultParts]
    decisions: list[ReviewedDecision]
    unit: str
    costliest: list[int]
    parts: list[Part]


class RealCardsReview(GameReview):
    """`faults` name the rows that cannot have happened, and `remarks` what else was left out.

    It is the review of the first of the `players`, and `others` are those of the rest.
    """

    faults: list[str]
    remarks: list[str]
    players: list[str]
    others: list[GameReview]
    progress: Counted


class RealTables(TypedDict):
    tables: list[RealTable]


class TableToRemove(Body):
    id: _Name


class RealCards(Body):
    """`file` is the table as it was saved, perhaps on a workbook's `sheet`. `rules` are by game.

    An uploaded file is known by its `name`, and a pasted table by the page's `entry` for it.
    """

    file: Base64Bytes = Field(strict=False)
    sheet: str = ""
    rules: dict[str, dict[str, Any]] = Field(default_factory=dict)
    is_mine: bool = True
    name: _Name = ""
    entry: _Name = ""
    player: _Name = ""

    def source(self) -> Source:
        if self.name:
            return named_source(f"upload {self.name}", self.name, self.sheet)
        pasted = "pasted table"
        return named_source(f"entry {self.entry}", pasted) if self.entry else Source("", pasted)


class Grading(TypedDict):
    """Counted in entries of the record."""

    graded: int
    ungraded: int


@router.get("/games/{table}/grading")
async def grading(stays: OwnStays, analyse: Analyse) -> Grading:
    """Grade for a while. The review is quick once nothing is left `ungraded`."""
    return await analyse(with_store, _grade_for_a_while, to_review(stays))


@router.get("/games/{table}/review", response_model=GameReview)
async def game_review(
    stays: OwnStays, analyse: Analyse, start: Annotated[int, Query(ge=0)] = 0
) -> Response:
    answer = await analyse(with_store, _stored_review, to_review(stays), start)
    return Response(answer, media_type="application/json")


@router.post("/real-cards", response_model=RealCardsReview)
async def real_cards(asked: RealCards, owner: Owner, analyse: Analyse) -> Response:
    return Response(await analyse(_table_review, asked, owner), media_type="application/json")


@router.get("/real-tables")
async def own_tables(owner: Owner, analyse: Analyse) -> RealTables:
    return RealTables(tables=await analyse(with_store, real_tables, owner))


@router.post("/real-table-removal")
async def remove_table(asked: TableToRemove, owner: Owner, analyse: Analyse) -> RealTable:
    return await analyse(with_store, remove_real_table, owner, asked.id)


def _grade_for_a_while(store: Store, stay: Stay) -> Grading:
    try:
        grade_stay(store, stay, stop_in_time())
    except OutOfTimeError as stopped:
        return Grading(graded=stopped.args[0], ungraded=stopped.args[1])
    return Grading(graded=0, ungraded=0)


def _stored_review(store: Store, stay: Stay, start: int) -> bytes:
    """A long game's JSON is slow to write, so that is part of the heavy work."""
    game, names = grades_of(store, stay), store.names(stay.number)
    if not (stay.finished or stay.is_at_terminal):
        if not game.games_over:
            raise IllegalActionError("this game is still being played: finish it to see its review")
        game = game.finished_games()
    whole = _review(game, names, range(start, start + IN_FULL))
    return json.dumps(whole, default=plain).encode()


def _table_review(asked: RealCards, owner: str) -> bytes:
    text = decode_text(asked.file, "the table", holds_games, asked.sheet)
    if text.count("\n") > MOST_LINES:
        raise InvalidError(f"the page takes {MOST_LINES:,} lines: cutcard review takes more")
    games = grade_rows("the table", text, lambda spec: asked.rules.get(spec.name, {}))
    progress = count_table(owner, asked.source(), games, asked.is_mine, asked.player)
    own = games.own(asked.player)
    players = sorted(games.players, key=lambda one: one is not own)
    first, *others = (_review(one, {}, range(len(one.decisions))) for one in players)
    whole = RealCardsReview(
        **first,
        faults=games.faults,
        remarks=games.remarks,
        players=[one.name for one in players],
        others=others,
        progress=progress,
    )
    return json.dumps(whole, default=plain).encode()


def _review(game: Review, names: dict[int, str], in_full: Collection[int]) -> GameReview:
    costs, names = Costs(game), names | {game.seat: game.name}
    costliest, decisions = costs.costliest, []
    placed = [(place, one) for place, own in enumerate(game.rounds) for one in own.decisions]
    for at, (place, one) in enumerate(placed):
        decisions.append(ReviewedDecision(place=place, grade=one.grade, is_error=one.is_error))
        if at in in_full or at in costliest:
            decisions[-1]["full"] = _in_full(one, costs)
    return GameReview(
        **answer_from(ResultParts, game),
        game=game.spec.name,
        pending=game.pending,
        names=[names.get(seat) for seat in range(game.spec.seats(game.rules)[-1])],
        rounds=[answer_from(ResultParts, one) for one in game.settled],
        decisions=decisions,
        unit=costs.unit,
        costliest=costliest,
        parts=costs.parts,
    )


def _in_full(one: Decision, costs: Costs) -> FullDecision:
    retries = [one.instead(option.action) for option in one.options]
    return FullDecision(
        **answer_from(_DecisionMade, one),
        grades={retry.played: retry.grade for retry in retries},
        errors=[retry.played for retry in retries if retry.is_error],
        explanation=costs.explain(one),
    )
