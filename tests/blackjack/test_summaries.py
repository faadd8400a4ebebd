"""What the coach says of a hand is true of its cards, its rules and its values."""

import re
from collections import Counter
from random import Random

import pytest

from cutcard import blackjack
from cutcard.blackjack import Rules
from cutcard.blackjack.rules.house_rules import PRESETS
from cutcard.blackjack.study import BlackjackStudy
from cutcard.core.cards import BARE_RANKS

TABLES = {
    **PRESETS,
    "early surrender": Rules(decks=1, surrender="early", hole_card="enhc"),
    "bb+1": Rules(hole_card="bb+1"),
    "exposed, with bonuses": Rules(hole_card="exposed", bonuses={"7 7 7": 3, "5 cards": 2}),
    "side bets": Rules(decks=2, surrender="late", side_bets=("21+3", "perfect-pairs")),
}
MOVE = "(hit|stand|double|split|surrender|play on|rescue the double)"
AVERAGE = r"on average you (gain|lose) ([\d.]+)% of your bet, (?:not|against) (losing )?([\d.]+)%"
ACTIONS = {"play on": "decline", "rescue the double": "rescue"}


def reads_as(figure, value):
    return abs(float(figure) - 100 * value) <= 0.5001 * 10 ** -len(figure.partition(".")[2])


def check_fact(fact, view, values):
    hand, variant = view.hand, view.rules.as_variant
    busts = [blackjack.score([*hand.cards, card]) is None for card in BARE_RANKS[:10]]
    if found := re.fullmatch(r"(\d+)% of unseen cards take you over 21", fact):
        busting = sum(cards for cards, bust in zip(view.unseen, busts, strict=True) if bust)
        assert reads_as(found[1], busting / sum(view.unseen))
    elif found := re.fullmatch(r"(\d+) wins only if the dealer goes over 21", fact):
        stood = variant.finished(hand)
        for low in BARE_RANKS[6:10]:
            assert variant.net([stood], (BARE_RANKS[9], low)) <= 0
        assert int(found[1]) == hand.total < 17
        assert variant.dealer_hits(view.upcards)
    elif found := re.fullmatch(r"(\d+) loses to the dealer's (\d+)", fact):
        assert (int(found[1]), int(found[2])) == (hand.total, view.dealer_total)
        assert values["stand"] == pytest.approx(-1)
    elif found := re.fullmatch(r"two hands starting with (\w+) do better", fact):
        assert str(hand.cards[0]).startswith(found[1])
    else:
        assert {
            "one more card cannot take you over 21": lambda: not any(busts),
            "doubling allows only one more card": lambda: (
                "hit"
                not in variant.moves(variant.doubled(hand).holding((*hand.cards, BARE_RANKS[0])))
            ),
            "the extra bet is free": lambda: variant.doubled(hand).stake == hand.stake,
            "the odds favour you": lambda: values["double"] > 0,
            "playing on costs more": lambda: max(values, key=values.get) in ("surrender", "rescue"),
        }[fact]()
    return re.sub(r"\d+|with \w+", "", fact)


def check(view, option, options):
    """Gives the kind of thing that was said."""
    words, values = option.summary.lower(), {one.action: one.value for one in options}
    assert len(words.split()) <= 25
    if view.phase == "bet":
        name, result, size = re.search(r"(\S+): on average it (\w+) ([\d.]+)%", words).groups()
        value = next(one.value for one in options if one.action.name == name)
        assert reads_as(size, abs(value)) and (result == "gains") == (value > 0)
        assert words.startswith("make") == (value > 0)
        return "side bet"
    if view.phase == "insurance":
        if "breaks even" in words:
            assert abs(values["insure"]) < 1e-4
            return "insurance"
        tens, even = re.findall(r"([\d.]+)%", words)
        assert reads_as(tens, view.unseen[-1] / sum(view.unseen)) and reads_as(even, 1 / 3)
        assert words.startswith("take") == (float(tens) > float(even)) == (values["insure"] > 0)
        return "insurance"
    if found := re.fullmatch(
        rf"{MOVE}: on average that comes to the same as if you {MOVE}\.", words
    ):
        one, other = (values[ACTIONS.get(move, move)] for move in found.groups())
        assert abs(one - other) < 1e-4
        return "level"
    if option == options[0]:
        found = re.fullmatch(rf"{MOVE}: (?:(.*)\. )?{AVERAGE} if you {MOVE}\.", words)
        best, fact, *figures, other = found.groups()
    else:
        found = re.fullmatch(rf"rather than {MOVE}, {MOVE}: {AVERAGE}\.", words)
        (other, best, *figures), fact = found.groups(), None
        assert ACTIONS.get(other, other) == option.action
    result, ours, losing, theirs = figures
    ours = "-" * (result == "lose") + ours
    theirs = "-" * (result == "lose" or bool(losing)) + theirs
    assert ACTIONS.get(best, best) == options[0].action and float(ours) > float(theirs)
    assert reads_as(ours, options[0].value) and reads_as(theirs, values[ACTIONS.get(other, other)])
    return check_fact(option.summary.split(": ")[1].split(". ")[0], view, values) if fact else ""


def test_every_summary_at_every_kind_of_table_is_true():
    dice, kinds = Random(24), Counter()
    for seed, rules in enumerate(TABLES.values()):
        game = blackjack.new_game(rules, seed=seed)
        for _ in range(150):
            view = game.view(0)
            options = BlackjackStudy().advise(view) if len(view.legal) > 1 else []
            kinds.update(check(view, option, options) for option in options)
            moves = [one.action for one in options[:2]] if view.phase != "bet" else []
            game = game.apply(dice.choice(moves or view.legal[:1]))
    assert kinds.total() > 1_500 and len(kinds.keys() - {"level"}) == 12


def test_a_notebook_shows_a_chart_as_tables():
    html = re.sub(r" style=\"[^\"]*\"", "", blackjack.solve().chart._repr_html_())
    assert html.count("<table") == 3 and "<th>Hand</th><th>2</th>" in html
    assert "<td>pair 8</td>" + "<td>P</td>" * 10 in html and "P split" in html


def test_advice_has_a_summary_for_cards_a_total_and_a_counter():
    # Of the 309 unseen cards, 189 count six or more.
    for hand in ("10 6", "16"):
        advice = blackjack.advise(hand, "6")
        assert advice.summary.startswith("Stand: 61% of unseen cards take you over 21. On average")
        assert advice.as_dict()["summary"] == advice.summary
        assert f">{advice.summary}<" in advice._repr_html_()
    counted = blackjack.advise("12", "3", true_count=2, indices="illustrious-18")
    assert counted.summary == f"Stand. {counted.system.reason}"
    assert len(counted.summary.split()) <= 25


@pytest.mark.parametrize("chosen", [0, 1])
def test_a_review_sets_the_best_beside_the_move_that_was_played(chosen):
    view = blackjack.new_game(seed=1, stack="10 10 6 7").apply("bet 10").view(0)
    options = BlackjackStudy().advise(view)
    assert (
        BlackjackStudy().reasons(view, options[chosen], options[0])[0]
        == [
            "Hit: 16 wins only if the dealer goes over 21."
            " On average you lose 53% of your bet, against 54% if you stand.",
            "Rather than stand, hit: on average you lose 53% of your bet, not 54%.",
        ][chosen]
    )
