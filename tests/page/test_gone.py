"""Friends who close the tab, and those who stay."""

import pytest
from playwright.sync_api import expect

from tests.page import stacked_server

SHORT = {"width": 375, "height": 553}
IS_UNCOVERED = """(control) => {
    const { x, width, top, bottom } = control.getBoundingClientRect();
    return [top + 2, bottom - 2]
        .every((y) => document.elementFromPoint(x + width / 2, y) === control);
}"""


@pytest.fixture
def invite(visit, impatient):
    def open_table(**terms):
        stacked_server.stack_next_table(impatient, "", **terms)
        ann = visit(server=impatient, phone=True, name="Ann")
        ann.page.set_viewport_size(SHORT)
        return ann, ann.invite("Cribbage")

    return open_table


@pytest.fixture
def friends(visit, impatient, invite):
    def sit_down(name="Bo", **terms):
        ann, link = invite(**terms)
        bo = visit(link, server=impatient, phone=True, name=name)
        bo.press("Join the table")
        bo.await_turn()
        return ann, bo

    return sit_down


def offered(visitor, name):
    control = visitor.page.get_by_role("button", name=name).last
    control.wait_for()
    assert visitor.is_in_sight(control) and control.evaluate(IS_UNCOVERED)
    return control


def test_a_seat_goes_to_a_bot_and_is_taken_back(friends):
    ann, bo = friends()
    expect(ann.page).to_have_title("Your turn · Cribbage · cutcard")
    ann.cribbage_move()
    expect(ann.page).to_have_title("Cribbage · cutcard")
    bo.page.goto("/")
    bo.sees("Your turn", within=".games")
    offered(ann, "Seat a bot")
    ann.check_access()
    ann.press("Seat a bot")
    expect(ann.page).to_have_title("Your turn · Cribbage · cutcard")
    bo.page.reload()
    bo.link("A bot has your seat").click()
    bo.press("Take my seat back")
    ann.sees("Bo is back, and takes over from the bot.", within=".log")
    assert len(bo.page.locator(".held .card").all()) <= 4


def test_a_game_is_ended_with_no_result(friends):
    ann, bo = friends("W" * 40)
    ann.cribbage_move()
    bo.page.goto("/")
    offered(ann, "End game").click()
    ann.press("End with no result")
    ann.sees("The game ends with no result.", within=".saying")
    ann.link("Review the game").click()
    ann.sees("Cribbage review")
    bo.page.reload()
    bo.sees("No result", within=".games")


def test_a_review_in_a_series_leads_back_to_the_table(friends):
    ann, bo = friends(rules={"series": 7}, options={"scores": [120, 120]})
    while not bo.link("Review the game").is_visible():
        for player in (ann, bo):
            if player.page.locator(".held button:enabled").count():
                player.cribbage_move()
    bo.link("Review the game").click()
    ann.press("Next game")
    offered(ann, "Seat a bot")
    bo.link("Back to the table").click()
    expect(ann.button("Seat a bot")).to_be_hidden()
    expect(bo.page).to_have_title("Your turn · Cribbage · cutcard")
    bo.press("Next game")
    ann.sees("Pick two cards")


def test_the_host_chooses_a_bots_seat_and_removes_it(invite):
    ann, _ = invite(rules={"players": 4}, seats=4)
    ann.page.get_by_label("The bot's seat").select_option(label="As your partner")
    offered(ann, "Add a bot").click()
    assert ann.sent[-1]["seat"] == 2
    remove = offered(ann, "Remove")
    remove.click()
    expect(remove).to_be_hidden()
    ann.sees("bot leaves the table.", within=".log")
