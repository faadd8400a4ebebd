"""A row of `hand,dealer,played,seen`, as the view that the player had at a real table."""

from collections import Counter
from dataclasses import replace

from cutcard.blackjack.advice.totals import read_total
from cutcard.blackjack.game.view import SeatView, View
from cutcard.blackjack.rules.hand import table_total
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.why_not import why_not
from cutcard.core.actions import Action
from cutcard.core.cards import DECK, Card, Cards, short
from cutcard.core.errors import IllegalActionError, InvalidError, UnreadableError
from cutcard.core.parsing import parse_card, parse_cards
from cutcard.core.text import listed, quoted
from cutcard.reading.hand_files.rows import Row
from cutcard.reading.sheets import column_name
from cutcard.spec.real_cards import Move, played_in

_OTHER_WORDS = {
    "hit": "h draw drew twist",
    "stand": "s stood stay stayed stick",
    "double": "d dd dbl doubled double_down doubled_down",
    "split": "p sp",
    "surrender": "r sur surr surrendered",
    "rescue": "rescued",
    "insure": "i insured insurance",
    "decline": "declined no_insurance",
}
_MOVES = {word: move for move, words in _OTHER_WORDS.items() for word in (move, *words.split())}


class BlackjackRows:
    def likeness(self, row: Row) -> int:
        return ("seen" in row.cells) + 2 * (column_name(played_in(row)) in _MOVES)

    def moves(self, row: Row, rules: Rules, number: int) -> list[Move]:
        word = played_in(row)
        if word and column_name(word) not in _MOVES:
            raise UnreadableError(f"{quoted(word)} is not a move: say {listed(_OTHER_WORDS, 'or')}")
        if not row.text("dealer", ""):
            return []
        view = _view(row, rules, number)
        return _moves(view, Action(_MOVES[column_name(word)])) if word else []


def _view(row: Row, rules: Rules, number: int) -> View:
    from cutcard.blackjack.advice.moves import advise  # Loads Numba.

    if read_total(row.hand):
        raise InvalidError(f"give the cards of the hand, and not its total {quoted(row.hand)}")
    cards, seen = parse_cards(row.hand), parse_cards(row.text("seen", ""))
    upcard = parse_card(row.text("dealer", ""), "dealer's upcard")
    held = row.whole("split_hands", 2 if row.flag("after_split", False) else 1)
    free, doubled = row.flag("free_hand", False), row.flag("doubled", False)
    # This refuses a position that cannot arise.
    advise(cards, upcard, rules, seen=seen, hands=held, free_hand=free, doubled=doubled)

    hand = PlayerHand.of(cards, stake=int(not free), free=int(free))
    if doubled:
        hand = rules.as_variant.doubled(hand.holding(cards[:-1])).holding(cards)
    return replace(lone_view(rules, hand, upcard, held, seen), round=number)


def lone_view(rules: Rules, hand: PlayerHand, upcard: Card, held: int, seen: Cards = ()) -> View:
    """A player alone at the table, to play one of the `held` hands."""
    variant, gone = rules.as_variant, (*hand.cards, upcard, *seen)
    hands = (hand, *[PlayerHand.of(hand.cards[:1])] * (held - 1))
    pips = Counter(card.pips for card in gone)
    unseen = tuple(full - pips[rank] for rank, full in enumerate(variant.full_counts, 1))
    unseen_cards = Counter(variant.deck * rules.decks) - Counter(gone)
    return View(
        seat=0,
        rules=rules,
        phase="play",
        round=1,
        seats=(SeatView(None, 0, 1, False, hands, 0),),
        waiting=(0,),
        dealer=(upcard,),
        dealer_total=table_total((upcard,))[0],
        hole_card=bool(variant.hole_cards),
        unseen=unseen,
        cards_left=sum(unseen),
        shuffle_due=False,
        legal=tuple(map(Action, variant.moves(hand, held))),
        unseen_cards=tuple(unseen_cards[card] for card in DECK) if variant.suited_hands else (),
    )


def _moves(view: View, played: Action) -> list[Move]:
    """To play on where early surrender was offered is also to have declined it."""
    assert view.own and view.hand
    hand, held, variant = view.hand, len(view.own.hands), view.rules.as_variant
    is_as_dealt = len(hand.cards) == 2 and held == 1 and not hand.is_free
    offered = {
        offer: replace(view, phase=offer, legal=(Action(taken), Action("decline")))
        for offer, taken in (("insurance", "insure"), ("surrender", "surrender"))
        if is_as_dealt and offer in variant.offers_to(hand, view.dealer[0])
    }
    for asked in offered.values():
        if played in asked.legal:
            return [(asked, played)]
    if played not in view.legal:
        refusal = f"You cannot {played}: these rules allow {listed(view.legal, 'or')}."
        why = why_not(hand, held, view.legal, view.rules).get(played, refusal)
        raise IllegalActionError(f"{short(hand.cards)} against {view.dealer[0]}. {why}")
    declined = [(offered["surrender"], Action("decline"))] if "surrender" in offered else []
    return [*declined, (view, played)]
