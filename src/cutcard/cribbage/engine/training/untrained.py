"""The models before they have played: they know how a hand scores, and nothing of tactics."""

import numpy as np

from cutcard.cribbage.engine import discard_model, peg_model
from cutcard.cribbage.engine.equilibrium import cards, keeps
from cutcard.cribbage.engine.equilibrium.network import LANES, LAST_HOLES
from cutcard.cribbage.engine.ranks import JACK, KEEPS, POINTS, RANKS
from cutcard.cribbage.engine.vectors import WIDTH
from cutcard.cribbage.engine.zones import SITUATIONS, ZONE_MIDDLES, ZONES
from cutcard.kernels.arrays import Floats, Ints, Singles

# What the player and the opponent need, in each situation.
_, _OWN, _OTHER = ZONE_MIDDLES[np.indices((2, ZONES, ZONES)).reshape(3, -1)]
_GATE_NOISE, _FEATURE_NOISE = 0.2, 0.02
# A throw has a single row, whose lanes start well above the cut-off at zero.
_THROW_LEVEL = 0.5


def _near(needs: Floats, holes: float) -> Floats:
    """1 in the last hole, and fading over that many holes."""
    nearness: Floats = np.exp((1 - needs) / holes)
    return nearness


def untrained_pegging() -> Singles:
    """Each column starts out standing for one concern, such as a near opponent."""
    model = np.zeros((peg_model.ROWS, WIDTH), np.float32)
    now = model[peg_model.BY_SCORE :][:SITUATIONS].T
    after_show = model[peg_model.BY_SCORE_AFTER_SHOW :][:SITUATIONS].T
    now[0], now[1], now[2] = 1, _near(_OWN, 1), _near(_OWN, 4)
    now[3], now[4], now[5] = _near(_OTHER, 1), _near(_OTHER, 4), _near(_OTHER, 20)
    after_show[6], after_show[7] = _near(_OWN, 1), _near(_OWN, 20)
    return model


def untrained_discards() -> Singles:
    model = np.zeros((discard_model.ROWS, WIDTH), np.float32)
    board = model[discard_model.BY_SCORE :][:SITUATIONS].T
    board[0], board[1], board[2], board[3] = 1, _near(_OWN, 1), _near(_OWN, 4), _near(_OWN, 15)
    board[4], board[5], board[6] = _near(_OTHER, 1), _near(_OTHER, 4), _near(_OTHER, 15)
    board[7] = _near(_OWN + _OTHER - 1, 4)
    points = np.arange(1, 2 * WIDTH + 1)
    worths = points <= _OWN[:, None]
    model[discard_model.POINT_WORTHS :][: 2 * SITUATIONS] = worths.reshape(-1, WIDTH)
    model[discard_model.SHOW_CHANCES :][: 4 * KEEPS] = _show_chances(points).reshape(-1, WIDTH)
    return model


def untrained_cards(random: np.random.Generator) -> Singles:
    """A little noise sets the lanes apart, so that each learns something of its own."""
    network = np.zeros((cards.ROWS, LANES), np.float32)
    network[cards.BY_ROLE :][:2] = random.normal(0, _GATE_NOISE, LANES)
    features = network[cards.FEATURES :]
    features[:] = random.normal(0, _FEATURE_NOISE, features.shape)
    return network


def untrained_keeps(random: np.random.Generator) -> Singles:
    network = np.zeros((keeps.ROWS, LANES), np.float32)
    for gates in (keeps.PLAY_GATES, keeps.THROW_GATES):
        network[gates:][:2] = random.normal(0, _GATE_NOISE, LANES)
    features = network[keeps.THROWS :]
    features[:] = random.normal(0, _FEATURE_NOISE, features.shape)
    network[keeps.THROWS : keeps.FEATURES] += _THROW_LEVEL
    chances = _show_chances(np.arange(LAST_HOLES + 2))
    nobs = (RANKS[:KEEPS] == JACK).sum(axis=1, keepdims=True) / 4
    with_nobs = (1 - nobs) * chances[..., 1:-1] + nobs * chances[..., :-2]
    network[keeps.SHOW_CHANCES : keeps.THROWS, :LAST_HOLES] = with_nobs.reshape(-1, LAST_HOLES)
    return network


def _show_chances(points: Ints) -> Floats:
    """[is a flush, keep, points]: the chance of at least so many. The last sums up the rest."""
    starters = (4 - (RANKS[:KEEPS, :, None] == np.arange(13)).sum(axis=1)) / 48
    shows = np.array([POINTS, POINTS + 4], float)[..., None]
    reached = (shows >= points).astype(float)
    reached[..., -1] = np.maximum(0, shows[..., 0] - points[-1] + 1)
    chances: Floats = (reached * starters[..., None]).sum(axis=2)
    return chances
