"""One player on several devices, and nobody else."""

import json
import webbrowser
from zipfile import ZipFile

import pytest

from cutcard.protocol import addresses
from cutcard.store.store import Store
from tests.page.test_launch import Browser
from tests.store.test_players import play_rounds
from tests.table.tables import blackjack_table

NOTHING_YET = "Once you have played"


def stand_on_soft_18(visitor, stack):
    stack("A 9 7 7 2")
    visitor.page.goto("/")
    visitor.press("Play Blackjack")
    visitor.deal_to_a_choice()
    visitor.press("Stand")
    visitor.button("Deal").wait_for()
    visitor.page.goto("/progress")
    visitor.sees("Soft 18 against a 9")
    return visitor


def link_from(visitor):
    visitor.press("Add a device")
    return visitor.page.get_by_label("Link for your other device").input_value()


def delete_all(visitor):
    visitor.page.goto("/progress")
    visitor.press("Delete my data")
    visitor.press("Delete everything")
    visitor.sees("Everything of yours has been deleted")
    visitor.sees(NOTHING_YET)


def export(visitor):
    with visitor.page.expect_download() as saving:
        visitor.link("Export everything").click()
    return json.loads(ZipFile(saving.value.path()).read("player.json"))


def test_a_phone_removes_the_browser_that_added_it_and_keeps_its_games(visit, stack):
    desk = stand_on_soft_18(visit(), stack)
    phone = visit(link_from(desk), phone=True)
    phone.press("Add this device")
    phone.sees("in 2 browsers")
    phone.sees("This browser")
    phone.check_access()
    phone.page.get_by_role("button", name="Remove A browser").click()
    phone.press("Remove the device")
    phone.sees("one player in this browser")
    for visitor, left in ((desk, NOTHING_YET), (phone, "Soft 18 against a 9")):
        visitor.page.goto("/progress")
        visitor.sees(left)


def test_a_link_adds_a_phone_once_and_keeps_what_it_had_played(visit, stack):
    desk, phone = (stand_on_soft_18(visit(phone=small), stack) for small in (False, True))
    link = link_from(desk)
    preview = visit(link)
    preview.sees("Play as yourself here too?")
    desk.page.goto(link)
    desk.sees("Open this link on your other device")

    phone.page.goto(link)
    phone.button("Add this device").wait_for()
    phone.check_access()
    phone.press("Add this device")
    desk.page.goto("/progress")
    for device in (phone, desk):
        device.sees("2 of 2")
        device.sees("in 2 browsers")
    link_from(phone)
    phone.check_access()
    phone.page.goto("/")
    phone.link("Resume").last.click()
    phone.button("Deal").wait_for()

    preview.press("Add this device")
    preview.sees("has been used or has expired")
    preview.page.reload()
    preview.sees("This link no longer works")
    preview.link("Your progress").click()
    preview.sees(NOTHING_YET)


def test_a_visitor_can_neither_see_nor_delete_anothers_progress(visit, stack):
    ann, bo = stand_on_soft_18(visit(), stack), visit("/progress")
    bo.sees(NOTHING_YET)
    assert export(bo)["games"] == []
    (game,) = ann.page.request.get("/page/games").json()
    for part in ("record", "review", "grading"):
        assert bo.page.request.get(f"/page/games/{game['table']}/{part}").status == 404
    delete_all(bo)
    ann.page.reload()
    ann.sees("Soft 18 against a 9")
    assert export(ann)["progress"]["blackjack"]["errors"] == 1
    delete_all(ann)
    assert export(ann)["games"] == []


def test_a_friend_is_not_left_waiting_and_keeps_the_game(visit):
    ann = visit(name="Ann")
    bo = visit(ann.invite("Cribbage"), name="Bo")
    bo.press("Join the table")
    for player in (ann, bo):
        player.cribbage_move()
    bo.sees("starter", within=".log")
    delete_all(ann)
    assert ann.page.evaluate("localStorage['cutcard.name']") is None
    bo.link("Review the game").click()
    record = bo.download_record()
    assert record.verify() and record.end().game.winner == 1
    bo.page.goto("/progress")
    bo.sees("Ann")


@pytest.fixture
def launched(cutcard, dealer, monkeypatch):
    """Runs a bare `cutcard` in the server's data folder, and gives the address that it opens."""
    browser = Browser("firefox")
    monkeypatch.setenv("CUTCARD_HOME", str(dealer.folder))
    monkeypatch.setenv("BROWSER", "firefox")
    monkeypatch.setattr(addresses, "WEB_PORT", dealer.port)
    monkeypatch.setattr(webbrowser, "get", lambda: browser)
    yield lambda: cutcard("").status or browser.opened[-1]
    assert cutcard("player delete --yes").status == 0


def test_the_page_that_cutcard_opens_is_the_terminals_player(visit, stack, cutcard, launched):
    with Store() as store:
        table = play_rounds(store, blackjack_table("Local", seats=1, stack="T 6 6 T T"), 1)
    ann = stand_on_soft_18(visit(), stack)
    link = launched()
    for _ in range(2):  # The second is a click on the printed link.
        ann.page.goto(link)
        ann.sees("Your games")
    leaks = cutcard("stats --json").json["blackjack"]["leaks"]
    assert [leak["name"] for leak in leaks] == ["hard 16 against a 6", "soft 18 against a 9"]
    ann.page.locator(".games").get_by_role("link", name="Review").click()
    assert ann.download_record().entries[0].name == "Local"
    ann.page.goto(f"/table/{table.id}")
    ann.link("Review the game").wait_for()
    ann.page.goto("/progress")
    ann.sees("Hard 16 against a 6")

    # Through a tunnel, another visitor comes from this machine's own address too.
    other = visit(link)
    other.sees("This link no longer works")
    other.link("Your progress").click()
    other.sees(NOTHING_YET)
    other.page.goto(f"/join/{table.id}")
    other.sees("This table is full")
