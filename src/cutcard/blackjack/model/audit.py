"""The model against the variant, round by round. What the tables cannot express is refused."""

import math
from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import OPENING_OF, hand_of, rank_of
from cutcard.blackjack.model.dealer import DealerHands
from cutcard.blackjack.model.moves import MAY_RESCUE, MOVES, SPLIT, Legal
from cutcard.blackjack.model.payoffs import (
    FREE,
    REAL,
    Payoffs,
    Ties,
    early_pays,
    kinds_of_stake,
    result_of,
    stakes_of,
)
from cutcard.blackjack.model.player import INSURANCE, PlayerHands
from cutcard.blackjack.model.rounds import ALONE, RoundTables, seat_pay
from cutcard.blackjack.model.samples import SampleRound, Turn
from cutcard.blackjack.model.suits import SuitDraws
from cutcard.blackjack.rules.hand import TWENTY_ONE, is_natural
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import ACE, Card, Cards, short
from cutcard.core.errors import InvalidError


class Compositions(NamedTuple):
    """The solver's tables."""

    payoffs: Payoffs
    ties: Ties | None
    legal: list[Legal]
    draws: SuitDraws
    dealers: DealerHands


def _refusal(variant: Variant, reason: str) -> InvalidError:
    return InvalidError(f"{type(variant).__name__} can be played but not analysed: {reason}")


def audit_rounds(
    variant: Variant,
    samples: Iterable[SampleRound],
    hands: PlayerHands,
    dealers: DealerHands,
    rounds: RoundTables,
) -> None:
    for sample in samples:
        bet, turns, finished, cards = sample
        dealer, dealt = dealers.number(cards), (turns[0].hand if turns else finished[0])
        draws = all(dealers.hits(cards[:size]) for size in range(1, len(cards)))
        _require(variant, sample, "the dealer's draws", draws and not dealers.hits(cards))
        numbers, opening = _walk(variant, sample, hands, rounds)
        offers = variant.offers_to(hands.all[opening].hand, Card(cards[0].pips))
        _require(variant, sample, "the offers", offers == variant.offers_to(dealt, cards[0]))
        limits = [dealers.draw_limits[variant.dealer_duty(hand)] for hand in finished]
        _require(variant, sample, "the dealer's duty", limits == list(rounds.draw_limits[numbers]))
        insurance = rounds.payouts[ALONE, INSURANCE, dealer] * bet / rounds.bet
        is_alike = math.isclose(insurance, variant.insurance_payout(bet, cards))
        _require(variant, sample, "the insurance", is_alike)
        _require_pay(variant, sample, seat_pay(rounds, np.array(numbers), dealer) / rounds.bet)


def _walk(
    variant: Variant, sample: SampleRound, hands: PlayerHands, rounds: RoundTables
) -> tuple[list[int], int]:
    """Make the sample's moves in the tables. Gives the finished hands, and the one first dealt."""
    kind = hands.deck.kind_of
    first, second = (sample.turns[0].hand if sample.turns else sample.hands[0]).cards
    number = opening = rounds.openings[kind[first], kind[second]]
    stakes: list[int] = []
    finished, last_move = [], ""
    for hand, held, legal, move in sample.turns:
        head, drawn = kind[hand.cards[0]], kind[hand.cards[-1]]
        if last_move in ("hit", "double"):
            number = rounds.after_draw[int(last_move == "double"), number, drawn]
        elif last_move:
            number = rounds.after_split[stakes.pop(), held - 2, head, drawn]
        _require(
            variant, sample, "the moves", "stand" in legal and legal == hands.all[number].legal
        )
        if move == "split":
            stakes += rounds.split_stakes[number, ::-1].tolist()
        elif move not in ("hit", "double"):
            finished.append(number if move == "stand" else rounds.given_up[number])
        last_move = move
    return finished or [opening], opening


def audit_compositions(
    variant: Variant, samples: Iterable[SampleRound], tables: Compositions
) -> None:
    """These tables take more for granted: above all, that only a natural ties hands together."""
    payoffs, _, legal, _, dealers = tables
    for sample in samples:
        bet, turns, hands, dealer = sample
        stands = sum([card.pips for card in dealer[:-1]]) <= 16
        _require(variant, sample, "the dealer's draws", stands)
        for place, turn in enumerate(turns):
            _require(variant, sample, "the stakes", _stakes_fit(variant, payoffs, turn, bet))
            is_early = place == 0 and "surrender" in variant.offers_to(turn.hand, dealer[0])
            moves = _moves(variant, turn, legal[dealers.column(dealer)], bool(payoffs.rescue))
            offered = {*turn.legal, "surrender"} if is_early else {*turn.legal}
            _require(variant, sample, "the moves", moves == offered)
        _require_pay(variant, sample, _seat_paid(variant, tables, bet, hands, dealer) / bet)


