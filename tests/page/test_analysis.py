"""The analysis pages take every question that the commands do, and keep what was entered."""

from playwright.sync_api import expect

from cutcard import blackjack


def test_the_keypad_fills_the_chosen_field_and_takes_back_one_card(visit):
    ann = visit("/analysis")
    hand = ann.page.get_by_label("Your hand", exact=True)
    dealer = ann.page.get_by_label("Dealer’s upcard")
    dealer.fill("9")
    hand.click()
    while not ann.page.evaluate("document.activeElement.matches('.token')"):
        ann.keys("Tab")
    ann.keys("Enter")
    expect(hand).to_have_value("AS")
    expect(ann.page.get_by_label("Other cards seen")).to_have_value("")
    ann.double_tap(ann.button("7 of Hearts"))
    ann.sees("on soft 18", ".answer")
    ann.page.get_by_label("Keypad fills").select_option(label="Dealer’s upcard")
    ann.press("6 of Clubs")
    ann.sees("Double", ".answer h2")
    expect(dealer).to_have_value("6C")

    ann.page.goto("/analysis/cribbage?hand=5H5D5CJS5S")
    ann.press("Take back")
    expect(ann.page.get_by_label("The cards dealt")).to_have_value("5H 5D 5C JS")
    ann.page.get_by_label("The cards dealt").fill("5H 5D 5C JS cut 5S")
    ann.sees("29 points")


def test_blackjack_takes_a_preset_and_the_hands_held_and_keeps_the_rules_between_tabs(visit):
    ann = visit("/analysis/blackjack?preset=vegas-strip&hand=8+8&dealer=6&hands=3")
    value = blackjack.advise("8 8", "6", "vegas-strip", after_split=True, hands=3).ev["split"]
    ann.sees(f"Split{value:+.3f}", ".answer")
    expect(ann.page.get_by_label("Casino")).to_have_value("vegas-strip")
    ann.page.get_by_label("Hands held").select_option("4")
    expect(ann.page.locator(".answer")).not_to_contain_text("Split")
    ann.page.get_by_label("Your hand", exact=True).fill("soft 18")
    ann.sees("The total stands for the two cards that make it: A 7.")

    ann.page.get_by_label("Decks").select_option("1")
    for tab in ("Cribbage hand", "Chart and edge", "Blackjack hand"):
        ann.link(tab).click()
        expect(ann.link(tab)).to_have_attribute("aria-current", "page")
    expect(ann.page.get_by_label("Decks")).to_have_value("1")
    expect(ann.page.get_by_label("Surrender", exact=True)).to_have_value("late")
    ann.page.get_by_label("Your hand", exact=True).fill("AS AS AS")
    expect(ann.page.get_by_role("alert")).to_contain_text("Ace of Spades is named 3 times")


def test_cribbage_takes_the_target_and_keeps_its_notes(visit):
    ann = visit("/analysis/pegging?kept=4+5+K+Q&played=K+K+9&scores=70-50&target=61")
    expect(ann.page.get_by_role("alert")).to_contain_text("60")
    ann.page.get_by_label("Scores").fill("50-50")
    ann.sees("Lead the", ".answer h2")
    ann.sees("to begin the next count", ".answer h2")
    ann.sees("suit", ".answer")

    ann.link("Cribbage hand").click()
    expect(ann.page.get_by_label("Game to")).to_have_value("61")
    ann.page.set_viewport_size({"width": 375, "height": 667})
    ann.page.get_by_label("The cards dealt").fill("10 10 10 10 5 5")
    ann.sees("suit", ".answer")
    ann.page.get_by_label("The cards dealt").fill("10H 10S 10C 10D QH KH")
    expect(ann.page.locator(".answer")).not_to_contain_text("suit")
    assert ann.cut_off() == []


def test_the_top_cards_can_be_rolled_out(visit):
    ann = visit(
        "/analysis/pegging?kept=KC+4D+AH+2S&played=KC+QD+4D+go&role=pone&scores=80-75",
        phone=True,
    )
    ann.sees("par.", ".answer")
    ann.press("Roll out")
    ann.sees("Chance of winning over 500 trials", ".answer")
    ann.sees("the first", ".answer")
    assert ann.cut_off() == []


def test_no_value_reads_as_minus_nothing(visit):
    written = visit("/drills").page.evaluate("""async () => {
        const { signed, money, winnings } = await import("/static/js/lib/format.js");
        return [signed(-0.0004, 3), signed(-0.001), money(-0), winnings(-0), signed(-0.05, 2)];
    }""")
    assert written == ["0.000", "0", "0", "0", "−0.05"]
