"""Blackjack and Cribbage: scored, solved, played and hosted."""

from cutcard import blackjack, cribbage
from cutcard.core.cards import Card
from cutcard.core.errors import CutcardError
from cutcard.core.multivalue import MultiValue
from cutcard.core.parsing import parse_cards

__all__ = ["Card", "CutcardError", "MultiValue", "blackjack", "cribbage", "parse_cards"]
