"""Hole-card rules, Double Exposure and bonuses, against references and a plain recursion."""

from collections import Counter
from dataclasses import asdict, replace
from random import Random

import pytest

from cutcard import Card, CutcardError, parse_cards
from cutcard.blackjack import Rules, advise, solve
from cutcard.blackjack.charts.chart import DEALER_TOTALS, Chart
from cutcard.blackjack.rules.hand import is_natural
from cutcard.blackjack.rules.reading import make_rules
from cutcard.blackjack.solver import basic_chart, ties
from tests.blackjack.solver.cases import random_rules
from tests.blackjack.solver.plain_house import NATURAL, Done, PlainHouse, round_value
from tests.blackjack.solver.plain_variants import without
from tests.reference import rows

HOLE_CARDS = ("peek", "obo", "bb+1", "obbo", "enhc", "exposed")
# The ranks beside the kings in a small shoe, and bonuses that they can make.
GAMES = [
    ((1, 8), {}),
    ((1, 3, 6), {}),
    ((1, 7), {"7 7 7": 3, "suited 7 7 7": 5, "suited blackjack": 2}),
    ((6, 7, 8), {"suited 6 7 8": 2, "7 7 7": 1.5}),
    ((1, 5), {"5 cards": 3, "4 cards": 1.5, "A 5 5": 2, "A 5 5 10": 7}),
    ((3, 9), {"suited 3 9 9": 40, "3 3 3 3 9": 10}),
    ((1, 5, 6), {"suited 5 6 10": 9, "suited A 10 10": 30}),
    ((1, 4, 6), {"suited A 4 6": 4, "3 cards": 1}),
]


def house_rules(row):
    return make_rules({"preset": row["rules"], "bonuses": row["bonuses"], "max_split_hands": 1})


def random_game(seed, most_hands=(2, 2, 3, 4), cards=7):
    """Rules, their bonuses, a small shoe, and the `seen` that leaves just that shoe."""
    random = Random(seed)
    ranks, bonuses = GAMES[seed % len(GAMES)]
    hole_card = (*HOLE_CARDS, "bb+1")[seed % 7]
    if hole_card == "bb+1" and seed % len(GAMES) > 4:  # It refuses those suited hands.
        hole_card = "obbo"
    fixed = {"decks": 3, "hole_card": hole_card, "surrender": random.choice(["none", "late"])}
    if any(name.startswith("suited A") for name in bonuses):
        fixed["charlie_cards"] = 0
    rules = random_rules(random, **fixed, max_split_hands=random.choice(most_hands))
    variant = random.choice(["classic", "double-exposure"]) if hole_card == "exposed" else "classic"
    rules = replace(rules, variant=variant, bonuses=bonuses, double_any_cards=random.random() < 0.3)
    full, suited = Counter(rules.as_variant.deck * rules.decks), rules.as_variant.suited_pips
    few = [card for card in full.elements() if card.suit in "SH"]
    kept = [card for card in few if card.rank in ranks]
    kept = [
        *(kept[[card.rank for card in kept].index(rank)] for rank in ranks),
        *random.sample(kept, cards),
    ]
    tens = random.sample([card for card in few if card.pips == 10], 14)
    kept = Counter(kept + tens) & full
    # The recursion need not tell apart cards that play and pay alike.
    shoe = [Card(card.pips, card.suit * (card.pips in suited)) for card in kept.elements()]
    return random, rules, bonuses, tuple(sorted(shoe)), [*(full - kept).elements()]


def as_in_the_shoe(cards, seen, rules):
    """The recursion's 10 may be any ten-valued card that is left."""
    left = [*(Counter(rules.as_variant.deck * rules.decks) - Counter(seen)).elements()]
    for card in cards:
        fits = (one for one in left if one.pips == card.pips and card.suit in ("", one.suit))
        left.remove(found := next(fits))
        yield found


