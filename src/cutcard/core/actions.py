"""What a seat does, and what a coach thinks of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from cutcard.core.cards import Card, Cards
from cutcard.core.errors import IllegalActionError, UnreadableError
from cutcard.core.json import text_schema
from cutcard.core.parsing import parse_cards
from cutcard.core.text import listed, quoted

MAX_ACTION_LENGTH = 200


class Takes(Enum):
    """What follows a verb."""

    NOTHING = auto()
    AMOUNT = auto()
    CARDS = auto()
    # Cards whose suits count for nothing, so that any card of the rank will do.
    RANKS = auto()
    NAME_AND_AMOUNT = auto()


_VERBS: dict[str, Takes] = {}


def declare_verbs(**verbs: Takes) -> Mapping[str, Takes]:
    """Make a game's verbs readable. An action's text does not say which game it belongs to, so
    games that share a verb must agree on what follows it.
    """
    for verb, takes in verbs.items():
        if _VERBS.setdefault(verb, takes) is not takes:
            raise ValueError(f"another game already has a different verb {verb!r}")
    return MappingProxyType(verbs)


class Action(str):
    """An action is its own text, the same in Python, on the wire and in records.

    `Action("Play 5♥")` equals `"play 5H"`, and has a `verb`, `cards`, an `amount` and a `name`.
    """

    verb: str
    amount: int
    cards: Cards
    name: str

    def __new__(cls, text: str) -> Action:
        if isinstance(text, Action):
            return text
        if not isinstance(text, str) or len(text) > MAX_ACTION_LENGTH:
            raise UnreadableError(f"{quoted(text)} is not an action")
        return _read(text)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> Any:
        return text_schema(cls)


@dataclass(frozen=True, slots=True)
class Option:
    """An action with its value, in the unit of its game's scale, and perhaps a chance to win.

    A `wrong` one, such as a miscount, is a mistake even where it costs nothing. A `tied` one
    is too close to the first option for the coach to tell them apart. `loss` is the coach's own
    price for it, where that is not the difference in value. `game_points` are given in a series.

    `summary` says what to do and the chief reason, in at most 25 plain words. That of a worse
    option sets it beside the first. `reason` has the figures in words. In a game where best play
    may mix its moves, `share` is how often it takes this one.
    """

    action: Action
    value: float
    win: float | None = None
    reason: str = ""
    wrong: bool = False
    tied: bool = False
    loss: float | None = None
    game_points: float | None = None
    summary: str = ""
    share: float | None = None


def find_legal(action: Action, legal: Sequence[Action]) -> Action:
    """The legal action that is meant, whatever the order of its cards. Bare ranks will do."""
    if action in legal:
        return action
    same_verb = [choice for choice in legal if choice.verb == action.verb]
    meant = [choice for choice in same_verb if action.cards and _names(action.cards, choice.cards)]
    if len(meant) == 1 or (meant and _VERBS[action.verb] is Takes.RANKS):
        return meant[0]
    if meant:
        raise IllegalActionError(f"{action} could mean {listed(meant, 'or')}: give the suits")
    choices = listed(legal, "or") if len(legal) <= 6 else f"{legal[0]} … {legal[-1]}"
    raise IllegalActionError(f"cannot {action} now: you may {choices}")


def _names(named: Cards, cards: Cards) -> bool:
    return len(named) == len(cards) and any(
        all(map(Card.matches, named, order)) for order in (cards, cards[::-1])
    )


@lru_cache(maxsize=4096)
def _read(text: str) -> Action:
    verb, _, rest = " ".join(text.split()).partition(" ")
    verb, name, amount, cards = verb.lower(), "", 0, parse_cards(())
    takes = _VERBS.get(verb)
    words: list[object] = [verb]
    if takes is None or (takes is Takes.NOTHING and rest):
        raise UnreadableError(f"unknown action {quoted(text)}")
    if takes is Takes.NAME_AND_AMOUNT:
        name, _, rest = rest.lower().rpartition(" ")
        if not (name and name.isprintable()):
            raise UnreadableError(f"{verb} takes a name and a whole number, not {quoted(text)}")
        words.append(name)
    if takes in (Takes.AMOUNT, Takes.NAME_AND_AMOUNT):
        if not rest.isdecimal():
            raise UnreadableError(f"{verb} takes a whole number, not {quoted(rest)}")
        words.append(amount := int(rest))
    if takes in (Takes.CARDS, Takes.RANKS):
        words.extend(cards := parse_cards(rest))
    action = str.__new__(Action, " ".join(map(str, words)))
    action.verb, action.name, action.amount, action.cards = verb, name, amount, cards
    return action
