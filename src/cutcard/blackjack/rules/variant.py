"""The classic game. Every rule of play and pay is written here once.

Another variant is a subclass that overrides only what differs. The game asks these methods as it
deals, and `blackjack.model` fills its tables by asking them about every kind of hand.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import compress
from typing import Literal

from cutcard.blackjack.rules.bonuses import MARKED_HANDS, Bonus, bonus_table
from cutcard.blackjack.rules.fields import HoleCard, RuleFields
from cutcard.blackjack.rules.hand import TWENTY_ONE, is_natural, table_total
from cutcard.blackjack.rules.no_hole_card import MERCIES
from cutcard.blackjack.rules.player_hand import Outcome, PlayerHand, Status
from cutcard.core.cards import ACE, DECK, Card, Cards

Chips = int | Fraction
# A question that is put to the seats before play begins.
Offer = Literal["surrender", "insurance"]
# What a finished hand needs of the dealer: to play the hand out, or only to check for a natural.
Duty = Literal["play", "check", "nothing"]

_INSURANCE_ODDS = 2
DEALER_NATURAL = (Card(ACE), Card(10))
_ODDS: dict[Outcome, Chips] = {
    "charlie": 1,
    "win": 1,
    "push": 0,
    "push_22": 0,
    "surrender": Fraction(-1, 2),
    "rescue": Fraction(-1, 2),
    "lose": -1,
    "bust": -1,
}


class Variant:
    """A form of Blackjack under one table's house rules. `held` is how many hands a seat holds."""

    name = "classic"
    title = "Blackjack"
    # What a table tells its players about how the game differs from the classic one.
    own_signs: tuple[str, ...] = ()
    deck: Cards = DECK
    # The one way in which its dealer takes the hole card, if the house has no say.
    only_hole_card: HoleCard | None = None
    takes_bonuses = True
    # These say what further tables a chart must have.
    has_rescue = False
    has_free_stakes = False

    def __init__(self, rules: RuleFields) -> None:
        self.rules = rules
        self.shoe_size = len(self.deck) * rules.decks
        self.cut_card = max(1, round(rules.penetration * len(self.deck) * rules.decks))
        in_deck = Counter([card.pips for card in self.deck])
        # Of A, 2 … 9 and the ten-valued cards.
        self.full_counts = tuple([in_deck[pips] * rules.decks for pips in range(1, 11)])
        self.bonuses = bonus_table(rules.bonuses)
        self.mercy = MERCIES.get(rules.hole_card)

    @cached_property
    def signs(self) -> tuple[str, ...]:
        """The variant's own, and those for house rules that the felt does not print."""
        signs = [*self.own_signs, *([self.mercy.sign] if self.mercy else [])]
        if self.bonuses:
            signs.append(
                f"Bonuses for a 21 that was not doubled: {', '.join(self.bonuses_in_words)}."
            )
        return tuple(signs)

    @property
    def bonuses_in_words(self) -> list[str]:
        odds = {name: Fraction(odds) for name, odds in self.bonuses.values()}
        return [f"{name} pays {to.numerator} to {to.denominator}" for name, to in odds.items()]

    @cached_property
    def suited_hands(self) -> tuple[tuple[int, ...], ...]:
        """The pips of the three-card hands whose suits may matter, to their pay or to a chart."""
        suited = {hand.pips for hand in self.bonuses if hand.suited and not hand.is_natural}
        has_marks = any(hand.pips in MARKED_HANDS for hand in self.bonuses)
        return tuple(sorted(suited.union(MARKED_HANDS if has_marks else ())))

    @cached_property
    def named_hands(self) -> tuple[tuple[int, ...], ...]:
        """The pips of every hand that may be paid for its very ranks, other than a natural."""
        named = {hand.pips for hand in self.bonuses if hand.pips and not hand.is_natural}
        return tuple(sorted(named.union(self.suited_hands)))

    @cached_property
    def suited_pips(self) -> set[int]:
        """The cards whose suits may matter."""
        naturals = [hand.pips for hand in self.bonuses if hand.is_natural]
        return {pips for hand in (*self.suited_hands, *naturals) for pips in hand}

    @cached_property
    def pays_long_hands(self) -> bool:
        """Whether a chart must count a hand's cards."""
        return any(hand.cards > 3 for hand in self.bonuses)

    @cached_property
    def face_up(self) -> int:
        """The dealer's cards that are dealt face up."""
        return 2 if self.rules.hole_card == "exposed" else 1

    @cached_property
    def hole_cards(self) -> int:
        """The dealer's cards that are dealt face down."""
        return int(self.rules.hole_card == "peek")

    @cached_property
    def peeks(self) -> bool:
        """Whether a dealer's natural ends the round before play."""
        return self.face_up + self.hole_cards == 2

    def unsupported(self) -> str | None:
        """The house rule that this variant cannot be played with, and why, if there is one."""
        rules = self.rules
        if self.only_hole_card not in (None, rules.hole_card):
            return f"hole_card {rules.hole_card}: its hole_card is always {self.only_hole_card}"
        if self.bonuses and not self.takes_bonuses:
            return "bonuses of your own"
        if self.face_up > 1 and rules.surrender.startswith("early"):
            return "early surrender and an exposed hole card: there is no peek to come before"
        is_tied = self.mercy and self.mercy.ties_hands and rules.max_split_hands > 1
        for hand in self.bonuses:
            if not hand.suited or hand.is_natural:
                continue
            inexact = f"and the bonus {hand}: together they cannot be solved exactly"
            if rules.charlie_cards and ACE in hand.pips:
                return f"a Charlie rule {inexact}"
            if is_tied and hand.pips not in MARKED_HANDS:
                return f"splits under {rules.hole_card} {inexact}"
        return None

    @property
    def longest(self) -> int:
        """A hand with more cards than this plays and pays as it would with this many."""
        return max(3, self.rules.charlie_cards, *(hand.cards for hand in self.bonuses))

    def offers(self, upcard: Card) -> tuple[Offer, ...]:
        """What is offered before the peek, in order."""
        if self.face_up > 1:
            return ()
        if upcard.rank != ACE:
            return ("surrender",) if self.rules.surrender in ("early", "early-ten") else ()
        offers: tuple[Offer, ...] = ("surrender",) if self.rules.surrender == "early" else ()
        return (*offers, "insurance") if self.rules.insurance else offers

    def is_offered(self, offer: Offer, hand: PlayerHand) -> bool:
        """Whether a hand as dealt is asked, when the table is."""
        return not is_natural(hand.cards) if offer == "surrender" else hand.status != "surrendered"

    def offers_to(self, hand: PlayerHand, upcard: Card) -> list[Offer]:
        return [offer for offer in self.offers(upcard) if self.is_offered(offer, hand)]

    def moves(self, hand: PlayerHand, held: int = 1) -> tuple[str, ...]:
        """The moves open to a hand in play. Standing alone is no real choice.

        After a split, the first card is the one that was split.
        """
        rules, cards = self.rules, hand.cards
        # Only the hope of a Charlie is a reason to hit soft 21.
        complete = hand.total == TWENTY_ONE and not (hand.soft and rules.charlie_cards)
        if complete or hand.doubled or self.status(hand, held) != "stood":
            return ("stand",)
        two_cards, was_split = len(cards) == 2, held > 1
        aces = was_split and cards[0].rank == ACE
        may_hit = not aces or rules.hit_split_aces
        may_double = (two_cards or rules.double_any_cards) and rules.doubles(hand.total, hand.soft)
        if was_split:
            may_double &= rules.double_after_split and (not aces or rules.double_split_aces)
        may_split = held < rules.max_split_hands and (not aces or rules.resplit_aces)
        allowed = {
            "hit": may_hit,
            "stand": True,
            "double": may_hit and may_double,
            "split": two_cards and may_split and cards[0].pips == cards[1].pips,
            "surrender": two_cards and not (was_split or hand.free) and rules.surrender == "late",
        }
        return tuple(compress(allowed, allowed.values()))

    def doubled(self, hand: PlayerHand) -> PlayerHand:
        """The hand with its second stake, before it draws."""
        return replace(hand, stake=hand.stake + hand.riding, doubled=True)

    def split(self, hand: PlayerHand) -> tuple[PlayerHand, PlayerHand]:
        """The two hands of one card that a pair becomes."""
        return hand.holding(hand.cards[:1]), PlayerHand.of(hand.cards[1:], hand.riding)

    def cost(self, move: str, hand: PlayerHand) -> int:
        """The chips that a move adds to the table."""
        if move == "double":
            return self.doubled(hand).stake - hand.stake
        return self.split(hand)[1].stake if move == "split" else 0

    def status(self, hand: PlayerHand, held: int = 1) -> Status:
        """What a hand is if it takes no more cards."""
        if hand.total >= TWENTY_ONE:
            if hand.total > TWENTY_ONE:
                return "bust"
            if held == 1 and len(hand.cards) == 2 and not hand.free:
                return "blackjack"
        return "charlie" if self.rules.is_charlie(hand.cards) else "stood"

    def bonus(self, hand: PlayerHand) -> Bonus | None:
        """The highest that a finished hand has earned, whatever the dealer may make."""
        if not self.bonuses or hand.doubled or hand.total != TWENTY_ONE:
            return None
        earned = [
            bonus
            for kind, bonus in self.bonuses.items()
            if kind.is_natural == (hand.status == "blackjack") and kind.fits(hand.cards)
        ]
        return max(earned, key=lambda bonus: bonus.odds, default=None)

    def finished(self, hand: PlayerHand, move: str = "stand", held: int = 1) -> PlayerHand:
        """The hand once it has stood, surrendered or been rescued."""
        if move != "stand":
            return hand.ended("rescued" if move == "rescue" else "surrendered")
        hand = hand.ended(self.status(hand, held))
        return replace(hand, bonus=bonus.name) if (bonus := self.bonus(hand)) else hand

    def dealer_hits(self, cards: Cards) -> bool:
        return self.rules.dealer_hits(*table_total(cards))

    def dealer_duty(self, hand: PlayerHand) -> Duty:
        """How much of the dealer's hand it takes to settle this finished one."""
        has_bonus = self.bonus(hand) is not None
        if hand.status == "stood" and not has_bonus:
            return "play"
        waits = has_bonus or hand.status == "blackjack" or self._loses_to_natural(hand)
        return "check" if waits else "nothing"

    def _loses_to_natural(self, hand: PlayerHand) -> bool:
        """Whether the hand is still on the table for a dealer's natural to beat."""
        if hand.status in ("bust", "charlie"):
            return self.mercy is not None and self.mercy.keeps_every_hand
        is_late = hand.status == "surrendered" and self.rules.surrender == "late"
        return is_late or hand.status == "stood"

    def outcome(self, hand: PlayerHand, dealer: Cards) -> Outcome:
        """Who wins, between a finished hand and the dealer's last cards."""
        if hand.status == "bust":
            return "bust"
        natural = is_natural(dealer)
        if natural and self._loses_to_natural(hand):
            return "lose"
        if hand.status == "surrendered":
            return "surrender"
        if hand.status == "blackjack":
            return "push" if natural else "blackjack"
        if not natural and self.bonus(hand):
            return "bonus"
        if hand.status == "charlie":
            return "charlie"
        total = table_total(dealer)[0]
        if hand.total < total <= TWENTY_ONE:
            return "lose"
        return "push" if hand.total == total else "win"

    def payout(self, hand: PlayerHand, outcome: Outcome) -> Chips:
        """What the player wins, or loses if it is negative."""
        if outcome in ("bonus", "blackjack") and (bonus := self.bonus(hand)):
            return hand.riding * bonus.odds
        odds = self.rules.natural_odds if outcome == "blackjack" else _ODDS[outcome]
        return odds * (hand.riding if odds > 0 else hand.stake)

    def settle(self, hands: Sequence[PlayerHand], dealer: Cards) -> list[tuple[Outcome, Chips]]:
        """The outcome and the payout of each of a seat's finished hands.

        Override this for a rule that ties them together, or that pays by the dealer's cards.
        """
        outcomes = [(hand, self.outcome(hand, dealer)) for hand in hands]
        pays = [(outcome, self.payout(hand, outcome)) for hand, outcome in outcomes]
        if self.mercy and is_natural(dealer):
            beaten = {at: hand for at, hand in enumerate(hands) if self._loses_to_natural(hand)}
            for at, taken in zip(beaten, self.mercy.takes([*beaten.values()]), strict=True):
                pays[at] = pays[at][0], -taken
        return pays

    def net(self, hands: Sequence[PlayerHand], dealer: Cards) -> Chips:
        """What the seat wins in all."""
        return sum([won for _, won in self.settle(hands, dealer)])

    def insurance_payout(self, bet: int, dealer: Cards) -> Chips:
        """Insurance costs half the bet."""
        return Fraction(bet, 2) * (_INSURANCE_ODDS if is_natural(dealer) else -1)

    def insurance_value(self, tens: float) -> float:
        """Per unit staked on insurance, when this share of the unseen cards is ten-valued."""
        won, lost = (float(self.insurance_payout(2, DEALER_NATURAL[:size])) for size in (2, 1))
        return (won - lost) * tens + lost
