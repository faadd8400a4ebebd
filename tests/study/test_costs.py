"""What a review opens on, and the addresses that it gives on the analysis page."""

from functools import partial
from urllib.parse import parse_qsl, urlsplit

import pytest

from cutcard import CutcardError, cribbage
from cutcard.core.shuffle import seed_key
from cutcard.server.api.blackjack.public import BlackjackPosition, SideBetAsked
from cutcard.server.api.cribbage.public import DiscardAsked, PegAsked
from cutcard.study.costs import Costs
from cutcard.study.grading.fold import review_record
from cutcard.table.setup import Setup
from cutcard.table.table import Table
from tests.study.players import at_random, play
from tests.table.tables import blackjack_table, cribbage_table, play_at_random


def asked_in(store, table):
    """Each decision, with the tab and the fields of its address."""
    store.save([table.take_change()])
    (own,) = review_record(store.record(table.id))
    decisions = [decision for one in own.rounds for decision in one.decisions]
    assert len(decisions) > 5
    for decision in decisions:
        address = urlsplit(own.spec.study.analysis(decision.view, decision.played))
        yield decision, address.path.rpartition("/")[2], dict(parse_qsl(address.query))


def typed(text):
    """As the page reads a rule in an address."""
    return {"true": True, "false": False}.get(text, int(text) if text.isdecimal() else text)


def blackjack_values(tab, fields, decision):
    seen = fields.pop("seen", "")
    if tab == "side-bets":
        name, pays = fields.pop("bet"), fields.pop("pays")
        rules = {rule: typed(text) for rule, text in fields.items()}
        ev = SideBetAsked(name=name, pays=pays, seen=seen, rules=rules).price()["ev"]
        return {decision.played: ev * decision.played.amount, "decline": 0}
    cards = {name: fields.pop(name) for name in ("hand", "dealer")}
    assert (fields.pop("offer", "") == "insurance") == (decision.view.phase == "insurance")
    rules = {name: typed(text) for name, text in fields.items()}
    past = {name: rules.pop(name) for name in ("hands", "free_hand", "doubled") if name in rules}
    peek = False if rules.pop("after_peek", False) else None
    advice = BlackjackPosition(**cards, **past, seen=seen, rules=rules, before_peek=peek).advise()
    if decision.view.phase == "insurance":
        return {"insure": advice["insurance"] / 2, "decline": 0}
    playing_on = [value for move, value in advice["ev"].items() if move != "surrender"]
    return advice["ev"] | {"decline": max(playing_on)}


def eager(view):
    """Splits and doubles are rare in random play."""
    return next((move for move in ("split", "double") if move in view.legal), at_random(view))


@pytest.mark.parametrize(
    "rules",
    [
        {"decks": 2, "hit_soft_17": True, "blackjack_pays": 1.2, "surrender": "early"},
        {"decks": 2, "side_bets": ("21+3=9,9,9,9,9",), "hole_card": "enhc"},
        {"variant": "spanish-21", "decks": 2, "double_any_cards": True},
        {"variant": "free-bet"},
    ],
    ids=["early", "side-bet", "spanish", "free"],
)
def test_blackjack_analysis_agrees_on_every_decision(store, rules):
    table = play(play(blackjack_table("Ann", **rules), at_random, 25), eager, 25)
    for decision, tab, fields in asked_in(store, table):
        values = blackjack_values(tab, fields, decision)
        for option in decision.options:
            assert values[option.action] == pytest.approx(option.value, abs=1e-12)


@pytest.mark.parametrize(
    "rules",
    [
        {"target": 61, "muggins": True},
        {"series": 7, "scoring": "acc"},
        {"series": 2, "scoring": "acc"},
        {"players": 4},
    ],
    ids=["muggins", "series", "end of a series", "partners"],
)
def test_cribbage_analysis_agrees_on_every_decision(store, rules):
    rules = cribbage.Rules(**rules)
    table = Table(Setup(rules, rules.players), seed_key(3))
    table.sit("Ann", owner="ann")
    for _ in range(rules.players - 1):
        table.sit_bot("greedy")
    for decision, tab, fields in asked_in(store, play(table, at_random, 14)):
        if decision.part == "counting":
            show = cribbage.score(fields["hand"], crib="crib" in fields)
            assert show.total == decision.options[0].value
            continue
        assert fields.pop("form", "six-card") == rules.layout.name
        fields["dealer"] = fields.pop("role") == "dealer"
        for name in fields.keys() & {"scores", "needs"}:
            fields[name] = [int(points) for points in fields[name].split("-")]
        fields |= {name: int(fields[name]) for name in ("target", "position") if name in fields}
        answer = (PegAsked if tab == "pegging" else DiscardAsked)(
            players=rules.players, **fields
        ).rank()
        figures = [figure for one in answer["options"] for figure in (one["value"], one["win"])]
        reviewed = [figure for one in decision.options for figure in (one.value, one.win)]
        assert figures == pytest.approx(reviewed)
        assert [one.get("game_points") for one in answer["options"]] == pytest.approx(
            [one.game_points for one in decision.options]
        )


@pytest.mark.parametrize(("needs", "mine", "theirs"), [((1, 9), 1, 2), ((9, 1), 2, 1)])
def test_each_side_plays_for_the_game_points_that_it_needs(needs, mine, theirs):
    """Nobody can be skunked from here, so a game brings 2 at most."""
    ask = partial(cribbage.rank_discards, "8H 6S 10C 9S 4C 9C", scores=(100, 100), skunks=True)
    best = ask(needs=needs)[0]
    assert best.game_points == pytest.approx(mine * best.win - theirs * (1 - best.win), abs=0.01)
    with pytest.raises(CutcardError, match="each side"):
        ask(needs=[1])


def test_cribbage_is_ranked_by_winning_chances_alone(store, cutcard):
    table = play_at_random(cribbage_table("Local", target=61, muggins=True), store, 200)
    game = review_record(store.record(table.id))[0]
    costs = Costs(game)
    chances = sorted((one.win_cost for one in game.decisions), reverse=True)
    assert [game.decisions[at].win_cost for at in costs.costliest] == chances[:3]
    assert {part.name for part in costs.parts} == {"discarding", "pegging", "counting"}
    assert sum(part.cost for part in costs.parts) == pytest.approx(sum(chances))
    opening = cutcard("review").out.split("2. Deal")[0]
    for words in (f"{chances[0]:.1%} in winning chances", "Score ", "Best was", "/analysis/"):
        assert words in opening


def test_a_slip_is_told_from_a_play_that_only_the_count_changed(cutcard, tmp_path):
    low = "2 3 4 5 6 " * 3
    rows = ["hand,dealer,played,seen", "10 3,10,stand,", f"10 6,10,hit,{low}", "4 4 4 4,10,hit,"]
    (tmp_path / "hands.csv").write_text("\n".join(rows))
    (player,) = cutcard("review --json", tmp_path / "hands.csv").json["players"]
    told = {one["round"]: (one["part"], one["reasons"][-1]) for one in player["costliest"]}
    assert told == {
        1: ("basic strategy", "A slip in basic strategy, which says hit."),
        2: ("the count", "Basic strategy says hit. Only the count makes it stand."),
        3: (
            "exact cards",
            "Basic strategy says hit on this total, but these exact cards say stand.",
        ),
    }
