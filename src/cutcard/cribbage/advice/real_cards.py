"""A row of `hand,dealer,scores,discard,starter,played`, as the views that one player had."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import JACK, Card, Cards, short
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import count_cards, parse_card, parse_cards
from cutcard.cribbage.advice.rebuild_play import whole_play
from cutcard.cribbage.game.game import undealt
from cutcard.cribbage.game.play import Play
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import check_one_deck
from cutcard.cribbage.rules.goes import read_played
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.standings import read_scores
from cutcard.reading.hand_files.rows import Row
from cutcard.spec.real_cards import Move, played_in

_YOU, _THEY = 0, 1


class CribbageRows:
    def likeness(self, row: Row) -> int:
        columns = {"scores", "discard", "starter"} & row.cells.keys()
        return len(columns) + (count_cards(row.hand) == 6)

    def moves(self, row: Row, rules: Rules, number: int) -> list[Move]:
        if not rules.is_six_card:
            raise InvalidError("a table of real cards is for the six-card game for two")
        hand, thrown = parse_cards(row.hand), parse_cards(row.text("discard", ""))
        starter = parse_card(cut, "starter") if (cut := row.text("starter", "")) else None
        laid, goes = read_played(played_in(row))
        if len(hand) != 6:
            raise InvalidError(f"a Cribbage deal is six cards, not {len(hand)}")
        check_one_deck((*hand, starter) if starter else hand)
        check_one_deck(laid)
        throw = _throw(hand, thrown) if thrown else None
        if (dealt := _dealt(row, rules, hand, number)) is None:
            return []
        moves: list[Move] = [(dealt, throw)] if throw else []
        # Without the throw, the play can still be followed if it shows all four cards kept.
        thrown = throw.cards if throw else tuple(c for c in hand if not (c.suit and c in laid))
        if len(thrown) > 2 or not laid:
            return moves
        if len(thrown) < 2:
            raise InvalidError(f"{6 - len(thrown)} of your cards are laid, and only four are kept")
        kept = _without(hand, thrown)
        aside = (*thrown, starter) if starter else thrown
        whole = whole_play(kept, laid, int(dealt.is_dealer), aside, goes)
        cut_view = replace(dealt, phase="play", kept=kept, discarded=thrown, starter=starter)
        return [*moves, *_plays(cut_view, whole)]


def _dealt(row: Row, rules: Rules, hand: Cards, number: int) -> View | None:
    """The view at the discard, or None if the row does not say who dealt."""
    scores = read_scores(row.text("scores", None))
    starred = None if scores.dealer is None else scores.dealer == _YOU
    deals = False if row.text("dealer", "").lower() == "pone" else row.flag("dealer", starred)
    if starred not in (None, deals):
        raise InvalidError("the star in the scores and the column dealer disagree about who dealt")
    if deals is None:
        return None
    view = undealt(rules, None, _YOU if deals else _THEY, scores.points).view(_YOU)
    return replace(
        view,
        phase="discard",
        deal=number,
        scores=view.scores if scores.points else (),
        waiting=(_YOU,),
        hand=hand,
        opponent_holds=6,
        holds=(6, 6),
        legal=_throws(hand),
    )


def _throws(hand: Cards) -> tuple[Action, ...]:
    """Without suits, two throws may be the same."""
    ways: dict[Cards, Action] = {}
    for two in combinations(hand, 2):
        ways.setdefault(tuple(sorted(two)), Action(f"discard {short(two)}"))
    return tuple(ways.values())


def _throw(hand: Cards, thrown: Cards) -> Action:
    if len(thrown) != 2:
        raise InvalidError(f"a discard is two cards, not {len(thrown)}")
    check_one_deck(thrown)
    for card in thrown:
        if not any(map(card.matches, hand)):
            raise InvalidError(f"you threw {card}, which is not among your six cards")
    return find_legal(Action(f"discard {short(thrown)}"), _throws(hand))


def _without(hand: Cards, cards: Cards) -> Cards:
    rest: list[Card] = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def _plays(cut: View, whole: Play) -> Iterator[Move]:
    """Each of your cards, at the scores as they then stood. Nothing counts once the game is won."""
    their_seat = int(not cut.is_dealer)  # In `whole`, pone is seat 0.
    shown = (laid.card for laid in whole.played if laid.seat == their_seat)
    play = Play((cut.kept, (*shown, *whole.hands[their_seat])), _THEY if cut.is_dealer else _YOU)
    pegged = [0, 0]
    if cut.starter and cut.starter.rank == JACK:
        pegged[_YOU if cut.is_dealer else _THEY] = 2
    for laid in whole.played:
        scores = tuple(before + pegged[seat] for seat, before in enumerate(cut.scores))
        if max(scores, default=0) >= cut.rules.target:
            return
        if play.turn == _YOU:
            yield _to_lay(cut, play, scores), Action(f"play {laid.card}")
        play, calls = play.lay(laid.card)
        for call in calls:
            pegged[call.seat] += call.points


def _to_lay(cut: View, play: Play, scores: tuple[int, ...]) -> View:
    return replace(
        cut,
        scores=scores,
        hand=play.hands[_YOU],
        opponent_holds=len(play.hands[_THEY]),
        holds=tuple(map(len, play.hands)),
        crib_holds=4,
        pile=play.pile,
        count=play.total,
        played=play.played,
        legal=tuple(Action(f"play {card}") for card in dict.fromkeys(play.playable)),
    )
