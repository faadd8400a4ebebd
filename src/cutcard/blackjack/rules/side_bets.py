"""The five side bets, and which of their lines a deal wins.

A *line* is one row of a pay table. A *deal* is the player's first two cards and then the upcard.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from cutcard.blackjack.rules.hand import table_total
from cutcard.core.cards import ACE, DECK, KING, Cards

_QUEEN = 12
_RED = ("D", "H")
_FULL, _SPANISH = len(DECK), len(DECK) - 4  # The cards in a deck.


@dataclass(frozen=True)
class PayLine:
    """A deal makes a line when both its ranks and its suits pass.

    `ranks` must not look at suits, nor `suits` at ranks. Pricing relies on that to sort all deals
    into a few kinds, and to settle one of each.
    """

    name: str
    odds: int
    ranks: Callable[[Cards], bool]
    suits: Callable[[Cards], bool]
    needs_dealer_natural: bool = False

    def is_made(self, deal: Cards, dealer_natural: bool) -> bool:
        natural_passes = dealer_natural or not self.needs_dealer_natural
        return natural_passes and self.ranks(deal) and self.suits(deal)


@dataclass(frozen=True, eq=False)
class SideBet:
    """The lines run from the highest down, and only the first that is made is paid.

    With `pays_each_card`, each of the player's cards is judged and paid on its own.
    Where the usual odds go by the shoe, `shoe_odds` has them by its decks and the size of each.
    """

    name: str
    title: str
    lines: tuple[PayLine, ...]
    pays_each_card: bool = False
    shoe_odds: Mapping[tuple[int, int], tuple[int, ...]] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Callable[[str], "SideBet"], tuple[str]]:
        """There is one object for each bet, so another process finds it by name."""
        return _named, (self.name,)

    def usual_odds(self, decks: int, deck_size: int) -> tuple[int, ...] | None:
        """None for a shoe from which casinos do not deal this bet."""
        if self.shoe_odds:
            return self.shoe_odds.get((decks, deck_size))
        return tuple(line.odds for line in self.lines)

    def judged_as(self, deal: Cards) -> tuple[Cards, ...]:
        """The deal once, or once with each of the player's cards in front."""
        first, second, upcard = deal
        return (deal, (second, first, upcard)) if self.pays_each_card else (deal,)

    def lines_won(self, deal: Cards, dealer_natural: bool) -> tuple[int, ...]:
        """The places in the pay table of the lines that are paid. Empty when the bet loses."""
        won = []
        for cards in self.judged_as(deal):
            made = [n for n, line in enumerate(self.lines) if line.is_made(cards, dealer_natural)]
            won += made[:1]
        return tuple(sorted(won))

    def waits_for_dealer(self, deal: Cards) -> bool:
        """Whether the result hangs on the dealer's second card."""
        could_be_natural = deal[-1].pips in (1, 10)
        return could_be_natural and self.lines_won(deal, True) != self.lines_won(deal, False)

    def called(self, won: tuple[int, ...]) -> str:
        """`flush`, `suited match and unsuited match`, `suited match twice`."""
        names = [self.lines[place].name for place in won]
        if len(names) == 2 and names[0] == names[1]:
            return f"{names[0]} twice"
        return " and ".join(names)


def _named(name: str) -> SideBet:
    return SIDE_BETS[name]


def _any(deal: Cards) -> bool:
    return True


def _trips(deal: Cards) -> bool:
    return deal[0].rank == deal[1].rank == deal[2].rank


def _straight(deal: Cards) -> bool:
    low, middle, high = sorted(card.rank for card in deal)
    return low + 1 == middle == high - 1 or (low, middle, high) == (ACE, _QUEEN, KING)


def _pair(deal: Cards) -> bool:
    return deal[0].rank == deal[1].rank


def _two_queens(deal: Cards) -> bool:
    return deal[0].rank == deal[1].rank == _QUEEN


def _hand_of_twenty(deal: Cards) -> bool:
    return table_total(deal[:2])[0] == 20


