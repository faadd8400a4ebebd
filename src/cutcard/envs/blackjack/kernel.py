"""Rounds of Blackjack at many tables, a decision at a time. Every rule comes from the model.

Cards are dealt in the game's order. A shoe is shuffled as it is dealt: each draw picks at random
among the cards that are left.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.model.compositions import RANKS
from cutcard.blackjack.model.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from cutcard.blackjack.model.rounds import ALONE, seat_pay
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.house_rules import MAX_SPLIT_HANDS
from cutcard.envs.blackjack.lookups import EnvLookups
from cutcard.envs.blackjack.observations import ACTIONS, MOVES, SURRENDER_BIT, UPCARD
from cutcard.kernels.jit import lean_kernel, step
from cutcard.kernels.random import STRIDE, word_of

DEALER = MAX_SPLIT_HANDS  # The dealer's row in a table's `cards` and `sizes`.

# Whatever is used as an index is unsigned, which spares Numba its test for one from the end.
TABLE = np.dtype(
    [
        ("random", np.uint64),
        ("cut_card", np.int32),  # 0 where every round has a fresh shoe, and none is observed.
        ("dealt", np.uint32),
        ("discards", np.uint32),  # The cards that were dealt before this round.
        ("stacked", np.int32),  # The cards at the top of the shoe that are dealt as they lie.
        ("shuffle_due", np.bool_),
        ("is_over", np.bool_),
        ("moves", np.int32),  # Those that are legal now, as the observation's bits.
        ("held", np.uint32),
        ("active", np.uint32),
        ("dealer", np.uint32),  # The number of the dealer's hand, hole card included.
        ("column", np.uint32),
        ("hands", np.uint32, MAX_SPLIT_HANDS),  # Until it has two cards, its kind of stake.
        ("sizes", np.uint32, DEALER + 1),
        ("seen", np.int32, RANKS),
        ("cards", np.uint8, (DEALER + 1, TWENTY_ONE + 1)),
    ],
    align=True,
)
Table = Any  # One record of TABLE.
Shoe = NDArray[np.uint8]


class Shown(NamedTuple):
    """What the agent is shown, by table."""

    fields: NDArray[np.int64]  # [field, table]
    masks: NDArray[np.int8]
    counts: NDArray[np.int64]  # [table, rank]. It has no rows if they are not observed.


class Results(NamedTuple):
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    illegal: NDArray[np.bool_]


@lean_kernel
def reset_tables(
    rules: EnvLookups, tables: NDArray[Any], shoes: Shoe, chosen: NDArray[np.bool_], shown: Shown
) -> None:
    for at in range(len(tables)):
        if chosen[at]:
            _deal(rules, tables[at], shoes[at])
        _show(rules, tables[at], shown, at)


@lean_kernel
def step_tables(
    rules: EnvLookups,
    tables: NDArray[Any],
    shoes: Shoe,
    actions: NDArray[np.int64],
    shown: Shown,
    results: Results,
) -> int:
    """A table whose round is over ignores its action and deals again.

    Returns −1, or else the first table whose action is out of range, having changed nothing.
    """
    for at in range(len(tables)):
        if not 0 <= actions[at] < len(ACTIONS):
            return at
    for at in range(len(tables)):
        table, action, reward, is_illegal = tables[at], actions[at], 0.0, False
        if table["is_over"]:
            _deal(rules, table, shoes[at])
        else:
            is_illegal = not _is_legal(table["moves"], action)
            _move(rules, table, shoes[at], STAND if is_illegal else action)
            if table["is_over"]:
                reward = _settle(rules, table, shoes[at])
        results.rewards[at], results.illegal[at] = reward, is_illegal
        results.terminated[at] = table["is_over"]
        _show(rules, table, shown, at)
    return -1


@step
def _is_legal(moves: int, action: int) -> bool:
    return (2 * moves + 1) >> action & 1 == 1


@step
def _deal(rules: EnvLookups, table: Table, shoe: Shoe) -> None:
    if table["dealt"] and (table["shuffle_due"] or table["dealt"] >= table["cut_card"]):
        table["dealt"], table["stacked"], table["shuffle_due"] = 0, 0, False
        table["seen"][:] = 0
    table["discards"], table["held"], table["active"] = table["dealt"], 1, 0
    table["is_over"], table["sizes"][0], table["sizes"][DEALER] = False, 0, 0
    first = _draw(rules, table, shoe, 0, True)
    upcard = _draw(rules, table, shoe, DEALER, True)
    rounds, second = rules.rounds, 0
    hand = rounds.openings[first, _draw(rules, table, shoe, 0, True)]
    if rounds.dealer_cards == 2:
        second = _draw(rules, table, shoe, DEALER, rounds.hole_cards == 0)
    dealer, column = rounds.dealer_openings[upcard, second], rounds.columns[upcard, second]
    table["hands"][0], table["dealer"], table["column"] = hand, dealer, column
    table["moves"] = rules.observations[hand, MOVES]
    if rounds.early_surrender[hand, column]:
        table["moves"] |= SURRENDER_BIT  # This choice comes before the peek, so it gives no hint.
    elif dealer == rounds.ends_round:
        table["moves"] = 0


@step
def _move(rules: EnvLookups, table: Table, shoe: Shoe, action: int) -> None:
    """Make a legal move, and carry on until the player has another choice or has finished."""
    place, hands = table["active"], table["hands"]
    if action == SURRENDER:
        hands[place] = rules.rounds.given_up[hands[place]]
    elif table["dealer"] == rules.rounds.ends_round:
        action = STAND  # The peek ends the round before a move is made.
    elif action in (HIT, DOUBLE):
        card = _draw(rules, table, shoe, place, True)
        hands[place] = rules.rounds.after_draw[action - HIT, hands[place], card]
    elif action == SPLIT:
        _split(rules, table)
        _complete_split_hand(rules, table, shoe)
    moves = 0 if action == STAND else rules.observations[hands[place], MOVES]
    while moves == 0 and table["active"] + 1 < table["held"]:
        table["active"] += 1
        _complete_split_hand(rules, table, shoe)
        moves = rules.observations[hands[table["active"]], MOVES]
    table["moves"], table["is_over"] = moves, moves == 0


@step
def _split(rules: EnvLookups, table: Table) -> None:
    """The hands that are waiting have one card each, and move up to make room."""
    place, hands, cards = table["active"], table["hands"], table["cards"]
    for later in range(table["held"], place + 1, -1):
        hands[later], cards[later, 0] = hands[later - 1], cards[later - 1, 0]
    stakes = rules.rounds.split_stakes[hands[place]]
    hands[place], hands[place + 1] = stakes[0], stakes[1]
    cards[place + 1, 0] = cards[place, 1]
    table["held"] += 1
    table["sizes"][place : table["held"]] = 1


@step
def _complete_split_hand(rules: EnvLookups, table: Table, shoe: Shoe) -> None:
    place = table["active"]
    stake, first = table["hands"][place], rules.kinds[table["cards"][place, 0]]
    second = _draw(rules, table, shoe, place, True)
    table["hands"][place] = rules.rounds.after_split[stake, table["held"] - 2, first, second]


@step
def _settle(rules: EnvLookups, table: Table, shoe: Shoe) -> float:
    rounds, hands = rules.rounds, table["hands"][: table["held"]]
    if rounds.hole_cards:
        table["seen"][rules.pips[table["cards"][DEALER, 1]] - 1] += 1
    limit, dealer = 0, table["dealer"]
    for hand in hands:
        limit = max(limit, rounds.draw_limits[hand])
    while dealer < limit:
        dealer = rounds.dealer_after_draw[dealer, _draw(rules, table, shoe, DEALER, True)]
    if len(hands) == 1:  # The usual case, which is worth a short cut.
        return float(rounds.payouts[ALONE, hands[0], dealer] / rounds.bet)
    return seat_pay(rounds, hands, dealer) / rounds.bet


@step
def _draw(rules: EnvLookups, table: Table, shoe: Shoe, row: int, face_up: bool) -> int:
    """Returns the card's kind."""
    if table["dealt"] == len(shoe):
        _take_back_discards(rules, table, shoe)
    top = table["dealt"]
    if top >= table["stacked"]:
        pick = top + _below(table, len(shoe) - top)
        shoe[top], shoe[pick] = shoe[pick], shoe[top]
    card: int = shoe[top]
    table["dealt"] += 1
    table["cards"][row, table["sizes"][row]] = card
    table["sizes"][row] += 1
    table["seen"][rules.pips[card] - 1] += face_up
    return int(rules.kinds[card])


