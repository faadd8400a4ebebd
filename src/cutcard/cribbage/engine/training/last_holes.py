"""How the networks find the equilibrium of the last holes.

Each keeps correcting its ratings towards what the options win against itself, and draws its moves
by those ratings. Two players who answer each other circle round the equilibrium, and ever shorter
steps let them settle on it.
"""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from cutcard.cribbage.engine.board import TO_WIN, worth_table
from cutcard.cribbage.engine.deals import dice_for
from cutcard.cribbage.engine.equilibrium.network import LAST_HOLES, UNIT
from cutcard.cribbage.engine.players import Models
from cutcard.cribbage.engine.ranks import PONE
from cutcard.cribbage.engine.training.corrections import finished, learner_of
from cutcard.cribbage.engine.training.self_play import Course, draw_scores, learn, seed_from
from cutcard.cribbage.engine.training.surveys import companions_at, survey_last_holes
from cutcard.cribbage.engine.training.untrained import untrained_cards, untrained_keeps
from cutcard.kernels.arrays import Floats, Singles

_FIRST_PACE = 0.12
# Gaps are wide near the end, so rivals are tried from further behind.
_REACH = 3.0
# Small, because each bends the game that is solved.
_OWN_SAKE, _EXPLORING = 0.0005, 0.02
# So many deals are played from one score before the next is drawn.
_SITTING = 200


def find_equilibrium(
    rounds: int, deals: int, survey_deals: int, seed: int, report: Callable[[str], None]
) -> Models:
    random = np.random.default_rng(seed)
    pegging = learner_of(untrained_cards(random), mixes=True)
    discards = learner_of(untrained_keeps(random), mixes=True)
    paces = np.linspace(_FIRST_PACE, 0, rounds * (deals // _SITTING), endpoint=False)
    for done, in_round in enumerate(paces.reshape(rounds, -1).tolist(), 1):
        networks = Models(pegging.model, discards.model)
        results = survey_last_holes(networks, survey_deals, seed_from(random))
        worth, dice = worth_table(results, TO_WIN), dice_for(seed_from(random))
        scores = draw_scores(_interest(results[..., PONE, :].sum(axis=-1)), random)
        known, units = cache(partial(companions_at, discards.model)), np.full_like(worth, UNIT)
        for row, pace in enumerate(in_round):
            pone, dealer = scores[row].tolist()
            network = pegging.model._replace(companions=known((pone, dealer)))
            course = Course(worth, units, _REACH, _OWN_SAKE, _EXPLORING, pace)
            learn(
                pegging._replace(model=network),
                discards,
                course,
                scores[row : row + 1],
                _SITTING,
                dice,
            )
        report(f"The last holes: round {done} of {rounds}")
    return Models(*(finished(each.model.weights, mixes=True) for each in (pegging, discards)))


def _interest(chances: Singles) -> Floats:
    """A close game has more of the deals, and one that the pegging will decide has many more."""
    covered, holes = chances[1 : LAST_HOLES + 1, 1 : LAST_HOLES + 1], np.arange(LAST_HOLES)
    in_doubt = 0.15 + 4 * covered * (1 - covered)
    near_end: Floats = 1 + 30 * np.exp(-np.add.outer(holes, holes) / 4)
    return in_doubt * near_end
