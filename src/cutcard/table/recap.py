"""What has lately happened at a table, for a player who comes back to it."""

from collections.abc import Iterable
from typing import NamedTuple

from cutcard.core.voice import Voice
from cutcard.table.setup import Setup
from cutcard.table.table import News, RecordLine, Table


class _Step(NamedTuple):
    seq: int
    news: News
    names: tuple[str | None, ...]


class Recap:
    """The news of each entry after the one numbered `start`.

    Its lines may begin at any shuffle up to there, so a long game costs no more than a short one.
    """

    def __init__(self, setup: Setup, start: int) -> None:
        self._table = Table(setup, key=b"")  # A replay makes no shuffle of its own.
        self._start = start
        self._steps: list[_Step] = []

    @property
    def seq(self) -> int:
        return self._table.seq

    def extend(self, lines: Iterable[RecordLine]) -> None:
        for line in lines:
            news = self._table.replay(line)
            if line.seq > self._start:
                self._steps.append(_Step(line.seq, news, tuple(self._table.names)))

    def since(self, seq: int) -> News:
        later = [step.news for step in self._steps if step.seq > seq]
        return News(
            [note for news in later for note in news.notes],
            [event for news in later for event in news.events],
        )

    def sentences(self, seat: int, until: int) -> list[str]:
        """As they were told to that seat, up to and including entry `until`."""
        return [
            sentence
            for step in self._steps
            if step.seq <= until
            for sentence in step.news.sentences(Voice(step.names, seat))
        ]