def _stakes_fit(variant: Variant, payoffs: Payoffs, turn: Turn, bet: int) -> bool:
    """A hand has one bet of one kind, until a double makes of it what the table says."""
    hand, kinds = turn.hand, len(kinds_of_stake(variant))
    if not hand.doubled and (hand.stake, hand.free) not in ((bet, 0), (0, bet))[:kinds]:
        return False
    if turn.move != "double":
        return True
    stakes = bet * payoffs.doubled[FREE if hand.is_free else REAL, hand_of(hand.cards)]
    return bool((stakes == stakes_of(variant, payoffs, variant.doubled(hand))).all())


def _moves(variant: Variant, turn: Turn, legal: Legal, has_rescue: bool) -> set[str]:
    (hand, held, *_), rules = turn, variant.rules
    if hand.total > TWENTY_ONE:
        return {"stand"}
    number, first, second = hand_of(hand.cards), *map(rank_of, hand.cards[:2])
    plan = legal.plans[legal.style_of(FREE if hand.is_free else REAL, first if held > 1 else None)]
    if hand.doubled:
        may_rescue = has_rescue and not hand.free and plan.after_double[number] & MAY_RESCUE
        return {"stand", "rescue"} if may_rescue else {"stand"}
    if len(hand.cards) > 2:
        return {move for place, move in enumerate(MOVES) if plan.moves[number] >> place & 1}
    if held == 1:
        moves = set(compress(MOVES, legal.opening[OPENING_OF[first, second]]))
        return moves if first == second else moves - {"split"}
    moves = set(compress(MOVES[:SPLIT], legal.after_split[first, second]))
    may_resplit = held < rules.max_split_hands and (hand.cards[0].rank != ACE or rules.resplit_aces)
    return moves | {"split"} if first == second and may_resplit else moves


def _seat_paid(
    variant: Variant, tables: Compositions, bet: int, hands: list[PlayerHand], dealer: Cards
) -> float:
    payoffs, ties, _, draws, _ = tables
    was_played = hands[0].status not in ("blackjack", "surrendered")
    if was_played and is_natural(dealer) and payoffs.as_if_peeked:
        return bet * early_pays(variant, "stood")[1]
    if not ties or len(hands) == 1:
        return sum(_paid(variant, payoffs, draws, hand, dealer) for hand in hands)
    is_left = any(one.status != "bust" and ties.is_left[hand_of(one.cards)] for one in hands)
    claim = bet * ties.claim * (is_left and is_natural(dealer))
    return claim + sum(_paid(variant, ties.further, draws, hand, dealer) for hand in hands)


def _paid(
    variant: Variant, payoffs: Payoffs, draws: SuitDraws, hand: PlayerHand, dealer: Cards
) -> float:
    stakes, natural = stakes_of(variant, payoffs, hand), is_natural(dealer)
    if hand.status == "blackjack":
        cards = tuple(sorted(Card(card.pips, card.suit) for card in hand.cards))
        return hand.stake * early_pays(variant, "blackjack", cards=cards)[natural]
    if hand.status == "surrendered":
        return hand.stake * early_pays(variant, hand.status)[natural]
    if hand.status == "bust":
        return float(payoffs.bust @ stakes)
    if hand.status == "rescued":
        return hand.stake * payoffs.rescue
    number, result = hand_of(hand.cards), result_of(dealer)
    rows = payoffs.row[:, number]
    units = payoffs.most[rows] - (0 if result is None else payoffs.shortfall[rows, result])
    # The solver adds what the suits are worth only to a hit that makes 21.
    extra = units[-1] * draws.extra_of(hand.cards) * (hand.total == TWENTY_ONE)
    bonus = 0 if hand.doubled else hand.riding * (payoffs.bonus[number] + extra)
    return float(units @ stakes + bonus)


def _require_pay(variant: Variant, sample: SampleRound, first_bets: float) -> None:
    won = variant.net(sample.hands, sample.dealer)
    _require(variant, sample, "the pay", math.isclose(first_bets * sample.bet, won, abs_tol=1e-9))


def _require(variant: Variant, sample: SampleRound, what: str, is_alike: bool) -> None:
    if not is_alike:
        hands = " and ".join(short(hand.cards) for hand in sample.hands)
        case = f"{hands} against {short(sample.dealer)}, at a bet of {sample.bet:,}"
        raise _refusal(variant, f"its tables cannot express {what} for {case}")
