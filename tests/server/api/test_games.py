"""What the page's own routes give out, and to whom."""

import httpx
import pytest

from cutcard.core.voice import chips
from cutcard.server.cookies import COOKIE
from cutcard.table.records import parse_record
from tests.server.rig import step


@pytest.fixture
def seat(http, dealer, peer):
    """A WebSocket with the cookie of `http`, as a page has."""
    http.get("/")
    cookie = "; ".join(f"{name}={value}" for name, value in http.cookies.items())
    return peer(dealer, "ws", additional_headers={"cookie": cookie})


def test_a_visitor_sees_only_their_own_games(http, seat):
    seat.ask("create", game="cribbage", bots=["club"])
    assert [game["table"] for game in http.get("/page/games").json()] == [seat.table]
    seat.ask("leave")
    with httpx.Client(base_url=http.base_url, trust_env=False) as stranger:
        assert stranger.get("/page/games").json() == []
        for part in ("review", "record", "chance"):
            assert stranger.get(f"/page/games/{seat.table}/{part}").status_code == 404
    assert http.get(f"/page/games/{seat.table}/review").status_code == 200


def test_a_live_shoe_stays_secret_until_its_player_leaves(http, seat):
    seat.ask("create", game="blackjack")
    seat.act("bet 10")
    while seat.state["view"]["phase"] != "bet":
        step(seat)
    game = f"/page/games/{seat.table}"
    assert parse_record(http.get(f"{game}/record").text).verify() == []
    assert http.get(f"{game}/review").status_code == 409
    winnings = seat.state["view"]["seats"][0]["winnings"]
    seat.ask("leave")
    assert len(parse_record(http.get(f"{game}/record").text).verify()) == 1
    review = http.get(f"{game}/review").json()
    assert review["result"] == winnings
    assert review["expected"] - review["mistakes"] + review["luck"] == pytest.approx(winnings)


def test_a_review_holds_none_of_the_opponents_cards(http, seat, dealer, peer):
    other = peer(dealer)
    seat.ask("create", game="cribbage")
    other.ask("join", table=seat.table)
    seat.act(seat.until(lambda state: state["legal"])["legal"][0])
    seat.ask("leave")
    review = http.get(f"/page/games/{seat.table}/review")
    assert len(review.json()["decisions"]) == 1
    assert not [card for card in other.state["view"]["hand"] if card in review.text]


def test_a_table_without_hints_gives_no_chance_of_winning(http, seat):
    seat.ask("create", game="cribbage", bots=["club"], hints=False)
    assert http.get(f"/page/games/{seat.table}/chance").json()["code"] == "no_hints"


def test_each_stay_at_a_table_keeps_its_row_and_its_review(http, seat, dealer, peer):
    friend = peer(dealer)
    friend.ask("create", game="blackjack", name="Bo", seats=2)
    friend.act("bet 1")
    seat.ask("join", table=friend.table)
    seat.ask("leave")
    assert seat.hear()["type"] == "left"
    seat.ask("join", table=friend.table)
    game = f"/page/games/{friend.table}"
    earlier, later = http.get("/page/games").json()
    assert (earlier["finished"], later["finished"], later["others"]) == (True, False, ["Bo"])
    assert http.get(f"{game}/review").json()["rounds"] == []
    assert http.get(f"{game}/review", params={"since": later["since"]}).status_code == 409
    assert http.get(f"/page/invitations/{friend.table}").json()["yours"]


def test_leaving_one_of_two_seats_leaves_the_other_live(http, seat, dealer, peer):
    second = peer(dealer, "ws", additional_headers={"cookie": f"{COOKIE}={http.cookies[COOKIE]}"})
    seat.ask("create", game="blackjack", seats=2)
    second.ask("join", table=seat.table)
    second.ask("leave")
    assert second.hear()["type"] == "left"
    assert [game["finished"] for game in http.get("/page/games").json()] == [False]
    assert second.ask("resume", table=seat.table)["view"]["seat"] == 0


def test_a_rematch_does_not_hide_the_review_of_the_game_before(http, seat):
    seat.ask("create", game="cribbage", bots=["greedy"], options={"scores": [120, 120]})
    while not seat.until(lambda state: state["legal"] or state["over"])["over"]:
        step(seat)
    first = http.get(f"/page/games/{seat.table}/review").json()
    seat.act(seat.ask("rematch")["legal"][0])
    assert http.get(f"/page/games/{seat.table}/review").json() == first
    assert first["decisions"]


def standings(http):
    return [game["standing"] for game in http.get("/page/games").json()]


def test_a_row_gives_the_score_during_a_game_and_after_it(http, seat):
    rules, options = {"series": 3}, {"scores": [120, 60]}
    seat.ask("create", game="cribbage", bots=["greedy"], rules=rules, options=options)
    assert standings(http) == ["120 to 60, series 0 to 0"]
    while not seat.until(lambda state: state["legal"] or state["over"])["over"]:
        step(seat)
    won = f"Won 121 to {seat.state['view']['scores'][1]}, series 1 to 0"
    assert standings(http) == [won]
    seat.ask("leave")
    assert standings(http) == [f"{won.partition(',')[0]}, series resigned"]


def test_a_row_counts_the_hand_that_was_left_unfinished(http, seat):
    seat.ask("create", game="blackjack")
    while "stand" not in seat.state["legal"]:
        step(seat)
    seat.ask("leave")
    won = http.get(f"/page/games/{seat.table}/review").json()["result"]
    expected = f"{'Up' if won > 0 else 'Down'} {chips(abs(won))}" if won else "Even"
    assert standings(http) == [expected]
