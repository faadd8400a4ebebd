"""What each option is worth. An evaluator gives values, and `advice` ranks and explains them."""

from cutcard.cribbage.evaluators.values import Evaluator
from cutcard.cribbage.game.view import View


def evaluator_for(view: View) -> Evaluator:
    """Evaluators load Numba, so each is imported when it is first needed."""
    if view.rules.is_six_card:
        from cutcard.cribbage.evaluators.equilibrium import EQUILIBRIUM, is_in_last_holes
        from cutcard.cribbage.evaluators.six_card.evaluator import SIX_CARD

        return EQUILIBRIUM if is_in_last_holes(view) else SIX_CARD
    from cutcard.cribbage.evaluators.sampling.evaluator import SAMPLING

    return SAMPLING
