import pytest

from cutcard.blackjack import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.why_not import why_not
from cutcard.core.parsing import parse_cards


@pytest.mark.parametrize(
    ("cards", "held", "legal", "rules", "reasons"),
    [
        ("5 6", 1, "hit stand double", {}, []),
        ("8 8", 1, "hit stand", {}, ["too few chips", "too few chips"]),
        ("2 3 6", 1, "hit stand", {}, ["first two cards"]),
        ("A 7", 1, "hit stand", {"double_on": "9-11"}, ["only on hard 9 to 11"]),
        ("5 6", 2, "hit stand", {"double_after_split": False}, ["after a split"]),
        ("8 8", 4, "hit stand double", {}, ["allows 4 hands"]),
        ("A A", 2, "hit stand", {"hit_split_aces": True}, ["aces may not double", "only once"]),
    ],
)
def test_the_reason_why_a_move_is_off(cards, held, legal, rules, reasons):
    given = why_not(PlayerHand.of(parse_cards(cards)), held, legal.split(), Rules(**rules))
    assert all(part in whole for part, whole in zip(reasons, given.values(), strict=True))
