"""Practising a counting system in the page: at a table, in the review, and in the drills."""

import re

from playwright.sync_api import expect

ADDRESS = "/practice?decks=1&count=hi-lo&indices=illustrious-18&ramp=1:10,2:40&bankroll=500"
# The first round leaves a running count of +2, and the second deals 16 against a ten.
STACK = "TS KD 6H 5D 5C 4C  TD TH 6C 9S KC"


def answer(ann, label, number):
    ann.page.get_by_label(label, exact=True).fill(str(number))
    ann.keys("Enter")


def test_the_coach_asks_for_the_count_and_the_review_lists_departures(visit, stack):
    stack(STACK)
    ann = visit(ADDRESS, phone=True, **{"ask-every": 1})
    ann.sees("a bet of 10, then 40 from +2")
    ann.check_access()
    ann.press("Play this system")
    ann.sees("500", ".seat.own")
    expect(ann.page.get_by_text("Your system", exact=True)).to_be_visible()
    ann.press("Deal")
    ann.press("Hit")
    ann.sees("What is the running count?")
    ann.page.reload()
    ann.sees("What is the running count?")
    assert not ann.button("Deal").is_visible()
    answer(ann, "Running count", 3)
    ann.sees("Not +3. The running count is +2.")
    ann.check_access()
    answer(ann, "True count", 2)
    ann.sees("Right: the true count is +2.")
    ann.sees("Place your bet.", ".saying")
    ann.page.reload()
    ann.press("Deal")
    ann.sees("Your system says bet 40. The true count is +2.")

    ann.page.reload()
    ann.page.get_by_text("Your system", exact=True).click()
    ann.page.get_by_label("Show the count").check()
    ann.sees("Running count +1 and true count +1. Your system: stand.")
    ann.press("Hit")
    ann.sees("Your system says stand.")
    ann.press("Finish and review")
    ann.sees("Bets by the system1 of 2Plays by the system1 of 2")
    ann.sees("Round 2: you chose hit, and your system says stand.")
    ann.check_access()


def test_the_drills_follow_the_system_last_chosen(visit):
    ann = visit("/practice", speed="0")
    ann.page.get_by_label("Count", exact=True).select_option("Halves")
    ann.page.get_by_label("Index plays").select_option("None")
    ann.sees("Halves, true count by half decks, rounded down; no index plays")
    ann.link("Running count").click()
    ann.sees("(Halves)")
    answer(ann, "Count", 99.5)
    ann.sees("+1.5 for 5")

    ann.link("True count").click()
    ann.sees("What is the true count?")
    prompt = ann.page.locator(".saying").inner_text().replace("−", "-")
    running, unseen = map(float, re.findall(r"-?[\d.]+\b", prompt))
    answer(ann, "True count", int(running // (int(unseen / 26 + 0.5) / 2)))
    ann.sees("Right", ".headline")
    ann.check_access()

    ann.link("Index plays").click()
    ann.sees("The true count is")
    ann.page.locator(".controls button").first.click()
    ann.sees("or more, and else")
