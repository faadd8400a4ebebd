"""`cutcard cribbage discard`."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

import typer

from cutcard.cli.batch import FileOption, HandArgument, Row, answer_hands
from cutcard.cli.cribbage import advice
from cutcard.cli.cribbage.form import with_form
from cutcard.cli.output import JsonFlag, remark_on_any_ten
from cutcard.core.cards import short
from cutcard.core.checks import check_choice
from cutcard.cribbage.advice.discards import OPPONENTS, rank_discards
from cutcard.cribbage.advice.options import Discard, discard_answer
from cutcard.cribbage.advice.questions import scored_by
from cutcard.cribbage.advice.real_cards import seat_in
from cutcard.cribbage.answers import DiscardAnswer
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.standings import read_scores

_ROLES = {"dealer": True, "pone": False}


@dataclass(frozen=True)
class _Answer:
    """`best` is by role: the one asked about, or else both."""

    options: list[Discard]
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
    ways = answer.options
    advice.print_columns(
        [
            ("Keep", "", [short(way.keep) for way in ways]),
            ("Throw", "", [short(way.discard) for way in ways]),
            ("Points", "d", [way.points for way in ways]),
            ("Mean", ".2f", [way.hand_mean for way in ways]),
            ("Least", "d", [way.hand_min for way in ways]),
            ("Most", "d", [way.hand_max for way in ways]),
            ("Crib", ".2f", [way.crib_mean for way in ways]),
            ("Pegging", "+z.2f", [way.pegging for way in ways]),
            ("Net", "+z.2f", [None if way.dealer is None else way.value for way in ways]),
            ("Win", ".1%", [way.win for way in ways]),
            ("Game points", "+z.3f", [way.game_points for way in ways]),
        ]
    )
    for role, way in answer.best.items():
        print(f"As {role}, keep {short(way.keep)} and throw {short(way.discard)}.")
        advice.print_wrapped("  ", way.reason)
    if ways[0].board:
        advice.print_wrapped("  ", ways[0].board.words)
    if ways[0].pegging is not None:
        print("The hand's figures are exact. Crib, Pegging, Net and any chances are estimates.")
    elif ways[0].win is not None:
        print("The chances are estimates.")
    if ways[0].note:
        print(ways[0].note)
    advice.print_rollouts("Keep", [(short(way.keep), way.rollout) for way in ways])
