"""Drills on a player's own mistakes in real Chromium."""

import re

from playwright.sync_api import expect

from cutcard.study.drills.seeded import exercise


def review(visitor, table):
    visitor.page.goto("/review")
    visitor.page.get_by_label("Paste a table").fill(table)
    visitor.press("Review it")
    visitor.sees("What cost you most")


def test_progress_leads_to_a_drill_that_is_done_by_keyboard(visit):
    ann = visit()
    review(ann, "hand,dealer,played\n10 3,10,stand")
    ann.page.goto("/progress")
    ann.link("Drill your mistakes").focus()
    ann.keys("Enter")
    for origin, key, told in (
        ("from your game", "s", "In the game you chose stand"),
        ("from your game", "h", "It comes back today"),
        ("like one you missed", "h", "It comes back tomorrow"),
    ):
        ann.sees(origin)
        ann.button("Hit").wait_for()
        ann.keys(key)
        ann.sees(told)
        expect(ann.button("Next")).to_be_focused()
        ann.keys("n")
    ann.sees("More are due tomorrow")
    ann.sees("Asked3Right67%Streak2To revisit1Due today0", ".figures")
    ann.check_access()
    visit("/drills/blackjack").sees("no Blackjack mistakes yet")


def test_a_leak_and_pegging_on_a_phone(visit):
    ann = visit(phone=True)
    review(ann, "hand,dealer,scores,discard\n5C 5D JS QH 2C 9D,no,80-75,5C 5D")
    ann.page.goto("/progress")
    ann.link("Throws to their crib").tap()
    ann.sees("Score 80-75")
    for name in ("5 of Clubs", "5 of Diamonds", "Discard"):
        ann.button(name).tap()
    ann.sees("Not quite", ".headline")
    assert ann.is_in_sight(ann.page.locator(".saying").get_by_text("Not quite"))
    ann.check_access()
    ann.link("Pegging").tap()
    ann.sees("Which card do you")
    ann.check_access()
    ann.page.locator(".held button:enabled").first.tap()
    expect(ann.page.locator("main")).to_contain_text(re.compile("(play|lead) .+: ", re.I))


def test_what_the_release_saved_is_carried_over_once(visit):
    saved = {"asked": 9, "right": 6, "streak": 2, "missed": [{"seed": 7, "due": 9, "rights": 1}]}
    ann = visit(**{"drill.hands": saved, "drill.count": saved})

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ann.page.route("**/page/drill-saved", lose_the_answer, times=1)
    for drill in ("count", "count", "hands"):
        ann.page.goto(f"/drills/{drill}")
        ann.sees("Asked9Right67%Streak2To revisit1", ".figures")
        ann.sees("missed before")
    question = exercise("hands", 7, {}).question
    shown = [one.get_attribute("aria-label") for one in ann.page.locator(".felt .card").all()]
    assert sorted(shown) == sorted(card.name for card in (*question.cards, question.turned))
    assert ann.page.evaluate("localStorage['cutcard.drill.count']") == "null"
    assert [fault.endswith("net::ERR_FAILED") for fault in ann.faults] == [True]
    ann.faults.clear()
