"""The kernel against the readable game, on the same cards."""

import random
from bisect import bisect_right
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from typing import get_args

import pytest

from cutcard import parse_cards
from cutcard.blackjack import Rules, new_game
from cutcard.blackjack.charts.cells import CELLS, MARKS, RESCUE_CELLS
from cutcard.blackjack.charts.chart import Chart, chart_columns, chart_rows
from cutcard.blackjack.counting.counter import DECK_ESTIMATES, ROUNDINGS
from cutcard.blackjack.counting.counts import COUNTS
from cutcard.blackjack.counting.index_plays import HANDS, MOVES, IndexPlay
from cutcard.blackjack.counting.options import make_system
from cutcard.blackjack.counting.seating import Seating
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.rules.fields import HoleCard
from cutcard.blackjack.simulation.bands import NO_COUNT, betting_bands
from cutcard.blackjack.simulation.lookups import make_program
from cutcard.blackjack.simulation.memory_layout import (
    MAX_BANDS,
    ROUNDS,
    SQUARES,
    TABLES,
    WON,
    new_memory,
)
from cutcard.blackjack.simulation.rounds import play_round, play_rounds
from cutcard.blackjack.simulation.shoes import read_counts, start_shoes

BONUSES = ["7 7 7: 3", "suited 6 7 8: 2", "6 cards: 5", "suited blackjack: 2"]
BONUSES += ["A 5 5: 4", "A 2 3 5: 6:5", "suited 5 6 10: 3"]


def random_rules(rng, variant):
    flags = "hit_soft_17 double_after_split resplit_aces hit_split_aces double_split_aces insurance"
    hole_cards = {"classic": get_args(HoleCard), "double-exposure": ["exposed"]}
    hole_card = rng.choice(hole_cards.get(variant, ["peek"]))
    has_bonuses = variant in hole_cards and rng.random() < 0.4
    bonuses = (
        ["4 cards: 3:2", *rng.sample(BONUSES[: -1 if hole_card == "bb+1" else None], 2)]
        if has_bonuses
        else []
    )
    return Rules(
        variant=variant,
        decks=rng.choice([1, 1, 2, 6]),
        double_on=rng.choice(["any", "any", "9-11", "10-11", "none"]),
        double_any_cards=rng.random() < 0.4,
        max_split_hands=rng.choice([1, 2, 3, 4, 8]),
        surrender=rng.choice(
            ["none", "late", "early", "early-ten"][: 2 if hole_card == "exposed" else 4]
        ),
        blackjack_pays=rng.choice([1, 1.2, 1.5, 4 / 3]),
        hole_card=hole_card,
        bonuses=bonuses,
        charlie_cards=0 if variant == "spanish-21" else rng.choice([0, 0, 3, 4, 5, 7]),
        penetration=rng.choice([0, 0.3, 0.75, 0.95, 1]),
        **{flag: rng.random() < 0.6 for flag in flags.split()},
    )


def chart_of(rules, cell):
    return Chart(
        **{
            kind: {hand: {up: cell(kind) for up in chart_columns(rules)} for hand in hands}
            for kind, hands in chart_rows(rules).items()
        }
    )


def random_cell(rng, rules, kind):
    if kind == "rescue":
        return rng.choice([*RESCUE_CELLS])
    cells = [cell for cell in CELLS if "split" not in CELLS[cell]] + ["H", "S"] * 2
    cell = rng.choice(cells + (["P", "P", "Rp"] * 4 if "pair" in kind else []))
    if rules.as_variant.pays_long_hands:
        cell += rng.choice(["", "", "3", "4"] + ["5", "6"] * (rules.as_variant.longest > 5))
    return cell + (rng.choice(["", *MARKS]) if (7, 7, 7) in rules.as_variant.suited_hands else "")


def splitting_and_hitting(rules, seats=1):
    chart = chart_of(rules, lambda kind: {"pair": "P", "rescue": "S"}.get(kind, "H"))
    return make_system(rules, chart=chart, seats=seats)


def random_plays(rng, fresh, columns):
    step = rng.choice([1, 1, 0.5, 0.1])
    plays = {}
    for _ in range(200):
        hand = rng.choice(HANDS)
        moves = rng.sample([move for move in MOVES if move != "split" or "pair" in hand], 2)
        index = round(fresh + step * round(rng.uniform(-4, 4) / step), 1)
        play = IndexPlay(hand, rng.choice(columns), index, *moves)
        plays[play.hand, play.upcard, play.question] = play
    insurance = IndexPlay("any", "A", fresh + rng.randint(-4, 2), "insure", "decline")
    return (*plays.values(), *[insurance] * ("A" in columns))


