"""The variants, house rules and side bets in the page."""

import re

from playwright.sync_api import expect

from cutcard import blackjack


def sit(visit, stack, cards, rules, **options):
    stack(cards)
    ann = visit(rules=rules, **options)
    ann.press("Play Blackjack")
    ann.await_turn()
    return ann


def keys_in_turn(ann, keys):
    for key in keys:
        ann.await_turn()
        ann.keys(key)


def test_spanish_21_shows_a_bonus_and_offers_a_rescue(visit, stack):
    cards = "6S 9D 7S KD 8S  6H 9C 5H KC 2C"
    ann = sit(visit, stack, cards, {"preset": "spanish-21"}, phone=True)
    ann.page.get_by_text("How this table pays").click()
    expect(ann.page.locator(".payouts p", has_text="in spades 3 to 1")).to_be_visible()
    ann.page.get_by_text("How this table pays").click()
    keys_in_turn(ann, "bh")
    ann.sees("Bonus +30", ".seat.own")
    ann.sees("6 7 8 of spades", ".seat.own")
    ann.check_access()
    keys_in_turn(ann, "bd")
    ann.sees("Stand, or rescue your double?")
    assert ann.is_in_sight(ann.button("Rescue")) and not ann.button("Surrender").is_visible()
    ann.keys("r")
    ann.sees("Rescued −10", ".seat.own")


def test_double_exposure_shows_both_cards_and_a_bonus(visit, stack):
    rules = {"preset": "double-exposure", "bonuses": ["7 7 7: 3"]}
    ann = sit(visit, stack, "7S KD 7H 9D 7C", rules, phone=True)
    keys_in_turn(ann, "b")
    ann.await_turn()
    ann.sees("19", ".hand.dealer")
    expect(ann.page.get_by_label("Hole card")).to_have_count(0)
    ann.keys("h")
    ann.sees("Bonus +30", ".seat.own")
    ann.sees("7 7 7", ".seat.own")


def test_a_stake_that_is_handed_back_is_shown(visit, stack):
    ann = sit(visit, stack, "8S KD 8H 3C 9D QS AH", {"preset": "australian"}, phone=True)
    keys_in_turn(ann, "bpds")
    expect(ann.page.locator(".seat.own .hand")).to_contain_text(["10 handed back"] * 2)
    ann.sees("990", ".seat.own")


def test_analysis_takes_two_of_the_dealers_cards_and_bonuses(visit):
    ann = visit("/analysis/blackjack?preset=exposed&hand=7S+7H&dealer=KD&bonuses=7+7+7%3A+30")
    ann.sees("Give both of the dealer’s cards.")
    ann.page.get_by_label("Dealer’s upcard").fill("KD 6S")
    ann.sees("Hit", ".headline")
    ann.page.goto("/analysis/chart?preset=double-exposure")
    expect(ann.page.locator("table.chart")).to_have_count(6)
    ann.check_access()


def test_free_bet_shows_free_stakes_and_the_push_on_22(visit, stack):
    ann = sit(visit, stack, "8S TD 8H 2D 3S 9H TH KC", {"preset": "free-bet"})
    ann.sees("A dealer's 22 pushes", ".felt")
    keys_in_turn(ann, "b")
    ann.sees("You may split for free.")
    keys_in_turn(ann, "p")
    ann.sees("You may double for free.")
    keys_in_turn(ann, "d")
    ann.await_turn()
    hands = ann.page.locator(".seat.own .hand")
    expect(hands).to_have_text([re.compile("Stake 10Free 10$"), re.compile("18Free 10$")])
    ann.check_access()
    ann.keys("s")
    expect(hands.locator(".badge", has_text="Push on 22")).to_have_count(2)


def test_side_bets_are_placed_paid_priced_and_reviewed(visit, stack):
    stack("TH 8H 9H KS")
    ann = visit(phone=True)
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("21+3", exact=True).check()
    ann.page.get_by_label("Perfect Pairs", exact=True).check()
    ann.page.get_by_label("Odds for Perfect Pairs").fill("30-10-5")
    ann.keys("Tab")
    ann.sees("21+3 and Perfect Pairs on the side")
    ann.check_access()
    ann.press("Play Blackjack")
    ann.await_turn()
    ann.sees("Perfect pair30 to 1", ".pay-tables")
    ann.press("Hint")
    ann.sees("1 on 21+3−0.046", ".coach")
    ann.page.get_by_label("21+3", exact=True).fill("5")
    ann.page.get_by_label("Perfect Pairs").fill("2000")
    ann.press("Deal")
    ann.sees("2,000 on perfect-pairs would leave too little")
    expect(ann.page.locator(".wagers")).to_have_count(0)
    expect(ann.page.get_by_label("Perfect Pairs")).to_have_value("")
    ann.page.get_by_label("Perfect Pairs").fill("2")
    ann.check_access()
    ann.press("Deal")
    ann.sees("21+3: straight flush+200Perfect Pairs−2", ".wagers")
    stakes = [(sent["action"], sent["along_with"]) for sent in ann.sent if sent["type"] == "act"]
    assert stakes[1:] == [("bet 10", ["side 21+3 5", "side perfect-pairs 2"])]
    ann.check_access()
    ann.press("Stand")
    ann.sees("1,208", ".seat.own")
    ann.press("Finish and review")
    ann.press("Retry my mistakes")
    expect(ann.button("5 on 21+3")).to_be_visible()
    ann.press("No side bet")
    ann.sees("In the game you chose 5 on 21+3")


def test_the_side_bet_tab_follows_its_address_and_its_form(visit):
    ann = visit("/analysis/side-bets?bet=21+3&pays=9,9,9,9,9&penetration=0", phone=True)
    ann.sees("−3.239%", ".answer")
    ann.page.get_by_label("Side bet", exact=True).select_option("Lucky Ladies")
    ann.sees("−24.709%", ".answer")
    ann.page.get_by_label("Cards taken out").fill("QH QH QH QH QH")
    ann.sees("Queens of hearts125 to 10.0000%", ".answer")
    ann.check_access()


def test_the_chart_tab_has_effects_of_removal_and_the_dealers_22(visit):
    ann = visit("/analysis/chart?preset=free-bet", phone=True)
    ann.page.get_by_text("Effects of removal").click()
    solved = blackjack.solve("free-bet")
    ann.sees(f"5+{100 * solved.removal[4]:.4f}%")
    dealer = ann.page.get_by_role("table", name="How the dealer ends")
    expect(dealer.get_by_role("columnheader", name="22")).to_be_visible()
    expect(dealer.get_by_role("row").nth(2)).to_contain_text(
        f"{100 * solved.dealer['2']['22']:.1f}"
    )
    ann.check_access()
