"""`cutcard blackjack advise`."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cutcard import blackjack
from cutcard.blackjack.advice.fields import PositionOptions, true_count_in
from cutcard.blackjack.advice.totals import read_upcards
from cutcard.blackjack.charts.reading.labels import split_at_against
from cutcard.blackjack.counting.fields import PlayOptions
from cutcard.blackjack.counting.wording import signed
from cutcard.blackjack.rules.hand import Hand
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.cli.batch import FileOption, Row, answer_hands
from cutcard.cli.blackjack.seen import SeenOption
from cutcard.cli.flags import with_options
from cutcard.cli.output import JsonFlag, screen_width
from cutcard.cli.rule_flags import with_rules
from cutcard.core.cards import short
from cutcard.core.columns import folded
from cutcard.core.errors import InvalidError
from cutcard.core.text import listed

if TYPE_CHECKING:
    from cutcard.blackjack.advice.moves import Advice


@with_rules
@with_options("position", PositionOptions, omit=("before_peek",), leads=False)
@with_options("play", PlayOptions, leads=False)
def advise(
    rules: Rules,
    position: dict[str, Any],
    play: dict[str, Any],
    cards: Annotated[
        list[str] | None,
        typer.Argument(metavar="HAND", help="Cards or a total: A 7, 16 v 10, soft 18 vs 9."),
    ] = None,
    dealer: Annotated[
        str | None,
        typer.Option(metavar="CARD", help="The dealer's upcard, or both cards if exposed."),
    ] = None,
    seen: SeenOption = "",
    file: FileOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the exact value of every option for a hand, in first bets.

    Give --true-count, and a counter's system chooses the move. Its index plays are derived unless
    you name them.
    """

    @cache
    def system() -> dict[str, Any]:
        from cutcard.blackjack.counting.options import playing_system, settled, with_files

        return settled(playing_system(rules, with_files(play)))

    def answer(row: Row) -> "Advice":
        hand, against = split_at_against(row.hand)
        upcard = row.text("dealer", against or dealer)
        given = row.text("dealer", None if file else dealer)
        if against and given and _pips(against, rules) != _pips(given, rules):
            raise InvalidError(f"the upcard is given twice, as {against} and as {given}")
        if not upcard:
            column = "" if file is None else " or a column named dealer"
            raise InvalidError(f"the dealer's upcard is missing: give --dealer{column}")
        asked = _position_in(row, PositionOptions.among(position))
        if play or asked["true_count"] is not None:
            asked |= system()
        return blackjack.advise(hand, upcard, rules, seen=row.text("seen", seen), **asked)

    if play:
        system()  # A fault in it is told once, and not for every row.
    answer_hands(cards, file, as_json, answer=answer, to_json=lambda a: a.as_dict(), show=_show)


def _position_in(row: Row, flags: PositionOptions) -> dict[str, Any]:
    """A row's cells override the flags."""
    switches = ("after_split", "free_hand", "doubled", "other_stands")
    count = true_count_in(row)
    return {
        **{name: row.flag(name, getattr(flags, name)) for name in switches},
        "hands": row.whole("split_hands", 0) if row.text("split_hands", "") else flags.hands,
        "resplit": row.text("resplit", flags.resplit),
        "true_count": flags.true_count if count is None else count,
    }


def _pips(upcards: str, rules: Rules) -> list[int]:
    return sorted(card.pips for card in read_upcards(upcards, rules))


def _show(advice: "Advice") -> None:
    hand = Hand(advice.cards)
    total = f"{'soft' if hand.is_soft else 'hard'} {hand.score}"
    held = str(advice.total or f"{short(advice.cards)} ({total})")
    print(f"{held} against {short(advice.upcards)}: {advice.best}")
    print(*folded("", advice.summary, screen_width()), sep="\n")
    print(f"  {'Move':<10}{'Net bets':>8}  Verdict")
    for move in sorted(advice.ev, key=lambda move: (move != advice.best, -advice.ev[move])):
        cost = advice.ev[advice.best] - advice.ev[move]
        verdict = f"costs {cost:.4f}" if cost >= 0 else f"gains {-cost:.4f}"
        if move == advice.best:
            verdict = "your system" if advice.system else "best"
        print(f"  {move:<10}{advice.ev[move]:+8.4f}  {verdict}")
    if advice.insurance is not None:
        insure = advice.system.insure if advice.system else advice.insurance > 0
        verdict = "take it" if insure else "decline"
        print(f"  {'insurance':<10}{advice.insurance:+8.4f}  per unit staked: {verdict}")
    if system := advice.system:
        print(f"  At {signed(system.true_count)} by {system.count}.")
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
