from collections import Counter

import pytest

from cutcard.blackjack import Rules
from cutcard.blackjack.game.shoe import fresh_shoe


def check_counts(shoe):
    for watched_from in (0, shoe.discards, shoe.dealt):
        counts = Counter(card.pips for card in shoe.unseen_cards(watched_from))
        assert shoe.unseen(watched_from) == [counts[pips] for pips in range(1, 11)]


@pytest.mark.parametrize("rules", [Rules(decks=1), Rules(decks=2, variant="spanish-21")])
def test_the_tally_follows_the_cards_through_a_shoe_that_runs_dry(rules):
    shoe = fresh_shoe(rules, bytes(32))
    for drawn in range(3 * shoe.left):
        shoe = shoe.cleared() if drawn % 7 == 0 else shoe
        shoe = shoe if shoe.left else shoe.refilled()
        _, shoe = shoe.draw()
        check_counts(shoe)


def test_the_tally_holds_the_largest_shoe():
    check_counts(fresh_shoe(Rules(decks=100), bytes(32)))
