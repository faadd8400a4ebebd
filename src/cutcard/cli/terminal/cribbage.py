"""Cribbage at the terminal."""

import re
from collections.abc import Sequence

from rich.text import Text

from cutcard.cli.terminal.front import Front
from cutcard.core.actions import Action
from cutcard.core.cards import Cards, in_full, short
from cutcard.core.errors import UnreadableError
from cutcard.core.parsing import parse_cards
from cutcard.core.text import counted
from cutcard.core.voice import Voice
from cutcard.cribbage.game.events import Event
from cutcard.cribbage.game.verdict import SKUNKS, game_verdict, series_standing, side_name
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.layouts import CLOCKWISE

_HOLES = 60
_PEG_STYLES = ("bold cyan", "bold magenta", "bold yellow")


class CribbageFront(Front[View, Event]):
    _shown: View | None = None
    _summarised: View | None = None
    _voice = Voice((None, None))
    # The first card of a discard that is being given one card at a time.
    _first: Cards = ()

    def welcome(self, view: View) -> None:
        rules = view.rules
        title = "Cribbage" if rules.is_six_card else f"{rules.layout.name.capitalize()} Cribbage"
        self.screen.say(f"{title} to {rules.target}.", "bold")
        if rules.series:
            win, skunk, double = rules.game_points
            worth = f"A win is worth {win}, a skunk {skunk} and a double skunk {double}."
            self.screen.say(f"The series is to {counted(rules.series, 'game point')}. {worth}")
        self.screen.say("Pick cards by position or by name.")
        self.screen.say("Type rules for how to play, ? for a hint, and quit to stop.")

    def tell(self, events: Sequence[Event], view: View, voice: Voice) -> None:
        self._voice = voice
        for event in events:
            if event.kind == "deal":
                self.screen.say()
            if event.kind in ("hand", "crib", "starter"):
                self.screen.draw(event.cards)
            scored = f" (+{event.points})" if event.points else ""
            self.screen.say(event.narrate(voice) + scored, "bold" * (event.kind == "win"))
            if event.kind == "miscount":
                for item in event.items:
                    self.screen.say(f"  {item.name}: {in_full(item.cards)}, for {item.points}")

    def summarise(self, view: View, voice: Voice) -> None:
        if view == self._summarised:
            return
        self._summarised = view
        self._draw_board(view)
        if view.phase != "over":
            scores = " to ".join(str(view.scores[side[0]]) for side in _sides(view))
            self.screen.say(f"The game stands at {scores}.", "bold")
        else:
            self.screen.say(f"Game over. {_result(view, voice)}", "bold")
        if standing := series_standing(view, voice):
            self._draw_scorecard(view)
            self.screen.say(standing, "bold")

    def wants_another(self, view: View, voice: Voice) -> bool:
        self.summarise(view, voice)
        if view.winner is None:
            return False
        if view.rules.series and view.scorecard.winner is None:
            return True
        if not self.preferences.offer_rematch or max(view.scores) < view.rules.target:
            return False
        return self.screen.ask("Play again? Y)es or N)o?") in ("y", "yes")

    def choose(self, view: View) -> Action:
        shown, self._shown, self._first = self._shown, view, ()
        if shown is None and view.rules.players > 2:
            self._name_the_seats(view)
        if shown is None or shown.scores != view.scores:
            self._draw_board(view)
        if shown != view:
            self._draw_cards(view)
        return super().choose(view)

    def prompt(self, view: View) -> str:
        if self._first:
            return f"Discard {self._first[0]} and which other card?"
        if view.phase == "discard":
            return f"Discard {_wanted(view)} to {self._whose_crib(view)} crib:"
        if view.phase == "show":
            return f"Count your {'crib' if view.turned[-1].crib else 'hand'}. How many points?"
        only = f" (Enter for {view.legal[0].cards[0]})" if len(view.legal) == 1 else ""
        return f"The count is {view.count}. Play a card{only}:"

    def read(self, answer: str, view: View) -> Action | None:
        verb, example = view.legal[0].verb, view.legal[0].cards
        answer = answer.removeprefix(verb).strip()
        if view.phase == "show":
            return Action(f"claim {answer}")
        if not answer and len(view.legal) == 1:
            return view.legal[0]
        cards = picked(answer, view.hand)
        if answer == "q" and not any(map(cards[0].matches, view.hand)):
            raise UnreadableError("you hold no queen")
        if len(cards) == 1 and len(example) == 2:
            if not any(map(cards[0].matches, view.hand)):
                raise UnreadableError(f"you do not hold {cards[0]}")
            if not self._first:
                self._first = cards
                return None
            cards = self._first + cards
        self._first = ()
        if len(cards) != len(example):
            places = " ".join(str(view.hand.index(card) + 1) for card in example)
            raise UnreadableError(f"pick {_wanted(view)}, such as {places} or {short(example)}")
        return Action(f"{verb} {short(cards)}")

    def _whose_crib(self, view: View) -> str:
        if view.is_dealer or view.rules.players == 2:
            return "your" if view.is_dealer else "their"
        return "your partner's" if view.owns_crib else self._voice.whose(view.dealer)

    def _name_the_seats(self, view: View) -> None:
        left, *opposite, right, _ = map(self._voice.name, CLOCKWISE[view.rules.players][view.seat])
        partner = f" Your partner is {opposite[0]}." if opposite else ""
        self.screen.say(f"{left} is on your left, and {right} on your right.{partner}")

    def _draw_scorecard(self, view: View) -> None:
        for game in view.scorecard.games:
            scores = "-".join(str(game.scores[side[0]]) for side in _sides(view))
            skunk = f", {SKUNKS[max(game.skunks)]}" if any(game.skunks) else ""
            winner = side_name(view, self._voice, game.winner)
            self.screen.say(f"  Game {game.number}: {scores}{skunk}. {winner} +{game.points}")

    def _draw_cards(self, view: View) -> None:
        if view.phase == "show" and view.starter:
            self.screen.draw([*view.turned[-1].cards, view.starter], "The last is the starter.")
            return
        if view.pile:
            self.screen.draw(view.pile, f"Count {view.count}")
        self.screen.draw(view.hand, f"Your hand: {short(view.hand)}", numbered=True)

    def _draw_board(self, view: View) -> None:
        for (seat, *partner), style in zip(_sides(view), _PEG_STYLES, strict=False):
            name = self._voice.name(seat)
            if partner:
                name = "Your side" if seat in view.rules.layout.partners[view.seat] else "Theirs"
            track = ["·"] * (_HOLES + 1)
            for peg, points in (("○", view.back_pegs[seat]), ("●", view.scores[seat])):
                track[points * _HOLES // view.rules.target] = peg
            line = Text(f"{name[:12]:<12} ")
            line.append("".join(track)).append(f" {view.scores[seat]:>3}", style)
            line.highlight_regex("[○●]", style)
            self.screen.show(line)


def _result(view: View, voice: Voice) -> str:
    if view.rules.players > 2 or view.winner is None or max(view.scores) < view.rules.target:
        return game_verdict(view, voice)
    mine, theirs = view.standing
    skunk = SKUNKS[view.rules.skunks(min(mine, theirs))]
    called = f" That is {skunk}." if skunk else ""
    return f"You {'won' if mine > theirs else 'lost'}, {mine} to {theirs}.{called}"


def _sides(view: View) -> list[tuple[int, ...]]:
    """The seats of each side, starting with this player's and going left."""
    layout = view.rules.layout
    seats = (view.seat, *layout.opponents(view.seat))
    return list(dict.fromkeys(layout.partners[seat] for seat in seats))


def _wanted(view: View) -> str:
    return "two cards" if len(view.legal[0].cards) == 2 else "one card"


def picked(answer: str, hand: Cards) -> Cards:
    """A number on its own is a position, if the hand has one. Anything else is a card's name."""
    places = {str(place): card for place, card in enumerate(hand, 1)}
    if set(answer) <= places.keys():
        return tuple(places[digit] for digit in answer)
    # Other positions read as bare ranks, but no rank is written 1.
    named = parse_cards(re.sub(r"\b1\b", str(hand[0]), answer))
    return tuple(places.get(str(card), card) for card in named)
