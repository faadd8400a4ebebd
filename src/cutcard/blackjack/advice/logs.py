"""The cells of a Blackjack log, as people write them and as programs print their lists."""

import re
from unicodedata import normalize

from cutcard.blackjack.advice.totals import Total, read_total, with_aces
from cutcard.core.actions import Action
from cutcard.core.cards import Cards
from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.parsing import parse_cards
from cutcard.core.text import listed, quoted
from cutcard.reading.hand_files.columns import SOFT
from cutcard.reading.hand_files.rows import Row
from cutcard.reading.sheets import column_name
from cutcard.spec.real_cards import played_in

_OTHER_WORDS = {
    "hit": "h hits draw drew twist",
    "stand": "s st stands stood stay stayed stick",
    "double": "d dd dbl doubled doubledown double_down doubled_down",
    "split": "p sp",
    "surrender": "r su sur surr surrendered",
    "rescue": "rescued",
    "insure": "i insured insurance",
    "decline": "n declined no_insurance declined_insurance decline_insurance",
}
_MOVES = {word: move for move, words in _OTHER_WORDS.items() for word in (move, *words.split())}
_WORD = re.compile("|".join([*(word for word in _MOVES if "_" in word), "[^_]+"]))
_ASIDES = {"then", "and", "bust", "busted", "blackjack", "bj"}

# The titles of columns, as `column_name` gives them. Of several patterns, the first is the best.
_UPCARD = (
    r"(dealers?_?)?(up|face_?up|shows|showing)(_?card)?",
    "dealer",
    r"deal(ers?)?_?(cards|card_?1|final(_hand|_cards)?)",
)
_FINAL = r"(players?_?)?final_?(hands?|cards)|players?_?final"
_DRAWN = r"(cards_?)?(drawn|draws|drew)(_?cards)?|hit_?cards"
_SEVERAL_MOVES = re.compile(r"(\w+_)?(moves|actions|decisions|plays)(_\w+)?")


def moves_in(row: Row) -> list[Action]:
    """`hit`, `hit, then stand`, `HHS` or `['H', 'S']`."""
    moves = []
    for word in _WORD.findall(column_name(played_in(row))):
        if word not in _ASIDES:
            letters = [word] if word in _MOVES else list(word)
            if not set(letters) <= _MOVES.keys():
                choices = listed(_OTHER_WORDS, "or")
                raise UnreadableError(f"{quoted(word)} is not a move: say {choices}")
            moves += [Action(_MOVES[letter]) for letter in letters]
    return moves


def has_whole_hands(row: Row) -> bool:
    """Whether its titles say that the table has a row for each hand, not for each decision."""
    return any(
        _SEVERAL_MOVES.fullmatch(title) or re.fullmatch(f"{_FINAL}|{_DRAWN}", title)
        for title in row.cells
    )


def hands_in(row: Row) -> list[Cards]:
    """All the cards of each hand, in the order drawn. Only a split makes several hands."""
    text = _cell(row, _FINAL) or f"{row.hand} {_cell(row, _DRAWN)}"
    hands = [cards for part in re.split(r"[/|;]|\]\s*,\s*\[", text) if (cards := cards_in(part))]
    # Where the pieces are single cards, the marks only stood between them.
    return hands if hands and min(map(len, hands)) > 1 else [sum(hands, ())]


def total_in(row: Row) -> Total | None:
    """The total that stands for the hand, if its cards are not given."""
    total = None if _cell(row, _FINAL) else read_total(normalize("NFKC", row.hand))
    column = _column(row, SOFT)
    is_soft = row.flag(column, False) if column else False
    return total._replace(soft=True) if total and is_soft else total


def dealer_in(row: Row, face_up: int) -> Cards:
    """The dealer's cards that were face up. They come first if the whole hand is given."""
    text = next(filter(None, (_cell(row, title) for title in _UPCARD)), "")
    if text.isdecimal() and len(text) == 2 and int(text) > 11:
        raise InvalidError(f"give the dealer's upcard, and not the total {text}")
    return cards_in(text)[:face_up]


def cards_in(text: str) -> Cards:
    """A log of card values has an ace as 11 or 1, and 0 where no card was drawn."""
    text = re.sub(r"""[][()'"]|(?<![\w.])0(?![\w.])""", " ", text)
    return parse_cards(with_aces(text).strip(" ,"))


def _column(row: Row, pattern: str) -> str | None:
    return next((title for title in row.cells if re.fullmatch(pattern, title)), None)


def _cell(row: Row, pattern: str) -> str:
    column = _column(row, pattern)
    return row.text(column, "") if column else ""
