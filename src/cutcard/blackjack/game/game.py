"""Blackjack as a value, for one to seven seats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import starmap
from typing import Any

from cutcard.blackjack.game.dealer import Dealer
from cutcard.blackjack.game.seats import Seat
from cutcard.blackjack.game.state import State
from cutcard.blackjack.game.view import SeatView, View
from cutcard.blackjack.game.wager import Wager, check_side_bet
from cutcard.blackjack.rules.hand import table_total
from cutcard.blackjack.rules.house_rules import MAX_BET, MAX_SEATS, Rules
from cutcard.blackjack.rules.reading import RulesLike, read_rules
from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import DECK
from cutcard.core.checks import check_type, check_whole
from cutcard.core.errors import IllegalActionError
from cutcard.core.game import acting_seat, check_seat
from cutcard.core.parsing import CardsLike, parse_cards
from cutcard.core.shuffle import seed_key, stacked
from cutcard.core.voice import chips


def new_game(
    rules: RulesLike = None,
    seats: int = 1,
    seed: int | None = None,
    stack: CardsLike | None = None,
    bankroll: int | None = None,
) -> Game:
    """A game that waits for its first bets. Without a `bankroll`, chips have no limit."""
    game = empty_table(read_rules(rules), seats, stack, bankroll)
    for seat in range(seats):
        game = game.sit(seat)
    return replace(game, key=seed_key(seed), events=())


def empty_table(rules: Rules, seats: int, stack: CardsLike | None, bankroll: int | None) -> Game:
    """A game for a host, who seats the players and supplies the shuffles."""
    check_type("rules", rules, Rules)
    seats = check_whole("seats", seats, 1, MAX_SEATS)
    if bankroll is not None:
        bankroll = check_whole("the bankroll", bankroll, rules.min_bet, 1000 * MAX_BET)
    top = parse_cards(() if stack is None else stack)
    stacked(rules.as_variant.deck * rules.decks, top)
    return Game(rules, seats, bankroll, top)


@dataclass(frozen=True, slots=True)
class Game(State):
    """One shoe and one round. See `cutcard.core.game.Game` for what each method promises."""

    @property
    def to_act(self) -> int | None:
        return next(iter(self.waiting), None)

    @property
    def scores(self) -> tuple[Fraction, ...]:
        """Each seat's exact winnings from settled rounds."""
        return tuple(self.seats.get(number, Seat(None)).winnings for number in range(self.size))

    def legal_actions(self, seat: int | None = None) -> tuple[Action, ...]:
        """For a bet, the table minimum stands for the range."""
        number = (self.to_act or 0) if seat is None else seat
        check_seat(number, self.size)
        return self.seats[number].choices if number in self.seats else ()

    def check(self, action: str, seat: int | None = None) -> Action:
        return self._check(Action(action), acting_seat(self, seat))

    def _check(self, wanted: Action, number: int) -> Action:
        legal = self.seats[number].choices
        if wanted in legal:
            return wanted
        if wanted.verb == "side":
            return self._check_side_bet(wanted, self.seats[number])
        # It is not among the choices, so that a program that picks from those always moves on.
        if wanted.verb == "withdraw" and self.phase == "bet":
            if not self.seats[number].open_side_bets:
                raise IllegalActionError("you have no side bet to withdraw")
            return wanted
        if not wanted.verb == legal[0].verb == "bet":
            if why := self.view(number).why_not().get(wanted.verb):
                raise IllegalActionError(why)
            return find_legal(wanted, legal)
        least, most, player = self.rules.min_bet, self.rules.max_bet, self.seats[number]
        if not least <= wanted.amount <= most:
            raise IllegalActionError(f"a bet here is from {least:,} to {most:,}")
        if not player.can_afford(wanted.amount):
            held = chips((player.bought or 0) + player.winnings)
            aside = sum([wager.stake for wager in player.open_side_bets])
            held += f", of which {aside:,} is on side bets" if aside else ""
            raise IllegalActionError(f"cannot bet {wanted.amount:,} with a bankroll of {held}")
        return wanted

    def _check_side_bet(self, wanted: Action, player: Seat) -> Action:
        rules = self.rules
        if rules.side_bets and self.phase != "bet":
            raise IllegalActionError("a side bet is made before the round's bet")
        wanted = check_side_bet(wanted, rules)
        name = wanted.name
        if any(wager.name == name for wager in player.open_side_bets):
            raise IllegalActionError(f"you have already bet on {name} in this round")
        if not player.can_afford(wanted.amount + rules.min_bet):
            raise IllegalActionError(
                f"{wanted.amount:,} on {name} would leave too little to bet {rules.min_bet:,}"
            )
        return wanted

    def apply(self, action: str, seat: int | None = None) -> Game:
        number = acting_seat(self, seat)
        legal = self._check(Action(action), number)
        return Dealer(self).step(lambda dealer: dealer.act(number, legal))

    def view(self, seat: int) -> View:
        seat = check_seat(seat, self.size)
        return View(
            seat=seat,
            rules=self.rules,
            phase=self.phase,
            round=self.round,
            seats=tuple([_seen(self.seats.get(number)) for number in range(self.size)]),
            waiting=self.waiting,
            dealer=self.dealer,
            dealer_total=table_total(self.dealer)[0],
            hole_card=self.hole is not None,
            unseen=self._unseen(seat),
            cards_left=self.rules.as_variant.shoe_size if self.shuffle_due else self.shoe.left,
            shuffle_due=self.shuffle_due,
            legal=self.legal_actions(seat),
            unseen_cards=self._unseen_cards(seat),
        )

    @property
    def needs_shuffle(self) -> bool:
        return self.phase == "shuffle"

    @property
    def holds_secrets(self) -> bool:
        return not self.shuffle_due

    def shuffle(self, key: bytes) -> Game:
        if not self.needs_shuffle:
            raise IllegalActionError("no shuffle is due")
        return Dealer(self).step(lambda dealer: dealer.shuffle(key))

    def sit(self, seat: int) -> Game:
        """Someone who sits down within a round plays from the next."""
        check_seat(seat, self.size)
        if seat in self.seats:
            raise IllegalActionError(f"seat {seat} is taken")
        return Dealer(self).step(lambda dealer: dealer.sit(seat))

    def sit_out(self, seat: int) -> Game:
        """Let the round be dealt without this seat's bet."""
        if self.phase != "bet" or seat not in self.waiting:
            raise IllegalActionError("only a seat that is yet to bet can sit out")
        return Dealer(self).step(lambda dealer: dealer.sit_out(seat))

    def leave(self, seat: int) -> Game:
        """A bet that has not been dealt to is taken back."""
        if seat not in self.seats:
            raise IllegalActionError(f"seat {seat} is empty")
        if self.phase != "bet" and self.seats[seat].bet:
            raise IllegalActionError("finish this round before you leave")
        return Dealer(self).step(lambda dealer: dealer.leave(seat))

    def checkpoint(self) -> dict[str, Any]:
        seats = [_stored(number, seat) for number, seat in self.seats.items()]
        return {"round": self.round, "shuffles": self.shuffles, "seats": seats}

    def restore(self, checkpoint: Mapping[str, Any]) -> Game:
        seats = {
            number: Seat(bought, Fraction(won), bet=bet, side_bets=tuple(starmap(Wager, sides)))
            for number, bought, won, bet, *sides in checkpoint["seats"]
        }
        counts = {name: checkpoint[name] for name in ("round", "shuffles")}
        return replace(self, seats=seats, phase="shuffle", **counts)

    def _unseen(self, number: int) -> tuple[int, ...]:
        if self.shuffle_due or number not in self.seats:
            return self.rules.as_variant.full_counts
        counts = self.shoe.unseen(self.seats[number].watched_from)
        if self.hole:
            counts[self.hole.pips - 1] += 1
        return tuple(counts)

    def _unseen_cards(self, number: int) -> tuple[int, ...]:
        variant = self.rules.as_variant
        if not (self.rules.side_bets or variant.suited_pips):
            return ()
        if self.shuffle_due or number not in self.seats:
            counts = Counter(variant.deck * self.rules.decks)
        else:
            counts = Counter(self.shoe.unseen_cards(self.seats[number].watched_from))
            counts.update([self.hole] if self.hole else [])
        return tuple([counts[card] for card in DECK])


def _stored(number: int, seat: Seat) -> list[object]:
    """Side bets come last, so that a seat without any is stored as version 1 has it."""
    side_bets = [[wager.name, wager.stake] for wager in seat.open_side_bets]
    return [number, seat.bought, str(seat.winnings), seat.bet, *side_bets]


def _seen(seat: Seat | None) -> SeatView | None:
    if seat is None:
        return None
    won, parts = seat.winnings.as_integer_ratio()
    bankroll = None if seat.bought is None else (seat.bought * parts + won) / parts
    return SeatView(
        bankroll,
        won / parts,
        seat.bet,
        seat.insured,
        seat.hands,
        seat.active,
        seat.side_bets,
        seat.insurance_net,
    )
