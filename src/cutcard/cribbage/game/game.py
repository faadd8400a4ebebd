"""A game of Cribbage as a value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import Cards
from cutcard.core.checks import check_type, check_whole, is_list
from cutcard.core.errors import IllegalActionError, InvalidError
from cutcard.core.game import acting_seat, check_seat
from cutcard.core.parsing import CardsLike, parse_cards
from cutcard.core.shuffle import seed_key, shuffle_key
from cutcard.cribbage.game.deal import no_deal
from cutcard.cribbage.game.events import Event
from cutcard.cribbage.game.marker import Marker, act
from cutcard.cribbage.game.scorecard import Scorecard
from cutcard.cribbage.game.state import State
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import check_one_deck
from cutcard.cribbage.rules.combinations import in_words
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.layouts import CLOCKWISE
from cutcard.cribbage.rules.show import NOTHING


def new_game(
    seed: int | None = None,
    stack: CardsLike | None = None,
    dealer: int | None = 0,
    scores: Sequence[int] | None = None,
    rules: Rules | None = None,
) -> Game:
    """A game that waits for its first discards. With `dealer=None` the players cut for deal."""
    game = undealt(Rules() if rules is None else rules, stack, dealer, scores)
    key = seed_key(seed)
    return game._replace(key=key).shuffle(shuffle_key(key, 0))


def undealt(
    rules: Rules, stack: CardsLike | None, dealer: int | None, scores: Sequence[int] | None = None
) -> Game:
    """A game for a host, who supplies the shuffles."""
    check_type("rules", rules, Rules)
    players = rules.players
    if dealer is not None:
        dealer = check_whole("the dealer's seat", dealer, 0, players - 1)
    pegs = (0,) * players if scores is None else _checked_scores(scores, rules)
    top = parse_cards(() if stack is None else stack)
    check_one_deck(top)
    return Game(rules, top, dealer, pegs, pegs, no_deal(players), Scorecard.blank(rules))


def _checked_scores(scores: Sequence[int], rules: Rules) -> tuple[int, ...]:
    """The scores by seat. Partners' scores may be given once, by side."""
    players, sides = rules.players, rules.layout.sides
    if is_list(scores) and len(scores) == rules.layout.side_count:
        scores = [scores[side] for side in sides]
    if not is_list(scores) or len(scores) != players:
        raise InvalidError(f"scores must be {in_words(players)} numbers, one for each seat")
    for points in scores:
        check_whole("a score", points, 0, rules.target - 1)
    if any(scores[seat] != scores[side[0]] for side in rules.layout.partners for seat in side):
        raise InvalidError("partners share one score, so seats opposite must have the same")
    return tuple(map(int, scores))


