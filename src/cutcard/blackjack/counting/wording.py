"""How counts and index plays are put to a player."""

from cutcard.blackjack.counting.counter import CardCounter
from cutcard.blackjack.counting.index_plays import ANY_HAND, IndexPlay


def signed(count: float) -> str:
    """`+2`, `−1.5`, `0`."""
    return f"{round(count, 2):+g}".replace("-", "−") if round(count, 2) else "0"


def count_name(counter: CardCounter) -> str:
    """The count that is acted on."""
    return "true count" if counter.divides else "running count"


def index_rule(play: IndexPlay) -> str:
    """`With hard 16 against T, stand at 0 or more, and else hit.`"""
    hand = "" if play.hand == ANY_HAND else f"with {play.hand} "
    rule = f"{hand}against {play.upcard}, {play.at_or_above} at {signed(play.index)} or more"
    return f"{rule[0].upper()}{rule[1:]}, and else {play.below}."
