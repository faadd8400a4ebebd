"""A trip over HTTP. The solver loads on first use, which is in a worker."""

from cutcard import blackjack
from cutcard.blackjack.rules.reading import make_rules
from cutcard.blackjack.trips.figures import Trip
from cutcard.blackjack.trips.night import Night
from cutcard.reading.options import declared
from cutcard.server.api.dependencies import UnderRules
from cutcard.server.api.options import with_keys

# A request has no chart of its own.
TRIP_KEYS = declared(Night, omit=("chart",))


@with_keys(TRIP_KEYS, bankroll=500, bet=15, hours=4)
class TripAsked(UnderRules):
    def trip(self) -> Trip:
        return blackjack.trip(make_rules(self.rules), **self.model_dump(include={*TRIP_KEYS}))
