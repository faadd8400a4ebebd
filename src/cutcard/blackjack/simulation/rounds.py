"""The kernel that plays a round at every table at once. `memory_layout.py` defines its terms.

One table's cards are too random for a processor to guess its branches. So each step of the round
is a loop over many tables, and a table that wants a card sets its bit in a word. A queue in memory
would make each table wait to learn where the last one joined it.
"""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from cutcard.blackjack.model.moves import HIT, SPLIT
from cutcard.blackjack.model.player import INSURANCE, SURRENDERED
from cutcard.blackjack.model.rounds import FURTHER
from cutcard.blackjack.simulation.memory_layout import (
    BY_COUNT,
    CHART_ALONE,
    DECLINE,
    INSURE,
    ROUNDS,
    SQUARES,
    SURRENDER,
    TABLES,
    WON,
    Lookups,
    Memory,
)
from cutcard.blackjack.simulation.shoes import (
    ONE_CARD,
    close_table,
    enter_and_leave,
    extend_shoe,
    playing_band,
    read_counts,
    start_shoes,
)
from cutcard.kernels.jit import Int, lean_kernel, step

# As many tables as a word has bits.
_ROW = 64
_ONE = np.uint64(1)


@lean_kernel
def play_rounds(memory: Memory, lookups: Lookups, rounds: int) -> None:
    """Exactly that many. Only shoes sure to fit are begun together, so one at most is cut short."""
    most_in_a_shoe = -(-memory.cut_card // (2 * memory.fewest_seats + 1))
    while rounds > 0:
        tables = max(1, min(TABLES, rounds // most_in_a_shoe))
        start_shoes(memory, tables)
        while tables > 0 and rounds > 0:
            tables, played = play_round(memory, lookups, tables)
            rounds -= played


@lean_kernel
def play_round(memory: Memory, lookups: Lookups, tables: int) -> tuple[int, int]:
    """A round at the first `tables` tables: how many stay open, and how many were settled."""
    if memory.comes_and_goes:
        tables = enter_and_leave(memory, tables)
    if memory.has_count:
        read_counts(memory, tables)
    memory.draw_limit[:] = 0
    memory.holding[:] = 0
    is_simple = memory.most_seats == 1 and not (memory.has_indices or memory.has_offers)
    if is_simple:
        _open_one_seat(memory, lookups, tables)
    else:
        _deal_to_all(memory, tables)
    for seat in range(memory.most_seats):
        if seat:
            _put_last_hand_by(memory, lookups, tables, seat)
        if not is_simple:
            _open_seat(memory, lookups, tables, seat)
        for first in range(0, tables, _ROW):
            row = np.uint64(min(_ROW, tables - first))
            if not is_simple:
                _weigh_offers_and_counts(memory, lookups, np.uint64(first), row, seat)
            _play_hands(memory, lookups, np.uint64(first), row, seat)
    for first in range(0, tables, _ROW):
        _draw_to_dealers(memory, lookups, np.uint64(first), np.uint64(min(_ROW, tables - first)))
    return _close_shoes(memory, tables, _settle(memory, lookups, tables))


@step
def _open_one_seat(memory: Memory, lookups: Lookups, tables: int) -> None:
    """Deal, and make the first choice. This usual case is compiled apart, with its constants."""
    for table in range(tables):
        hand, column = _dealt(memory, table, 0, 1), _deal(memory, table, 1)
        memory.choice[table] = _by_chart(lookups, hand).choice[column]


@step
def _deal_to_all(memory: Memory, tables: int) -> None:
    for table in range(tables):
        memory.dealt_seats[table] = seats = memory.seats[memory.band[table]]
        memory.hole[table] = _card(memory, table, 2 * seats + 1)
        _deal(memory, table, seats)


@step
def _put_last_hand_by(memory: Memory, lookups: Lookups, tables: int, seat: int) -> None:
    if seat > memory.others:
        for table in range(tables):
            if seat < memory.dealt_seats[table]:
                _hold(memory, lookups, table, memory.choice[table])
        return
    # Another player's hand keeps the dealer drawing, but is not paid.
    for table in range(tables):
        _wait_for_dealer(memory, lookups, table, memory.choice[table])
    memory.holding[:] = 0


@step
def _open_seat(memory: Memory, lookups: Lookups, tables: int, seat: int) -> None:
    """Make the seat's first choice by the chart, wherever it is dealt to."""
    place = np.uint64(seat)
    for table in range(tables):
        seats, column, answer = memory.dealt_seats[table], memory.column[table], np.uint8(DECLINE)
        if place < seats:
            decisions = _by_chart(lookups, _dealt(memory, table, place, seats))
            memory.choice[table], answer = decisions.choice[column], decisions.answer[column]
        memory.answer[table] = answer


@step
def _weigh_offers_and_counts(
    memory: Memory, lookups: Lookups, first: Int, tables: Int, seat: int
) -> None:
    """At the few tables of a row where the chart's choice is not the whole story."""
    by_count = _counts_cards(memory, seat)
    heeded = np.uint8(SURRENDER | INSURE | BY_COUNT * by_count)
    thinking = np.uint64(0)
    for place in range(tables):
        thinking |= np.uint64(memory.answer[first + place] & heeded != 0) << place
    while thinking:
        place, thinking = _take_lowest(thinking)
        _think_again(memory, lookups, first + place, seat, by_count)


@step
def _think_again(memory: Memory, lookups: Lookups, table: Int, seat: int, by_count: bool) -> None:
    """Offers come before any play, so they go by the count of the deal."""
    seats, column = memory.dealt_seats[table], memory.column[table]
    hand = _dealt(memory, table, seat, seats)
    offers = _by_chart(lookups, hand)
    if by_count:
        memory.choice[table] = _by_count(memory, lookups, table, hand).choice[column]
        band = playing_band(memory, table, _after_deal(memory, table, seats))
        offers = _decisions(lookups, band, hand)
    if offers.answer[column] & INSURE:
        _hold(memory, lookups, table, INSURANCE)
    elif offers.answer[column] & SURRENDER:
        memory.choice[table] = SURRENDERED


@step
def _deal(memory: Memory, table: Int, seats: Int) -> Int:
    """A card to each seat, the upcard, a second to each, then the hole card. Returns the column."""
    upcard, hole = _card(memory, table, seats), _card(memory, table, 2 * seats + 1)
    dealer, column = memory.dealer_openings[upcard, hole], memory.columns[upcard, hole]
    memory.next[table] = _after_deal(memory, table, seats)
    memory.dealer[table], memory.column[table] = dealer, column
    return column


@step
def _dealt(memory: Memory, table: Int, seat: Int, seats: Int) -> Int:
    second = np.uint64(seats + 1) + np.uint64(seat)
    return memory.openings[_card(memory, table, seat), _card(memory, table, second)]


@step
def _after_deal(memory: Memory, table: Int, seats: Int) -> Int:
    """The place of the first card to be drawn."""
    return np.uint32(memory.start[table] + (2 * seats + memory.dealer_cards) * TABLES)


@step
def _play_hands(memory: Memory, lookups: Lookups, first: Int, tables: Int, seat: int) -> None:
    """Play the seat's hand to its end at a row of tables."""
    by_count = _counts_cards(memory, seat)
    hit, split = _first_choices(lookups)
    drawing = splitting = np.uint64(0)
    for place in range(tables):
        choice = memory.choice[first + place]
        drawing |= np.uint64((choice >= hit) & (choice < split)) << place
        splitting |= np.uint64(choice >= split) << place
    while drawing:
        waiting, drawing = drawing, np.uint64(0)
        while waiting:
            place, waiting = _take_lowest(waiting)
            table = first + place
            hand = lookups.draws[memory.choice[table]].hand[_draw(memory, table)]
            memory.choice[table] = choice = _choose(memory, lookups, table, hand, by_count)
            drawing |= np.uint64(choice >= hit) << place
    while splitting:
        place, splitting = _take_lowest(splitting)
        table = first + place
        earlier = memory.holding[table]
        _play_split(memory, lookups, table, seat, by_count)
        _tie_hands(memory, lookups, table, earlier)


@step
def _play_split(memory: Memory, lookups: Lookups, table: Int, seat: int, by_count: bool) -> None:
    """Splits are rare enough to play out one table at a time. The first half is played first."""
    hit, split = _first_choices(lookups)
    card = _card(memory, table, seat)
    drawn = _card(memory, table, memory.seats[memory.band[table]] + 1 + seat)
    choice, held, waiting = memory.choice[table], np.uint64(1), np.uint64(0)
    while True:
        if choice >= split:
            pair = np.uint16(choice - split)
            stake = lookups.split_stakes[pair, 0]
            memory.halves[waiting, 0] = lookups.split_stakes[pair, 1]
            memory.halves[waiting, 1] = drawn
            held, waiting = held + _ONE, waiting + _ONE
        else:
            while choice >= hit:
                hand = lookups.draws[choice].hand[_draw(memory, table)]
                choice = _choose(memory, lookups, table, hand, by_count)
            if not waiting:
                break
            _hold(memory, lookups, table, choice)
            waiting -= _ONE
            stake, card = memory.halves[waiting, 0], memory.halves[waiting, 1]
        drawn = _draw(memory, table)
        hand = lookups.after_split[stake, held - _ONE - _ONE, card, drawn]
        choice = _choose(memory, lookups, table, hand, by_count)
    memory.choice[table] = choice


@step
def _tie_hands(memory: Memory, lookups: Lookups, table: Int, earlier: Int) -> None:
    """Of a split's hands, keep the highest claim in play, and hold the rest as further hands."""
    for place in range(earlier, memory.holding[table]):
        hand, lead = memory.held[table, place], memory.choice[table]
        if lookups.claims[hand] > lookups.claims[lead]:
            _wait_for_dealer(memory, lookups, table, lead)
            hand, memory.choice[table] = lead, hand
        memory.held[table, place] = FURTHER * len(lookups.claims) + hand


@step
def _draw_to_dealers(memory: Memory, lookups: Lookups, first: Int, tables: Int) -> None:
    drawing = np.uint64(0)
    for place in range(tables):
        table = first + place
        limit = _wait_for_dealer(memory, lookups, table, memory.choice[table])
        drawing |= np.uint64(memory.dealer[table] < limit) << place
    while drawing:
        waiting, drawing = drawing, np.uint64(0)
        while waiting:
            place, waiting = _take_lowest(waiting)
            table = first + place
            dealer = memory.dealer_after_draw[memory.dealer[table], _draw(memory, table)]
            memory.dealer[table] = dealer
            drawing |= np.uint64(dealer < memory.draw_limit[table]) << place


@step
def _settle(memory: Memory, lookups: Lookups, tables: int) -> int:
    """Pay the bets, and set aside the tables whose cut card is out. Returns how many those are."""
    ending, cut = 0, memory.cut_card * TABLES
    for table in range(tables):
        if memory.next[table] >= cut:
            memory.aside[ending] = table
            ending += 1
            if memory.next[table] > memory.ready[table]:
                continue
        memory.start[table] = memory.next[table]
        dealer, holding = memory.dealer[table], np.int64(memory.holding[table])
        won = np.int64(lookups.payouts[memory.choice[table]].won[dealer])
        for place in range(holding):
            won += lookups.payouts[memory.held[table, place]].won[dealer]
        _record(memory, table, won)
    return ending


@step
def _close_shoes(memory: Memory, tables: int, ending: int) -> tuple[int, int]:
    """A round that drew past the shuffled cards was not settled: it is dealt again with more.

    The cards that it rightly drew stay as they are, so this is the same round carried on.
    """
    played = tables
    for place in range(ending - 1, -1, -1):
        table = np.int64(memory.aside[place])
        if memory.next[table] > memory.ready[table]:
            if extend_shoe(memory, table):
                played -= 1
                continue
            _record(memory, table, 0)  # With no card left anywhere, the round is void.
        tables -= 1
        close_table(memory, table, tables)
    return tables, played


@step
def _counts_cards(memory: Memory, seat: int) -> bool:
    return bool(memory.has_indices and seat >= memory.others)


@step
def _first_choices(lookups: Lookups) -> tuple[Int, Int]:
    """The lowest choice that draws a card, and the lowest that splits."""
    hands = len(lookups.draw_limits)
    return np.uint16(HIT * hands), np.uint16(SPLIT * hands)


@step
def _take_lowest(bits: Int) -> tuple[Int, Int]:
    """The place of the lowest bit, and the bits without it."""
    return trailing_zeros(bits), bits & (bits - np.uint64(1))


@step
def _record(memory: Memory, table: Int, won: Int) -> None:
    band, shoe = memory.band[table], memory.start[table] % ONE_CARD
    memory.sums[band, shoe, ROUNDS] += 1
    memory.sums[band, shoe, WON] += won
    memory.sums[band, shoe, SQUARES] += won * won


@step
def _choose(memory: Memory, lookups: Lookups, table: Int, hand: Int, by_count: bool) -> Int:
    decisions, column = _by_chart(lookups, hand), memory.column[table]
    if by_count and decisions.answer[column] & BY_COUNT:
        decisions = _by_count(memory, lookups, table, hand)
    return decisions.choice[column]


@step
def _by_chart(lookups: Lookups, hand: Int) -> Any:
    return _decisions(lookups, np.uint8(CHART_ALONE), hand)


@step
def _by_count(memory: Memory, lookups: Lookups, table: Int, hand: Int) -> Any:
    return _decisions(lookups, playing_band(memory, table, memory.next[table]), hand)


@step
def _decisions(lookups: Lookups, band: Int, hand: Int) -> Any:
    return lookups.decisions[band * np.uint64(len(lookups.draw_limits)) + hand]


@step
def _hold(memory: Memory, lookups: Lookups, table: Int, hand: Int) -> None:
    memory.held[table, memory.holding[table]] = hand
    memory.holding[table] += 1
    _wait_for_dealer(memory, lookups, table, hand)


@step
def _wait_for_dealer(memory: Memory, lookups: Lookups, table: Int, hand: Int) -> Int:
    memory.draw_limit[table] = limit = max(memory.draw_limit[table], lookups.draw_limits[hand])
    return limit


@step
def _draw(memory: Memory, table: Int) -> Int:
    card = memory.cards[memory.next[table]]
    memory.next[table] += ONE_CARD
    return card


@step
def _card(memory: Memory, table: Int, place: Int) -> Int:
    """The card at this place in the round."""
    return memory.cards[memory.start[table] + np.uint64(place) * ONE_CARD]
