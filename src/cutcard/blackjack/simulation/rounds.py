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
    CHART_ALONE,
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
    for seat in range(memory.most_seats):
        if memory.most_seats == 1:
            _open_one_seat(memory, lookups, tables)
        else:
            _open_seat(memory, lookups, tables, seat)
        for first in range(0, tables, _ROW):
            row = np.uint64(min(_ROW, tables - first))
            _play_hands(memory, lookups, np.uint64(first), row, seat)
    for first in range(0, tables, _ROW):
        _draw_to_dealers(memory, lookups, np.uint64(first), np.uint64(min(_ROW, tables - first)))
    return _close_shoes(memory, tables, _settle(memory, lookups, tables))


@step
def _open_one_seat(memory: Memory, lookups: Lookups, tables: int) -> None:
    """Deal, and make the first choice. This usual case is compiled apart, with its constants."""
    by_count = memory.has_indices
    if not (by_count or memory.has_offers):
        for table in range(tables):
            hand, column = _dealt(memory, table, 0, 1), _deal(memory, table, 1)
            memory.choice[table] = _decisions(lookups, np.uint8(CHART_ALONE), hand).choice[column]
        return
    for table in range(tables):
        hand, column = _dealt(memory, table, 0, 1), _deal(memory, table, 1)
        band = _count_the_deal(memory, table, 1) if by_count else np.uint8(CHART_ALONE)
        decisions = _decisions(lookups, band, hand)
        memory.choice[table] = decisions.choice[column]
        _take_offer(memory, lookups, table, decisions.answer[column])


@step
def _open_seat(memory: Memory, lookups: Lookups, tables: int, seat: int) -> None:
    """Put the last seat's hand by, and make this seat's first choice where it is dealt to."""
    if seat == 0:
        _deal_to_all(memory, tables)
    by_count, has_offers, place = _counts_cards(memory, seat), memory.has_offers, np.uint64(seat)
    follows_own, follows_other = seat > memory.others, 0 < seat <= memory.others
    for table in range(tables):
        if place >= memory.dealt_seats[table]:
            continue
        hand = _dealt(memory, table, place, memory.dealt_seats[table])
        if follows_own:
            _hold(memory, lookups, table, memory.choice[table])
        elif follows_other:  # Another player's hand keeps the dealer drawing, but is not paid.
            _wait_for_dealer(memory, lookups, table, memory.choice[table])
            memory.holding[table] = 0
        memory.choice[table] = _choose(memory, lookups, table, hand, by_count)
        if has_offers:  # These come before any play, so they go by the count of the deal.
            band = memory.dealt_band[table] if by_count else np.uint8(CHART_ALONE)
            answer = _decisions(lookups, band, hand).answer[memory.column[table]]
            _take_offer(memory, lookups, table, answer)


@step
def _deal_to_all(memory: Memory, tables: int) -> None:
    for table in range(tables):
        memory.dealt_seats[table] = seats = memory.seats[memory.band[table]]
        _deal(memory, table, seats)
        if memory.has_indices:
            memory.dealt_band[table] = _count_the_deal(memory, table, seats)


@step
def _deal(memory: Memory, table: Int, seats: Int) -> Int:
    """A card to each seat, the upcard, a second to each, then the hole card. Returns the column."""
    upcard, hole = _card(memory, table, seats), _card(memory, table, 2 * seats + 1)
    dealer, column = memory.dealer_openings[upcard, hole], memory.columns[upcard, hole]
    memory.next[table] = memory.start[table] + (2 * seats + memory.dealer_cards) * TABLES
    memory.dealer[table], memory.column[table] = dealer, column
    return column


@step
def _dealt(memory: Memory, table: Int, seat: Int, seats: Int) -> Int:
    second = np.uint64(seats + 1) + np.uint64(seat)
    return memory.openings[_card(memory, table, seat), _card(memory, table, second)]


@step
def _count_the_deal(memory: Memory, table: Int, seats: Int) -> Int:
    memory.hole_tag[table] = memory.hole_tags[_card(memory, table, 2 * seats + 1)]
    return playing_band(memory, table)


@step
def _take_offer(memory: Memory, lookups: Lookups, table: Int, answer: Int) -> None:
    if answer == INSURE:
        _hold(memory, lookups, table, INSURANCE)
    elif answer == SURRENDER:
        memory.choice[table] = SURRENDERED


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
    band = playing_band(memory, table) if by_count else np.uint8(CHART_ALONE)
    return _decisions(lookups, band, hand).choice[memory.column[table]]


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
