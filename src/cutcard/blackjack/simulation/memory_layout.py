"""What the kernels read and write.

Many tables are dealt in step, each from its own shoe. The kernels' terms are these:

- A *card* is a small number. Cards that always play and pay alike are one *kind*, and share one.
- A card's *depth* is how many come before it in its shoe. Its *place* is depth × `TABLES` + the
  shoe's number, so that the cards at one depth lie side by side.
- A *hand* is a number too, and so is a *dealer*, which is the dealer's hand. See `blackjack.model`.
- A *choice* is a hand together with the move that it is about to make: the move × the number of
  hands + the hand. So to stand, it is the hand itself.
- A *band* is a range of counts in which nothing changes. There are two sets of bands, one for
  the count that bets go by and one for the count that plays go by.
- A *column* is the model's, with further ones for a natural that the peek finds.
- Counts are in half points, and money is in chips so small that every payout is whole.

`Lookups` are arrays with a row for each hand, as long as this game needs. All else is bounded by
the deck or by the limits of `Rules`, and lies in one record, the *memory*, so that a kernel
reaches it from one register.
"""

import mmap
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cutcard.blackjack.counting.counts import MAX_COUNT
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.house_rules import MAX_DECKS, MAX_SEATS, MAX_SPLIT_HANDS
from cutcard.core.cards import DECK

# In a kernel, a record is a reference with its fields as attributes.
Memory = Any
# Values for the fields of `_SETTINGS`, by name or by name and row. An array fills the start.
Settings = Mapping[str | tuple[str, int], ArrayLike]

# Enough that the end of a loop is rare, and few enough to stay in the processor's cache.
TABLES = 256
# The shuffle passes so many kinds of card in one sweep, which is enough for the classic game.
KINDS_AT_ONCE = 9
MAX_BANDS = 256
FRACTION_BITS = 36
# Fractional indices divide a point of the count into at most this many parts.
_MOST_PARTS = 100

# An answer is bits. The chart's own has BY_COUNT where any count changes the choice or the answer.
DECLINE, SURRENDER, INSURE, BY_COUNT = 0, 1, 2, 4
ROUNDS, WON, SQUARES = range(3)
# What a count is used for. The settings that describe a count have a row for each use.
PLAYS, BETS = range(2)
# The band of plays in which the chart is followed at any count, as the other players follow it.
CHART_ALONE = 0
# What the player does about a round. A round that is watched is booked at its band + WATCH.
PLAY, WATCH, LEAVE = 0, MAX_BANDS, 2 * MAX_BANDS


# Powers of two, since a shift is quicker than a product.
_MOST_CARDS = 1 << len(DECK).bit_length()
_MOST_DEALERS = 1 << (2 * TWENTY_ONE).bit_length()
# The rows of the lookups. As records, they have a width that is known when a kernel is compiled.
DRAWS = np.dtype([("hand", "u2", _MOST_CARDS)])  # [card] → the hand once it has drawn it
PAYOUTS = np.dtype([("won", "i4", _MOST_DEALERS)])  # [dealer] → chips


