"""Betting at the terminal: the round's bet, and the side bets that come before it."""

from cutcard.blackjack.game.events import Event
from cutcard.blackjack.game.view import View
from cutcard.blackjack.game.wager import check_side_bet
from cutcard.blackjack.rules.pay_tables import read_offers, side_bet_named
from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.core.actions import Action
from cutcard.core.errors import UnreadableError
from cutcard.core.text import listed
from cutcard.core.voice import chips
from cutcard.reading.numbers import read_whole

USUAL_BET = 10


class Stakes:
    """Remembers the last round's stakes, so that Enter can make them all again.

    `side_bets` are those that wait to go along with the bet.
    """

    def __init__(self, fixed_bet: int | None, fixed_side_bets: tuple[Action, ...]) -> None:
        self._fixed_bet = fixed_bet
        self._last_bet = fixed_bet or USUAL_BET
        self._last_side_bets = fixed_side_bets
        self.side_bets: tuple[Action, ...] = ()

    def unasked(self, view: View) -> Action | None:
        """The bet that the player has already decided on, if there is one."""
        if not self._fixed_bet:
            return None
        self.side_bets = self._usual_side_bets(view)
        return Action(f"bet {self._fixed_bet}")

    @property
    def is_fixed(self) -> bool:
        return bool(self._fixed_bet)

    def suggest(self, bet: int) -> None:
        """Enter now makes this bet."""
        self._last_bet = bet

    def refused(self) -> None:
        """From now on the player is asked."""
        self._fixed_bet, self.side_bets, self._last_side_bets = None, (), ()

    def note(self, event: Event) -> None:
        """Follow one of the player's own events."""
        if event.kind == "bet":
            self._last_bet, self._last_side_bets = int(event.amount), self.side_bets
        if event.kind in ("bet", "sit_out"):
            self.side_bets = ()

    def prompt(self, view: View) -> str:
        chosen = [*_placed(view), *self._usual_side_bets(view)]
        named = [f"{side.amount:,} on {side.name}" for side in chosen]
        sides = f", with {listed(named)}" if named else ""
        return f"{bankroll(view)} Your bet? (Enter for {self._usual_bet(view):,}{sides})".strip()

    def read(self, answer: str, view: View) -> Action | None:
        """None after a side bet, which waits for the bet."""
        if answer in ("withdraw", "w"):
            self.side_bets = self._last_side_bets = ()
            return Action("withdraw") if _placed(view) else None
        named = answer.replace("=", " ").rpartition(" ")[0]
        if answer.startswith("side") or side_bet_named(named) or side_bet_named(answer):
            side = check_side_bet(_read_side_bet(answer, tuple(view.rules.pay_tables)), view.rules)
            self.side_bets = (*[one for one in self.side_bets if one.name != side.name], side)
            return None
        if not answer:
            self.side_bets = self._usual_side_bets(view)
        amount = answer.removeprefix("bet").strip() or self._usual_bet(view)
        return Action(f"bet {read_whole(amount, 'a bet')}")

    def _usual_bet(self, view: View) -> int:
        most = view.rules.max_bet
        if view.own and view.own.bankroll is not None:
            aside = sum(side.amount for side in (*_placed(view), *self.side_bets))
            most = min(most, int(view.own.bankroll) - aside)
        return max(view.rules.min_bet, min(self._last_bet, most))

    def _usual_side_bets(self, view: View) -> tuple[Action, ...]:
        """The last round's, unless the player has begun on others or cannot pay for them all."""
        own = view.own
        if own is None or self.side_bets or _placed(view):
            return self.side_bets
        total = self._last_bet + sum(side.amount for side in self._last_side_bets)
        return self._last_side_bets if own.bankroll is None or total <= own.bankroll else ()


def _placed(view: View) -> list[Action]:
    """Side bets that are on the table already, from another of the seat's connections."""
    wagers = view.own.side_bets if view.own else ()
    return [Action(f"side {one.name} {one.stake}") for one in wagers if not one.settled]


def read_side_bets(flags: list[str] | None) -> tuple[Action, ...]:
    """The side bets that `--side` asks for."""
    side_bets = tuple(_read_side_bet(flag, ()) for flag in flags or ())
    read_offers([side.name for side in side_bets])  # Refuses an unknown or repeated name.
    return side_bets


def _read_side_bet(text: str, offered: tuple[str, ...]) -> Action:
    """`side 21+3 5`, `21+3 5` or `21+3=5`, and `side 5` where only one is offered."""
    words = text.lower().removeprefix("side").replace("=", " ").strip()
    name, _, amount = words.rpartition(" ")
    if not name and len(offered) == 1:
        name = offered[0]
    if not (name and amount) or side_bet_named(words):
        example = next(iter(offered or SIDE_BETS))
        raise UnreadableError(f"a side bet takes its name and a stake, as in {example} 5")
    stake = read_whole(amount, "the stake of a side bet")
    return Action(f"side {side_bet_named(name) or name} {stake}")


def bankroll(view: View) -> str:
    held = view.own.bankroll if view.own else None
    return "" if held is None else f"Bankroll {chips(held)}."
