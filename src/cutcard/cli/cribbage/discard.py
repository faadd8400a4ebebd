"""`cutcard cribbage discard`."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

import typer

from cutcard.cli.batch import FileOption, HandArgument, Row, answer_hands
from cutcard.cli.cribbage import advice
from cutcard.cli.cribbage.form import with_form
from cutcard.cli.output import JsonFlag, advice_lines, remark_on_any_ten, screen_width
from cutcard.core.cards import short
from cutcard.core.checks import check_choice
from cutcard.core.columns import folded, text_table
from cutcard.cribbage.advice.discards import OPPONENTS, rank_discards
from cutcard.cribbage.advice.options import Discard, Discards, discard_answer
from cutcard.cribbage.advice.questions import scored_by
from cutcard.cribbage.advice.real_cards import seat_in
from cutcard.cribbage.answers import DiscardAnswer
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.standings import read_scores

_ROLES = {"dealer": True, "pone": False}


@dataclass(frozen=True)
class _Answer:
    """`best` is by role: the one asked about, or else both."""

    options: Discards
    best: dict[str, Discard]

    def as_dict(self) -> DiscardAnswer:
        answer = discard_answer(self.options)
        answer["best"] = {role: way.as_dict() for role, way in self.best.items()}
        return answer


@with_form
def discard(
    rules: Rules,
    cards: HandArgument = None,
    dealer: advice.DealerFlag = False,
    pone: advice.PoneFlag = False,
    opponent: Annotated[
        str,
        typer.Option(
            metavar="expert|random",
            help="Who else throws to the crib. Against random, values are exact but omit pegging.",
        ),
    ] = "expert",
    scores: advice.ScoresOption = None,
    skunks: advice.SkunksFlag = False,
    position: advice.PositionOption = None,
    scoring: advice.ScoringOption = None,
    rollouts: advice.RolloutsOption = 0,
    file: FileOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank the ways to discard to the crib.

    With neither --dealer nor --pone, rank by the points kept, and name the best for each.
    """
    given_role = advice.role_of(dealer, pone)
    check_choice("opponent", opponent.lower(), OPPONENTS)
    read_scores(scores)

    def answer(row: Row) -> _Answer:
        against = row.text("opponent", opponent).lower()
        standing = read_scores(row.text("scores", scores))
        deals, place = seat_in(row, given_role, position, standing, rules)
        played_by = scored_by(rules, scoring, standing.points)
        rank = partial(rank_discards, row.hand, opponent=against, rules=played_by)
        ways = rank(deals, scores=standing.points, skunks=skunks, position=place, rollouts=rollouts)
        remark_on_any_ten("advice", row.hand)
        if deals is not None:
            return _Answer(ways, {"dealer" if deals else "pone": ways[0]})
        best = {role: rank(mine)[0] for role, mine in _ROLES.items()}
        return _Answer(ways, best)

    answer_hands(cards, file, as_json, answer=answer, to_json=_Answer.as_dict, show=_show)


def _show(answer: _Answer) -> None:
    ways, best = answer.options, answer.options[0]
    by_role = [f"As {role}: {way.summary}" for role, way in answer.best.items()]
    leads, notes = by_role if best.dealer is None else [best.summary], []
    if best.board:
        notes.append(best.board.words)
    if best.pegging is not None:
        notes.append(
            "The hand's figures are exact. Crib, Pegging, Net and any chances are estimates."
        )
    elif best.win is not None:
        notes.append("The chances are estimates.")
    if best.note:
        notes.append(best.note)
    lines = text_table(ways.columns())
    lines += [line for note in notes for line in folded("", note, screen_width())]
    lines += advice.rollout_lines("Keep", [(short(way.keep), way.rollout) for way in ways])
    print(*advice_lines(leads, lines), sep="\n")
