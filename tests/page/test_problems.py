"""A refusal stands beside the field that caused it, in the words of the page."""

from playwright.sync_api import expect

NEAR = 30


def is_refused(ann, label, text):
    field, alert = ann.page.get_by_label(label, exact=True), ann.page.get_by_role("alert")
    expect(alert).to_contain_text(text)
    expect(field).to_have_attribute("aria-invalid", "true")
    above, below = field.bounding_box(), alert.bounding_box()
    assert 0 <= below["y"] - above["y"] - above["height"] < NEAR
    assert ann.is_in_sight(field) and ann.is_in_sight(alert)


def enter(ann, label, text):
    field = ann.page.get_by_label(label, exact=True)
    field.fill(text)
    field.blur()


def test_the_planner_reads_a_limit_as_typed_and_calls_it_by_its_label(visit):
    ann = visit("/analysis/plan?rounds=1000000&max_bet=10.000", phone=True)
    is_refused(ann, "Table maximum", "“Table maximum” is unclear as '10.000': write 10 or 10000.")
    enter(ann, "Table maximum", "2,000")
    expect(ann.page.get_by_role("alert")).to_be_hidden()
    expect(ann.page.locator("[aria-invalid]")).to_have_count(0)
    enter(ann, "Bankroll", "lots")
    is_refused(ann, "Bankroll", "'lots'")


def test_of_two_faults_the_one_that_is_left_is_pointed_at(visit):
    ann = visit("/analysis/pegging", phone=True)
    enter(ann, "Your discards", "2C 9Z")
    is_refused(ann, "Your discards", "'9Z'")
    enter(ann, "The cards you kept", "4C 5H 6D JX")
    is_refused(ann, "The cards you kept", "'JX'")
    enter(ann, "The cards you kept", "4C 5H 6D JH")
    is_refused(ann, "Your discards", "'9Z'")
    enter(ann, "Your discards", "2C 4C")
    is_refused(ann, "Your discards", "4 of Clubs")


def test_the_home_page_refuses_odds_where_they_were_typed(visit):
    ann = visit(phone=True)
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Perfect Pairs", exact=True).check()
    enter(ann, "Odds for Perfect Pairs", "30-10")
    is_refused(ann, "Odds for Perfect Pairs", "Perfect")
    ann.press("Play Blackjack")
    expect(ann.page.get_by_role("alert")).to_be_in_viewport()


def test_a_chart_says_that_cards_are_out_of_the_shoe(visit):
    ann = visit("/analysis/chart?seen=5+5+6", phone=True)
    expect(ann.page.get_by_text("Out of the shoe: 5 5 6")).to_be_in_viewport()


def test_an_option_without_a_field_is_named_in_words(visit):
    ann = visit("/analysis/blackjack?hand=8+3&dealer=6&max_bet=lots")
    expect(ann.page.get_by_role("alert")).to_contain_text("Max bet must be a whole number")
    ann.page.goto("/analysis/blackjack?hand=8+3&dealer=6&max_split_hands=2&hands=3")
    is_refused(ann, "Hands held", "Hands must be 2, not '3'.")
