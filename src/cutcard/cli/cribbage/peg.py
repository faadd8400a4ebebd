"""`cutcard cribbage peg`."""

from typing import Annotated

import typer

from cutcard.cli.cribbage import advice
from cutcard.cli.cribbage.form import with_form
from cutcard.cli.output import JsonFlag, print_json, remark_on_any_ten
from cutcard.core.errors import InvalidError
from cutcard.cribbage.advice.options import play_answer
from cutcard.cribbage.advice.plays import rank_plays
from cutcard.cribbage.advice.questions import scored_by, seat_of
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.standings import read_scores
from cutcard.cribbage.rules.starter import hand_and_starter


@with_form
def peg(
    rules: Rules,
    kept: Annotated[
        list[str], typer.Argument(metavar="KEPT", help="The cards you kept, played or not.")
    ],
    played: Annotated[
        str,
        typer.Option(
            metavar="CARDS", help="Every card laid in this deal so far, in order. It may say go."
        ),
    ] = "",
    starter: Annotated[str | None, typer.Option(metavar="CARD", help="The card cut.")] = None,
    discarded: Annotated[
        str | None, typer.Option(metavar="CARDS", help="What you threw to the crib.")
    ] = None,
    dealer: advice.DealerFlag = False,
    pone: advice.PoneFlag = False,
    scores: advice.ScoresOption = None,
    skunks: advice.SkunksFlag = False,
    position: advice.PositionOption = None,
    scoring: advice.ScoringOption = None,
    rollouts: advice.RolloutsOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Rank the cards you could lay next. If none fits, rank your leads for the next count."""
    standing = read_scores(scores)
    deals, position = seat_of(advice.role_of(dealer, pone), position, standing, rules)
    if deals is None:
        raise InvalidError("give --dealer or --pone")
    hand, cut = hand_and_starter(" ".join(kept), starter)
    lays = rank_plays(
        hand,
        played,
        cut,
        discarded,
        deals,
        standing.points,
        skunks=skunks,
        rules=scored_by(rules, scoring, standing.points),
        position=position,
        rollouts=rollouts,
    )
    remark_on_any_ten("advice", *kept, played, starter)
    if as_json:
        print_json(play_answer(lays))
        return
    advice.print_columns(
        [
            ("Card", "", [lay.card for lay in lays]),
            ("Net", "+z.2f", [lay.value for lay in lays]),
            ("Win", ".1%", [lay.win for lay in lays]),
            ("Game points", "+z.3f", [lay.game_points for lay in lays]),
            ("Why", "", [lay.reason for lay in lays]),
        ]
    )
    if lays[0].board:
        print(lays[0].board.words)
    best = lays[0].card
    if not lays[0].is_lead:
        print(f"Play {best}.")
    else:
        print(f"Lead {best} for the next count." if played.strip() else f"Lead {best}.")
    if not rules.is_six_card:
        print("The figures are estimates, from samples of the hidden hands.")
    if lays[0].note:
        print(lays[0].note)
    advice.print_rollouts("Card", [(str(lay.card), lay.rollout) for lay in lays])
