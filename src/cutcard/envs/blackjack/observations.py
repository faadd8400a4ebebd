"""The actions, and what an agent is shown of a hand."""

from typing import Any

from gymnasium import spaces

from cutcard.blackjack.charts.cells import MIXED_BONUS, SPADE_BONUS
from cutcard.blackjack.charts.chart import FREE, ChartQuestion
from cutcard.blackjack.model.compositions import RANKS
from cutcard.blackjack.model.model import Model
from cutcard.blackjack.model.moves import MOVE_NUMBERS
from cutcard.blackjack.model.moves import MOVES as SOLVER_MOVES
from cutcard.blackjack.model.payoffs import kinds_of_stake
from cutcard.blackjack.model.player import Example
from cutcard.blackjack.rules.hand import TWENTY_ONE

Observation = tuple[int, ...]

ACTIONS = SOLVER_MOVES  # A rescue in Spanish 21 takes the place of surrender.
OBSERVE = ("total", "cards", "shoe")
# The places in an observation of the two fields that depend on more than the hand.
UPCARD, MOVES = 1, 4
# In the field of moves, hit is 1, double 2, split 4 and surrender 8. Standing is always legal.
SURRENDER_BIT = 8


def question_about(example: Example) -> ChartQuestion:
    """An agent is shown what a chart would look at.

    The solver cannot value a resplit that depends on suits, so there they are not shown.
    """
    cards = () if example.hand.status == "surrendered" else example.hand.cards
    asked = ChartQuestion.about(cards, example.legal, example.hand.is_free)
    may_resplit = example.held > 1 and "split" in example.legal
    return asked._replace(bonus=min(asked.bonus, MIXED_BONUS)) if may_resplit else asked


def mask_of(observation: Observation) -> list[int]:
    return [(2 * observation[MOVES] + 1) >> action & 1 for action in range(len(ACTIONS))]


class Fields:
    """The fields of the default observation. Rules add a field only if good play needs it."""

    def __init__(self, model: Model) -> None:
        self._variant = variant = model.variant
        # How many values each field has.
        self.sizes = {
            "total": TWENTY_ONE + RANKS + 1,
            "upcard": len(model.dealers.shown) + 1,
            "soft": 2,
            "pair": 2,
            "moves": 1 << (len(ACTIONS) - 1),
        }
        if variant.longest > 3 or variant.rules.charlie_cards:
            self.sizes["cards"] = variant.longest + 1
        if len(model.suit_draws.first):
            self.sizes["bonus"] = SPADE_BONUS + 1
        if len(kinds_of_stake(variant)) > 1:
            self.sizes["free"] = 2

    def of(self, asked: ChartQuestion) -> Observation:
        """The observation of a hand, with its upcard left at 0."""
        values = {
            "total": asked.total,
            "upcard": 0,
            "soft": asked.soft,
            "pair": asked.rows[0][0].endswith("pair"),
            "moves": sum(1 << MOVE_NUMBERS[move] for move in asked.legal) >> 1,
            "cards": min(asked.cards, self._variant.longest),
            "bonus": asked.bonus,
            "free": asked.rows[0][0].startswith(FREE),
        }
        return tuple(int(values[name]) for name in self.sizes)

    def space(self, observe: str) -> spaces.Space[Any]:
        fields: list[spaces.Space[Any]] = [*map(spaces.Discrete, self.sizes.values())]
        if observe != "total":
            in_shoe = self._variant.full_counts
            most = in_shoe if observe == "shoe" else [TWENTY_ONE] * RANKS
            fields.append(spaces.MultiDiscrete([count + 1 for count in most]))
        return spaces.Tuple(fields)
