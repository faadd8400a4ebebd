"""Spanish 21, Free Bet and doubling on any cards, against references and a plain recursion."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cutcard import Card, CutcardError, parse_cards
from cutcard.blackjack import PRESETS, Rules, advise, solve
from cutcard.blackjack.charts.chart import Chart
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.solver import basic_chart
from tests.blackjack.solver.cases import random_rules
from tests.blackjack.solver.plain_variants import PlainVariant, round_value, without
from tests.reference import rows, rules_of

KING = Card(13)


def random_variant(random, variant, **fixed):
    no_charlie = {"charlie_cards": 0} if variant == "spanish-21" else {}
    rules = random_rules(random, hole_card="peek", decks=2, **no_charlie)
    fields = {
        "double_any_cards": random.random() < 0.6,
        "surrender": random.choice(["none", "late"]),
    }
    return replace(rules, variant=variant, **fields | fixed)


def small_shoe(random, rules, ranks, cards):
    """Some cards of those ranks, enough kings to last, and the `seen` that leaves just these."""
    suits = "SH" if rules.as_variant.suited_hands else "SHD"
    full = rules.as_variant.deck * rules.decks
    kept = random.sample(
        [card for card in full if card.rank in ranks and card.suit in suits], cards
    )
    gone = Counter(card for card in full if card.pips < 10) - Counter(kept)
    if not rules.as_variant.suited_hands:
        kept = [Card(card.rank) for card in kept]
    kings = random.randint(11, 14)
    seen = [*gone.elements(), *[KING] * (rules.as_variant.full_counts[-1] - kings)]
    return tuple(sorted([*kept, *[KING] * kings])), seen


def test_the_reference_hands():
    for row in rows("blackjack_variant_hands"):
        free = row["free_hand"] == "1"
        rules = rules_of({name: row[name] for name in row if name != "double"})
        advice = advise(
            row["hand"], row["dealer"], replace(rules, max_split_hands=1), free_hand=free
        )
        row["surrender"] = row["surrender_value"]
        expected = {m: float(row[m]) for m in ("stand", "hit", "double", "surrender") if row[m]}
        assert advice.ev == pytest.approx(expected, abs=1e-11), row


@pytest.mark.parametrize("row", rows("blackjack_variant_edge"), ids=lambda row: row["ev"])
def test_the_reference_edges(row):
    assert solve(rules_of(row)).ev == pytest.approx(float(row["ev"]), abs=1e-11)


@pytest.mark.parametrize(
    ("rules", "published"),
    [("spanish-21", -0.0040), ("spanish-21 H17", -0.0076), ("free-bet", -0.0104)],
)
def test_the_published_edges(rules, published):
    """The Wizard of Odds' figures. Other sources differ from them by up to 0.0003."""
    solution = solve(rules)
    assert solution.ev_basic == pytest.approx(published, abs=0.0005)
    assert 0 < solution.ev - solution.ev_basic < 0.0002


def test_early_surrender_against_a_ten_gains_what_is_published():
    assert solve("ES10").ev - solve().ev == pytest.approx(0.0024, abs=0.0001)
    assert "surrender" not in advise("T 6", "A", "ES10").ev


@pytest.mark.parametrize("seed", range(24))
def test_splits_agree_with_playing_every_hand_out(seed):
    random = Random(seed)
    variant = ["spanish-21", "free-bet", "classic"][seed % 3]
    rules = random_variant(random, variant, max_split_hands=random.choice([2, 3, 3, 4]))
    suited = variant == "spanish-21" and seed % 4
    ranks = random.choice([(6, 7, 8), (7, 2)]) if suited else random.sample(range(1, 10), 2)
    shoe, seen = small_shoe(random, rules, ranks, 7)
    rank = random.choice([rank for rank in ranks if sum(c.rank == rank for c in shoe) > 1])
    pair = tuple(random.sample([card for card in shoe if card.rank == rank], 2))
    upcard = random.choice(without(shoe, *pair))
    held = random.choice([1, 1, rules.max_split_hands - 1]) if rank > 1 or rules.resplit_aces else 1
    free = variant == "free-bet" and held > 1
    options = {"seen": seen, "hands": held, "free_hand": free, "resplit": "always"}
    advice = advise(pair, upcard, rules, **options)
    hand = PlayerHand.of(pair, stake=1 - free, free=int(free))
    expected = PlainVariant(rules, without(shoe, upcard), upcard).values(hand, held)
    assert "split" in expected
    assert advice.ev == pytest.approx(expected, abs=1e-10)


def scrambled(chart, random):
    """A chart with mistakes of every kind, so that no two of its tables agree."""
    tables = chart.as_dict()
    for kind, table in tables.items():
        cells = ["H", "S", "Dh", "Ds", "Rs"] + ["S3", "Dh4", "S*", "S'", 'Ds"'] * bool(chart.rescue)
        cells = {"rescue": ["R", "S"], "pair": ["P", "P", "H"], "free_pair": ["P", "S"]}.get(
            kind, cells
        )
        for hand in table.keys() - {"21"}:
            table[hand] = {upcard: random.choice(cells) for upcard in table[hand]}
    return Chart(**tables)


