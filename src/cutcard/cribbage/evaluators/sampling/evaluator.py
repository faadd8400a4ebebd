"""The evaluator: every option is played out on the same samples, so luck does not decide."""

from abc import abstractmethod
from functools import cached_property

import numpy as np

from cutcard.core.cards import Card
from cutcard.cribbage.engine.board import POINT_MERIT, shifted
from cutcard.cribbage.engine.ranks import card_numbers
from cutcard.cribbage.evaluators.sampling.exact import hand_points, random_cribs, unseen_cards
from cutcard.cribbage.evaluators.sampling.forecast import SAMPLES, Forecast, Forecaster, usual_lead
from cutcard.cribbage.evaluators.sampling.playouts import Endings
from cutcard.cribbage.evaluators.values import (
    WHOLE_DEAL,
    CardValuation,
    Evaluator,
    KeepValuation,
    OptionValue,
    Reach,
    Valuation,
)
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.show import sure_points
from cutcard.kernels.arrays import Floats, Ints

# The samples cannot tell chances or game points apart beyond this many decimals.
_DECIMALS = 3
# Enough samples to say roughly what a point is worth.
_FEW = 47 * 2
# A lead of so many standard errors may be luck. A choice that is rarer than a slip is left out.
_DOUBTED, _SLIP = 3, 0.01


class _Sampled(Valuation):
    def __init__(self, view: View, options: int) -> None:
        self._view, self._options, self._forecaster = view, range(options), Forecaster(view)
        self.point_merit = POINT_MERIT if view.scores else 1

    @abstractmethod
    def _play(self, option: int, needs: Ints, samples: int) -> Endings: ...

    @abstractmethod
    def _usual_shares(self) -> Floats:
        """How often a player in the samples would take each option."""

    def point_merits(self, best: int) -> tuple[float, float]:
        if not self._view.scores:
            return 0, 0
        needs = np.maximum(self._forecaster.needs - 1, 1)
        own = np.arange(len(needs)) == self._forecaster.side
        endings = [self._play(best, needs + more, _FEW) for more in (0, own, ~own)]
        level, behind, ahead = map(self._on_board, self._forecaster.forecasts(endings))
        return max(0, level - behind), max(0, ahead - level)

    def reach(self, place: int) -> Reach:
        return self._forecaster.reach(self._endings[place]) if self._view.scores else WHOLE_DEAL

    @cached_property
    def _endings(self) -> list[Endings]:
        return [self._play(option, self._forecaster.needs, SAMPLES) for option in self._options]

    @cached_property
    def _forecasts(self) -> list[Forecast]:
        return self._forecaster.forecasts(self._endings)

    def _on_board(self, forecast: Forecast, decimals: int = 9) -> float:
        if forecast.game_points is not None:
            return round(forecast.game_points, decimals) / self._view.rules.game_points[0]
        return 0 if forecast.win is None else 2 * round(forecast.win, decimals) - 1

    def _values(self, nets: list[float]) -> list[OptionValue]:
        merits = [
            self._on_board(forecast, _DECIMALS) + self.point_merit * net
            for forecast, net in zip(self._forecasts, nets, strict=True)
        ]
        best = self._forecasts[merits.index(max(merits))]
        errors = [self._error(one, best) for one in self._forecasts]
        expected = self._expected(best, errors)
        return [
            OptionValue(merit, net, one.win, one.game_points, error, one.pegging)
            for merit, net, one, error in zip(merits, nets, expected, errors, strict=True)
        ]

    def _expected(self, best: Forecast, errors: list[float]) -> list[Forecast]:
        """The forecasts as they can be expected to come true, still in the same order.

        Luck flatters the best, so its lead over what a player in the samples would choose is not
        counted on, as far as luck could explain that. All the others are moved with it.
        """
        if best.win is None:
            return self._forecasts
        leads = 2 * np.array([one.win for one in self._forecasts]) - 1
        lead, usual = 2 * best.win - 1, self._usual_shares()
        luck = _DOUBTED * np.array(errors)
        moved = shifted(
            leads, lead, lead - np.minimum(lead - leads, luck) @ (usual * (usual > _SLIP))
        )
        changes = zip(self._forecasts, ((moved - leads) / 2).tolist(), strict=True)
        return [self._forecaster.with_more_wins(one, change) for one, change in changes]

    def _error(self, forecast: Forecast, best: Forecast) -> float:
        if not self._view.scores:
            return 0
        return max(10.0**-_DECIMALS, float((best.results - forecast.results).std() / SAMPLES**0.5))


class SampledKeeps(_Sampled, KeepValuation):
    def __init__(self, view: View, expert: bool) -> None:
        self._keeps, self._throws = view.keeps, view.throws
        super().__init__(view, len(self._keeps))
        self.starters = unseen_cards(view.hand)
        cuts = card_numbers(self.starters)
        self.sure_points = [sure_points(keep) for keep in self._keeps]
        self.hand_points = np.array([hand_points(keep, cuts) for keep in self._keeps])
        self.hand_means, self.pegging = self.hand_points.mean(axis=1), None
        if expert:
            self.crib_means = np.array([forecast.crib for forecast in self._forecasts])
            self.pegging = np.array([forecast.net for forecast in self._forecasts])
        else:
            self.crib_means = np.array(random_cribs(self._throws, self.starters))

    def values(self) -> list[OptionValue]:
        return self._values(self.totals(self._view).tolist())

    def _play(self, option: int, needs: Ints, samples: int) -> Endings:
        split = self._keeps[option] + self._throws[option]
        return self._forecaster.after_throwing(split, needs, samples)

    def _usual_shares(self) -> Floats:
        splits = zip(self._keeps, self._throws, strict=True)
        return self._forecaster.usual_splits([keep + throw for keep, throw in splits])


class SampledCards(_Sampled, CardValuation):
    def __init__(self, view: View) -> None:
        self._cards = view.playable
        super().__init__(view, len(self._cards))

    def values(self) -> list[OptionValue]:
        return self._values([forecast.net for forecast in self._forecasts])

    def chance_of_holding(self, ranks: list[Card]) -> float:
        return self._forecaster.chance_of_holding(ranks)

    def replies(self, card: Card) -> list[float]:
        return list(self._forecaster.replies(card).tolist())

    def _play(self, option: int, needs: Ints, samples: int) -> Endings:
        return self._forecaster.after_laying(self._cards[option], needs, samples)

    def _usual_shares(self) -> Floats:
        return self._forecaster.usual_cards(self._cards)


SAMPLING = Evaluator(
    keeps=SampledKeeps,
    cards=SampledCards,
    win_chance=lambda view: Forecaster(view).win_chance(),
    chance_after_missing=lambda view, missed: None,
    usual_margin=usual_lead,
)
