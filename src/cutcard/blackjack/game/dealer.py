"""The dealer's part: carrying a round forward until someone has a choice to make."""

from __future__ import annotations

from collections.abc import Callable

from cutcard.blackjack.game.events import Event, side_result, upcards_dealt
from cutcard.blackjack.game.seats import Seat
from cutcard.blackjack.game.shoe import OutOfCards, fresh_shoe
from cutcard.blackjack.game.tabletop import G, Tabletop
from cutcard.blackjack.game.wager import Wager
from cutcard.blackjack.rules.hand import TWENTY_ONE, is_natural, table_total
from cutcard.blackjack.rules.player_hand import Outcome, PlayerHand
from cutcard.blackjack.rules.variant import Chips, Offer
from cutcard.core.actions import Action
from cutcard.core.shuffle import shuffle_key

_OFFERS = {
    "surrender": (Action("surrender"), Action("decline")),
    "insurance": (Action("insure"), Action("decline")),
}
_VOID: tuple[Outcome, Chips] = ("void", 0)


class Dealer(Tabletop[G]):
    """Takes one step, and trusts that it is legal. The variant says what the rules are."""

    def step(self, change: Callable[[Dealer[G]], None]) -> G:
        """The game after the change and all that follows from it."""
        try:
            change(self)
            self._carry_on()
        except OutOfCards:
            self._settle(void=True)
        return self._as_game()

    def sit(self, number: int) -> None:
        watched_from = self.shoe.dealt if self.phase == "bet" else self.shoe.discards
        newcomer = Seat(self.game.bankroll, watched_from=watched_from)
        if self.phase == "bet":
            newcomer = newcomer.invited_to_bet(self.rules)
        self.seats = dict(sorted({**self.seats, number: newcomer}.items()))
        self.events.append(Event("sit", number))

    def sit_out(self, number: int) -> None:
        self._set(number, choices=(), side_bets=())
        self.events.append(Event("sit_out", number))

    def leave(self, number: int) -> None:
        del self.seats[number]
        self.events.append(Event("leave", number))
        # Retiring the shoe lets its secret be shown to those who played it.
        self.shuffle_due |= not self.seats

    def shuffle(self, key: bytes) -> None:
        self.shoe = fresh_shoe(self.rules, key, () if self.shuffles else self.game.stack)
        self.shuffles += 1
        self.shuffle_due = False
        self._restart_watching()
        self.events.append(Event("shuffle"))
        self._deal()

    def act(self, number: int, action: Action) -> None:
        seat = self.seats[number]
        if action.verb == "refill":
            refill = self.game.bankroll or 0
            seat = seat._replace(bought=(seat.bought or 0) + refill)
            self.seats[number] = seat.invited_to_bet(self.rules)
            self.events.append(Event("refill", number, amount=refill))
        elif action.verb == "bet":
            self._set(number, choices=(), bet=action.amount, side_bets=seat.open_side_bets)
            self.events.append(Event("bet", number, amount=action.amount))
        elif action.verb == "side":
            wagers = (*seat.open_side_bets, Wager(action.name, action.amount))
            self.seats[number] = seat._replace(side_bets=wagers).invited_to_bet(self.rules)
            self.events.append(Event("side", number, amount=action.amount, side_bet=action.name))
        elif action.verb == "withdraw":
            self.seats[number] = seat._replace(side_bets=()).invited_to_bet(self.rules)
            self.events += [
                Event("withdraw", number, amount=wager.stake, side_bet=wager.name)
                for wager in seat.open_side_bets
            ]
        elif action.verb == "insure":
            self._set(number, choices=(), insured=True)
            self.events.append(Event("insure", number, amount=seat.bet / 2))
        else:
            self._set(number, choices=())
            self._move(number, seat.active or 0, action.verb)

    def _move(self, number: int, place: int, move: str) -> None:
        hand = self.seats[number].hands[place]
        if move == "hit":
            self._draw_to(number, place, hand)
        elif move == "stand":
            self._finish(number, place)
        elif move == "double":
            doubled = self.variant.doubled(hand)
            self._tell("double", number, place, doubled.riding, free=doubled.free - hand.free)
            self._draw_to(number, place, doubled)
        elif move == "split":
            first, second = self.variant.split(hand)
            self._tell("split", number, place, free=second.free)
            self._put(number, place, first, second)
        elif move in ("surrender", "rescue"):
            self._put(number, place, self.variant.finished(hand, move))
            self._tell("rescue" if move == "rescue" else "surrender", number, place)

    def _carry_on(self) -> None:
        """Each phase gives way to the next once nobody is left to answer."""
        if self.phase == "bet" and not self._waiting():
            self._close_bets()
        if self.phase == "surrender" and not self._waiting():
            self._offer("insurance")
        if self.phase == "insurance" and not self._waiting():
            self._peek()
        if self.phase == "play" and not self._waiting() and not self._ask_next_hand():
            self._play_own_hand()
            self._settle()

    def _close_bets(self) -> None:
        if not any(seat.bet for seat in self.seats.values()):
            self.seats = {n: seat.invited_to_bet(self.rules) for n, seat in self.seats.items()}
        elif not self.shuffle_due:
            self._deal()
        elif self.game.key is None:
            self.phase = "shuffle"
        else:
            self.shuffle(shuffle_key(self.game.key, self.shuffles))

    def _deal(self) -> None:
        self.round += 1
        self.shoe = self.shoe.cleared()
        first = {number: self._draw() for number, seat in self.seats.items() if seat.bet}
        self.cards = (self._draw(),)
        for number, seat in self.seats.items():
            if seat.insurance_net is not None:
                self._set(number, insurance_net=None)
            if not seat.bet:
                self._set(number, hands=())
                continue
            hand = PlayerHand.of((first[number], self._draw()), seat.bet)
            self._set(
                number, hands=(self.variant.finished(hand) if is_natural(hand.cards) else hand,)
            )
            self._tell("deal", number, 0)
        if self.variant.face_up > 1:
            self.cards += (self._draw(),)
        self.hole = self._draw() if self.variant.hole_cards else None
        self.events.append(upcards_dealt(self.cards, self.hole is not None))
        if self.rules.side_bets:
            self._judge_side_bets()
        self._offer("surrender")

    def _offer(self, offer: Offer) -> None:
        self.phase = offer
        if offer not in self.variant.offers(self.cards[0]):
            return
        for number, seat in self.seats.items():
            can_pay = offer != "insurance" or seat.can_afford(seat.bet / 2)
            if seat.hands and can_pay and self.variant.is_offered(offer, seat.hands[0]):
                self._set(number, choices=_OFFERS[offer])

    def _peek(self) -> None:
        self.phase = "play"
        if not self.variant.peeks:
            return
        if is_natural((*self.cards, self.hole) if self.hole else self.cards):
            self._settle()
        elif self._could_have_natural():
            self.events.append(Event("peek"))

    def _ask_next_hand(self) -> bool:
        for number in self.seats:
            while (place := self.seats[number].active) is not None:
                hand = self.seats[number].hands[place]
                if len(hand.cards) == 1:
                    self._draw_to(number, place, hand)
                if len(moves := self.seats[number].moves(place, self.rules)) > 1:
                    self._set(number, choices=moves)
                    return True
                self._finish(number, place)
        return False

    def _finish(self, number: int, place: int) -> None:
        hands = self.seats[number].hands
        hand = self.variant.finished(hands[place], held=len(hands))
        self._put(number, place, hand)
        if hand.status == "stood":
            self._tell("stand", number, place)

    def _play_own_hand(self) -> None:
        self._turn_hole_card()
        seats = self.seats.values()
        duties = {self.variant.dealer_duty(hand) for seat in seats for hand in seat.hands}
        if "play" in duties:
            while self.variant.dealer_hits(self.cards):
                self._take("draw", self._draw())
            if table_total(self.cards)[0] <= TWENTY_ONE and not is_natural(self.cards):
                self._tell_own("stand")
        elif self._could_have_natural() and (
            "check" in duties or any(seat.insured or seat.open_side_bets for seat in seats)
        ):
            self._take("draw", self._draw())

    def _could_have_natural(self) -> bool:
        return len(self.cards) == 1 and self.cards[0].pips in (1, 10)

    def _settle(self, void: bool = False) -> None:
        self._turn_hole_card()
        for number, seat in self.seats.items():
            for place, wager in enumerate(seat.side_bets):
                if not wager.settled:
                    self._pay_side_bet(number, place)
            self._pay(number, void)
        self.phase = "bet"
        self.events.append(Event("round_over"))
        self.shuffle_due = self.shoe.ran_dry or self.shoe.dealt >= self.variant.cut_card
        if self.shuffle_due and self.variant.cut_card > 1:
            self.events.append(Event("cut_card"))

    def _judge_side_bets(self) -> None:
        """They are paid at the deal, but for one that hangs on the dealer's second card."""
        for number, seat in self.seats.items():
            deal = (*seat.hands[0].cards, self.cards[0]) if seat.hands else ()
            wagers = [Wager(wager.name, wager.stake, deal) for wager in seat.open_side_bets]
            self._set(number, side_bets=tuple(wagers))
            for place, wager in enumerate(wagers):
                if not self.rules.pay_tables[wager.name].bet.waits_for_dealer(deal):
                    self._pay_side_bet(number, place)

    def _pay_side_bet(self, number: int, place: int) -> None:
        seat = self.seats[number]
        wagers = list(seat.side_bets)
        table = self.rules.pay_tables[wagers[place].name]
        wagers[place], net = wagers[place].settle(table, is_natural(self.cards))
        self._set(number, winnings=seat.winnings + net, side_bets=tuple(wagers))
        self.events.append(side_result(number, wagers[place]))

    def _pay(self, number: int, void: bool) -> None:
        seat = self.seats[number]
        winnings, settled, insurance = seat.winnings, [], None
        if seat.insured and not void:
            net = self.variant.insurance_payout(seat.bet, self.cards)
            winnings, insurance = winnings + net, float(net)
            self.events.append(Event("insurance", number, amount=insurance))
        hands = [hand.ended("stood") if hand.status == "playing" else hand for hand in seat.hands]
        pays = [_VOID] * len(hands) if void else self.variant.settle(hands, self.cards)
        for place, (hand, (outcome, won)) in enumerate(zip(hands, pays, strict=True)):
            winnings += won
            settled.append(hand.ended(hand.status, outcome, float(won)))
            self.events.append(
                self._about("result", number, place, settled[-1], float(won), hand.free)
            )
        paid = Seat(
            seat.bought,
            winnings,
            seat.watched_from,
            hands=tuple(settled),
            side_bets=seat.side_bets,
            insurance_net=insurance,
        )
        self.seats[number] = paid.invited_to_bet(self.rules)