def decisions_row(columns: int) -> np.dtype[np.void]:
    """[column] → the choice, and the answer to any offer. It is padded to whole cache lines.

    Every game with one upcard has the same row of one line, and so the same kernel.
    """
    width = 20 if columns <= 20 else 40
    return np.dtype([("choice", "u2", width), ("answer", "u1", width * 6 // 5)])


class Lookups(NamedTuple):
    draws: NDArray[np.void]  # [choice to hit or double]
    payouts: NDArray[np.void]  # [ALONE or FURTHER × the number of hands + hand]
    claims: NDArray[np.int32]  # [hand]
    decisions: NDArray[np.void]  # [band of plays × the number of hands + hand]
    draw_limits: NDArray[np.uint8]  # [hand] → the first dealer that need not draw against it
    split_stakes: NDArray[np.uint8]  # [pair, first or second half] → its kind of stake
    after_split: NDArray[np.uint16]  # [kind of stake, hands held − 2, card, drawn card] → hand


class KernelInput(NamedTuple):
    """A game and its player, as the kernels read them. It is all that a worker is sent."""

    shoe: NDArray[np.uint8]
    bands: int  # How many bands of bets there are.
    settings: Settings
    lookups: Lookups


_LARGEST_SHOE = MAX_DECKS * len(DECK)
_HANDS_IN_A_ROUND = MAX_SEATS * (MAX_SPLIT_HANDS + 1) + 1
# A shoe is followed by its discards, and a round may draw past those before that is noticed.
_PLACES = TABLES * (2 * _LARGEST_SHOE + _HANDS_IN_A_ROUND * (TWENTY_ONE + 1))

_SETTINGS: list[Any] = [
    ("shoe_size", "i8"),
    ("kinds", "i8"),
    ("full_kind_ends", "i2", _MOST_CARDS),
    ("cut_card", "i8"),
    ("fewest_seats", "i8"),
    ("most_seats", "i8"),
    ("others", "i8"),
    ("dealer_cards", "i8"),
    ("hole_cards", "i8"),
    ("has_offers", "?"),
    ("has_count", "?"),
    ("has_indices", "?"),
    ("has_side_count", "?"),
    ("comes_and_goes", "?"),
    ("first_stance", "u2"),
    ("seats", "u1", 2 * MAX_BANDS),  # [band + PLAY or WATCH] → the seats that are dealt to
    ("stances", "u2", 2 * MAX_BANDS),  # [band + the stance so far] → PLAY, WATCH or LEAVE
    ("openings", "u2", (_MOST_CARDS, _MOST_CARDS)),  # [first card, second card] → hand
    ("dealer_openings", "u1", (_MOST_CARDS, _MOST_CARDS)),  # [upcard, hole card] → dealer
    ("columns", "u1", (_MOST_CARDS, _MOST_CARDS)),  # [upcard, hole card] → column
    ("dealer_after_draw", "u1", (_MOST_DEALERS, _MOST_CARDS)),  # [dealer, card] → dealer
    ("hole_tags", "i1", _MOST_CARDS),  # The tags for plays, or all 0 if there is no hole card.
    ("tags", "i4", (2, _MOST_CARDS)),
    ("count_start", "i8", 2),
    # By the number of unseen cards, running count × slope + offset is how far the count is above
    # the lowest band's, in FRACTION_BITS. To truncate, `negative_offset` is added below `zero`.
    ("slopes", "i8", (2, _LARGEST_SHOE + 1)),
    ("offsets", "i8", (2, _LARGEST_SHOE + 1)),
    ("negative_offset", "i8", 2),
    ("zero", "i8", 2),
    ("highest", "i8", 2),
    ("bands", "u1", (2, 2 * (MAX_COUNT + 1) * _MOST_PARTS + 1)),  # [count above the lowest] → band
]
_BY_TABLE: list[Any] = [
    # These three are places in `cards`.
    ("start", "u4"),  # The round's first card.
    ("next", "u4"),  # The card to be drawn.
    ("ready", "u4"),  # The first card that is not shuffled yet.
    ("stance", "u2"),
    ("band", "u2"),  # The band of bets before the deal, + the stance.
    ("dealt_seats", "u1"),
    ("hole", "u1"),
    ("column", "u1"),
    ("dealer", "u1"),
    ("draw_limit", "u1"),
    ("choice", "u2"),  # Of the hand in play.
    ("answer", "u1"),  # The chart's, for the two cards that it was dealt.
    ("holding", "u1"),  # How many finished hands are in `held`.
]
_WORK: list[Any] = [
    # These five are by shoe.
    ("random", "u8", (4, TABLES)),
    # [kind but the highest] → the cards that are left of that kind and the lower ones.
    ("kind_ends", "i2", (_MOST_CARDS, TABLES)),
    ("picks", "i2", (2, TABLES)),
    ("taken", "i2", (2, TABLES)),
    ("tag", "i2", TABLES),
    ("aside", "u1", TABLES),  # The tables whose cut card is out.
    ("held", "u2", (TABLES, _HANDS_IN_A_ROUND)),
    # [band + PLAY or WATCH, shoe] → ROUNDS, WON and SQUARES, at one bet on each hand
    ("sums", "i8", (2 * MAX_BANDS, TABLES, 3)),
    ("cards", "u1", _PLACES),
    # The running count before each card. Bets have their own row only with a side count.
    ("running", "i4", (2, _PLACES)),
    ("halves", "u1", (MAX_SPLIT_HANDS, 2)),  # The stake and card of each half that waits its turn.
]
# The rows of `_WORK` are whole cache lines, and at the start of the record they stay so.
_MEMORY = np.dtype([*_WORK, *[(*field, TABLES) for field in _BY_TABLE], *_SETTINGS], align=True)


def new_memory(program: KernelInput, seed: int, block: int) -> Memory:
    """Each shoe of each block has its own random stream, so it does not matter who plays it."""
    # Mapped memory costs nothing until it is touched, and most of this never is.
    memory = np.frombuffer(mmap.mmap(-1, _MEMORY.itemsize, access=mmap.ACCESS_COPY), _MEMORY)[0]
    for key, value in program.settings.items():
        name, *row = key if isinstance(key, tuple) else (key,)
        if place := (*row, *map(slice, np.shape(value))):
            memory[name][place] = value
        else:
            memory[name] = value
    memory["shoe_size"], memory["kinds"] = len(program.shoe), program.shoe.max() + 1
    memory["full_kind_ends"] = np.bincount(program.shoe, minlength=_MOST_CARDS).cumsum()
    stream = np.random.PCG64(np.random.SeedSequence([block, int(seed < 0), abs(seed)]))
    memory["random"] = stream.random_raw((4, TABLES))
    return memory


def read_sums(memory: Memory, program: KernelInput) -> NDArray[np.int64]:
    """[played or watched, band, shoe] → the sums. Rounds watched are left out if there are none."""
    stances = 2 if memory["first_stance"] == WATCH else 1
    return np.array(memory["sums"].reshape(2, MAX_BANDS, TABLES, 3)[:stances, : program.bands])