def _pair_of_twenty(deal: Cards) -> bool:
    return _pair(deal) and _hand_of_twenty(deal)


def _ranks_are(*ranks: int) -> Callable[[Cards], bool]:
    return lambda deal: sorted(card.rank for card in deal) == sorted(ranks)


def _total_is(total: int) -> Callable[[Cards], bool]:
    return lambda deal: table_total(deal)[0] == total


def _rank_of_upcard(deal: Cards) -> bool:
    return deal[0].rank == deal[2].rank


def _all_suited(deal: Cards) -> bool:
    return deal[0].suit == deal[1].suit == deal[2].suit


def _hand_suited(deal: Cards) -> bool:
    return deal[0].suit == deal[1].suit


def _hand_of_one_colour(deal: Cards) -> bool:
    return (deal[0].suit in _RED) == (deal[1].suit in _RED)


def _hand_of_hearts(deal: Cards) -> bool:
    return deal[0].suit == deal[1].suit == "H"


def _suit_of_upcard(deal: Cards) -> bool:
    return deal[0].suit == deal[2].suit


_TWENTY_ONE_PLUS_THREE = SideBet(
    "21+3",
    "21+3",
    (
        PayLine("suited trips", 100, _trips, _all_suited),
        PayLine("straight flush", 40, _straight, _all_suited),
        PayLine("trips", 30, _trips, _any),
        PayLine("straight", 10, _straight, _any),
        PayLine("flush", 5, _any, _all_suited),
    ),
)
_PERFECT_PAIRS = SideBet(
    "perfect-pairs",
    "Perfect Pairs",
    (
        PayLine("perfect pair", 25, _pair, _hand_suited),
        PayLine("coloured pair", 12, _pair, _hand_of_one_colour),
        PayLine("mixed pair", 6, _pair, _any),
    ),
)
_LUCKY_LADIES = SideBet(
    "lucky-ladies",
    "Lucky Ladies",
    (
        PayLine(
            "queens of hearts with a dealer blackjack",
            1000,
            _two_queens,
            _hand_of_hearts,
            needs_dealer_natural=True,
        ),
        PayLine("queens of hearts", 125, _two_queens, _hand_of_hearts),
        PayLine("matched 20", 19, _pair_of_twenty, _hand_suited),
        PayLine("suited 20", 9, _hand_of_twenty, _hand_suited),
        PayLine("any 20", 4, _hand_of_twenty, _any),
    ),
)
_LUCKY_LUCKY = SideBet(
    "lucky-lucky",
    "Lucky Lucky",
    (
        PayLine("suited 7 7 7", 200, _ranks_are(7, 7, 7), _all_suited),
        PayLine("suited 6 7 8", 100, _ranks_are(6, 7, 8), _all_suited),
        PayLine("7 7 7", 50, _ranks_are(7, 7, 7), _any),
        PayLine("6 7 8", 30, _ranks_are(6, 7, 8), _any),
        PayLine("suited 21", 15, _total_is(21), _all_suited),
        PayLine("any 21", 3, _total_is(21), _any),
        PayLine("any 20", 2, _total_is(20), _any),
        PayLine("any 19", 2, _total_is(19), _any),
    ),
)
_MATCH_THE_DEALER = SideBet(
    "match-the-dealer",
    "Match the Dealer",
    (
        PayLine("suited match", 11, _rank_of_upcard, _suit_of_upcard),
        PayLine("unsuited match", 4, _rank_of_upcard, _any),
    ),
    pays_each_card=True,
    shoe_odds={
        (2, _FULL): (19, 4),
        (4, _FULL): (12, 4),
        (5, _FULL): (15, 3),
        (6, _FULL): (11, 4),
        (8, _FULL): (14, 3),
        (6, _SPANISH): (9, 4),
        (8, _SPANISH): (12, 3),
    },
)

SIDE_BETS = {
    bet.name: bet
    for bet in (
        _TWENTY_ONE_PLUS_THREE,
        _PERFECT_PAIRS,
        _LUCKY_LADIES,
        _LUCKY_LUCKY,
        _MATCH_THE_DEALER,
    )
}