def random_seating(rng, fresh):
    seats = rng.choice([1, 1, 1, 2, 3, 7])
    others = rng.choice([0, rng.randint(0, 7 - seats)])
    hands = {fresh + step: rng.randint(1, 7 - others) for step in (-2, 1, 3)}
    enter_at = rng.choice([None, None, fresh + 1, fresh + 2])
    leave_below = rng.choice([None, fresh - 2, fresh - 1 if enter_at is None else enter_at])
    return Seating(seats, rng.choice([{}, hands]), others, enter_at, leave_below)


def random_system(rng, rules):
    """Wilder than any real one, so that every move is made with every kind of hand."""
    chart = chart_of(rules, lambda kind: random_cell(rng, rules, kind))
    if rng.random() < 0.2:
        return make_system(rules, chart=chart, seats=rng.choice([1, 1, 3])), NO_COUNT
    count = rng.choice([*COUNTS.values()])
    system = make_system(
        rules,
        chart=chart,
        count=count,
        rounding=rng.choice([*ROUNDINGS]),
        deck_estimate=rng.choice([*DECK_ESTIMATES]),
        start_count=rng.choice([None, None, 0, -3.5]),
        ace_side_count=count.tags[0] != count.tags[-1] and rng.random() < 0.8,
    )
    plays = random_plays(rng, system.fresh_count, chart.columns) if rng.random() < 0.7 else ()
    system = replace(system, plays=plays, seating=random_seating(rng, system.fresh_count))
    return system, betting_bands(system)


