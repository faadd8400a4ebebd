"""The page for a trip, in real Chromium."""

from playwright.sync_api import expect

from cutcard import blackjack


def test_a_trip_follows_each_change_and_can_be_shared(visit):
    ann = visit("/analysis/trip?decks=1&max_split_hands=2", phone=True)
    table = {"decks": 1, "max_split_hands": 2, "hours": 4}
    ann.sees(blackjack.trip(bankroll=500, bet=15, **table).summary, ".verdict")
    ann.sees("How trips end")
    ann.check_access()

    ann.page.get_by_label("Bankroll").fill("$200")
    ann.sees(blackjack.trip(bankroll=200, bet=15, **table).summary, ".verdict")
    ann.page.get_by_text("Progression, goal and limits").click()
    ann.page.get_by_label("Progression", exact=True).select_option("martingale")
    ann.sees("per chip staked is the same")

    bo = visit(ann.page.url)
    expect(bo.page.locator(".beside-flat")).to_have_text(
        ann.page.locator(".beside-flat").text_content()
    )
    bo.link("See this table’s chart").click()
    expect(bo.page.get_by_label("Decks")).to_have_value("1")


def test_a_bankroll_under_the_minimum_is_refused_beside_its_field(visit):
    ann = visit("/analysis/trip?decks=1&max_split_hands=2&min_bet=25")
    ann.sees("a bet of 25", ".verdict")
    bankroll = ann.page.get_by_label("Bankroll")
    bankroll.fill("20")
    ann.sees("under this table's minimum of 25", "[aria-label='Your money']")
    expect(bankroll).to_have_attribute("aria-invalid", "true")
    bankroll.fill("200")
    ann.sees("With 200 for", ".verdict")
