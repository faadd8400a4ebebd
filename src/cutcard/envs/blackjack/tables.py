"""The tables behind an environment: their shoes and seeds, and the calls to the kernel."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.model.compositions import RANKS
from cutcard.blackjack.rules.hand import table_total
from cutcard.blackjack.rules.reading import RulesLike, read_rules
from cutcard.core.cards import Cards, short
from cutcard.core.checks import check_choice
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import parse_cards
from cutcard.core.shuffle import stacked
from cutcard.envs.blackjack import kernel
from cutcard.envs.blackjack.kernel import DEALER, Results, Shown
from cutcard.envs.blackjack.lookups import hands_of, lookups_of
from cutcard.envs.blackjack.observations import ACTIONS, OBSERVE
from cutcard.envs.checks import ResetNeededError


class EnvTables:
    def __init__(self, count: int, rules: RulesLike, observe: str) -> None:
        check_choice("observe", observe, OBSERVE)
        self.rules, self.observe = read_rules(rules), observe
        self.space = hands_of(self.rules).fields.space(observe)
        self._lookups = lookups_of(self.rules)
        self._tables = np.zeros(count, kernel.TABLE)
        self._deck = self.rules.as_variant.deck
        self._new_shoe = np.tile(np.arange(len(self._deck), dtype=np.uint8), self.rules.decks)
        self._shoes = np.tile(self._new_shoe, (count, 1))

    def seed(self, at: int, random: np.random.Generator) -> None:
        """Give a table a new shoe, and shuffles that depend on the generator alone."""
        self._tables[at] = 0
        self._tables["random"][at] = random.integers(2**64, dtype=np.uint64)
        self._tables["cut_card"][at] = (
            self.rules.as_variant.cut_card if self.observe == "shoe" else 0
        )
        self._shoes[at] = self._new_shoe

    def reset(self, chosen: NDArray[np.bool_], options: Mapping[str, Any] | None) -> Shown:
        """Deal a round at the chosen tables. The option `stack` tops a new shoe."""
        if options and options.get("stack") is not None:
            self._stack(chosen, parse_cards(options["stack"]))
        shown = self._blank()
        kernel.reset_tables(self._lookups, self._tables, self._shoes, chosen, shown)
        return shown

    def step(self, actions: NDArray[np.int64]) -> tuple[Shown, Results]:
        count, shown = len(self._tables), self._blank()
        results = Results(np.empty(count), np.empty(count, bool), np.empty(count, bool))
        bad = kernel.step_tables(self._lookups, self._tables, self._shoes, actions, shown, results)
        if bad >= 0:
            raise InvalidError(
                f"an action must be from 0 to {len(ACTIONS) - 1}, "
                f"not {actions[bad]} (for environment {bad})"
            )
        return shown, results

    def abandon(self, chosen: NDArray[np.bool_]) -> None:
        """End the rounds at these tables unpaid, so that their next step deals again."""
        self._tables["is_over"][chosen] = True

    def masks(self) -> NDArray[np.bool_]:
        """Which actions are legal at each table."""
        if not self._tables["held"].all():
            raise ResetNeededError("call reset() first: no round has been dealt")
        return self.reset(np.zeros(len(self._tables), bool), None).masks.astype(bool)

    def describe(self, at: int) -> str:
        """A table as text. The hole card stays hidden until the round is over."""
        table = self._tables[at]
        dealer = self._cards(at, DEALER)
        variant = self.rules.as_variant
        dealt = short(dealer[: variant.face_up]) + " ?" * variant.hole_cards
        lines = [f"Dealer: {_with_total(dealer) if table['is_over'] else dealt}"]
        for place in range(table["held"]):
            is_active = place == table["active"] and table["held"] > 1 and not table["is_over"]
            lines.append(
                f"Player: {_with_total(self._cards(at, place))}{' <' if is_active else ''}"
            )
        return "\n".join(lines)

    def _cards(self, at: int, row: int) -> Cards:
        table = self._tables[at]
        return tuple(self._deck[card] for card in table["cards"][row, : table["sizes"][row]])

    def _stack(self, chosen: NDArray[np.bool_], top: Cards) -> None:
        cards = stacked(self._deck * self.rules.decks, top)
        self._shoes[chosen] = [self._deck.index(card) for card in cards]
        for field, value in {"dealt": 0, "stacked": len(top), "shuffle_due": 0, "seen": 0}.items():
            self._tables[field][chosen] = value

    def _blank(self) -> Shown:
        """New arrays for every step, since a learner may keep the old ones."""
        count, fields = len(self._tables), self._lookups.observations.shape[1]
        return Shown(
            np.empty((fields, count), np.int64),
            np.empty((count, len(ACTIONS)), np.int8),
            np.empty((0 if self.observe == "total" else count, RANKS), np.int64),
        )


def _with_total(cards: Cards) -> str:
    total, soft = table_total(cards)
    return f"{short(cards)} ({'soft ' if soft else ''}{total})"
