"""The planner in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

ADDRESS = "/analysis/plan?decks=2&min_bet=10&bankroll=20000&indices=illustrious-18&rounds=4000000"
DONE = "From 4,000,000 simulated rounds"
GAMES = ("vegas-strip", "spanish-21", "free-bet", "double-exposure")


def test_a_plan_settles_follows_the_sliders_and_can_be_shared(visit):
    ann = visit(ADDRESS, phone=True)
    simulations = []
    ann.page.on("request", lambda sent: "summarize" in sent.url and simulations.append(sent))
    ann.sees(DONE)
    ann.sees("Most players lose")
    ann.check_access()
    figures = ann.page.locator(".plan-figures")
    so_far = len(simulations)

    ann.page.get_by_label("Risk of ruin slider").focus()
    ann.keys("ArrowLeft", "ArrowLeft")
    ann.sees("for a 2.0% risk", ".plan-figures")
    ann.page.get_by_label("Bankroll", exact=True).fill("$300")
    ann.sees("is too small", ".answer")
    ann.page.get_by_label("Bankroll", exact=True).fill("50k")
    expect(ann.page.locator(".answer")).not_to_contain_text("is too small")
    ann.sees("Bankroll 50,000", ".plan-card")
    assert len(simulations) == so_far

    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Dealer hits soft 17").check()
    ann.sees("dealer hits soft 17", ".answer")
    ann.sees(DONE)
    assert len(simulations) == 2 * so_far and "min_bet=10" in ann.page.url

    bo = visit(ann.page.url)
    bo.sees(DONE)
    expect(figures).to_have_text(bo.page.locator(".plan-figures").text_content())
    ramp = re.search(r"ramp=[^&]+", bo.link("Practise this system").get_attribute("href"))[0]
    bo.link("Practise this system").click()
    expect(bo.page).to_have_url(re.compile(f"/practice.*{re.escape(ramp)}"))


def test_practice_has_the_planned_bankroll_and_the_rules_of_the_last_change(visit):
    ann = visit("/analysis/plan?preset=1D $10&bankroll=30k&rounds=1000000")
    ann.sees("From 1,000,000 simulated rounds")
    ann.page.get_by_text("House rules").click()
    # Both in one task, so that no answer can come between them.
    ann.page.get_by_label("Dealer hits soft 17").evaluate(
        "box => { box.click(); document.querySelector('.planner a.primary').click(); }"
    )
    expect(ann.page).to_have_url(re.compile("/practice.*min_bet=10"))
    ann.sees("1 deck, dealer hits soft 17")
    ann.press("Play this system")
    ann.sees("30,000", ".seat.own")


def test_a_game_that_is_not_beaten_has_the_least_bet_on_its_card(visit):
    ann = visit("/analysis/plan?preset=6D H17 6:5 $15&bankroll=500&spread=1&rounds=200000")
    ann.sees("bet the least that you can, which is 15", ".plan-card")
    expect(ann.page.locator(".plan-card .ramp .bet")).to_have_text(["15"])
    expect(ann.page.locator(".answer")).not_to_contain_text("Bankroll needed")
    expect(ann.link("Practise this system")).to_be_hidden()


def test_the_card_prints_on_one_page(visit):
    for game in GAMES:
        ann = visit(f"/analysis/plan?preset={game}&indices=derived&rounds=200000")
        ann.sees("Index plays", ".plan-card")
        assert pages_printed(ann.page) == [1, 1], game


@pytest.mark.parametrize("plays", ["", "--indices derived"])
@pytest.mark.parametrize("game", [*GAMES, "exposed"])
def test_a_saved_chart_prints_on_one_page(browser, cutcard, tmp_path, game, plays):
    for chart in (tmp_path / "chart.html", tmp_path / "chart.svg"):
        assert cutcard(f"blackjack chart --rules {game} {plays} --out", chart).status == 0
        with browser.new_page() as page:
            page.goto(chart.as_uri())
            assert pages_printed(page) == [1, 1], chart.name


def pages_printed(page):
    """On each of the two usual sizes of paper."""
    margin = dict.fromkeys(("top", "bottom"), "0.5in")
    printed = (page.pdf(format=paper, margin=margin) for paper in ("Letter", "A4"))
    return [len(re.findall(rb"/Type\s*/Page\b", one)) for one in printed]
