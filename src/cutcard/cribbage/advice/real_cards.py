"""A row of `hand,dealer,scores,discard,starter,played`, as the views that one player had."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import JACK, Cards, short
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import count_cards, parse_card, parse_cards
from cutcard.cribbage.advice.questions import check_deal, check_throw, seat_of, seatings, with_legal
from cutcard.cribbage.advice.rebuild_play import at_lead, during, rebuild_play
from cutcard.cribbage.game.play import Play
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import check_one_deck, without
from cutcard.cribbage.rules.combinations import in_words
from cutcard.cribbage.rules.goes import read_played
from cutcard.cribbage.rules.house_rules import MAX_SERIES, Rules
from cutcard.cribbage.rules.standings import Scores, read_scores
from cutcard.reading.hand_files.rows import Row
from cutcard.spec.real_cards import Move, MovesIn, played_in

_YOU = 0


class CribbageRows:
    def likeness(self, row: Row) -> int:
        columns = {"scores", "discard", "starter"} & row.cells.keys()
        return len(columns) + (count_cards(row.hand) in (5, 6))

    def completed(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """A scoring means what it does to `discard`: a long series, where every point counts."""
        return {"series": MAX_SERIES, **given} if "scoring" in given else given

    def reader(self, rows: Sequence[Row], rules: Rules) -> MovesIn:
        return partial(_moves, rules)


def seat_in(
    row: Row, dealer: bool | None, position: int | None, scores: Scores, rules: Rules
) -> tuple[bool | None, int | None]:
    """As `seat_of`, with the row's own cells first. `dealer` is yes or no, or names the role."""
    if row.text("dealer", "").lower() == "pone":
        dealer = False
    else:
        pone = row.flag("pone", None)
        dealer = row.flag("dealer", dealer if pone is None else not pone)
    if rules.players > 2:
        position = row.whole("position", 0) or position
    return seat_of(dealer, position, scores, rules)


def _moves(rules: Rules, row: Row, number: int) -> list[Move]:
    hand, thrown = parse_cards(row.hand), parse_cards(row.text("discard", ""))
    starter = parse_card(typed, "starter") if (typed := row.text("starter", "")) else None
    (laid, goes), layout = read_played(played_in(row)), rules.layout
    # Two cards of your own cannot open the play, so under any heading they are the throw.
    if not thrown and len(laid) == layout.thrown > 1 and all(c.suit and c in hand for c in laid):
        thrown, laid = laid, ()
    check_deal(hand, layout)
    check_one_deck((*hand, starter) if starter else hand)
    check_one_deck(laid)
    _check_thrown(hand, thrown, rules)
    if not (seated := _dealt(row, rules, hand, number)):
        return []
    dealt = seated[0]
    throw = find_legal(Action(f"discard {short(thrown)}"), dealt.legal) if thrown else None
    # Without the throw, the play can still be followed if it shows all the cards kept.
    thrown = throw.cards if throw else tuple(c for c in hand if not (c.suit and c in laid))
    if len(thrown) > layout.thrown or not laid:
        return [(dealt, throw)] if throw else []
    if len(thrown) < layout.thrown:
        shown, most = len(hand) - len(thrown), in_words(layout.kept)
        raise InvalidError(f"{shown} of your cards are laid, and only {most} are kept")
    kept = without(hand, thrown)
    cuts = [replace(view, kept=kept, discarded=thrown, starter=starter) for view in seated]
    cut, play = rebuild_play(cuts, laid, goes, to_lay=False)
    # The order of play has shown where the player sat.
    throws: list[Move] = [(seated[cuts.index(cut)], throw)] if throw else []
    return [*throws, *_plays(cut, play)]


def _dealt(row: Row, rules: Rules, hand: Cards, number: int) -> list[View]:
    """The view at the discard from each place that fits. None does if no dealer is given."""
    scores = read_scores(row.text("scores", None))
    deals, position = seat_in(row, None, None, scores, rules)
    if deals is None:
        return []
    holding: dict[str, Any] = {"opponent_holds": len(hand), "holds": (len(hand),) * rules.players}
    return [
        with_legal(
            replace(view, phase="discard", deal=number, waiting=(_YOU,), hand=hand, **holding)
        )
        for view in seatings(rules, deals, position, scores.points)
    ]


def _check_thrown(hand: Cards, thrown: Cards, rules: Rules) -> None:
    check_throw(thrown, rules.layout)
    for card in thrown:
        if not any(map(card.matches, hand)):
            among = f"your {in_words(len(hand))} cards"
            raise InvalidError(f"you threw {card}, which is not among {among}")


def _plays(cut: View, whole: Play) -> Iterator[Move]:
    """Each of your cards, at the scores as they then stood. Nothing counts once the game is won."""
    play = at_lead(cut, tuple((laid.seat, laid.card) for laid in whole.played))
    sides = cut.rules.layout.sides
    pegged = [0] * cut.rules.layout.side_count
    if cut.starter and cut.starter.rank == JACK:
        pegged[sides[cut.dealer or 0]] = 2
    for laid in whole.played:
        scores = tuple(before + pegged[sides[seat]] for seat, before in enumerate(cut.scores))
        if max(scores, default=0) >= cut.rules.target:
            return
        if play.turn == _YOU:
            yield with_legal(during(replace(cut, scores=scores), play)), Action(f"play {laid.card}")
        play, calls = play.lay(laid.card)
        for call in calls:
            pegged[sides[call.seat]] += call.points
