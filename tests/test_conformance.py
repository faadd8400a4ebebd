"""One suite for both games, in every form."""

import copy
import pickle
import random

import pytest

from cutcard import CutcardError
from cutcard.core.cards import DECK
from cutcard.core.voice import Voice
from cutcard.study.grading.decisions import options
from cutcard.table.games import spec_of
from tests.playouts import (
    OTHER_CRIBBAGE,
    cards_of,
    check_step,
    playout,
    random_blackjack,
    random_cribbage,
    redrawn,
)

pytestmark = pytest.mark.parametrize("start", [random_blackjack, random_cribbage, *OTHER_CRIBBAGE])

VERBS = "hit stand double split surrender insure decline refill"
ACTIONS = [*VERBS.split(), "bet 1", "bet 0", "claim 4", "claim 30", "discard", "play", ""]
ACTIONS += [f"play {card}" for card in DECK[::3]]


def steps(start, games, most_steps=200):
    # The other forms of Cribbage share all their code with the first, so fewer games will do.
    for seed in range(max(2, games // 6) if start in OTHER_CRIBBAGE else games):
        yield from playout(start(seed), seed, most_steps)


def test_invariants_hold_and_every_event_can_be_told(start):
    for before, _, _, after in steps(start, 60):
        check_step(before, after)
        assert all(event.narrate(Voice([None] * 7, 0)) for event in after.events)


def test_every_listed_action_applies_and_no_other_does(start):
    for game, *_ in steps(start, 8, 60):
        untouched = copy.deepcopy(game), [game.view(seat) for seat in range(len(game.scores))]
        for seat, view in enumerate(untouched[1]):
            assert view.legal == game.legal_actions(seat)
            assert bool(view.legal) == (seat in game.waiting)
            for action in view.legal:
                assert game.apply(str(action), seat) != game
            for action in set(ACTIONS) - set(view.legal):
                with pytest.raises(CutcardError):
                    game.apply(action, seat)
        assert untouched == (game, [game.view(seat) for seat in range(len(game.scores))])


def test_a_replay_is_identical(start):
    for seed in range(10):
        game = start(seed)
        for _, seat, action, after in playout(start(seed), seed):
            game = game.apply(str(action), seat)
            assert game == after
        assert pickle.loads(pickle.dumps(game)) == game


def test_redrawing_the_hidden_cards_changes_no_view_and_no_advice(start):
    chance, moved = random.Random(0), []
    for step, (game, acting, *_) in enumerate(steps(start, 12)):
        for seat in range(len(game.scores)):
            other = redrawn(game, seat, chance)
            if game.holds_secrets:
                moved.append(cards_of(other) != cards_of(game))
            assert other.view(seat) == game.view(seat)
            assert hash(other.view(seat)) == hash(game.view(seat))
            if seat == acting and step % 10 == 0:
                assert options(other.view(seat)) == options(game.view(seat))
    # Near the end of a shoe, the few cards that are left may fall as they were.
    assert sum(moved) > 0.95 * len(moved) > 100


def test_the_spec_describes_the_game(start):
    for game, seat, action, _ in steps(start, 6, 60):
        spec, view = spec_of(game.rules), game.view(seat)
        assert isinstance(view, spec.view_type)
        assert all(isinstance(event, spec.event_type) for event in game.events)
        assert len(game.scores) in spec.seats(game.rules)
        assert action.verb in spec.verbs
        if not spec.may_sit_out(game):
            assert spec.safe_move(view) in view.legal


@pytest.mark.parametrize("seat", [-1, 7, "0", 1.5])
def test_unknown_seats_are_refused(start, seat):
    game = start(1)
    for attempt in (game.view, game.legal_actions, lambda seat: game.apply("hit", seat)):
        with pytest.raises(CutcardError, match="seat"):
            attempt(seat)
