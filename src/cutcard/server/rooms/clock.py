"""When each seat's time runs out, and who is away."""

from collections.abc import Collection

from cutcard.table.table import Table

# All that someone who is away may keep the others waiting.
AWAY_SECONDS = 1.0


class Clock:
    """A seat is `away` from when it misses a turn until its player is heard from again."""

    def __init__(self) -> None:
        self.deadlines: dict[int, float] = {}
        self.away: set[int] = set()
        self._told_at = 0.0
        self._started: dict[tuple[int, int | None], float] = {}

    def allow(self, seconds: float, now: float) -> None:
        """The players have that much more to watch, and no new clock starts until they have."""
        self._told_at = max(self._told_at, now) + seconds

    def run(self, table: Table, seconds: float, connected: Collection[int], now: float) -> None:
        """Start the clock of each new decision."""
        decisions = [(seat, table.asked_at(seat)) for seat in table.on_the_clock()]
        self._started = {
            (seat, at): self._started.get((seat, at), max(now, self._told_at))
            for seat, at in decisions
        }
        watching = set(connected) - self.away
        for decision in decisions:
            if decision[0] not in watching:
                self._started[decision] = min(self._started[decision], now)
        # If everyone is away, nobody gains by hurrying, and the game would soon be played out.
        hurried = self.away if not self.away.issuperset(connected) else ()
        self.deadlines = {
            seat: started + (min(seconds, AWAY_SECONDS) if seat in hurried else seconds)
            for (seat, _), started in self._started.items()
        }

    def stop(self) -> None:
        self._started, self.deadlines, self._told_at = {}, {}, 0.0
