"""Seeded random games, and what must hold at every step of them. The benchmarks run more."""

import random
from collections import Counter
from dataclasses import replace

from cutcard import blackjack, cribbage
from cutcard.blackjack.game.shoe import _tally
from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.core.cards import DECK

# One deck has no usual odds for a match.
EVERY_SIDE_BET = dict.fromkeys(SIDE_BETS) | {"match-the-dealer": (11, 4)}


def random_blackjack(seed):
    chance = random.Random(seed)
    flags = "hit_soft_17 double_after_split resplit_aces hit_split_aces double_split_aces"
    rules = blackjack.Rules(
        decks=chance.choice([1, 1, 2, 6]),
        double_on=chance.choice(["any", "9-11", "10-11", "none"]),
        max_split_hands=chance.choice([1, 2, 4, 8]),
        surrender=chance.choice(["none", "late", "early"]),
        blackjack_pays=chance.choice([1.2, 1.5]),
        hole_card=chance.choice(["peek", "enhc"]),
        charlie_cards=chance.choice([0, 0, 3, 5]),
        penetration=chance.choice([0, 0.75, 1]),
        side_bets=EVERY_SIDE_BET if seed % 5 == 4 else (),
        **{flag: chance.random() < 0.5 for flag in flags.split()},
    )
    return blackjack.new_game(rules, chance.randint(1, 7), seed, bankroll=chance.choice([None, 3]))


def random_cribbage(seed, **form):
    target = 61 if seed % 3 == 0 else None
    return cribbage.new_game(
        seed, dealer=None, rules=cribbage.Rules(target, muggins=seed % 4 == 0, **form)
    )


def random_three_player(seed):
    return random_cribbage(seed, players=3)


def random_four_player(seed):
    return random_cribbage(seed, players=4)


def random_five_card(seed):
    return random_cribbage(seed, form="five-card")


OTHER_CRIBBAGE = [random_three_player, random_four_player, random_five_card]


def playout(game, seed, most_steps=200):
    """Each step as (game, seat, action, next game)."""
    chance = random.Random(seed)
    for _ in range(most_steps):
        if game.to_act is None:
            return
        seat = chance.choice(game.waiting)
        action = chance.choice(game.legal_actions(seat))
        before, game = game, game.apply(action, seat)
        yield before, seat, action, game


def check_step(before, after):
    check = _check_blackjack if hasattr(after, "shoe") else _check_cribbage
    check(before, after)


def _check_blackjack(before, game):
    on_table = [card for seat in game.seats.values() for hand in seat.hands for card in hand.cards]
    on_table += [*game.dealer, *filter(None, [game.hole])]
    shoe = game.shoe
    assert Counter(on_table) == Counter(shoe.cards[shoe.discards : shoe.dealt])
    assert not game.shuffles or Counter(shoe.cards) == Counter(DECK * game.rules.decks)
    for number, seat in game.seats.items():
        events = [event for event in game.events if event.seat == number]
        paid = sum(e.amount for e in events if e.kind in ("result", "insurance", "side_result"))
        assert abs(game.scores[number] - before.scores[number] - paid) < 1e-9
        assert seat.bought is None or seat.bought + seat.winnings >= 0
        assert len(seat.hands) <= game.rules.max_split_hands
    assert game.waiting


def _check_cribbage(before, game):
    deal, target, layout, view = game.deal, game.rules.target, game.rules.layout, game.view(0)
    cards = [*deal.stock, *deal.crib, *(laid.card for laid in view.played)]
    cards += [card for seat in range(layout.players) for card in game.held(seat)]
    assert len(cards) == 52 and set(cards) == set(DECK)
    assert len(deal.crib) == 4 or game.phase == "discard"
    for seat, side in enumerate(layout.partners):
        pegged = sum(event.points for event in game.events if event.seat in side)
        assert game.scores[seat] == min(target, before.scores[seat] + pegged)
    assert view.count <= 30
    if layout.one_count:
        assert sum(laid.card.pips for laid in view.played) <= 31
    out = tuple(seat for seat, score in enumerate(game.scores) if score == target)
    assert out == (() if game.winner is None else layout.partners[game.winner])
    assert (game.to_act is None) == (game.winner is not None)
    assert game.shuffles == before.shuffles or game.dealer == layout.left_of(before.dealer)


def cards_of(game):
    """Where the cards lie, hidden or not."""
    return game.shoe.cards if hasattr(game, "shoe") else game.deal


def redrawn(game, seat, chance):
    """The same game to this seat, with all that is hidden from it dealt afresh."""
    redraw = _redrawn_blackjack if hasattr(game, "shoe") else _redrawn_cribbage
    return redraw(game, seat, chance, chance.randbytes(32))


def _redrawn_blackjack(game, _, chance, key):
    cards, hole = list(game.shoe.cards), game.hole
    places = list(range(game.shoe.dealt, len(cards)))
    if hole:
        places.append(cards.index(hole, game.shoe.discards))
    for place, card in zip(
        places, chance.sample([cards[p] for p in places], len(places)), strict=True
    ):
        cards[place] = card
    shoe = game.shoe._replace(cards=tuple(cards), to_come=_tally(tuple(cards[game.shoe.dealt :])))
    return replace(game, key=key, shoe=shoe, hole=hole and cards[places[-1]])


def _redrawn_cribbage(game, seat, chance, key):
    view, deal = game.view(seat), game.deal
    seen = {*deal.kept[seat], *view.discarded, view.starter, *(laid.card for laid in view.played)}
    seen |= {card for turned in view.turned for card in turned.cards}
    hidden = [card for card in DECK if card not in seen]
    swaps = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def swap(*hands):
        return tuple(tuple(swaps.get(card, card) for card in hand) for hand in hands)

    play = game.play and game.play._replace(hands=swap(*game.play.hands))
    changed = {"kept": swap(*deal.kept), "discarded": swap(*deal.discarded)}
    changed["stock"], changed["from_deck"] = swap(deal.stock, deal.from_deck)
    return game._replace(key=key, play=play, deal=deal._replace(**changed))
