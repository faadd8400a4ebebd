"""A row of `hand,dealer,scores,discard,starter,played`, as the views that one player had."""

from collections.abc import Iterator
from dataclasses import replace

from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import JACK, Cards, short
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import count_cards, parse_card, parse_cards
from cutcard.cribbage.advice.questions import check_deal, check_throw, seatings, with_legal
from cutcard.cribbage.advice.rebuild_play import at_lead, during, rebuild_play
from cutcard.cribbage.game.play import Play
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import check_one_deck, without
from cutcard.cribbage.rules.goes import read_played
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.standings import read_scores
from cutcard.reading.hand_files.rows import Row
from cutcard.spec.real_cards import Move, played_in

_YOU = 0


class CribbageRows:
    def likeness(self, row: Row) -> int:
        columns = {"scores", "discard", "starter"} & row.cells.keys()
        return len(columns) + (count_cards(row.hand) == 6)

    def moves(self, row: Row, rules: Rules, number: int) -> list[Move]:
        if not rules.is_six_card:
            raise InvalidError("a table of real cards is for the six-card game for two")
        hand, thrown = parse_cards(row.hand), parse_cards(row.text("discard", ""))
        starter = parse_card(typed, "starter") if (typed := row.text("starter", "")) else None
        laid, goes = read_played(played_in(row))
        check_deal(hand, rules.layout)
        check_one_deck((*hand, starter) if starter else hand)
        check_one_deck(laid)
        _check_thrown(hand, thrown, rules)
        if (dealt := _dealt(row, rules, hand, number)) is None:
            return []
        throw = find_legal(Action(f"discard {short(thrown)}"), dealt.legal) if thrown else None
        moves: list[Move] = [(dealt, throw)] if throw else []
        # Without the throw, the play can still be followed if it shows all four cards kept.
        thrown = throw.cards if throw else tuple(c for c in hand if not (c.suit and c in laid))
        if len(thrown) > 2 or not laid:
            return moves
        if len(thrown) < 2:
            raise InvalidError(f"{6 - len(thrown)} of your cards are laid, and only four are kept")
        kept = without(hand, thrown)
        cut = replace(dealt, kept=kept, discarded=thrown, starter=starter)
        return [*moves, *_plays(*rebuild_play([cut], laid, goes, to_lay=False))]


def role_in(row: Row, dealer: bool | None) -> bool | None:
    """Whether the player dealt. A `dealer` cell is yes or no, or names the role."""
    if row.text("dealer", "").lower() == "pone":
        return False
    pone = row.flag("pone", None)
    return row.flag("dealer", dealer if pone is None else not pone)


def _dealt(row: Row, rules: Rules, hand: Cards, number: int) -> View | None:
    """The view at the discard, or None if the row does not say who dealt."""
    scores = read_scores(row.text("scores", None))
    starred = None if scores.dealer is None else scores.dealer == _YOU
    deals = role_in(row, starred)
    if starred not in (None, deals):
        raise InvalidError("the star in the scores and the column dealer disagree about who dealt")
    if deals is None:
        return None
    (seated,) = seatings(rules, deals, None, scores.points)
    view = replace(
        seated,
        phase="discard",
        deal=number,
        waiting=(_YOU,),
        hand=hand,
        opponent_holds=6,
        holds=(6, 6),
    )
    return with_legal(view)


def _check_thrown(hand: Cards, thrown: Cards, rules: Rules) -> None:
    check_throw(thrown, rules.layout)
    for card in thrown:
        if not any(map(card.matches, hand)):
            raise InvalidError(f"you threw {card}, which is not among your six cards")


def _plays(cut: View, whole: Play) -> Iterator[Move]:
    """Each of your cards, at the scores as they then stood. Nothing counts once the game is won."""
    play = at_lead(cut, tuple((laid.seat, laid.card) for laid in whole.played))
    pegged = [0, 0]
    if cut.starter and cut.starter.rank == JACK:
        pegged[cut.dealer or 0] = 2
    for laid in whole.played:
        scores = tuple(before + pegged[seat] for seat, before in enumerate(cut.scores))
        if max(scores, default=0) >= cut.rules.target:
            return
        if play.turn == _YOU:
            yield with_legal(during(replace(cut, scores=scores), play)), Action(f"play {laid.card}")
        play, calls = play.lay(laid.card)
        for call in calls:
            pegged[call.seat] += call.points
