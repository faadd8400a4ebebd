"""Reading index plays, whether cutcard wrote them or a player copied them from a book."""

from cutcard.blackjack.counting.play_reading.tables import read_index_plays

__all__ = ["read_index_plays"]
