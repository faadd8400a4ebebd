"""Analysis and drills in real Chromium."""

import re

from playwright.sync_api import expect

from cutcard import blackjack, cribbage


def test_a_blackjack_hand_is_picked_or_typed_and_can_be_shared(visit):
    ann = visit("/analysis/blackjack")
    ann.sees("Hit", ".answer h2")
    ann.press("8 of Hearts")
    ann.press("8 of Spades")
    ann.page.get_by_label("Dealer’s upcard").fill("six of clubs")
    value = f"{blackjack.advise('8 8', '6').ev['split']:+.3f}"
    ann.sees(f"Split{value}", ".answer")
    ann.check_access()
    visit(ann.page.url).sees(f"Split{value}", ".answer")

    ann.page.get_by_label("Your hand", exact=True).fill("8H 8X")
    expect(ann.page.get_by_role("alert")).to_contain_text("Unknown card '8X'")
    expect(ann.page.locator(".answer h2")).to_be_hidden()


def test_the_chart_and_the_edge_follow_the_rules_and_the_shoe(visit):
    ann = visit("/analysis/chart")
    hard = ann.page.get_by_role("table", name="Hard hands")
    sixteen = hard.get_by_role("row").nth(12).get_by_role("cell")
    ann.sees("−0.403%", ".figures")
    expect(sixteen.nth(8)).to_have_text("H")
    ann.page.get_by_label("Cards taken out").fill("5 " * 12)
    expect(sixteen.nth(8)).to_have_text("S")
    ann.press("Put all back")
    ann.page.get_by_label("Surrender").select_option("late")
    expect(sixteen.nth(9)).to_have_text("Rh")
    edge = blackjack.solve(blackjack.Rules(surrender="late")).ev
    ann.sees(f"{edge:.3%}".replace("-", "−"), ".figures")
    ann.page.reload()
    expect(ann.page.get_by_label("Surrender")).to_have_value("late")
    ann.check_access()


def test_cribbage_hands_keeps_and_plays_on_a_phone(visit):
    ann = visit("/analysis/cribbage?hand=5H+5D+5C+JS+5S", phone=True)
    ann.sees("29 points")
    ann.page.get_by_role("button", name="His nobs").click()
    expect(ann.page.locator(".lit")).to_have_attribute("aria-label", "Jack of Spades")
    ann.press("King of Clubs")
    expect(ann.page.locator(".keep")).to_have_count(15)
    spread = cribbage.rank_discards("5H 5D 5C JS 5S KC")[0].spread
    assert spread == {20: 32, 28: 14}
    name = "Scores 20 with 32 starters, 28 with 14 starters"
    expect(ann.page.get_by_role("img", name=name)).to_be_visible()
    ann.check_access()
    ann.link("Cribbage play").click()
    ann.sees("Play the 6 of Diamonds")


def test_a_missed_question_comes_back_and_progress_is_kept(visit):
    ann = visit("/drills/hands")

    def answer(off_by):
        ann.button("Claim").wait_for()
        cards = [one.get_attribute("aria-label") for one in ann.page.locator(".felt .card").all()]
        total = cribbage.score(cards, crib="crib" in ann.page.locator(".saying").inner_text()).total
        ann.page.get_by_label("Points").fill(str(abs(total - off_by)))
        ann.page.keyboard.press("Enter")
        ann.sees("Not quite" if off_by else "Right", ".headline")
        ann.page.keyboard.press("n")
        return cards

    missed, *others = answer(1), answer(0), answer(0)
    assert missed not in others
    ann.page.reload()
    ann.sees("Asked3Right67%Streak2To revisit1", ".figures")
    ann.sees("missed before")
    ann.check_access()
    assert answer(0) == missed
    assert answer(0) != missed


def test_the_other_drills_by_keyboard_alone(visit):
    ann = visit("/drills/strategy", rules={"surrender": "late"})
    ann.button("Surrender").wait_for()
    ann.page.keyboard.press("s")
    ann.sees("the chart says")

    ann.page.goto("/drills/discard")
    ann.button("Discard").wait_for()
    ann.page.keyboard.type("12d")
    expect(ann.page.locator("main")).to_contain_text(re.compile("throw .+ and .+: ", re.I))
    expect(ann.button("Next")).to_be_focused()

    ann.page.goto("/drills/count")
    count = ann.page.get_by_label("Count", exact=True)
    start = int(count.input_value())
    ranks = [
        one.get_attribute("aria-label").split()[0] for one in ann.page.locator(".felt .card").all()
    ]
    tags = [1 if rank in "23456" else 0 if rank in "789" else -1 for rank in ranks]
    count.fill(str(start + sum(tags)))
    ann.page.keyboard.press("Enter")
    ann.sees("Right", ".headline")
    ann.check_access()


def test_a_retry_outlasts_enter_and_the_graph_and_a_step_is_in_sight(visit, stack):
    stack("6H 6C 5D 10C 9S 6D 6S 5C 10D 9H")
    ann = visit()
    ann.page.set_viewport_size({"width": 1280, "height": 800})
    ann.press("Play Blackjack")
    for _ in range(2):
        ann.deal_to_a_choice()
        ann.keys("s")
    ann.sees("Place your bet")
    ann.press("Finish and review")
    ann.button("Next").wait_for()
    ann.keys("n")
    ann.sees("decision 1 of 2")
    assert ann.is_in_sight(ann.page.locator(".side .panel"))
    assert ann.is_in_sight(ann.page.locator(".felt"))

    ann.button("Retry my mistakes").press("Enter")
    ann.sees("Mistake 1 of 2")
    ann.keys("k")
    ann.sees("Mistake 2 of 2")
    ann.keys("Enter")
    ann.page.locator(".graph").click(force=True)
    ann.press("Double")
    ann.sees("Mistake 2 of 2")
    ann.press("Continue")
    ann.sees("You put 1 of 1 right")
    ann.page.locator(".graph").click(position={"x": 5, "y": 20})
    ann.sees("decision 1 of 2")