def test_the_reference_hands():
    for row in rows("blackjack_house_hands"):
        expected = {move: float(row[move]) for move in ("stand", "hit", "double") if row[move]}
        advice = advise(row["hand"], row["dealer"], house_rules(row))
        assert advice.ev == pytest.approx(expected, abs=1e-11), row


def test_the_reference_edges():
    for row in rows("blackjack_house_edge"):
        assert solve(house_rules(row)).ev == pytest.approx(float(row["ev"]), abs=1e-11), row


@pytest.mark.parametrize("seed", range(42))
def test_splits_agree_with_playing_every_hand_out(seed):
    random, rules, bonuses, shoe, seen = random_game(seed)
    pips = random.choice([n for n in range(1, 10) if sum(card.pips == n for card in shoe) > 1])
    pair = tuple(random.sample([card for card in shoe if card.pips == pips], 2))
    rest, exposed = without(shoe, *pair), rules.hole_card == "exposed"
    upcards = (random.choice([card for card in rest if card.pips in (1, 10)]),)
    while exposed and (len(upcards) < 2 or is_natural(upcards)):
        upcards = tuple(random.sample(rest, 2))
    (*hand,) = as_in_the_shoe((*pair, *upcards), seen, rules)
    advice = advise(hand[:2], hand[2:], rules, seen=seen, before_peek=True, resplit="always")
    expected = PlainHouse(rules, bonuses, without(shoe, *upcards), upcards).values(pair)
    assert "split" in expected
    is_estimate = "bb+1" in (advice.caveat or "")
    assert advice.ev == pytest.approx(expected, abs=1e-4 if is_estimate else 1e-10)


def scrambled(rules, random):
    tables, variant = basic_chart(rules).as_dict(), rules.as_variant
    cells = ["H", "S", "Dh", "Ds", "Rs"] + ["S3", "Dh4"] * variant.pays_long_hands
    cells += ["S*", "S'"] * ((6, 7, 8) in variant.suited_hands)
    for kind, table in tables.items():
        for hand in table.keys() - {"21"}:
            table[hand] = {
                up: random.choice("PPH" if kind == "pair" else cells) for up in table[hand]
            }
    return Chart(**tables)


@pytest.mark.parametrize("seed", [1, 2, 3, 5, 8, 12, 19, 20])
def test_a_round_agrees_with_plain_recursion(seed):
    random, rules, bonuses, shoe, seen = random_game(seed, most_hands=[2], cards=2)
    solution, chart = solve(rules, seen=seen), scrambled(rules, random)
    has_tied_suits = rules.hole_card == "bb+1" and bool(rules.as_variant.suited_hands)
    assert solution.approximate == has_tied_suits
    assert solution.ev == pytest.approx(round_value(rules, bonuses, shoe), abs=1e-10)
    expected = round_value(rules, bonuses, shoe, chart)
    assert solution.ev_chart(chart) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("others", ["", "1D H17 LS RSA", "2D ES D9 NRS", "DAN HSA DSA"])
def test_each_rule_without_a_hole_card_costs_more_than_the_last(others):
    peek, obo, *dearer = (solve(f"{others} {rule}") for rule in HOLE_CARDS[:5])
    assert (obo.ev, obo.ev_basic) == pytest.approx((peek.ev, peek.ev_basic), abs=1e-15)
    assert obo.ev > dearer[0].ev > dearer[1].ev > dearer[2].ev


def test_advice_under_obo_still_runs_the_risk_of_a_natural():
    natural = 96 / 309
    after_peek = advise("8 8", "A").ev
    expected = {move: (1 - natural) * value - natural for move, value in after_peek.items()}
    assert advise("8 8", "A", "OBO").ev == pytest.approx(expected)