def kernel_shoes(system, bands, seed, shoes):
    """Each shoe's cards, with any reshuffled discards, and each round's stance, band and win."""
    program = make_program(system, bands)
    memory, bet = new_memory(program, seed, 0), model_of(system.rules).rounds.bet
    sums = memory["sums"].reshape(2, MAX_BANDS, -1, 3)[:, : len(bands), :shoes]
    results = [[] for _ in range(shoes)]
    start_shoes(memory, shoes)
    tables, depths = shoes, {}
    while tables:
        depths |= {place % TABLES: place // TABLES for place in memory["ready"][:tables].tolist()}
        sums[:] = 0
        tables, played = play_round(memory, program.lookups, tables)
        assert played == sums[..., ROUNDS].sum()
        assert (sums[..., WON] ** 2 == sums[..., SQUARES]).all()
        for watched, band, shoe in zip(*sums[..., ROUNDS].nonzero(), strict=True):
            results[shoe].append((watched, band, Fraction(sums[watched, band, shoe, WON], bet)))
    kinds = model_of(system.rules).deck.kinds
    orders = [memory["cards"][shoe::TABLES][: depths[shoe]].tolist() for shoe in range(shoes)]
    for cards in orders:  # Those that were never needed were never shuffled.
        cards += (Counter(program.shoe.tolist()) - Counter(cards)).elements()
    return zip([[kinds[card] for card in cards] for cards in orders], results, strict=True)


def game_rounds(system, bands, told):
    """The same for one shoe of the readable game, where each seat decides from its own view."""
    seating, has_entered = system.seating, False
    game, others = new_game(system.rules, seating.most_seats, seed=1), replace(system, plays=())
    while not (game.round and game.shuffle_due):
        count = system.counter.betting_count(game.view(0).unseen)
        stance = system.stance(count, has_entered)
        told[stance] += 1
        if stance == "leave":
            return
        has_entered, before = stance == "play", sum(game.scores[seating.others :])
        for seat in reversed(range(seating.most_seats)):
            is_dealt = seat < seating.others + seating.hands_at(count)
            game = game.apply("bet 1", seat) if is_dealt else game.sit_out(seat)
        told.update(str(event.outcome or event.kind) for event in game.events)
        while game.phase != "bet":
            player = others if game.to_act < seating.others else system
            game = game.apply(player.move(game.view(game.to_act)))
            told.update(str(event.outcome or event.kind) for event in game.events)
        band = max(0, bisect_right(bands, count) - 1)
        yield stance == "watch", band, sum(game.scores[seating.others :]) - before


@pytest.fixture
def order(monkeypatch):
    """The kinds of card that the game's shuffles deal. It fails unless the game has those cards."""
    order = []

    def in_order(cards, key):
        piles = {pips: [card for card in cards if card.pips == pips] for pips in range(1, 11)}

        def take(kind):
            card = next(card for card in piles[kind.pips] if kind.suit in ("", card.suit))
            piles[kind.pips].remove(card)
            return card

        return [take(order.pop(0)) for _ in cards]

    monkeypatch.setattr("cutcard.blackjack.game.shoe.shuffled", in_order)
    return order


@pytest.mark.parametrize(
    ("variant", "games", "also"),
    [
        ("classic", 50, "bonus insure surrender charlie reshuffle watch leave"),
        ("spanish-21", 8, "surrender rescue"),
        ("free-bet", 8, "push_22"),
        ("double-exposure", 5, "upcard"),
    ],
)
def test_kernel_and_game_settle_every_round_alike(order, variant, games, also):
    told = Counter()
    for seed in range(games):
        rng = random.Random(f"{variant} {seed}")
        system, bands = random_system(rng, random_rules(rng, variant))
        shoes = 500 // max(system.rules.cut_card, 6 * system.seating.most_seats) + 1
        for order[:], results in kernel_shoes(system, bands, seed, shoes):
            assert results == list(game_rounds(system, bands, told)), seed
    for thing in ("split", "double", "blackjack", *also.split()):
        assert told[thing] >= 10, thing


def deal_from(system, top, order):
    """What the kernel makes of one round from a one-deck shoe with these cards on top."""
    program, deck = make_program(system, NO_COUNT), model_of(system.rules).deck
    memory = new_memory(program, 1, 0)
    start_shoes(memory, 1)
    cards = [deck.kinds.index(card) for card in parse_cards(top)]
    cards += sorted((Counter(deck.cards) - Counter(cards)).elements())
    memory["cards"][::TABLES][: len(cards)], memory["ready"][0] = cards, len(cards) * TABLES
    memory["kind_ends"] = 0
    order[:] = [deck.kinds[card] for card in cards]
    assert play_round(memory, program.lookups, 1)[1] == 1
    return memory["sums"][0, 0, WON] / model_of(system.rules).rounds.bet


def test_a_round_that_needs_more_cards_than_there_are_is_void(order):
    rules = Rules(decks=1, max_split_hands=8, resplit_aces=True, hit_split_aces=True, penetration=1)
    greedy = splitting_and_hitting(rules, seats=7)
    # Every seat is dealt a pair, and the shoe holds the cards to split each again.
    top = "A 2 3 4 5 6 7 10 " * 2 + "A A 2 2 3 3 4 4 5 5 6 6 7 7"
    assert deal_from(greedy, top, order) == 0
    told = Counter()
    assert list(game_rounds(greedy, NO_COUNT, told)) == [(False, 0, 0)]
    assert told["void"] and told["split"]


@pytest.mark.parametrize(
    ("top", "won"),
    [
        ("6S 9 7S 10 8S", 3),
        ("8H 9 6H 10 7H", 2),
        ("6S 9 7H 10 8S", 1.5),
        ("7H 9 7S 10 6C 8C 6S 8S", 1.5 + 3),
        ("2 9 3 10 2 4 10", 1.5),
    ],
)
def test_spanish_bonuses_follow_the_suits_even_through_a_split(order, top, won):
    assert deal_from(splitting_and_hitting(Rules(1, variant="spanish-21")), top, order) == won


def rounds_played(system, bands, rounds):
    program = make_program(system, bands)
    memory = new_memory(program, 1, 0)
    play_rounds(memory, program.lookups, rounds)
    return memory["sums"][..., ROUNDS].sum()


@pytest.mark.parametrize("rounds", [1, 2, 77, 78, 5_000, 123_457])
@pytest.mark.parametrize(
    "options",
    [
        {"rules": Rules()},
        {"rules": Rules(decks=1, penetration=1, hole_card="enhc")},
        {"hands": "1:4", "others": 1, "enter_at": 1, "leave_below": 0},
    ],
)
def test_exactly_the_rounds_asked_for_are_played(options, rounds):
    system = make_system(chart="mimic-dealer", **options)
    assert rounds_played(system, betting_bands(system), rounds) == rounds


def test_the_largest_game_fits_in_memory():
    rules = Rules(
        decks=100, max_split_hands=8, resplit_aces=True, charlie_cards=21, surrender="late"
    )
    ends = [
        IndexPlay("hard 16", "T", -10_000, "stand", "hit"),
        IndexPlay("hard 15", "T", 9999.99, "stand", "hit"),
    ]
    system = make_system(rules, chart="mimic-dealer", count="ko", seats=7, indices=ends)
    assert rounds_played(system, range(-400, -200), 100_000) == 100_000


@pytest.mark.parametrize("rounding", ROUNDINGS)
@pytest.mark.parametrize(
    ("count", "estimate"), [("halves", "half"), ("halves", "exact"), ("ko", "full")]
)
def test_the_kernel_rounds_the_count_as_the_counter_does(count, estimate, rounding):
    habits = {"rounding": rounding, "deck_estimate": estimate}
    system = make_system(Rules(decks=8), chart="mimic-dealer", count=count, **habits)
    memory = new_memory(make_program(system, range(-120, 121)), 1, 0)
    start_shoes(memory, 1)
    for dealt in range(0, 400, 39):
        memory["start"][0] = dealt * TABLES
        for half_points in range(-60, 61):
            memory["running"][0, dealt * TABLES] = half_points
            expected = system.counter.true_count(half_points / 2, 416 - dealt)
            read_counts(memory, 1)
            assert memory["band"][0] == 120 + expected
