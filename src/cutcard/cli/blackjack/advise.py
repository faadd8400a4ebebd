"""`cutcard blackjack advise`."""

from typing import TYPE_CHECKING, Annotated, cast

import typer

from cutcard import blackjack
from cutcard.blackjack.advice.totals import read_upcards, split_at_against
from cutcard.blackjack.rules.hand import Hand
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.cli.batch import FileOption, Row, answer_hands
from cutcard.cli.blackjack.seen import SeenOption
from cutcard.cli.output import JsonFlag
from cutcard.cli.rule_flags import with_rules
from cutcard.core.cards import short
from cutcard.core.errors import InvalidError
from cutcard.core.text import listed

if TYPE_CHECKING:
    from cutcard.blackjack.advice.moves import Advice
    from cutcard.blackjack.advice.position import Resplit


@with_rules
def advise(
    rules: Rules,
    cards: Annotated[
        list[str] | None,
        typer.Argument(metavar="HAND", help="Cards or a total: A 7, 16 v 10, soft 18 vs 9."),
    ] = None,
    dealer: Annotated[
        str | None,
        typer.Option(metavar="CARD", help="The dealer's upcard, or both cards if exposed."),
    ] = None,
    seen: SeenOption = "",
    after_split: Annotated[
        bool, typer.Option("--after-split", help="The hand's first card was split from a pair.")
    ] = False,
    hands: Annotated[
        int | None, typer.Option(metavar="N", help="The hands that splits have given you so far.")
    ] = None,
    resplit: Annotated[
        str,
        typer.Option(
            metavar="best|always", help="Stop resplitting where it is best, or only at the limit."
        ),
    ] = "best",
    free_hand: Annotated[
        bool, typer.Option("--free-hand", help="Free Bet: the hand rides on a free stake.")
    ] = False,
    doubled: Annotated[
        bool, typer.Option("--doubled", help="Spanish 21: the last card came from a double.")
    ] = False,
    other_stands: Annotated[
        bool, typer.Option("--other-stands", help="bb+1: another of your split hands has stood.")
    ] = False,
    file: FileOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the exact value of every option for a hand, in first bets."""

    def answer(row: Row) -> "Advice":
        hand, against = split_at_against(row.hand)
        upcard = row.text("dealer", against or dealer)
        given = row.text("dealer", None if file else dealer)
        if against and given and _pips(against, rules) != _pips(given, rules):
            raise InvalidError(f"the upcard is given twice, as {against} and as {given}")
        if not upcard:
            column = "" if file is None else " or a column named dealer"
            raise InvalidError(f"the dealer's upcard is missing: give --dealer{column}")
        return blackjack.advise(
            hand,
            upcard,
            rules,
            seen=row.text("seen", seen),
            after_split=row.flag("after_split", after_split),
            hands=row.whole("split_hands", 0) if row.text("split_hands", "") else hands,
            resplit=cast("Resplit", row.text("resplit", resplit).lower()),
            free_hand=row.flag("free_hand", free_hand),
            doubled=row.flag("doubled", doubled),
            other_stands=row.flag("other_stands", other_stands),
        )

    answer_hands(cards, file, as_json, answer=answer, to_json=lambda a: a.as_dict(), show=_show)


def _pips(upcards: str, rules: Rules) -> list[int]:
    return sorted(card.pips for card in read_upcards(upcards, rules))


def _show(advice: "Advice") -> None:
    hand = Hand(advice.cards)
    total = f"{'soft' if hand.is_soft else 'hard'} {hand.score}"
    held = str(advice.total or f"{short(advice.cards)} ({total})")
    print(f"{held} against {short(advice.upcards)}: {advice.best}")
    for move in sorted(advice.ev, key=lambda move: (move != advice.best, -advice.ev[move])):
        cost = advice.ev[advice.best] - advice.ev[move]
        verdict = "best" if move == advice.best else f"costs {cost:.4f}"
        print(f"  {move:<10}{advice.ev[move]:+8.4f}  {verdict}")
    if advice.insurance is not None:
        verdict = "take it" if advice.insurance > 0 else "decline"
        print(f"  {'insurance':<10}{advice.insurance:+8.4f}  per unit staked: {verdict}")
    if advice.stands_for:
        deals = [short(cards) for cards in advice.stands_for]
        weighed = ", each weighted by its chance" if deals[1:] else ""
        print(f"  The total stands for {listed(deals)}{weighed}.")
    if advice.stop_at:
        print(f"  The split's value is for stopping at {advice.stop_at} hands.")
    if advice.before_peek:
        print("  Surrender is early, so these values are before the dealer's peek.")
    if advice.approximate:
        print(f"  These values are approximate: {advice.caveat}.")