@pytest.mark.parametrize(("pair", "upcard"), [("6 6", "A"), ("8 8", "T")])
def test_an_estimated_resplit_says_so_and_is_within_its_bound(pair, upcard, monkeypatch):
    def split(rules):
        return advise(pair, upcard, rules, seen="2 3 3 4 5 5 6 7 7 9 9 T T T T T", resplit="always")

    estimate = split("1D BB+1 SP3")
    assert "within 0.0001" in estimate.caveat and not split("1D BB+1 NRS").approximate
    monkeypatch.setattr(ties, "_LEAST_PER_SQUARE", 2e-10)
    assert estimate.ev["split"] == pytest.approx(split("1D BB+1 SP3").ev["split"], abs=2e-5)
    assert solve("BB+1").approximate and not solve("australian").approximate
    assert "suits" in solve("australian", bonuses={"suited 6 7 8": 2}).caveat


def test_beside_a_hand_that_stood_a_natural_takes_only_a_bust():
    shoe = parse_cards("A A 2 2 4 5 5 6 8 8" + " 10" * 12)
    counts = [sum(card.pips == pips for card in shoe) for pips in range(1, 11)]
    rules, hand, ace = Rules(hole_card="bb+1"), parse_cards("8 6"), Card(1)
    plain = PlainHouse(rules, {}, without(shoe, ace), (ace,))
    # A hand of 16 that stood wins or loses by itself, whatever this one draws.
    others = (Done(16, 1, False, 0),)
    beside = plain.settle(without(shoe, ace, *hand), others)
    expected = {move: plain.value(hand, move, 2, others) - beside for move in rules.moves(hand, 2)}
    assert plain.ends(without(shoe, ace, *hand))[NATURAL] > 0.5
    assert advise(hand, ace, rules, counts, other_stands=True).ev == pytest.approx(expected)


def test_the_published_edges():
    """docs/methods/blackjack.md has the sources, and says why Double Exposure's is not closer."""
    assert solve("australian").ev_basic == pytest.approx(-0.0059, abs=0.00005)

    class AtlanticCity(Rules):
        def doubles(self, total, soft):
            return total in ((19, 20) if soft else (9, 10, 11))

    preset = solve("double-exposure")
    assert preset.ev_basic == pytest.approx(-0.007, abs=0.0006)
    assert solve(AtlanticCity(**asdict(preset.rules))).ev == pytest.approx(-0.0066, abs=0.0005)


def test_the_double_exposure_chart_has_the_cells_that_players_know():
    solution = solve("double-exposure")
    chart = solution.chart
    assert chart.columns == DEALER_TOTALS == tuple(solution.dealer)
    assert [chart.hard["19"][f"hard {total}"] for total in (18, 19, 20)] == ["S", "H", "H"]
    assert [chart.pair["T"][f"hard {total}"] for total in (12, 13, 16, 17)] == list("SPPS")
    assert solution.dealer["hard 18"]["18"] == 1 and 0 < solution.ev - solution.ev_basic < 2e-5
    assert not solution.costly_cells(chart)


def test_a_chart_allows_for_bonuses():
    chart = basic_chart(Rules(bonuses={"6 7 8": 2, "7 7 7": 9, "5 cards": 3}))
    assert chart.hard["13"]["2"].endswith("*") and chart.pair["7"]["5"][0] == "H"
    assert chart.hard["13"]["6"].startswith("S4")


@pytest.mark.parametrize(
    ("dealer", "rules", "cause"),
    [
        ("10", "exposed", "give both of the dealer's cards"),
        ("16", "exposed", "give both of the dealer's cards"),
        ("10 4 2", "double-exposure", "give both of the dealer's cards"),
        ("A K", "exposed", "ends the round at once"),
        ("10 8", "standard", "must be one card"),
    ],
)
def test_the_wrong_number_of_the_dealers_cards_is_refused(dealer, rules, cause):
    with pytest.raises(CutcardError, match=cause):
        advise("10 9", dealer, rules)


def test_a_chart_of_the_other_kind_is_refused():
    with pytest.raises(CutcardError, match="no column for the dealer's hard 4"):
        solve("exposed").ev_chart(basic_chart())
    with pytest.raises(CutcardError, match="no column for the dealer's A"):
        solve().ev_chart(basic_chart("exposed"))
