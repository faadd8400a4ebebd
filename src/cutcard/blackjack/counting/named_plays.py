"""The well-known lists of index plays. A list only says which plays: their indices are derived."""

import re
from functools import partial

from cutcard.blackjack.counting.counter import CardCounter
from cutcard.blackjack.counting.derivation import RankedPlay, every_play, worthwhile
from cutcard.blackjack.counting.index_plays import ANY_HAND
from cutcard.core.errors import InvalidError
from cutcard.core.text import listed, quoted
from cutcard.reading.sheets import column_name

DERIVED = "derived"
# By the move that is in question, each hand with its upcards. Both lists are Don Schlesinger's.
_LISTS = {
    "illustrious-18": {
        "insure": {ANY_HAND: "A"},
        "split": {"pair T": "56"},
        "double": {"hard 9": "27", "hard 10": "TA", "hard 11": "A"},
        "stand": {"hard 12": "23456", "hard 13": "23", "hard 15": "T", "hard 16": "9T"},
    },
    "fab-4": {"surrender": {"hard 14": "T", "hard 15": "9TA"}},
}
LIST_NAMES = (*_LISTS, DERIVED)
_SPELLINGS = {name.replace("-", ""): name for name in LIST_NAMES} | {
    "i18": "illustrious-18",
    "fabfour": "fab-4",
}


def named_plays(
    names: str, counter: CardCounter, fractional: bool = False
) -> tuple[RankedPlay, ...]:
    """The plays of one list, or of several joined by commas, the most valuable first.

    A play that the rules do not allow is left out.
    """
    if not are_list_names(names):
        choices = listed(LIST_NAMES, "or")
        raise InvalidError(f"unknown index plays {quoted(names)}: give a file, {choices}")
    lists = [_SPELLINGS[name] for name in _spellings(names)]
    plays = every_play(counter, fractional, partial(_may_be_in, lists))
    chosen: set[RankedPlay] = set()
    for name in lists:
        chosen.update(_in_list(name, plays))
    if not chosen and DERIVED not in lists:
        raise InvalidError(f"these rules allow none of the plays in {quoted(names)}")
    return tuple(ranked for ranked in plays if ranked in chosen)


def are_list_names(text: str) -> bool:
    return all(name in _SPELLINGS for name in _spellings(text))


def _spellings(names: str) -> list[str]:
    return [column_name(name).replace("_", "") for name in re.split("[,+&]", names)]


def _in_list(name: str, plays: tuple[RankedPlay, ...]) -> tuple[RankedPlay, ...]:
    if name == DERIVED:
        return worthwhile(plays)
    return tuple(
        ranked
        for ranked in plays
        if _may_be_in([name], ranked.play.question, ranked.play.hand, ranked.play.upcard)
    )


def _may_be_in(lists: list[str], move: str, row: str, upcard: str) -> bool:
    return DERIVED in lists or any(
        upcard in _LISTS[name].get(move, {}).get(row, "") for name in lists
    )
