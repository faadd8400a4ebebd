"""The bonuses that a table may advertise, and how they are written: `suited 6 7 8: 2`."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.core.cards import ACE, Card, Cards, short
from cutcard.core.checks import check_number, check_whole
from cutcard.core.errors import CutcardError, InvalidError, UnreadableError
from cutcard.core.parsing import parse_cards
from cutcard.core.text import quoted
from cutcard.reading.numbers import read_odds

MAX_BONUSES, MAX_BONUS_ODDS = 20, 1_000
# The usual named hands. They are the two that a chart has marks for.
MARKED_HANDS = ((6, 7, 8), (7, 7, 7))

_MAX_TEXT = 1_000
# Odds are whole sixtieths, which keeps the simulator's chips few enough to add up exactly.
_PARTS = 60
_NATURAL = (ACE, 10)
_ODDS = r"[\d.]+(?: ?(?::|/|to) ?[\d.]+)?"
_ENTRY = re.compile(rf"([^:=;]+?) ?(?:[:=]|\bpays\b) ?({_ODDS}) ?(?:[;,] ?|$)")
_LENGTH = re.compile(r"(\d{1,4}) ?(?:\+|or more)?[ -]?cards?(?: or more)?(?: 21)?")
_FORMS = "name it like '7 7 7', 'suited 6 7 8', '5 cards' or 'suited blackjack'"


class Bonus(NamedTuple):
    """It is paid in place of even money, or of a natural's usual odds."""

    name: str
    odds: int | Fraction


class BonusHand(NamedTuple):
    """A 21 that earns a bonus: one of just these `pips`, or of at least so many `cards`."""

    pips: tuple[int, ...] = ()
    suited: bool = False
    cards: int = 0

    def __str__(self) -> str:
        if not self.pips:
            return f"{self.cards} cards"
        ranks = "blackjack" if self.is_natural else short(map(Card, self.pips))
        return f"suited {ranks}" if self.suited else ranks

    @property
    def is_natural(self) -> bool:
        return self.pips == _NATURAL

    def fits(self, cards: Cards) -> bool:
        """For cards that make 21. Those without suits count as mixed."""
        if self.suited and (not cards[0].suit or len({card.suit for card in cards}) > 1):
            return False
        if self.pips:
            return self.pips == tuple(sorted([card.pips for card in cards]))
        return len(cards) >= self.cards


def bonus_table(bonuses: object) -> dict[BonusHand, Bonus]:
    """From a mapping of hands to odds, from text such as `7 7 7: 3; 5 cards: 2`, or from a list."""
    table: dict[BonusHand, Bonus] = {}
    for name, odds in _entries(bonuses):
        hand = _read_hand(str(name))
        if hand in table:
            raise InvalidError(f"bonuses names {hand} twice")
        if len(table) == MAX_BONUSES:
            raise InvalidError(f"too many bonuses: the limit is {MAX_BONUSES}")
        table[hand] = Bonus(str(hand), _read_odds(odds, f"the odds for {hand}"))
    return dict(sorted(table.items()))


def read_bonuses(bonuses: object) -> tuple[str, ...]:
    """`Rules.bonuses` in its one spelling and order: `7 7 7: 3`, or `5 cards: 3:2`."""
    table = bonus_table(bonuses)
    return tuple(f"{name}: {str(odds).replace('/', ':')}" for name, odds in table.values())


def _entries(bonuses: object) -> Iterable[tuple[object, object]]:
    if isinstance(bonuses, Mapping):
        return bonuses.items()
    if isinstance(bonuses, str):
        return _entries_in(bonuses)
    if isinstance(bonuses, bytes) or not isinstance(bonuses, Iterable):
        raise InvalidError(f"bonuses must map hands to their odds, not {quoted(bonuses)}")
    return (entry for text in bonuses for entry in _entries_in(str(text)))


def _entries_in(text: str) -> Iterable[tuple[str, str]]:
    if len(text) > _MAX_TEXT:
        raise InvalidError(f"the bonuses are too long: the limit is {_MAX_TEXT:,} characters")
    rest = " ".join(text.lower().split())
    while rest not in ("", "none"):
        if not (entry := _ENTRY.match(rest)):
            raise UnreadableError(f"write bonuses like '7 7 7: 3; 5 cards: 2', not {quoted(rest)}")
        yield entry[1], entry[2]
        rest = rest[entry.end() :]


def _read_hand(name: str) -> BonusHand:
    words = name.lower().replace("_", " ").split()
    suited, text = "suited" in words, " ".join(word for word in words if word != "suited")
    bonus = f"the bonus {quoted(name)}"
    if length := _LENGTH.fullmatch(text):
        least = check_whole(f"the cards of {bonus}", int(length[1]), 3, TWENTY_ONE)
        hand = BonusHand((), suited, least)
    else:
        pips = _NATURAL if text in ("blackjack", "bj", "natural") else _read_pips(text, bonus)
        hand = BonusHand(pips, suited)
    if hand.is_natural and not suited:
        raise InvalidError(f"{bonus} is any natural: give its odds as blackjack_pays")
    if suited and not 0 < len(hand.pips) <= 3:
        raise InvalidError(f"{bonus} cannot be solved exactly: a suited hand names three cards")
    return hand


def _read_pips(text: str, bonus: str) -> tuple[int, ...]:
    try:
        cards = parse_cards(text)
    except CutcardError:
        cards = ()
    if not cards:
        raise UnreadableError(f"{bonus} is no hand: {_FORMS}")
    if (total := table_total(cards)[0]) != TWENTY_ONE:
        raise InvalidError(f"{bonus} is no 21: its cards make {total}")
    if any(card.suit or card.rank > 10 for card in cards):
        raise InvalidError(
            f"{bonus} cannot be solved exactly: name no suit, and write 10 for any ten-valued card"
        )
    return tuple(sorted(card.pips for card in cards))


def _read_odds(written: object, name: str) -> Fraction:
    parts = _PARTS * check_number(name, read_odds(written, name), 1, MAX_BONUS_ODDS)
    if abs(parts - round(parts)) > 1e-9:
        raise InvalidError(f"{name} must be simple, like 2, 3:2 or 6:5, not {quoted(written)}")
    return Fraction(round(parts), _PARTS)
