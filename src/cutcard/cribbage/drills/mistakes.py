"""A player's own Cribbage mistakes as questions. One like it has a single card changed."""

from dataclasses import replace
from random import Random

from cutcard.core.actions import Action
from cutcard.core.cards import DECK, Card, Cards
from cutcard.cribbage.advice.questions import with_legal
from cutcard.cribbage.game.setting import setting
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.pegging import ROOM_FOR_ANY
from cutcard.spec.drills import MistakeDrill, Question


class CribbageMistakes(MistakeDrill[View]):
    def question(self, view: View) -> Question:
        cards, starter = view.hand, None
        if view.phase == "show":
            turned = view.turned[-1]
            cards, starter = turned.cards, view.starter
            prompt = f"How many points are in this {'crib' if turned.crib else 'hand'}?"
        elif view.phase == "discard":
            wanted = "two cards" if len(view.legal[0].cards) == 2 else "one card"
            prompt = f"Pick {wanted} for {'your' if view.owns_crib else 'their'} crib."
        elif view.pile:
            prompt = f"The count is {view.count}. Which card do you play?"
        else:
            prompt = "Which card do you lead?"
        pile = view.pile if view.phase == "play" else ()
        return Question(
            prompt, cards, starter, view.legal, setting=setting(view), pile=pile, view=view
        )

    def alike(self, view: View, played: Action, best: Action, dice: Random) -> View | None:
        """Where it can, it leaves the cards that were played and that should have been."""
        unseen = _unseen(view)
        if view.phase == "show":
            return replace(view, starter=dice.choice(unseen))
        if any(laid.count > ROOM_FOR_ANY for laid in view.played):
            # The player may have said go, which a lower card would make untrue.
            unseen = [card for card in unseen if card.pips >= min(one.pips for one in view.hand)]
        if not unseen:
            return None
        others = [card for card in view.hand if card not in (*played.cards, *best.cards)]
        old, new = dice.choice(others or played.cards), dice.choice(unseen)
        new = new if old.suit else Card(new.rank)
        hand = _swapped(view.hand, old, new)
        return with_legal(replace(view, hand=hand, kept=_swapped(view.kept, old, new)))


def _unseen(view: View) -> list[Card]:
    """A card whose suit was not noted rules out its whole rank."""
    known = [*view.hand, *view.kept, *view.discarded, *(laid.card for laid in view.played)]
    known += [card for turned in view.turned for card in turned.cards]
    known += [view.starter] if view.starter else []
    return [card for card in DECK if not any(one.matches(card) for one in known)]


def _swapped(cards: Cards, old: Card, new: Card) -> Cards:
    if old not in cards:
        return cards
    place = cards.index(old)
    return tuple(sorted((*cards[:place], new, *cards[place + 1 :])))
