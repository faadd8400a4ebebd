"""A counter's system gives the same play in `advise`, `chart` and `review`, on every front."""

import re
from xml.etree import ElementTree

import pytest

from cutcard import CutcardError, blackjack
from cutcard.blackjack.advice.fields import PositionOptions
from cutcard.blackjack.counting.options import make_system, settled
from cutcard.server.api.blackjack.public import BlackjackPosition, ChartWanted

PLAYS = "hand,upcard,index,at_or_above,below\nhard 16,T,2,stand,hit\nany,A,3,insure,decline\n"


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.csv").write_text(PLAYS)
    return str(tmp_path / "mine.csv")


@pytest.fixture(scope="module", params=["hi-lo", "ko"])
def system(request):
    return make_system(count=request.param, indices="illustrious-18")


def test_each_play_turns_at_its_index_and_the_values_turn_near_it(system):
    """The indices are derived apart from these values, over many depths and hands."""
    near = 1 if system.counter.divides else 3
    for play in system.plays:
        hand = {"any": "9 7", "pair T": "T T"}.get(play.hand, play.hand)
        for step in (-1 - near, -1, 0, near):
            count = play.index + step
            advice = blackjack.advise(hand, play.upcard, true_count=count, **settled(system))
            if play.hand == "any":
                assert advice.system.insure == (step >= 0)
                gain = advice.insurance
            else:
                assert advice.best == play.move(count)
                gain = advice.ev[play.at_or_above] - advice.ev[play.below]
            assert step in (-1, 0) or (gain > 0) == (step > 0), (play, step)


def test_every_front_gives_the_same_advice(cutcard):
    printed = cutcard("blackjack advise 12 v 3 --true-count +2 --indices i18 --json").json
    asked = {"true_count": "+2", "indices": "i18"}
    assert printed == blackjack.advise("12", "3", **asked).as_dict()
    assert printed == BlackjackPosition(hand="12", dealer="3", **asked).advise()
    assert printed["best"] == "stand" and blackjack.advise("12", "3").best == "hit"
    assert PositionOptions.declared().keys() <= BlackjackPosition.model_fields.keys()


def test_without_a_true_count_the_cards_are_counted(mine):
    def best(seen):
        return blackjack.advise("T 6", "T", "1D", seen=seen, indices=mine).best

    assert (best("5 5"), best("5 5 4")) == ("hit", "stand")


@pytest.mark.parametrize("count", [-10_000, -40, 40, 10_000])
def test_a_count_that_cannot_arise_still_has_values(mine, count):
    advice = blackjack.advise("8 8", "A", "1D", true_count=count, indices=mine)
    assert all(abs(value) < 8 for value in advice.ev.values())


def test_a_request_never_opens_a_file(mine):
    for ask in (
        BlackjackPosition(hand="16", dealer="T", indices=mine).advise,
        ChartWanted(indices=mine).chart,
    ):
        with pytest.raises(CutcardError, match="unknown index plays"):
            ask()


def test_a_counters_chart_in_every_format(cutcard, mine, tmp_path):
    asked, note = f"blackjack chart --indices {mine}", "Hard 16 v T: stand at +2 or more, else hit"
    shown = cutcard(asked).out
    assert note in shown and re.search(r"16( +S){5}( +H){3} +H†", shown)
    assert shown.count("†") == 2
    for suffix in ("html", "svg", "csv"):
        cutcard(f"{asked} --out {tmp_path}/card.{suffix}")
    assert note in (tmp_path / "card.html").read_text("utf-8")
    assert {note, "H†"} <= {*ElementTree.parse(tmp_path / "card.svg").getroot().itertext()}
    system, written = make_system(indices=tmp_path / "mine.csv"), tmp_path / "card.csv"
    assert make_system(chart=written, indices=written) == system
    printed = cutcard(f"{asked} --json").json
    assert make_system(count=printed["count"], indices=printed["indices"]) == system
    assert ChartWanted(indices=printed["indices"]).chart() == printed
    assert cutcard(f"{asked} --seen 5").is_refusal("leave out the cards seen")


def test_real_cards_are_held_to_the_system(cutcard, mine, tmp_path):
    rows = ["10 6,K,stand,5 5 4,", "10 6,K,stand,,", "16,K,hit,,+4", "9 7,A,insure,,3"]
    (tmp_path / "night.csv").write_text("\n".join(["hand,dealer,played,seen,True count", *rows]))
    asked = f"review {tmp_path}/night.csv --decks 1 --count hi-lo --indices {mine}"
    reviewed = cutcard(f"{asked} --json")
    practice = reviewed.json["players"][0]["practice"]
    assert practice["plays"] == {"made": 4, "followed": 2} and "ignored" not in reviewed.err
    assert [(one["round"], one["system"]) for one in practice["departures"]] == [
        (2, "hit"),
        (3, "stand"),
    ]
    assert practice["departures"][1]["cost"] > 0
    assert "You followed it in 2 of 4 plays" in cutcard(asked).out
    assert cutcard("review --count ko").is_refusal("real cards")
