"""What bears on a seat's decision beyond its hand: the cards that have gone, and its splits."""

from collections import Counter

from cutcard.blackjack.game.view import View
from cutcard.core.cards import DECK, KING, Card, Cards
from cutcard.core.text import counted


def setting(view: View) -> str:
    seen, held = cards_seen(view), hands_held(view)
    tens = f"{view.unseen[-1] / max(1, sum(view.unseen)):.1%} of the rest are tens"
    facts = [
        {"insurance": "Insurance is offered.", "surrender": "Before the peek."}.get(view.phase),
        f"One of {held} split hands." if held > 1 else None,
        "One of the others has stood." if other_stands(view) else None,
        f"{counted(len(seen), 'other card')} seen, and {tens}." if seen else "A fresh shoe.",
    ]
    return " ".join(filter(None, facts))


def cards_seen(view: View) -> Cards:
    """Those seen since the shuffle, other than the hand and the upcards.

    They have their suits only where the view keeps count of suits.
    """
    variant, shown = view.rules.as_variant, cards_shown(view)
    seen: list[Card] = []
    if view.unseen_cards:
        gone = Counter(variant.deck * view.rules.decks)
        gone.subtract(dict(zip(DECK, view.unseen_cards, strict=True)))
        seen += (gone - Counter(shown)).elements()
    named = Counter(card.pips for card in (*shown, *seen))
    for pips, (full, unseen) in enumerate(zip(variant.full_counts, view.unseen, strict=True), 1):
        # A king stands for any ten-valued card, since a Spanish shoe has no tens.
        seen += [Card(KING if pips == 10 else pips)] * (full - unseen - named[pips])
    return tuple(seen)


def cards_shown(view: View) -> Cards:
    """The hand that is decided on, and then the dealer's upcards."""
    if view.phase == "bet" or view.own is None:
        return ()
    return (*(view.hand or view.own.hands[0]).cards, *view.upcards)


def hands_held(view: View) -> int:
    return 0 if view.phase == "bet" or view.own is None else len(view.own.hands)


def other_stands(view: View) -> bool:
    """Whether another of the seat's hands has stood, where a natural may take less for that."""
    mercy, hands = view.rules.as_variant.mercy, view.own.hands if view.own else ()
    return bool(mercy) and view.phase == "play" and any(hand.status == "stood" for hand in hands)
