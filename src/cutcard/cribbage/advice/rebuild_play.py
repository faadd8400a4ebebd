"""Works out who laid which card, from one player's keep and the cards on the table."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from cutcard.core.cards import KING, Card, Cards
from cutcard.core.errors import InvalidError
from cutcard.cribbage.game.play import Play
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import check_one_deck
from cutcard.cribbage.rules.combinations import in_words
from cutcard.cribbage.rules.goes import no_go
from cutcard.cribbage.rules.layouts import CLOCKWISE, CRIB_SIZE

# Stands for a card not yet seen. It fits only while every card does, so it allows any go.
_UNSEEN = Card(KING)

# Each card so far, with the seat that laid it.
Moves = tuple[tuple[int, Card], ...]


def rebuild_play(
    cuts: Sequence[View], played: Cards, goes: Collection[int], to_lay: bool
) -> tuple[View, Play]:
    """The first of these views from before the play that the cards can follow, and that play.

    `goes` are as `read_played` gives them, and may be left out. With `to_lay`, it must then be the
    viewer's turn. A go or a bare rank can leave a card's owner open, and then players are taken to
    have been passed over as late as possible.
    """
    _check_cards(cuts[0], played, to_lay)
    # Each with the number of cards that were explained before it.
    faults: list[tuple[int, InvalidError]] = []

    def readings(cut: View, moves: Moves) -> Iterator[Play]:
        try:
            if (play := _replayed(cut, moves, goes)) is None:
                return
            if len(moves) == len(played):
                _check_end(cut, play, to_lay)
                yield play
                return
        except InvalidError as fault:
            faults.append((len(moves), fault))
            return
        for move in _owners(cut, play, played[len(moves)]):
            yield from readings(cut, (*moves, move))
        faults.append((len(moves), _misplaced(cut, play, played[len(moves)])))

    for cut in cuts:
        for play in readings(cut, ()):
            return cut, play
    raise max(faults, key=lambda fault: fault[0])[1]


def at_lead(cut: View, moves: Moves) -> Play:
    """The play before its first card, with hands that hold the cards of these moves."""
    layout, hands = cut.rules.layout, []
    for seat in range(layout.players):
        laid = [card for owner, card in moves if owner == seat]
        unseen = [_UNSEEN] * (layout.kept - len(laid))
        hands.append(cut.kept if seat == cut.seat else (*laid, *unseen))
    return Play(tuple(hands), layout.left_of(cut.dealer or 0), one_count=layout.one_count)


def during(cut: View, play: Play) -> View:
    """The view from before the play, brought up to this point in it."""
    return replace(
        cut,
        phase="play",
        waiting=(play.turn,),
        hand=play.hands[cut.seat],
        opponent_holds=len(play.hands[cut.rules.layout.left_of(cut.seat)]),
        holds=tuple(map(len, play.hands)),
        crib_holds=CRIB_SIZE,
        pile=play.pile,
        count=play.total,
        played=play.played,
    )


def _aside(cut: View) -> Cards:
    return (*cut.discarded, cut.starter) if cut.starter else cut.discarded


def _check_cards(cut: View, played: Cards, to_lay: bool) -> None:
    players, kept = cut.rules.players, cut.rules.layout.kept
    if len(played) + to_lay > players * kept:
        in_all = in_words(players * kept)
        raise InvalidError(f"the play is over after {in_all} cards, and {len(played)} are given")
    check_one_deck(cut.kept + _aside(cut))
    check_one_deck(played + _aside(cut))
    if sum(not _alike(card, cut.kept) for card in played) > (players - 1) * kept:
        raise InvalidError(f"another player cannot have laid more than {in_words(kept)} cards")


def _alike(card: Card, hand: Cards) -> list[Card]:
    """The cards of the hand that this may be, with its very self first."""
    alike = [own for own in dict.fromkeys(hand) if card.matches(own) or own.matches(card)]
    return sorted(alike, key=lambda own: own != card)


def _owners(cut: View, play: Play, card: Card) -> Iterator[tuple[int, Card]]:
    """Each seat in turn that may have held the card, which is spelled as in the viewer's hand."""
    last = play.played[-1].seat if play.played else cut.dealer or 0
    for seat in CLOCKWISE[len(play.hands)][last]:
        if seat == cut.seat:
            yield from ((seat, own) for own in _alike(card, play.hands[seat]))
        elif play.hands[seat] and not (card.suit and card in cut.kept):
            yield seat, card


def _replayed(cut: View, moves: Moves, goes: Collection[int]) -> Play | None:
    """The play after these moves, or None if the rules do not allow them."""
    play = at_lead(cut, moves)
    for seat, card in moves:
        if play.is_over or seat != play.turn or card not in play.playable:
            return None
        play = play.lay(card)[0]
        if len(play.played) in goes and play.pile and not play.said_go and play.turn != seat:
            raise no_go(play.pile)
    return play


def _misplaced(cut: View, play: Play, card: Card) -> InvalidError:
    turn = f"it was {_whose(cut, play)} turn, with the count at {play.total}"
    why = "the play was over" if play.is_over else turn
    return InvalidError(f"{card} cannot have been laid there: {why}")


def _check_end(cut: View, play: Play, to_lay: bool) -> None:
    theirs = tuple(laid.card for laid in play.played if laid.seat != cut.seat)
    check_one_deck(cut.kept + theirs + _aside(cut))
    if not to_lay:
        return
    if not play.hands[cut.seat]:
        raise InvalidError(f"you have laid all {in_words(len(cut.kept))} of your cards")
    if play.is_over:
        raise InvalidError("the play is over: five-card has only one count")
    if play.turn != cut.seat:
        move = "lay a card" if play.pile else "lead"
        raise InvalidError(f"it is {_whose(cut, play)} turn to {move}, not yours")


def _whose(cut: View, play: Play) -> str:
    if play.turn == cut.seat:
        return "your"
    return "the opponent's" if len(play.hands) == 2 else "another player's"
