"""A row of a Blackjack log, as the views that the player had at a real table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from cutcard.blackjack.advice import logs
from cutcard.blackjack.advice.totals import Total
from cutcard.blackjack.game.view import SeatView, View, situation
from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.why_not import why_not
from cutcard.core.actions import Action
from cutcard.core.cards import ACE, DECK, Card, Cards, short
from cutcard.core.errors import IllegalActionError, InvalidError, UnreadableError
from cutcard.core.text import counted, listed
from cutcard.reading.hand_files.rows import Row
from cutcard.spec.real_cards import Move, MovesIn

_DRAWS = ("hit", "double")
_ANSWERS = ("insure", "decline")


class _Step(NamedTuple):
    """A move, and the hand that it was made on. `beside` are the cards of its fellow hands."""

    hand: Cards | Total
    move: Action | None
    held: int = 1
    free: bool = False
    doubled: bool = False
    beside: Cards = ()
    other_stands: bool = False


class BlackjackRows:
    def likeness(self, row: Row) -> int:
        return ("seen" in row.cells) + 2 * bool(_plays_in(row))

    def completed(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return given

    def reader(self, rows: Sequence[Row], rules: Rules) -> MovesIn:
        """`10 2 4,K,hit` hit on 16, unless the table has a row for each hand: then it hit on 12."""
        by_hand = any(logs.has_whole_hands(row) or len(_plays_in(row)) > 1 for row in rows)
        return partial(_row_moves, rules, by_hand)


def _plays_in(row: Row) -> list[Action]:
    """Without an answer to an offer that comes before them, and none if they cannot be read."""
    with suppress(UnreadableError):
        moves = logs.moves_in(row)
        return [move for move in moves if move not in _ANSWERS] or moves[:1]
    return []


def _row_moves(rules: Rules, by_hand: bool, row: Row, number: int) -> list[Move]:
    moves = logs.moves_in(row)
    if not (dealer := logs.dealer_in(row, rules.as_variant.face_up)):
        return []
    seen, made = logs.cards_in(row.text("seen", "")), list[Move]()
    for step in _steps(row, rules, moves, by_hand):
        view = replace(_view(step, dealer, seen + step.beside, rules), round=number)
        made += [move for move in _moves(view, step.move) if move not in made] if step.move else []
    return made


def _steps(row: Row, rules: Rules, moves: list[Action], by_hand: bool) -> list[_Step]:
    held = row.whole("split_hands", 2 if row.flag("after_split", False) else 1)
    as_given = _Step((), None, held, row.flag("free_hand", False), row.flag("doubled", False))
    answers = [move for move in moves if move in _ANSWERS]
    plays = [move for move in moves if move not in _ANSWERS]
    if total := logs.total_in(row):
        if total.total == TWENTY_ONE and plays in ([], ["stand"]):
            return []
        hand = _pair_making(total) if plays[:1] == ["split"] else total
        steps = [as_given._replace(hand=hand, move=next(iter(plays), None))]
    elif len(hands := logs.hands_in(row)) > 1:
        steps = list(_split_steps(rules, hands, plays))
    elif by_hand and not as_given.doubled and (plays != ["stand"] or answers):
        steps = list(_hand_steps(as_given._replace(hand=hands[0]), hands[0], plays))
    else:
        steps = [as_given._replace(hand=hands[0], move=next(iter(plays), None))]
    return [*(steps[0]._replace(move=answer) for answer in answers), *steps]


def _pair_making(total: Total) -> Cards:
    if total.total % 2 or not 4 <= total.total <= 20 or (total.soft and total.total != 12):
        raise InvalidError(f"no pair makes {total}, so it cannot have been split")
    return (Card(ACE if total.soft else total.total // 2),) * 2


def _hand_steps(start: _Step, cards: Cards, plays: Sequence[Action]) -> Iterator[_Step]:
    """Each move of one hand, as far as its cards were noted."""
    drawn, draws = max(0, len(cards) - 2), sum(move in _DRAWS for move in plays)
    if drawn and "split" in plays:
        raise InvalidError("write the hands of a split apart, as in 8 3 K / 8 10")
    if plays and drawn > draws:
        taken = f"{counted(drawn, 'card')} after the first two"
        raise InvalidError(f"{short(cards)} has {taken}, but the moves draw {draws}")
    step = start._replace(hand=cards[:2])
    if not plays:
        yield step
    for size, move in enumerate(plays[: drawn + 1], 2):
        step = step._replace(hand=cards[:size], move=move)
        # Many logs end every hand with a stand, even one that is bust.
        if move != "stand" or size == 2 or table_total(cards[:size])[0] <= TWENTY_ONE:
            yield step
        if move not in (*_DRAWS, "split") and plays[size - 1 :]:
            raise InvalidError(f"{plays[size - 1]} cannot follow {move}")
        step = step._replace(doubled=step.doubled or move == "double")


def _split_steps(rules: Rules, hands: list[Cards], plays: list[Action]) -> Iterator[_Step]:
    """The split, and then each hand in turn. The cards say where one hand's moves end."""
    firsts = tuple(cards[0] for cards in hands)
    draws = [move for move in plays if move in _DRAWS]
    drawn = sum(len(cards) - 2 for cards in hands)
    if len({card.pips for card in firsts}) > 1:
        raise InvalidError("each hand of a split must begin with the card that was split")
    if drawn != len(draws):
        raise InvalidError(f"the hands drew {counted(drawn, 'card')}, but the moves {len(draws)}")
    for held in range(1, len(hands)):
        yield _Step(firsts[held - 1 : held + 1], Action("split"), held, beside=firsts[: held - 1])
    is_free = rules.as_variant.split(PlayerHand.of(firsts[:2]))[1].is_free
    for place, cards in enumerate(hands):
        own, draws = draws[: len(cards) - 2], draws[len(cards) - 2 :]
        beside = sum(hands[:place], ()) + firsts[place + 1 :]
        ends = [rules.as_variant.status(PlayerHand.of(one), len(hands)) for one in hands[:place]]
        start = _Step(
            cards, None, len(hands), is_free and place > 0, False, beside, "stood" in ends
        )
        yield from _hand_steps(start, cards, own if "double" in own else [*own, Action("stand")])


