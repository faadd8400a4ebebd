"""A trip in words, for every front."""

from cutcard.blackjack.trips.figures import Trip, how_often
from cutcard.blackjack.trips.night import Night
from cutcard.blackjack.trips.progressions import FLAT, MARTINGALE, PAROLI
from cutcard.core.text import counted, listed
from cutcard.core.voice import chips

_BETTING = {FLAT: "", MARTINGALE: " doubled after each loss", PAROLI: " doubled after a win"}


def summary(trip: Trip, night: Night) -> str:
    length = counted(trip.rounds, "round")
    if night.rounds is None:
        hours = round(trip.rounds / trip.rounds_per_hour, 2)
        length = f"{hours:,g} hour{'' if hours == 1 else 's'}"
    ends = [f"end ahead on {how_often(trip.ahead)} of trips"]
    if night.goal is not None:
        ends.append(f"reach your goal on {how_often(trip.goal)}")
    if trip.stopped:
        ends.append(f"leave at your stop-loss on {how_often(trip.stopped)}")
    ends.append(f"go broke on {how_often(trip.broke)}")
    betting = _BETTING.get(trip.progression, f" in steps of {trip.progression}")
    return (
        f"With {chips(trip.bankroll)} for {length}, and a bet of {trip.bet:,}{betting}, "
        f"you {listed(ends)}. "
        f"On average you {_win_or_lose(trip.mean)} {abs(trip.mean):,.2f}."
    )


def comparison(ev: float) -> str:
    return (
        f"Either way you {_win_or_lose(ev)} {abs(100 * ev):.2f} of every 100 that you bet: "
        f"a progression changes how much you stake, and the {'win' if ev > 0 else 'loss'} "
        "per chip staked is the same."
    )


def _win_or_lose(amount: float) -> str:
    return "win" if amount > 0 else "lose"
