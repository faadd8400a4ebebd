"""A side bet with the odds that it pays, and reading both as people write them."""

import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from cutcard.blackjack.rules.side_bets import SIDE_BETS, SideBet
from cutcard.core.checks import check_number
from cutcard.core.errors import InvalidError
from cutcard.core.text import counted, listed, quoted
from cutcard.reading.numbers import read_odds

MAX_ODDS = 1_000_000
_MAX_TEXT = 1_000

Pays = str | Iterable[float | str]

# A name in a list of offers. The plus of 21+3 turns into a space in a web address.
_NAME = re.compile(
    r"(?<![\d.])21(?:[ -]?(?:\+|plus)[ -]?| )3(?![\d.])"
    r"|perfect[ _-]?pairs?|lucky[ _-]?(?:ladies|lucky)|match[ _-]?(?:the[ _-]?)?dealer"
    r"|\b(?!to\b)[a-z][a-z_-]*"
)
_SPELLINGS = {re.sub(r"\W", "", name): name for name in SIDE_BETS} | {
    "21plus3": "21+3",
    "perfectpair": "perfect-pairs",
    "matchdealer": "match-the-dealer",
}


@dataclass(frozen=True)
class PayTable:
    """`odds` are to 1, in the order of the bet's lines."""

    bet: SideBet
    odds: tuple[Fraction, ...]

    def pays(self, won: tuple[int, ...]) -> Fraction:
        """What a stake of 1 nets when these lines are won."""
        return sum((self.odds[place] for place in won), Fraction(0)) if won else Fraction(-1)

    @property
    def offer(self) -> str:
        """As an entry of `Rules.side_bets` that names its odds."""
        return f"{self.bet.name}={','.join(map(_written, self.odds))}"

    def describe(self) -> str:
        """`perfect pair 25, coloured pair 12, mixed pair 6`."""
        lines = zip(self.bet.lines, self.odds, strict=True)
        return ", ".join(f"{line.name} {_written(odds)}" for line, odds in lines)


def side_bet_named(spelling: str) -> str | None:
    """A bet's proper name, whatever the case, spaces and hyphens of this one."""
    return _SPELLINGS.get(re.sub(r"[\W_]", "", spelling.lower()))


def find_side_bet(name: object) -> SideBet:
    found = side_bet_named(name) if isinstance(name, str) else None
    if found is None:
        raise InvalidError(f"unknown side bet {quoted(name)}: choose {listed(SIDE_BETS, 'or')}")
    return SIDE_BETS[found]


def pay_table(offer: str, decks: int, deck_size: int) -> PayTable:
    """The pay table of one entry of `Rules.side_bets`."""
    name, _, pays = offer.partition("=")
    bet = SIDE_BETS[name]
    odds = pays or bet.usual_odds(decks, deck_size)
    if odds is None:
        example = ",".join(str(line.odds) for line in bet.lines)
        raise InvalidError(
            f"{bet.title} has no usual odds for {counted(decks, 'deck')} of {deck_size} "
            f"cards: give the odds for {listed(line.name for line in bet.lines)}, like {example} "
            f"in pays or {name}={example} in side_bets"
        )
    return PayTable(bet, read_pays(bet, odds))


def read_pays(bet: SideBet, pays: Pays) -> tuple[Fraction, ...]:
    """Odds for each line, from a list or from text such as `25,12,6`, `25-12-6` or `25:1 5:2`."""
    wanted = len(bet.lines)
    shape = f"{bet.name} takes {wanted} odds, for {listed(line.name for line in bet.lines)}"
    if isinstance(pays, str):
        pays = _split_odds(pays[:_MAX_TEXT])
    if isinstance(pays, bytes | Mapping | Set) or not isinstance(pays, Iterable):
        raise InvalidError(f"{shape}, not {quoted(pays)}")
    given = list(islice(pays, wanted + 1))
    if len(given) != wanted:
        raise InvalidError(f"{shape}: {'more' if given[wanted:] else len(given)} given")
    table = []
    for line, odds in zip(bet.lines, given, strict=True):
        name = f"the odds for {line.name}"
        number = read_odds(odds, name)
        check_number(name, number, 0, MAX_ODDS)
        table.append(Fraction(number).limit_denominator(10_000))
    return tuple(table)


def read_offers(offers: object) -> tuple[str, ...]:
    """`Rules.side_bets` in its one spelling: `21+3`, or `21+3=9,9,9,9,9` with odds of its own.

    It reads a list of those, one text that holds several, or a mapping from names to odds.
    """
    found: dict[str, str] = {}
    for name, pays in _named_pays(offers):
        bet = find_side_bet(name)
        if bet.name in found:
            raise InvalidError(f"side_bets names {bet.name} twice")
        usual = pays is None or pays is True or (isinstance(pays, str) and not pays)
        odds = () if usual else read_pays(bet, pays)  # type: ignore[arg-type]
        found[bet.name] = PayTable(bet, odds).offer if odds else bet.name
    return tuple(found.values())


def _named_pays(offers: object) -> Iterable[tuple[object, object]]:
    if isinstance(offers, Mapping):
        return offers.items()
    if isinstance(offers, str):
        return _split_offers(offers)
    if isinstance(offers, bytes) or not isinstance(offers, Iterable):
        raise InvalidError(f"side_bets must be a list of names, not {quoted(offers)}")
    # A set has no order of its own, and a stored table must not depend on chance.
    entries = sorted(map(str, offers)) if isinstance(offers, Set) else offers
    return (pair for entry in entries for pair in _split_offers(str(entry)))


def _split_offers(text: str) -> list[tuple[str, str]]:
    """Each name in the text, with whatever follows it as its odds."""
    text = " ".join(text[:_MAX_TEXT].lower().split())
    if text in ("", "none"):
        return []
    names = list(_NAME.finditer(text))
    if not names or text[: names[0].start()].strip(" ,;"):
        return [(text, "")]
    ends = [name.start() for name in names[1:]] + [len(text)]
    return [
        (name[0], text[name.end() : end].strip(" ,;=:()"))
        for name, end in zip(names, ends, strict=True)
    ]


def _split_odds(text: str) -> list[str]:
    joined = re.sub(r"\s*(?::|to)\s*", ":", text.lower())
    # A dash between two numbers parts them. Anywhere else it is a minus sign, to be refused.
    return [odds for odds in re.split(r"[\s,;/]+|(?<=\d)[-–](?=\d)", joined) if odds]


def _written(odds: Fraction) -> str:
    """`9`, or `5:2`."""
    return str(odds).replace("/", ":")
