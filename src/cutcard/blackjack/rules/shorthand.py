"""House rules as players write them: `6D H17 DAS LS RSA 3:2 75% $10-$500`."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from cutcard.blackjack.rules.house_rules import PRESETS
from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.text import listed, quoted
from cutcard.reading.numbers import read_odds, read_whole

_MAX_LENGTH = 500

Fields = dict[str, object]

_NO = r"(?:n|no[ -]?)"
_NUMBER = r"\d{1,4}(?:\.\d{1,9})?"
_SIGN = "[$€£¥₹]"
_AMOUNT = r"(?:\d{1,3}(?:[,.]\d{3}){1,3}|\d{1,10}(?:[,.]\d{1,2}k|\.\d{1,2})?)k?"
_MONEY = f"(?:{_SIGN} ?{_AMOUNT}|{_AMOUNT} ?{_SIGN}(?!\\d))"
_UP_TO = " ?(?:-|to) ?"
_SWITCHES = {
    "das": "double_after_split",
    "rsa": "resplit_aces",
    "hsa": "hit_split_aces",
    "dsa": "double_split_aces",
    "dan": "double_any_cards",
    "(?:ins|insurance)": "insurance",
}
_WORDS: dict[str, Fields] = {
    # A preset's name may be written with spaces. `single deck` means only the number of decks.
    **{name.replace("-", "[ _-]?"): {"preset": name} for name in PRESETS if name != "single-deck"},
    "single-deck": {"preset": "single-deck"},
    "spanish|sp21": {"preset": "spanish-21"},
    "classic": {"variant": "classic"},
    "sd|single ?deck": {"decks": 1},
    "dd|double[ -]?deck": {"decks": 2},
    "h-?17|hits? soft 17": {"hit_soft_17": True},
    "s-?17|stands? (?:on )?soft 17": {"hit_soft_17": False},
    "doa|da2?|d2": {"double_on": "any"},
    "d9(?:-11)?": {"double_on": "9-11"},
    "d10(?:-11)?": {"double_on": "10-11"},
    "nd": {"double_on": "none"},
    "ls|lsr|sur|surr|(?:late )?surrender": {"surrender": "late"},
    "es-?10|est": {"surrender": "early-ten"},
    "es|esr|early surrender": {"surrender": "early"},
    f"ns|{_NO}(?:ls|sr|sur|surr|surrender)": {"surrender": "none"},
    "nrs|no resplits?": {"max_split_hands": 2},
    "enhc|nhc|no peek|no hole card": {"hole_card": "enhc"},
    "peek": {"hole_card": "peek"},
    "obo|original bets only": {"hole_card": "obo"},
    r"bb ?\+ ?1|busted bets plus one": {"hole_card": "bb+1"},
    "obbo": {"hole_card": "obbo"},
    "exposed(?: hole card)?": {"hole_card": "exposed"},
    "csm|continuous shuffler": {"penetration": 0},
    "bj|blackjack|pays|pen|penetration": {},  # The figure beside it says it all.
    **{word: {field: True} for word, field in _SWITCHES.items()},
    **{_NO + word: {field: False} for word, field in _SWITCHES.items()},
}


def _fraction(text: str) -> Fields:
    """6/5 can only be odds, and 5/6 only a share of the shoe."""
    return {"blackjack_pays" if read_odds(text, "a fraction") > 1 else "penetration": text}


def _limits(text: str) -> Fields:
    """The table minimum, and perhaps its maximum."""
    limits = [read_whole(limit, "a table's limit") for limit in re.split(_UP_TO, text)]
    return dict(zip(("min_bet", "max_bet"), limits, strict=False))


_FIGURES: dict[str, Callable[[str], Fields]] = {
    r"(\d{1,4})[ -]?(?:d|dk|decks?)": lambda decks: {"decks": int(decks)},
    r"spl(\d)": lambda splits: {"max_split_hands": int(splits) + 1},
    r"(?:sp|rs|rsp)(\d)": lambda hands: {"max_split_hands": int(hands)},
    r"(\d{1,2})(?:cc|[ -]card charlie)": lambda cards: {"charlie_cards": int(cards)},
    rf"(?:bj)?({_NUMBER} ?(?::|to) ?{_NUMBER})": lambda odds: {"blackjack_pays": odds},
    rf"({_NUMBER}/{_NUMBER})": _fraction,
    rf"({_NUMBER} ?%|0?\.\d{{1,9}})": lambda share: {"penetration": share},
    f"((?:{_MONEY}|{_AMOUNT}){_UP_TO}{_MONEY}|{_MONEY}{_UP_TO}{_AMOUNT})": _limits,
    f"({_MONEY}) ?max(?:imum)?": lambda most: {"max_bet": read_whole(most, "a table's limit")},
    f"({_MONEY})(?: ?min(?:imum)?)?": _limits,
}
_BETWEEN = " ,;/|+"


def read_shorthand(text: str) -> Iterator[tuple[str, Fields]]:
    """Each term of the text, with the fields of `Rules` that it sets, or the `preset`."""
    if len(text) > _MAX_LENGTH:
        raise InvalidError(f"the rules are too long: the limit is {_MAX_LENGTH} characters")
    rest = " ".join(unicodedata.normalize("NFKC", text).lower().replace("–", "-").split())
    while rest := rest.lstrip(_BETWEEN):
        term, fields = _first_term(rest)
        yield term, fields
        rest = rest[len(term) :]


def _first_term(text: str) -> tuple[str, Fields]:
    def match(pattern: str) -> re.Match[str] | None:
        return re.match(f"(?:{pattern})(?![^{_BETWEEN}])", text)

    for pattern, fields in _WORDS.items():
        if found := match(pattern):
            return found[0], fields
    for pattern, read in _FIGURES.items():
        if found := match(pattern):
            return found[0], read(found[1])
    word = re.split(f"[{_BETWEEN}]", text)[0]
    if re.fullmatch(r"\d*-\d*|\d+", word):
        raise UnreadableError(
            f"{quoted(word)} is no rule. Write a table's limits like '$10' or '$10-$500', "
            "in single quotes so that a shell leaves the $ alone"
        )
    raise UnreadableError(
        f"unknown preset or rule {quoted(word)}: write rules like '6D H17 DAS LS RSA 3:2 75%', "
        f"or choose {listed(PRESETS, 'or')}"
    )
