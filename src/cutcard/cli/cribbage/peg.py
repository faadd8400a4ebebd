"""`cutcard cribbage peg`."""

from typing import Annotated

import typer

from cutcard.cli.cribbage import advice
from cutcard.cli.cribbage.form import with_form
from cutcard.cli.output import JsonFlag, advice_lines, print_json, remark_on_any_ten, screen_width
from cutcard.core.columns import folded, text_table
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
    best, notes = lays[0], []
    if best.board:
        notes.append(best.board.words)
    if not rules.is_six_card:
        notes.append("The figures are estimates, from samples of the hidden hands.")
    if best.note:
        notes.append(best.note)
    lines = text_table(lays.columns(), screen_width())
    lines += [line for note in notes for line in folded("", note, screen_width())]
    lines += advice.rollout_lines("Card", [(str(lay.card), lay.rollout) for lay in lays])
    anew = " That begins the next count." if best.is_lead and played.strip() else ""
    print(*advice_lines([best.summary + anew], lines), sep="\n")
