"""Trials in which both players peg by the search, each seeing only their own cards."""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine import deals
from cutcard.cribbage.engine.beliefs import Evidence, believe
from cutcard.cribbage.engine.board import Stakes, before_crib
from cutcard.cribbage.engine.deals import ByRole
from cutcard.cribbage.engine.pegger import EVERY_MOVE, ROUGH_SAMPLES
from cutcard.cribbage.engine.players import Model, is_choice, luck_at
from cutcard.cribbage.engine.position import GO, PlayState, fits, is_over, needs_by_role
from cutcard.cribbage.engine.ranks import DEALER, PONE, rank_at, widen
from cutcard.cribbage.engine.search import MERIT, Outlook, value_moves
from cutcard.cribbage.engine.shares import mix_cards, rate_ranks
from cutcard.cribbage.engine.shows import crib_spreads, unseen_cards
from cutcard.cribbage.engine.tables import Tables
from cutcard.cribbage.engine.tendencies import Tendencies
from cutcard.cribbage.engine.trials import COLUMNS, LUCK, STARTER, holdings, lead_of, note_ending
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import kernel


class Searchers(NamedTuple):
    """What both players go by in a deal."""

    model: Model
    tendencies: tuple[Tendencies, Tendencies]
    stakes: Stakes


class _Line(NamedTuple):
    """The `moves` since the `lead`, and where they have left the play and each role's hand."""

    lead: PlayState
    moves: Ints
    at: PlayState
    hands: ByRole


def searchers_of(tables: Tables, stakes: Stakes, dealt_at: ByRole) -> Searchers:
    tendencies = tables.tendencies(PONE, dealt_at), tables.tendencies(DEALER, dealt_at)
    return Searchers(tables.pegger(dealt_at), tendencies, stakes)


@kernel
def searched_endings(players: Searchers, trials: Ints, needs: ByRole, opening: Ints) -> Ints:
    """[trial, column], when the play goes on from these opening moves."""
    endings, moves = np.empty((len(trials), COLUMNS), np.int64), np.empty(32, np.int64)
    for row in range(len(trials)):
        trial = trials[row]
        pone, dealer = holdings(trial)
        lead = lead_of(trial, needs, opening)
        at, hands, made = lead, (deals.keep_of(pone.kept), deals.keep_of(dealer.kept)), 0
        while not is_over(at):
            hand = hands[at.turn]
            if made < len(opening):
                moves[made] = opening[made]
            elif _has_choice(at, hand):
                moves[made] = _searched_move(players, trial, _Line(lead, moves[:made], at, hands))
            else:
                moves[made] = rank_at(hand, 0) if fits(at, rank_at(hand, 0)) else GO
            at, hands = deals.after_move(at, hands, moves[made])
            made += 1
        note_ending(endings[row], trial, lead, needs_by_role(at))
    return endings


@kernel
def _has_choice(at: PlayState, hand: int) -> bool:
    return (
        is_choice(at, hand, widen(1))
        or is_choice(at, hand, widen(2))
        or is_choice(at, hand, widen(3))
    )


@kernel
def _cards_seen(trial: Ints, at: PlayState) -> Ints:
    """The mover's six cards, those that the opponent has laid, and the starter."""
    shown = 4 - at.other.holds
    seen, taken = np.empty(6 + shown + 1, np.int64), 0
    for place in range(6):
        seen[place] = trial[6 * at.turn + place]
    for laid in range(shown):
        for place in range(4):
            card = trial[6 * (1 - at.turn) + place]
            if card % 13 == rank_at(at.other.laid, laid) and not taken >> place & 1:
                seen[6 + laid], taken = card, taken | 1 << place
                break
    seen[-1] = trial[STARTER]
    return seen


@kernel
def _searched_values(players: Searchers, trial: Ints, line: _Line, samples: int) -> Floats:
    """[rank, column], for the player whose turn it is."""
    (model, tendencies, stakes), at = players, line.at
    seen, starter, theirs = _cards_seen(trial, at), trial[STARTER], tendencies[1 - at.turn]
    known = Evidence(1 - at.turn, line.lead, line.moves, seen[6:-1], seen, starter)
    cribs = crib_spreads(seen[4:6].reshape(1, 2), seen[-1:], unseen_cards(seen[:-1]), theirs.throws)
    merits = before_crib(stakes.merits, cribs[0, starter % 13], stakes.needs[PONE])
    wins = before_crib(stakes.wins, cribs[0, starter % 13], stakes.needs[PONE])
    show = deals.hand_show(holdings(trial)[at.turn], starter)
    outlook = Outlook(at.turn, show, at, merits, wins, stakes.point_merit, model.mixes)
    beliefs = believe(model, theirs, known)
    return value_moves(model, outlook, line.hands[at.turn], beliefs, samples, widen(EVERY_MOVE))


@kernel
def _searched_move(players: Searchers, trial: Ints, line: _Line) -> int:
    at, hand = line.at, line.hands[line.at.turn]
    values = _searched_values(
        players, trial, line, ROUGH_SAMPLES * (2 if at.mover.holds == 4 else 4)
    )
    if not players.model.mixes:
        return _best_rank(values)
    show = deals.hand_show(holdings(trial)[at.turn], trial[STARTER])
    shares = mix_cards(rate_ranks(players.model, at, hand, show), values, players.model.firm).shares
    drawn = luck_at(at, trial[LUCK])
    for rank in range(GO):
        drawn -= shares[rank]
        if drawn < 0:
            break
    return rank


@kernel
def _best_rank(values: Floats) -> int:
    chosen, best = 0, -np.inf
    for rank in range(GO):
        if values[rank, MERIT] > best:
            chosen, best = rank, values[rank, MERIT]
    return chosen