@pytest.mark.parametrize("seed", range(6))
def test_a_round_agrees_with_plain_recursion(seed):
    random = Random(seed)
    variant, ranks, limit = [
        ("spanish-21", (6, 7, 8), 2),
        ("free-bet", (1, 4), 3),
        ("classic", (2, 4), 2),
        ("spanish-21", (1, 7), 2),
        ("free-bet", (3, 8), 3),
        ("spanish-21", (7,), 3),
    ][seed]
    rules = random_variant(random, variant, max_split_hands=limit)
    shoe, seen = small_shoe(random, rules, ranks, 2 + min(len(ranks), 3) + (seed > 2))
    solution, chart = solve(rules, seen=seen), scrambled(basic_chart(rules), random)
    assert not solution.approximate
    assert solution.ev == pytest.approx(round_value(rules, shoe), abs=1e-10)
    assert solution.ev_chart(chart) == pytest.approx(round_value(rules, shoe, chart), abs=1e-10)


def test_suits_that_are_not_given_are_averaged_over():
    def hit(cards):
        return advise(cards, "2", "spanish-21").ev["hit"]

    spades, hearts, mixed = hit("6S 7S"), hit("6H 7H"), hit("6S 7H")
    assert spades > hearts > mixed
    assert hit("6 7") == pytest.approx((spades + 3 * hearts + 12 * mixed) / 16)
    assert hit("7S 6") == pytest.approx((spades + 3 * mixed) / 4)


def test_a_bonus_needs_its_card_to_be_left():
    def hit(cards):
        return advise(cards, "2", "spanish-21 1D", seen="8S").ev["hit"]

    assert hit("6S 7S") == hit("6S 7H") < hit("6H 7H")


def test_a_finished_21_is_worth_its_bonus():
    hands = {"6S 7S 8S": 3, "7H 7H 7H": 2, "6 7 8": 1.5, "2 3 4 5 7": 1.5, "K 5 6": 1, "A K": 1.5}
    assert {cards: advise(cards, "A", "spanish-21").ev["stand"] for cards in hands} == hands


def test_after_a_double():
    advice = advise("6 5 2", "K", "spanish-21", doubled=True)
    stand = advise("6 5 2", "K", "spanish-21").ev["stand"]
    assert (advice.best, advice.ev) == ("rescue", pytest.approx({"stand": 2 * stand, "rescue": -1}))
    real, free = (advise("6 5 8", "K", "free-bet", free_hand=f).ev["stand"] for f in (False, True))
    assert advise("6 5 8", "K", "free-bet", doubled=True).ev == pytest.approx(
        {"stand": real + free}
    )


def test_the_spanish_chart_has_the_cells_that_players_know():
    chart = basic_chart("spanish-21")
    assert [chart.hard["11"][up] for up in "2369T"] == ["Dh4", "Dh5", "Dh5", "Dh4", "Dh3"]
    assert [chart.hard["14"][up] for up in "3456"] == ["H", "S4*", "S5*", "S4*"]
    assert [chart.hard["17"][up] for up in "78A"] == ["S", "S6", "Rh"]
    assert (chart.hard["15"]["4"], chart.pair["4"]["5"]) == ('S5"', "H")
    assert [chart.rescue["16"][up] for up in "78"] == ["S", "R"]
    moves = ("hit", "stand")
    hands = ("7H 8H", "7S 8S", "K 5", "2 3 4 6", "2 3 4 2 4")
    played = [chart.move(parse_cards(cards), Card(4), moves) for cards in hands]
    assert played == ["stand", "hit", "stand", "stand", "hit"]


def test_a_free_hand_has_a_chart_of_its_own():
    chart = basic_chart(PRESETS["free-bet"])
    assert {*chart.hard["9"].values(), *chart.pair["5"].values()} == {"Dh"}
    assert {*chart.pair["4"].values(), *chart.free_pair["9"].values()} == {"P"}
    assert (chart.hard["17"]["7"], chart.free_hard["17"]["7"]) == ("S", "H")
    assert list(basic_chart(Rules(variant="free-bet", max_split_hands=1)).as_dict()) == [
        "hard",
        "soft",
        "pair",
    ]


@pytest.mark.parametrize(
    ("hand", "rules", "options", "cause"),
    [
        ("9 7", "spanish-21", {"free_hand": True}, "free_hand is for free-bet"),
        ("10H 6", "spanish-21", {}, "no 10 of Hearts"),
        ("7S 7S", "spanish-21 1D", {}, "7 of Spades is named 2 times"),
        ("6 5", "spanish-21", {"doubled": True}, "three cards"),
        ("2 3 4 5", "6D", {"doubled": True}, "do not let 2 3 4 double"),
    ],
)
def test_refusals(hand, rules, options, cause):
    with pytest.raises(CutcardError, match=cause):
        advise(hand, "5", rules, **options)
