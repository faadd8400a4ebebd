"""Cribbage: scoring, the game, and advice on discards and pegging."""

from typing import TYPE_CHECKING

from cutcard.core.lazy import lazy_exports
from cutcard.cribbage.pegging import score_play
from cutcard.cribbage.rules import Rules
from cutcard.cribbage.show import score

if TYPE_CHECKING:
    from cutcard.cribbage.bulk import score_many
    from cutcard.cribbage.discard import rank_discards
    from cutcard.cribbage.game import new_game
    from cutcard.cribbage.plays import rank_plays
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "new_game": "game",
            "rank_discards": "discard",
            "rank_plays": "plays",
            "score_many": "bulk",
        },
    )

__all__ = ["Rules", "new_game", "rank_discards", "rank_plays", "score", "score_many", "score_play"]
