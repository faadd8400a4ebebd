"""How to play at one table. The variant settles an example of each result, for its figure."""

from collections.abc import Iterator
from fractions import Fraction

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.variant import DEALER_NATURAL, Variant
from cutcard.core.cards import ACE, Card
from cutcard.core.parsing import parse_cards
from cutcard.core.text import counted, listed
from cutcard.spec.how_to_play import HowToPlay

# Any of these may earn a bonus that is the variant's own.
_RARE_HANDS = (
    *("2 3 4 5 7", "2 2 3 3 4 7", "2 2 2 3 3 4 5"),
    *("6H 7D 8S", "7H 7D 7S", "6H 7H 8H", "7H 7H 7H", "6S 7S 8S", "7S 7S 7S"),
)
_FATES = {0: "Comes back", Fraction(-1, 2): "Half is lost", -1: "Is lost"}
_SURRENDER = {
    "late": "Surrender: give up your first two cards.",
    "early": "Surrender: give up at once, even to a blackjack.",
    "early-ten": "Surrender: give up at once, even to a blackjack, but not to an ace.",
}


def how_to_play(rules: Rules) -> HowToPlay:
    variant = rules.as_variant
    aim = (
        "Get a higher total than the dealer, without going over 21 (a bust). J, Q and K count 10, "
        f"and an ace 11 (a soft total) or 1. Bets are {rules.min_bet:,} to {rules.max_bet:,}."
    )
    # The table gives what is paid.
    signs = [sign for sign in variant.own_signs if " pays " not in sign]
    if _bonuses(variant):
        signs.append("A doubled hand earns no bonus.")
    if rules.side_bets:
        signs.append(f"Side bets: {listed(one.bet.title for one in rules.pay_tables.values())}.")
    paragraphs = (aim, " ".join(_moves(rules)), _dealer(rules), " ".join(signs))
    return HowToPlay(
        variant.title, tuple(filter(None, paragraphs)), ("Your bet", "With"), _scoring(variant)
    )


def _moves(rules: Rules) -> Iterator[str]:
    yield "Hit: take a card. Stand: stop."
    can_split, can_double = rules.max_split_hands > 1, rules.double_on != "none"
    if can_double:
        on = "any number of cards" if rules.double_any_cards else "two cards"
        on += "" if rules.double_on == "any" else f" of hard {rules.double_on.replace('-', ' to ')}"
        unless = ", unless split" * (can_split and not rules.double_after_split)
        yield f"Double (on {on}{unless}): double the bet for one last card."
    if can_split:
        yield f"Split: make a pair two hands ({rules.max_split_hands} at most), with a bet each."
        may_not = {
            "hit": not rules.hit_split_aces,
            "double": can_double and not (rules.hit_split_aces and rules.double_split_aces),
            "split again": rules.max_split_hands > 2 and not rules.resplit_aces,
        }
        if closed := [move for move, is_closed in may_not.items() if is_closed]:
            yield f"Split aces may not {listed(closed, 'or')}."
    if rules.surrender in _SURRENDER:
        yield _SURRENDER[rules.surrender]
    if "insurance" in (variant := rules.as_variant).offers(Card(ACE)):
        cost, won = (variant.insurance_payout(1, DEALER_NATURAL[:size]) for size in (1, 2))
        odds = _odds(Fraction(won, -cost))
        yield f"Insurance: half a bet, at {odds}, that a dealer's ace makes blackjack."


def _dealer(rules: Rules) -> str:
    variant = rules.as_variant
    stands = min(total for total in range(22) if not rules.dealer_hits(total, soft=False))
    soft = f", but hits soft {stands}" * rules.dealer_hits(stands, soft=True)
    decks = counted(rules.decks, "deck")
    draws = f"The dealer uses {decks}, plays last, and hits until {stands} or more{soft}."
    if variant.face_up > 1:
        return f"{draws} Both of the dealer's cards are face up."
    if variant.peeks:
        return f"{draws} A dealer's blackjack ends the round before you play."
    takes = variant.mercy.sign if variant.mercy else "A dealer's blackjack takes all your stakes."
    return f"{draws} The dealer's second card comes after you play. {takes}"


def _scoring(variant: Variant) -> tuple[tuple[str, str], ...]:
    by_pay: dict[Fraction, list[str]] = {}
    for what, won in _results(variant):
        by_pay.setdefault(Fraction(won), []).append(what)
    rows = [(_fate(won), "; ".join(by_pay[won])) for won in sorted(by_pay, reverse=True)]
    return tuple((fate, what[0].upper() + what[1:]) for fate, what in rows)


def _results(variant: Variant) -> Iterator[tuple[str, int | Fraction]]:
    """Each way for a hand to end, and what a bet of 1 wins. Rare ways come only if they differ."""

    def ended(cards: str, move: str = "stand") -> PlayerHand:
        return variant.finished(PlayerHand.of(parse_cards(cards)), move)

    def wins(cards: str, dealer: str, move: str = "stand") -> int | Fraction:
        return variant.net([ended(cards, move)], parse_cards(dealer))

    rules, dealer_bust, tie = variant.rules, wins("K 9", "K 6 K"), wins("K 9", "K 9")
    yield "blackjack (21 as dealt)", wins("A K", "K 9")
    yield "a higher total", wins("K 9", "K 8")
    yield "a dealer's bust", dealer_bust
    yield "the same total", tie
    yield "a lower total", wins("K 8", "K 9")
    yield "your bust", wins("K 6 K", "K 6 K")
    yield "blackjack against blackjack", wins("A K", "A K")
    if (won := wins("K 9", "K 6 6")) != dealer_bust:
        yield "a dealer's 22", won
    # A Charlie or a bonus would hide what a plain 21 is paid.
    plain = ended("K 9 2")
    if not plain.bonus and plain.status != "charlie" and (won := wins("K 9 2", "K 9 2")) != tie:
        yield "21 against 21", won
    if rules.charlie_cards:
        yield f"{rules.charlie_cards} cards without a bust", wins("A " * rules.charlie_cards, "K K")
    if rules.surrender != "none":
        yield "surrender", wins("K 6", "K 9", "surrender")
    yield from _bonuses(variant).items()


def _bonuses(variant: Variant) -> dict[str, int | Fraction]:
    if variant.bonuses:
        return {
            f"21 in {hand.cards} cards or more" if hand.cards else name: odds
            for hand, (name, odds) in variant.bonuses.items()
        }
    earned = (variant.bonus(PlayerHand.of(parse_cards(cards))) for cards in _RARE_HANDS)
    return dict(filter(None, earned))


def _fate(won: Fraction) -> str:
    if won > 0:
        return f"Wins {_odds(won)}"
    return _FATES.get(won, f"Loses {-won}")


def _odds(won: Fraction) -> str:
    return f"{won.numerator:,} to {won.denominator}"