class Game(State):
    """One deal and the board. See `cutcard.core.game.Game` for what each method promises."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"<Cribbage at {' to '.join(map(str, self.scores))}, {self.phase}>"

    def __hash__(self) -> int:
        return hash((self.scores, self.deal, self.play))

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(self.choices)

    @property
    def to_act(self) -> int | None:
        return next(iter(self.choices), None)

    @property
    def skunks(self) -> int:
        """1 when the lowest loser was skunked, 2 when double-skunked, and otherwise 0."""
        return 0 if self.winner is None else max(self.scorecard.games[-1].skunks)

    @property
    def is_finished(self) -> bool:
        """Whether the game is over, and so is any series that it belongs to."""
        is_series_open = self.rules.series and self.scorecard.winner is None
        return self.phase == "over" and (self.winner is None or not is_series_open)

    @property
    def is_under_way(self) -> bool:
        """Whether a game or a series has been begun, and is still to be decided."""
        has_begun = self.rules.series and self.scorecard.games
        return self.holds_secrets or bool(has_begun and not self.is_finished)

    def call_off(self, seat: int) -> Game:
        """End the game, and any series, with no winner. Games that were finished still stand."""
        if not self.is_under_way:
            raise IllegalActionError("no game is under way")
        return self._replace(
            phase="over", winner=None, choices={}, events=(Event("call_off", seat),)
        )

    def next_game(self) -> Game:
        """The next game of the series, or else a rematch. It starts level, and the loser deals."""
        if self.phase != "over":
            raise IllegalActionError("this game is not over yet")
        rules, card = self.rules, self.scorecard
        # Of losers with the same score, it is the one to whom the deal would have passed first.
        in_turn = CLOCKWISE[rules.players][self.dealer or 0]
        loser = min((seat for seat in in_turn if seat != self.winner), key=self.scores.__getitem__)
        game = undealt(rules, self.stack, loser)._replace(
            key=self.key,
            shuffles=self.shuffles,
            scorecard=Scorecard.blank(rules) if rules.series and self.is_finished else card,
        )
        return game.shuffle(shuffle_key(self.key, self.shuffles)) if self.key else game

    def legal_actions(self, seat: int | None = None) -> tuple[Action, ...]:
        if seat is None:
            return next(iter(self.choices.values()), ())
        check_seat(seat, len(self.scores))
        return self.choices.get(seat, ())

    def check(self, action: str, seat: int | None = None) -> Action:
        checked = self._check(Action(action), acting_seat(self, seat))
        # `apply` takes 19 at its word, since older records hold it and must replay as played.
        return Action("claim 0") if checked.amount == NOTHING else checked

    def apply(self, action: str, seat: int | None = None) -> Game:
        if seat is None and self.choices:
            seat = next(iter(self.choices))
        else:
            seat = acting_seat(self, seat)
        if type(action) is not Action or action not in self.choices[seat]:
            action = self._check(Action(action), seat)
        return act(self, seat, action)

    def held(self, seat: int) -> Cards:
        return self.play.hands[seat] if self.play else self.deal.kept[seat]

    def view(self, seat: int) -> View:
        seat = check_seat(seat, len(self.scores))
        deal, play = self.deal, self.play
        holds = tuple(map(len, play.hands if play else deal.kept))
        face_up = deal.counted + (self.phase == "show")
        return View(
            seat=seat,
            rules=self.rules,
            phase=self.phase,
            deal=self.shuffles,
            dealer=self.dealer,
            scores=self.scores,
            back_pegs=self.back_pegs,
            waiting=self.waiting,
            hand=self.held(seat),
            kept=deal.kept[seat] if deal.discarded[seat] else (),
            discarded=deal.discarded[seat],
            opponent_holds=holds[self.rules.layout.left_of(seat)],
            crib_holds=len(deal.from_deck) + sum(map(len, deal.discarded)),
            starter=deal.starter,
            pile=play.pile if play else (),
            count=play.total if play else 0,
            played=play.played if play else (),
            turned=deal.shows(self.dealer or 0)[:face_up] if face_up else (),
            winner=self.winner,
            legal=self.choices.get(seat, ()),
            sides=self.rules.layout.sides,
            holds=holds,
            scorecard=self.scorecard,
        )

    @property
    def needs_shuffle(self) -> bool:
        return self.phase == "shuffle"

    @property
    def holds_secrets(self) -> bool:
        return self.phase not in ("shuffle", "over")

    def shuffle(self, key: bytes) -> Game:
        if not self.needs_shuffle:
            raise IllegalActionError("no shuffle is due")
        return Marker(self).shuffle(key)

    def sit(self, seat: int) -> Game:
        """With more than two players, a seat that was left can be taken over at any time."""
        check_seat(seat, len(self.scores))
        if self.needs_shuffle:
            return self._replace(events=())
        if self.rules.players == 2:
            raise IllegalActionError("this game has already begun")
        return self._replace(events=(Event("take_over", seat),))

    def sit_out(self, seat: int) -> Game:
        raise IllegalActionError("nobody sits out in Cribbage")

    def leave(self, seat: int) -> Game:
        """To leave a game for two is to resign. A larger one goes on, for the others' sake."""
        check_seat(seat, len(self.scores))
        if self.needs_shuffle or self.is_finished or self.rules.players > 2:
            return self._replace(events=())
        return Marker(self).resign(seat)

    def checkpoint(self) -> dict[str, Any]:
        kept = {name: getattr(self, name) for name in ("dealer", "scores", "back_pegs", "shuffles")}
        return kept | {"scorecard": asdict(self.scorecard)} if self.scorecard.games else kept

    def restore(self, checkpoint: Mapping[str, Any]) -> Game:
        card = checkpoint.get("scorecard")
        return self._replace(
            dealer=checkpoint["dealer"],
            scores=tuple(checkpoint["scores"]),
            back_pegs=tuple(checkpoint["back_pegs"]),
            shuffles=checkpoint["shuffles"],
            scorecard=Scorecard.from_dict(card) if card else Scorecard.blank(self.rules),
        )

    def _check(self, action: Action, seat: int) -> Action:
        legal = self.choices[seat]
        if action in legal:
            return action
        if action.verb == legal[0].verb:
            self._explain_cards(action.cards, seat)
        return find_legal(action, legal)

    def _explain_cards(self, cards: Cards, seat: int) -> None:
        """Say what is wrong with these cards, where a list of the legal ones would not."""
        thrown = self.rules.layout.thrown
        is_repeated = any(card.suit and cards.count(card) > 1 for card in cards)
        if self.phase == "discard" and (len(cards) != thrown or is_repeated):
            wanted = "one card" if thrown == 1 else f"{in_words(thrown)} different cards"
            raise IllegalActionError(f"discard {wanted}")
        for card in cards:
            if not any(map(card.matches, self.held(seat))):
                raise IllegalActionError(f"you do not hold {card}")
        play = self.play
        if play and len(cards) == 1 and not any(map(cards[0].matches, play.playable)):
            raise IllegalActionError(f"{cards[0]} would take the count from {play.total} past 31")
