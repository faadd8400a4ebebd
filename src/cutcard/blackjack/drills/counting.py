"""Drills for a counter: the running count, turning it into a true count, and index plays."""

from collections.abc import Mapping
from itertools import combinations, groupby
from random import Random
from typing import Any

from cutcard.blackjack.charts.chart import RANK_LABELS, column_label, rank_label
from cutcard.blackjack.counting.counter import (
    ROUNDINGS,
    CardCounter,
    Habits,
    make_counter,
)
from cutcard.blackjack.counting.counts import Count
from cutcard.blackjack.counting.index_plays import ANY_HAND, IndexPlay
from cutcard.blackjack.counting.wording import count_name, index_rule, signed
from cutcard.blackjack.drills.questions import question_against
from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import make_rules
from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import Cards
from cutcard.core.checks import check_type
from cutcard.core.errors import InvalidError
from cutcard.core.text import counted, listed
from cutcard.reading.numbers import read_number
from cutcard.spec.drills import Exercise, Question, Verdict

# The true counts that are asked about. Nearly every round is dealt between them.
_LOWEST, _HIGHEST = -6, 8


def running_count(dice: Random, settings: Mapping[str, object]) -> Exercise:
    counter = _counter(*_read(settings))
    count, deck = counter.count, counter.rules.as_variant.deck
    # A count that does not start from 0 is practised halfway up from where it does.
    running = dice.randint(-5, 5) + int(counter.start / 2)
    cards = tuple(dice.sample(deck, dice.randint(8, 12)))

    def mark(answer: str) -> Verdict:
        change = count.sum(cards)
        told = (
            f"The count is {signed(running + change)}: it was {signed(running)}, and these cards "
            f"add {signed(change)}. The tags are {_tags_in_words(count)}."
        )
        tags = tuple(count.sum([card]) for card in cards)
        return Verdict(read_number(answer, "a count") == running + change, told, tags=tags)

    prompt = f"The count is {signed(running)} ({count.name}). What is it after these cards?"
    return Exercise(Question(prompt, cards, running=running, step=count.step), mark)


def true_count(dice: Random, settings: Mapping[str, object]) -> Exercise:
    counter = _counter(*_read(settings))
    if not counter.divides:
        raise InvalidError(
            f"{counter.count.name} is unbalanced, so it has no true count: choose a balanced count"
        )
    variant, step = counter.rules.as_variant, counter.count.step
    # With a shuffle after every round there would be only one question, so half is always dealt.
    deepest = max(min(variant.cut_card, variant.shoe_size - 10), variant.shoe_size // 2)
    unseen = variant.shoe_size - dice.randint(4, deepest)
    decks = counter.decks_left(unseen)
    running = round(dice.uniform(_LOWEST, _HIGHEST) * decks / step) * step

    def mark(answer: str) -> Verdict:
        right = counter.true_count(running, unseen)
        estimate = f"{round(float(decks), 2):g}"
        told = (
            f"The true count is {signed(right)}. Taking {counted(unseen, 'card')} as {estimate} "
            f"deck{'' if decks == 1 else 's'}, {signed(running)} ÷ {estimate} is "
            f"{signed(float(counter.unrounded(running, unseen)))}, {ROUNDINGS[counter.rounding]}."
        )
        return Verdict(read_number(answer, "a count") == right, told)

    prompt = (
        f"The running count is {signed(running)}, with {counted(unseen, 'card')} unseen. "
        "What is the true count?"
    )
    return Exercise(Question(prompt, (), running=running, unseen=unseen), mark)


def index_play(dice: Random, settings: Mapping[str, object]) -> Exercise:
    """The count is put near the index, on either side of it, where it has to be known."""
    from cutcard.blackjack.practice.stored import read_system  # Loads Numba.

    rules, options = _read(settings)
    deck, face_up = rules.as_variant.deck, rules.as_variant.face_up
    usual = "illustrious-18" if face_up == 1 else "derived"
    system = read_system(rules, options | {"indices": options.get("indices") or usual})
    play = dice.choice(system.plays)
    count = round(play.index) + dice.randint(-2, 1)
    upcards = dice.choice(
        [up for up in combinations(deck, face_up) if column_label(up) == play.upcard]
    )
    cards = _hand_for(play, dice, tuple(card for card in deck if card not in upcards))
    # The order of the buttons must not give away which move goes with the higher count.
    legal = tuple(sorted(map(Action, (play.at_or_above, play.below))))

    def mark(answer: str) -> Verdict:
        return Verdict(find_legal(Action(answer), legal) == play.move(count), index_rule(play))

    choices = listed(legal, "or").capitalize()
    prompt = f"The {count_name(system.counter)} is {signed(count)}. {choices}?"
    return Exercise(question_against(upcards, prompt, cards, legal), mark)


def _hand_for(play: IndexPlay, dice: Random, deck: Cards) -> Cards:
    """Two cards where they can make the play's hand without being a pair, and else three."""

    def fits(cards: Cards) -> bool:
        total, soft = table_total(cards)
        if len(cards) == 2 and cards[0].pips == cards[1].pips:
            return play.hand == f"pair {rank_label(cards[0])}"
        is_named = play.hand in (ANY_HAND, f"{'soft' if soft else 'hard'} {total}")
        return is_named and (total < TWENTY_ONE or len(cards) > 2)

    size = 3 if play.hand in ("hard 20", "hard 21", "soft 21") else 2
    while not fits(cards := tuple(dice.sample(deck, size))):
        pass
    return cards


def _read(settings: Mapping[str, object]) -> tuple[Rules, dict[str, Any]]:
    house_rules = dict(settings)
    options: Any = house_rules.pop("system", {})
    check_type("the system", options, dict)
    return make_rules(house_rules), options


def _counter(rules: Rules, options: dict[str, Any]) -> CardCounter:
    """A count alone needs no chart, so these drills do not wait for the solver."""
    return make_counter(rules, options.get("count") or None, Habits.given(options))


def _tags_in_words(count: Count) -> str:
    """`+1 for 2 3 4 5 6, 0 for 7 8 9 and −1 for A T`."""
    by_tag = sorted(zip(count.tags, RANK_LABELS, strict=True), key=lambda pair: -pair[0])
    return listed(
        f"{signed(tag)} for {' '.join(label for _, label in group)}"
        for tag, group in groupby(by_tag, lambda pair: pair[0])
    )
