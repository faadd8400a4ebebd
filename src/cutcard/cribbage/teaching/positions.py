"""Real games of Cribbage, dealt so as to reach a position. The learner has seat 0."""

from cutcard.core.cards import DECK, JACK, Cards, short
from cutcard.core.parsing import parse_cards
from cutcard.cribbage.game.game import Game, new_game
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.layouts import SIX_CARD

YOU, OPPONENT = 0, 1


def to_throw(own: str, dealer: int) -> Game:
    """The opponent has thrown already."""
    game = _dealt(parse_cards(own), (), (), dealer)
    return game.apply(game.legal_actions(OPPONENT)[0], OPPONENT)


def in_play(own: str, theirs: str = "", laid: str = "", starter: str = "") -> Game:
    """`own` and `theirs` are the cards kept. It is the learner's turn once those are `laid`."""
    kept, pile = (parse_cards(own), parse_cards(theirs)), parse_cards(laid)
    game = _dealt(*kept, parse_cards(starter), YOU if pile and pile[0] in kept[1] else OPPONENT)
    for seat in (YOU, OPPONENT):
        spare = [card for card in game.held(seat) if card not in kept[seat]]
        game = game.apply(f"discard {short(spare[: SIX_CARD.thrown])}", seat)
    for card in pile:
        game = game.apply(f"play {card}")
    return game


def to_count(hand: str, starter: str) -> Game:
    """The learner's hand awaits its claim."""
    game = in_play(hand, starter=starter)
    while game.phase == "play":
        game = game.apply(game.legal_actions()[0])
    return game


def _dealt(own: Cards, theirs: Cards, starter: Cards, dealer: int) -> Game:
    """Any card that is not given is a spare one, and never a jack, which might score."""
    spare = (card for card in DECK if card not in (*own, *theirs, *starter) and card.rank != JACK)
    hands = [
        (*given, *[next(spare) for _ in range(SIX_CARD.dealt - len(given))])
        for given in (own, theirs)
    ]
    in_turn = zip(hands[1 - dealer], hands[dealer], strict=True)
    stack = (*(card for pair in in_turn for card in pair), *(starter or [next(spare)]))
    return new_game(0, stack, dealer, rules=Rules(count_yourself=True))