def _view(step: _Step, upcards: Cards, seen: Cards, rules: Rules) -> View:
    from cutcard.blackjack.advice.moves import advise  # Loads Numba.

    asked = str(step.hand) if isinstance(step.hand, Total) else step.hand
    # This refuses a position that cannot arise.
    advice = advise(
        asked, upcards, rules, seen=seen, hands=step.held, free_hand=step.free, doubled=step.doubled
    )
    # An ace comes last, so that after a split it is not taken for the card that was split.
    cards = advice.cards or tuple(sorted(advice.stands_for[0], reverse=True))
    hand = PlayerHand.of(cards, stake=int(not step.free), free=int(step.free))
    if step.doubled:
        hand = rules.as_variant.doubled(hand.holding(cards[:-1])).holding(cards)
    view = lone_view(rules, hand, upcards, step.held, seen, step.other_stands)
    return replace(view, by_total=not advice.cards)


def lone_view(
    rules: Rules,
    hand: PlayerHand,
    upcards: Cards,
    held: int,
    seen: Cards = (),
    other_stands: bool = False,
) -> View:
    """A player alone at the table, to play one of the `held` hands."""
    variant, gone = rules.as_variant, (*hand.cards, *upcards, *seen)
    other = PlayerHand.of(hand.cards[:1]).ended("stood" if other_stands else "playing")
    hands = (hand, *[other] * (held - 1))
    pips = Counter(card.pips for card in gone)
    unseen = tuple(full - pips[rank] for rank, full in enumerate(variant.full_counts, 1))
    unseen_cards = Counter(variant.deck * rules.decks) - Counter(gone)
    return View(
        seat=0,
        rules=rules,
        phase="play",
        round=1,
        seats=(SeatView(None, 0, 1, False, hands, 0),),
        waiting=(0,),
        dealer=upcards,
        dealer_total=table_total(upcards)[0],
        hole_card=bool(variant.hole_cards),
        unseen=unseen,
        cards_left=sum(unseen),
        shuffle_due=False,
        legal=tuple(map(Action, variant.moves(hand, held))),
        unseen_cards=tuple(unseen_cards[card] for card in DECK) if variant.suited_pips else (),
    )


def _moves(view: View, played: Action) -> list[Move]:
    """To play on where early surrender was offered is also to have declined it."""
    assert view.own and view.hand
    hand, held, variant = view.hand, len(view.own.hands), view.rules.as_variant
    is_as_dealt = len(hand.cards) == 2 and held == 1 and not hand.is_free
    offered = {
        offer: replace(view, phase=offer, legal=(Action(taken), Action("decline")))
        for offer, taken in (("insurance", "insure"), ("surrender", "surrender"))
        if is_as_dealt and offer in variant.offers_to(hand, view.dealer[0])
    }
    for asked in offered.values():
        if played in asked.legal:
            return [(asked, played)]
    if played not in view.legal:
        refusal = f"You cannot {played}: these rules allow {listed(view.legal, 'or')}."
        why = why_not(hand, held, view.legal, view.rules).get(played, refusal)
        raise IllegalActionError(f"{situation(view)}. {why}")
    declined = [(offered["surrender"], Action("decline"))] if "surrender" in offered else []
    return [*declined, (view, played)]
