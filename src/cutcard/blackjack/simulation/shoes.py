"""Kernels that make the shoes ready, count them down and put them away."""

import numpy as np

from cutcard.blackjack.simulation.memory_layout import (
    BETS,
    FRACTION_BITS,
    KINDS_AT_ONCE,
    LEAVE,
    PLAYS,
    TABLES,
    Memory,
)
from cutcard.blackjack.simulation.shuffle import shuffle
from cutcard.kernels.jit import Int, lean_kernel, step

# From a place in a shoe to the next.
ONE_CARD = np.uint64(TABLES)


@lean_kernel
def start_shoes(memory: Memory, tables: int) -> None:
    """Shuffle only as far as the last round is likely to reach. `extend_shoe` does the rest."""
    wanted = _depth_after(memory, memory.cut_card - 1)
    for table in range(tables):
        memory.stance[table] = memory.first_stance
        memory.start[table], memory.ready[table] = table, wanted * TABLES + table
        memory.running[PLAYS, table] = memory.count_start[PLAYS]
        memory.running[BETS, table] = memory.count_start[BETS]
    for kind in range(memory.kinds + KINDS_AT_ONCE - 2):
        for shoe in range(tables):
            memory.kind_ends[kind, shoe] = memory.full_kind_ends[kind]
    _shuffle_and_count(memory, np.int64(0), tables, np.int64(0), wanted, memory.shoe_size)


@lean_kernel
def extend_shoe(memory: Memory, table: Int) -> bool:
    """Make more cards ready for a round that ran out: more of the shoe, or else the discards.

    False if every card is on the table.
    """
    ready, shoe = divmod(np.int64(memory.ready[table]), TABLES)
    discards = np.int64(memory.start[table]) // TABLES
    if ready < memory.shoe_size:
        end, left = _depth_after(memory, ready), memory.shoe_size - ready
    elif ready < memory.shoe_size + discards:
        end, left = memory.shoe_size + discards, discards
        _put_back(memory, shoe, discards)
    else:
        return False
    _shuffle_and_count(memory, shoe, shoe + 1, ready, end, left)
    memory.ready[table] = end * TABLES + shoe
    return True


@step
def close_table(memory: Memory, table: Int, last: Int) -> None:
    """The last open table takes this one's place, so that the open ones stay together."""
    memory.stance[table] = memory.stance[last]
    memory.start[table], memory.ready[table] = memory.start[last], memory.ready[last]


@lean_kernel
def enter_and_leave(memory: Memory, tables: int) -> int:
    """Sit down or walk away as each table's count says. Returns how many tables stay open."""
    for table in range(tables - 1, -1, -1):
        band = _betting_band(memory, table) + memory.stance[table]
        memory.stance[table] = memory.stances[band]
        if memory.stance[table] == LEAVE:
            tables -= 1
            close_table(memory, table, tables)
    return tables


@lean_kernel
def read_counts(memory: Memory, tables: int) -> None:
    """Note the band in which each table's next round is booked."""
    for table in range(tables):
        memory.band[table] = _betting_band(memory, table) + memory.stance[table]


@step
def _betting_band(memory: Memory, table: Int) -> Int:
    start = memory.start[table]
    running = memory.running[np.uint64(memory.has_side_count), start]
    return _band(memory, BETS, running, memory.shoe_size - _depth(start))


@step
def playing_band(memory: Memory, table: Int, place: Int) -> Int:
    """By the cards before that place, less the hole card."""
    running = memory.running[PLAYS, place] - memory.hole_tags[memory.hole[table]]
    unseen = memory.shoe_size - _depth(place)
    if unseen < 0:  # The discards are back in, so only the cards on the table count.
        running += memory.count_start[PLAYS] - memory.running[PLAYS, memory.start[table]]
        unseen = max(0, unseen + _depth(memory.start[table]))
    return _band(memory, PLAYS, running, unseen + memory.hole_cards)


@step
def _band(memory: Memory, use: int, running: Int, unseen: Int) -> Int:
    cards = np.uint64(unseen)
    scaled = running * memory.slopes[use, cards] + memory.offsets[use, cards]
    if memory.negative_offset[use]:
        scaled += memory.negative_offset[use] * (scaled < memory.zero[use])
    return memory.bands[use, np.uint64(min(max(scaled >> FRACTION_BITS, 0), memory.highest[use]))]


@step
def _depth(place: Int) -> Int:
    return np.int64(place // ONE_CARD)


@step
def _depth_after(memory: Memory, depth: Int) -> Int:
    """An even depth that few rounds from here will pass, or else the bottom of the shoe."""
    return min(memory.shoe_size, (depth + 3 * memory.most_seats + 7) // 2 * 2)


@step
def _put_back(memory: Memory, shoe: Int, discards: Int) -> None:
    """Into a shoe that is empty."""
    for depth in range(discards):
        for kind in range(memory.cards[depth * TABLES + shoe], memory.kinds + KINDS_AT_ONCE - 2):
            memory.kind_ends[kind, shoe] += 1


@lean_kernel
def _shuffle_and_count(
    memory: Memory, first: Int, end: Int, top: Int, bottom: Int, left: Int
) -> None:
    shoes = np.uint64(first), np.uint64(end)
    shuffle(memory, shoes[0], shoes[1], top, bottom, left)
    for use in range(memory.has_count + memory.has_side_count):
        for depth in range(top, bottom):
            _count(memory, np.uint64(use), shoes[0], shoes[1], np.uint64(depth))


@step
def _count(memory: Memory, use: Int, first: Int, end: Int, depth: Int) -> None:
    """The running counts after these cards. A tag is built up of steps, since those vectorise."""
    before, tags = depth * ONE_CARD, memory.tags[use]
    after, lowest = before + ONE_CARD, tags[0]
    for shoe in range(first, end):
        memory.tag[shoe] = lowest
    for kind in range(1, memory.kinds):
        rise, least = np.int16(tags[kind] - tags[kind - 1]), np.uint8(kind)
        for shoe in range(first, end if rise else first):
            memory.tag[shoe] += rise if memory.cards[before + shoe] >= least else np.int16(0)
    for shoe in range(first, end):
        memory.running[use, after + shoe] = memory.running[use, before + shoe] + memory.tag[shoe]
