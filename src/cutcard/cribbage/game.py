"""Two-player, six-card Cribbage as a value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any

from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import JACK, Cards
from cutcard.core.checks import check_type, check_whole
from cutcard.core.errors import IllegalActionError, InvalidError
from cutcard.core.game import acting_seat, check_seat
from cutcard.core.reading import CardsLike, parse_cards
from cutcard.core.shuffle import seed_key, shuffle_key
from cutcard.cribbage.cards import check_one_deck
from cutcard.cribbage.deal import Deal, cut_for_deal, deal_cards
from cutcard.cribbage.events import Event
from cutcard.cribbage.play import Play
from cutcard.cribbage.rules import Rules
from cutcard.cribbage.show import BEST_HAND, count_show
from cutcard.cribbage.view import Phase, View

_CLAIMS = tuple(Action(f"claim {points}") for points in range(BEST_HAND + 1))


def new_game(
    seed: int | None = None,
    stack: CardsLike | None = None,
    dealer: int | None = 0,
    scores: Sequence[int] = (0, 0),
    rules: Rules | None = None,
) -> Game:
    """A game that waits for its first discards. With `dealer=None` the players cut for deal."""
    game = undealt(Rules() if rules is None else rules, stack, dealer, scores)
    return replace(game, key=seed_key(seed))._dealt()


def undealt(
    rules: Rules, stack: CardsLike | None, dealer: int | None, scores: Sequence[int] = (0, 0)
) -> Game:
    """A game for a host, who supplies the shuffles."""
    check_type("rules", rules, Rules)
    if dealer is not None:
        check_whole("the dealer's seat", dealer, 0, 1)
    if not isinstance(scores, Sequence) or len(scores) != 2:
        raise InvalidError("scores must be two numbers, one for each seat")
    for points in scores:
        check_whole("a score", points, 0, rules.target - 1)
    top = parse_cards(() if stack is None else stack)
    check_one_deck(top)
    return Game(rules, top, dealer, tuple(scores), back_pegs=tuple(scores))


@dataclass(frozen=True, slots=True)
class Game:
    """One deal and the board. See `cutcard.core.game.Game` for what each method promises."""

    rules: Rules
    stack: Cards = field(repr=False)
    dealer: int | None
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    key: bytes | None = field(default=None, repr=False)
    phase: Phase = "shuffle"
    deal: Deal = field(default=Deal(), repr=False)
    shuffles: int = 0
    winner: int | None = None
    events: tuple[Event, ...] = field(default=(), repr=False)

    @property
    def waiting(self) -> tuple[int, ...]:
        dealer = self.dealer or 0
        if self.phase == "discard":
            return tuple([seat for seat in (1 - dealer, dealer) if not self.deal.discarded[seat]])
        if self.phase == "play" and self.deal.play:
            return (self.deal.play.turn,)
        if self.phase == "show":
            return (self.deal.shows(dealer)[self.deal.counted].seat,)
        return ()

    @property
    def to_act(self) -> int | None:
        return next(iter(self.waiting), None)

    @property
    def skunks(self) -> int:
        """1 when the loser was skunked, 2 when double-skunked, and otherwise 0."""
        played_out = self.rules.target in self.scores
        return self.rules.skunks(min(self.scores)) if played_out else 0

    def legal_actions(self, seat: int | None = None) -> tuple[Action, ...]:
        seat = (self.to_act or 0) if seat is None else seat
        check_seat(seat, 2)
        if seat not in self.waiting:
            return ()
        if self.phase == "show":
            return _CLAIMS
        if self.deal.play:
            return tuple([Action(f"play {card}") for card in self.deal.play.playable])
        pairs = combinations(map(str, self.deal.kept[seat]), 2)
        return tuple([Action(f"discard {first} {second}") for first, second in pairs])

    def check(self, action: str, seat: int | None = None) -> Action:
        wanted, seat = Action(action), acting_seat(self, seat)
        legal = self.legal_actions(seat)
        if wanted not in legal and wanted.verb == legal[0].verb:
            self._explain_cards(wanted.cards, seat)
        return find_legal(wanted, legal)

    def apply(self, action: str, seat: int | None = None) -> Game:
        seat = acting_seat(self, seat)
        legal = self.check(action, seat)
        game = replace(self, events=())
        if legal.verb == "discard":
            game = game._discard(seat, legal.cards)
        elif legal.verb == "claim":
            game = game._count(legal.amount)
        elif self.deal.play:
            play, calls = self.deal.play.lay(legal.cards[0])
            phase = "show" if play.is_over else "play"
            game = game._peg(calls, deal=self.deal._replace(play=play), phase=phase)
        while game.phase == "show" and not self.rules.count_yourself:
            game = game._count(None)
        return game._dealt()

    def view(self, seat: int) -> View:
        check_seat(seat, 2)
        deal, play = self.deal, self.deal.play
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
            hand=deal.held(seat),
            kept=deal.kept[seat] if deal.discarded[seat] else (),
            discarded=deal.discarded[seat],
            opponent_holds=len(deal.held(1 - seat)),
            crib_holds=len(deal.discarded[0] + deal.discarded[1]),
            starter=deal.starter,
            pile=play.pile if play else (),
            count=play.count if play else 0,
            played=play.played if play else (),
            turned=deal.shows(self.dealer or 0)[:face_up] if face_up else (),
            winner=self.winner,
            legal=self.legal_actions(seat),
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
        dealer, events = self.dealer, []
        if dealer is None:
            cuts = cut_for_deal(key)
            dealer = cuts.index(min(cuts))
            events = [Event("cut", seat, (card,)) for seat, card in enumerate(cuts)]
        return replace(
            self,
            dealer=dealer,
            deal=deal_cards(key, dealer, () if self.shuffles else self.stack),
            phase="discard",
            shuffles=self.shuffles + 1,
            events=(*events, Event("deal", dealer)),
        )

    def sit(self, seat: int) -> Game:
        check_seat(seat, 2)
        if self.shuffles or self.phase == "over":
            raise IllegalActionError("this game has already begun")
        return replace(self, events=())

    def sit_out(self, seat: int) -> Game:
        raise IllegalActionError("nobody sits out in Cribbage")

    def leave(self, seat: int) -> Game:
        """To leave a game in play is to resign it."""
        check_seat(seat, 2)
        if self.phase == "over" or not self.shuffles:
            return replace(self, events=())
        events = (Event("resign", seat), Event("win", 1 - seat))
        return replace(self, phase="over", winner=1 - seat, events=events)

    def checkpoint(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("dealer", "scores", "back_pegs", "shuffles")}

    def restore(self, checkpoint: Mapping[str, Any]) -> Game:
        pegs = {name: tuple(checkpoint[name]) for name in ("scores", "back_pegs")}
        return replace(self, **{**checkpoint, **pegs})

    def _explain_cards(self, cards: Cards, seat: int) -> None:
        """Say what is wrong with these cards, where a list of the legal ones would not."""
        if self.phase == "discard" and (
            len(cards) != 2 or (cards[0].suit and cards[0] == cards[1])
        ):
            raise IllegalActionError("discard two different cards")
        for card in cards:
            if not any(map(card.matches, self.deal.held(seat))):
                raise IllegalActionError(f"you do not hold {card}")
        play = self.deal.play
        if play and len(cards) == 1 and not any(map(cards[0].matches, play.playable)):
            raise IllegalActionError(f"{cards[0]} would take the count from {play.count} past 31")

    def _discard(self, seat: int, cards: Cards) -> Game:
        deal, dealer = self.deal.discard(seat, cards), self.dealer or 0
        events = [Event("discard", seat)]
        if not all(deal.discarded):
            return self._peg(events, deal=deal)
        events.append(Event("starter", dealer, deal.stock[:1]))
        if deal.stock[0].rank == JACK:
            events.append(Event("heels", dealer, points=2))
        return self._peg(events, deal=deal._replace(play=Play(deal.kept, 1 - dealer)), phase="play")

    def _count(self, claim: int | None) -> Game:
        """Score the next hand of the show. Nobody gains by claiming too much."""
        dealer = self.dealer or 0
        turned, starter = self.deal.shows(dealer)[self.deal.counted], self.deal.stock[0]
        show = count_show(turned.cards, starter, turned.crib)
        total = show.total
        claim = total if claim is None else claim
        missed = max(0, total - claim) if self.rules.muggins else 0
        cards = (*turned.cards, starter)
        events = [
            Event(
                "crib" if turned.crib else "hand", turned.seat, cards, total - missed, 0, show.items
            )
        ]
        if claim != total:
            events.append(Event("miscount", turned.seat, cards, 0, claim, show.items))
        if missed:
            events.append(Event("muggins", 1 - turned.seat, points=missed))
        game = self._peg(events, deal=self.deal._replace(counted=self.deal.counted + 1))
        if turned.crib and game.winner is None:
            return replace(game, phase="shuffle", dealer=1 - dealer, deal=Deal())
        return game

    def _peg(self, events: Sequence[Event], **changes: Any) -> Game:
        """Move the pegs for each event in turn. Nothing counts after the winning point."""
        scores, back_pegs, told = list(self.scores), list(self.back_pegs), list(self.events)
        for event in events:
            told.append(event)
            if event.points:
                back_pegs[event.seat] = scores[event.seat]
                scores[event.seat] = min(self.rules.target, scores[event.seat] + event.points)
            if scores[event.seat] == self.rules.target:
                told.append(Event("win", event.seat, count=self.rules.skunks(min(scores))))
                changes |= {"phase": "over", "winner": event.seat}
                break
        return replace(
            self, scores=tuple(scores), back_pegs=tuple(back_pegs), events=tuple(told), **changes
        )

    def _dealt(self) -> Game:
        """With a key of its own, a game shuffles for itself."""
        if self.key is None or not self.needs_shuffle:
            return self
        game = self.shuffle(shuffle_key(self.key, self.shuffles))
        return replace(game, events=self.events + game.events)