@step
def _take_back_discards(rules: EnvLookups, table: Table, shoe: Shoe) -> None:
    """The shoe has run out in mid-round. The cards on the table move to its top, as dealt."""
    discards = table["discards"]
    for place in range(discards):
        rank = rules.pips[shoe[place]] - 1
        # The hole card of a round that was abandoned was never seen.
        table["seen"][rank] = max(0, table["seen"][rank] - 1)
    for place in range(len(shoe) - discards):
        shoe[place], shoe[discards + place] = shoe[discards + place], shoe[place]
    table["dealt"], table["discards"] = len(shoe) - discards, 0
    table["stacked"], table["shuffle_due"] = 0, True


@step
def _below(table: Table, count: int) -> int:
    """A random number below the count."""
    table["random"] += STRIDE
    word = word_of(table["random"])
    # A count needs 13 bits, which leaves the top 48 room to be multiplied by it.
    return int(((word >> np.uint64(16)) * np.uint64(count)) >> np.uint64(48))


@step
def _show(rules: EnvLookups, table: Table, shown: Shown, at: int) -> None:
    place, moves = table["active"], table["moves"]
    observation = rules.observations[table["hands"][place]]
    for field in range(len(shown.fields)):
        shown.fields[field, at] = observation[field]
    shown.fields[UPCARD, at], shown.fields[MOVES, at] = table["column"] + 1, moves
    for action in range(len(ACTIONS)):
        shown.masks[at, action] = _is_legal(moves, action)
    if len(shown.counts) and table["cut_card"]:
        for rank in range(RANKS):
            shown.counts[at, rank] = table["seen"][rank]
    elif len(shown.counts):
        shown.counts[at] = 0
        for card in table["cards"][place, : table["sizes"][place]]:
            shown.counts[at, rules.pips[card] - 1] += 1
