"""The games that a table can hold. Nothing else in the layers above names one."""

from cutcard.blackjack.spec import Blackjack
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.cribbage.spec import Cribbage
from cutcard.spec.game import AnySpec

GAMES: dict[str, AnySpec] = {spec.name: spec for spec in (Blackjack(), Cribbage())}


def spec_of(rules: object) -> AnySpec:
    """The game that these are the rules of."""
    for spec in GAMES.values():
        if isinstance(rules, spec.rules_type):
            return spec
    raise InvalidError(f"{quoted(rules)} is not the rules of any game")
