"""From a run's sums to its figures, and how sure those are."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from cutcard.blackjack.counting.ramp import Ramp
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.simulation.betting import SURE, BetSizing
from cutcard.blackjack.simulation.blocks import Sums
from cutcard.blackjack.simulation.memory_layout import ROUNDS, SQUARES, TABLES, WON
from cutcard.blackjack.simulation.results import Band, Figures, Result
from cutcard.core.voice import chips
from cutcard.kernels.arrays import Floats

_GROUPS_PER_TABLE = 4
_FEWEST_GROUPS = 10
# Kelly's bets, never resized, are ruined 13.5% of the time. Whole units add a little to that.
_HIGH_RISK = 0.2


class ShoeTally:
    """The sums so far, in groups of whole shoes. Rounds of a shoe are alike, but groups are not."""

    def __init__(self, system: System, bands: Sequence[int]) -> None:
        self.system, self.bands = system, bands
        bet = model_of(system.rules).rounds.bet
        self._scale = np.ones(3)
        self._scale[[WON, SQUARES]] = bet, bet**2
        self._sums = np.zeros((2, len(bands), _GROUPS_PER_TABLE, TABLES, 3))
        self.blocks = 0

    def add(self, sums: Sums) -> None:
        self._sums[: len(sums), :, self.blocks % _GROUPS_PER_TABLE] += sums
        self.blocks += 1

    def groups(self) -> tuple[Floats, Floats]:
        """The rounds played, and all that were dealt: [band, group] → the sums, in bets."""
        groups = self._sums.reshape(2, len(self.bands), -1, 3) / self._scale
        played, watched = groups[:, :, groups[..., ROUNDS].any(axis=(0, 1))]
        return played, played + watched


class Report:
    """The figures of a tally as it stands.

    Each standard error is a jackknife's: it comes from how much the figure moves as one group
    after another is left out.
    """

    def __init__(self, tally: ShoeTally, betting: BetSizing) -> None:
        self._system, self._bands, self._betting = tally.system, tally.bands, betting
        self._played, self._dealt = tally.groups()
        self._hands = np.array([tally.system.seating.hands_at(count) for count in tally.bands])
        self._best: Ramp | None = None
        self._is_beaten = False
        if betting.spread is not None:
            sums = self._played.sum(axis=1)
            best = betting.best_ramp(sums[:, WON], sums[:, SQUARES], self._bands)
            made = self._figures(betting.bets(best, self._bands))
            self._is_beaten = made.ev > SURE * made.stderr
            self._best = best if self._is_beaten else betting.in_units({})
        ramp = (self._best or betting.in_units({})) if betting.ramp is None else betting.ramp
        self._bets = betting.bets(ramp, self._bands)

    def stderr(self) -> float:
        return self._figures(self._bets).stderr

    def result(self, seed: int) -> Result:
        betting, best, has_count = self._betting, self._best, len(self._bands) > 1
        proposed = None if best is None else self._figures(betting.bets(best, self._bands))
        return Result(
            **vars(self._figures(self._bets)),
            rounds=int(self._dealt[..., ROUNDS].sum()),
            seed=seed,
            seats=self._system.seating.seats,
            unit=betting.unit,
            bankroll=betting.bankroll,
            count=self._system.counter.describe() if has_count else None,
            by_count=self._by_count() if has_count else (),
            ramp=best,
            proposed=proposed,
            warning=None if proposed is None else self._warning(proposed),
        )

    def _warning(self, proposed: Figures) -> str | None:
        betting = self._betting
        if not self._is_beaten:
            return (
                "No ramp within this spread beats this game in these rounds. "
                "If you play it anyway, bet the least that you can."
            )
        if betting.bankroll is None or (proposed.risk_of_ruin or 0) < _HIGH_RISK:
            return None
        return (
            f"A bankroll of {chips(betting.bankroll)} is too small for a unit of "
            f"{chips(betting.unit)}: this ramp's risk of ruin is {proposed.risk_of_ruin:.0%}. "
            "`blackjack plan` finds the bets for a risk that you choose."
        )

    def _figures(self, bets: Floats) -> Figures:
        bets, hands = bets[:, None], self._hands[:, None]
        rounds, won, squares = (self._played[..., kind] for kind in (ROUNDS, WON, SQUARES))
        dealt, flat_won = self._dealt[..., ROUNDS], self._dealt[..., WON]
        staking = [dealt, dealt * hands, rounds * bets, rounds * bets * hands]
        parts = np.stack([*staking, flat_won, won * bets, squares * bets**2]).sum(axis=1)
        values, errors = _jackknife(self._formulas, parts)
        figures = {name: _finite(value) for name, value in values.items()}
        stderrs = {name: _finite(error) for name, error in errors.items()}
        stderr = stderrs.pop("ev")
        if stderr is None:  # Too few shoes to compare, so take the rounds as independent.
            stderr = math.sqrt(values["variance"] / dealt.sum())
        return Figures(**figures, stderr=stderr, stderrs=stderrs)  # type: ignore[arg-type]

    def _formulas(self, parts: Floats) -> dict[str, Floats]:
        rounds, hands, bets, staked, flat_won, won, squares = parts
        ev = won / rounds
        variance = np.maximum(squares / rounds - ev**2, 0)
        winning = np.where(ev > 0, ev, np.nan)
        return {
            "ev": ev,
            "variance": variance,
            "average_bet": bets / rounds,
            "ev_per_unit": won / bets / (staked / bets),
            "flat_ev_per_unit": flat_won / rounds / (hands / rounds),
            "win_per_100": 100 * ev * self._betting.unit,
            "n0": variance / winning**2,
            "score": 1e6 * winning**2 / variance,
            "risk_of_ruin": self._risk_of_ruin(ev, variance),
        }

    def _risk_of_ruin(self, ev: Floats, variance: Floats) -> Floats:
        if self._betting.bankroll is None:
            return np.full_like(ev, np.nan)
        units = self._betting.bankroll / self._betting.unit
        return np.where(variance > 0, np.exp(-2 * np.maximum(ev, 0) * units / variance), ev < 0)

    def _by_count(self) -> tuple[Band, ...]:
        def formulas(parts: Floats) -> dict[str, Floats]:
            rounds, won = parts[ROUNDS], parts[WON]
            return {"frequency": rounds / rounds.sum(axis=0), "mean": won / rounds}

        values, errors = _jackknife(formulas, np.moveaxis(self._dealt, -1, 0))
        played, dealt = self._played.sum(axis=1), self._dealt.sum(axis=1)

        def row(band: int, low: int | None, high: int | None) -> Band:
            hands, mean, rounds = int(self._hands[band]), values["mean"][band], dealt[band, ROUNDS]
            return Band(
                low,
                high,
                bet=float(self._bets[band]) if played[band, ROUNDS] else 0.0,
                frequency=float(values["frequency"][band]),
                frequency_stderr=_finite(errors["frequency"][band]),
                edge=float(mean / hands),
                edge_stderr=_finite(errors["mean"][band] / hands),
                variance=max(0.0, float(dealt[band, SQUARES] / rounds - mean**2)) / hands**2,
                hands=hands,
                entered=float(played[band, ROUNDS] / rounds),
            )

        bounds = enumerate(band_bounds(self._bands))
        return tuple(row(band, low, high) for band, (low, high) in bounds if dealt[band, ROUNDS])


def band_bounds(bands: Sequence[int]) -> list[tuple[int | None, int | None]]:
    """The lowest and highest count of each band. The first and the last are open-ended."""
    lows = bands[1:]
    return list(zip([None, *lows], [*(low - 1 for low in lows), None], strict=True))


def _jackknife(
    formulas: Callable[[Floats], dict[str, Floats]], parts: Floats
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    """The figures of the sum of `parts`, whose last axis is the group, and their errors."""
    groups, total = parts.shape[-1], parts.sum(axis=-1)
    scale = math.sqrt(groups - 1) if groups >= _FEWEST_GROUPS else math.nan
    with np.errstate(all="ignore"):
        without = formulas(total[..., None] - parts)
        return formulas(total), {name: scale * each.std(axis=-1) for name, each in without.items()}


def _finite(value: Floats) -> float | None:
    return float(value) if np.isfinite(value) else None
