from itertools import groupby

import pytest

from cutcard import cribbage, parse_cards
from tests.reference import rows

DEALS = {deal: list(ways) for deal, ways in groupby(rows("cribbage_discards"), lambda r: r["deal"])}


@pytest.mark.parametrize("deal", DEALS)
@pytest.mark.parametrize(("dealer", "sign"), [(True, 1), (False, -1)])
def test_reference_values(deal, dealer, sign):
    options = cribbage.rank_discards(deal, dealer, opponent="random")
    by_keep = {frozenset(option.keep): option for option in options}
    assert len(by_keep) == 15
    for row in DEALS[deal]:
        option = by_keep[frozenset(parse_cards(row["keep"]))]
        hand, crib = int(row["hand_sum_46"]) / 46, int(row["crib_sum_45540"]) / 45540
        assert set(option.discard) == set(parse_cards(row["discard"]))
        assert option.points == cribbage.score(option.keep).total
        assert (option.hand_min, option.hand_max) == (int(row["hand_min"]), int(row["hand_max"]))
        assert (option.hand_mean, option.crib_mean, option.value) == pytest.approx(
            (hand, crib, hand + sign * crib), abs=1e-12
        )
    values = [option.value for option in options]
    assert values == sorted(values, reverse=True)
