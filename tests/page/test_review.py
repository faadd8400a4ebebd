"""Reviews and their analyses in real Chromium."""

from playwright.sync_api import expect

from tests.reading import books


def analysed(visitor, link):
    with visitor.page.context.expect_page() as opened:
        link.click()
    return opened.value


def test_a_review_opens_on_its_costliest_decision_and_its_analysis_agrees(visit, stack):
    stack("10C 9D 9H 10S 6C 6D 5H 10H 9S")
    ann = visit(rules={"decks": 1})
    ann.press("Play Blackjack")
    for _ in range(2):
        ann.deal_to_a_choice()
        ann.press("Stand")
    ann.press("Finish and review")
    ann.sees("Round 2: basic strategy", ".costliest")
    ann.sees("4 other cards seen", ".costliest")
    ann.sees("A slip in basic strategy, which says double.", ".costliest")
    ann.check_access()
    ann.press("Show the table")
    ann.sees("decision 2 of 2")
    values = ann.page.locator(".side .bars .value").all_inner_texts()
    analysis = analysed(ann, ann.link("Analyse it").first)
    expect(analysis.locator(".answer .bars .value")).to_have_text(values)


def test_a_pasted_table_on_a_phone(visit):
    ann = visit("/review", phone=True)
    deal = "2C 4S 6S 8C 8H 9C\tyes\t80-75\t8C 8H\tKD\t10H 4S "
    rows = ["hand\tdealer\tscores\tdiscard\tstarter\tplayed", f"{deal}10H", f"{deal}7D 9C"]
    ann.page.get_by_label("Paste a table").fill("\n".join(rows))
    ann.check_access()
    ann.press("Review it")
    ann.sees("Line 2: 10H is repeated")
    assert ann.is_in_sight(ann.page.get_by_role("heading", name="Cribbage review"))
    ann.sees("in winning chances", ".review-costs h2")
    assert ann.cut_off() == []
    ann.check_access()
    for number in (1, 2):
        ann.press("Next")
        ann.sees(f"Row 2: decision {number} of 3")
    figures = ann.page.locator(".side .bars li").all_text_contents()
    analysis = analysed(ann, ann.page.locator(".side").get_by_role("link"))
    figures = [text.replace("yours", "") for text in figures]
    expect(analysis.locator(".answer .bars li")).to_have_text(figures)
    ann.page.goto("/progress")
    ann.sees("Cribbage")


def test_a_pasted_table_is_kept_replaced_and_removed(visit):
    ann, rows = visit("/review"), "player,hand,dealer,played\nMe,13,9,stand\nBo,5 6,6,double\n"
    ann.page.get_by_label("Paste a table").fill(rows)
    ann.press("Review it")
    ann.sees("Added 1 row")
    ann.page.get_by_text("Bo", exact=True).click()
    ann.sees("Every move was the best")
    ann.page.goto("/review")
    expect(ann.page.get_by_label("Paste a table")).to_have_value(rows)
    ann.page.get_by_label("Paste a table").fill(f"{rows}Me,10 6,A,insure")
    ann.press("Review it")
    ann.sees("Replaced r")
    insurance = ann.page.locator(".costliest li", has_text="against A").get_by_role("link")
    analysis = analysed(ann, insurance)
    expect(analysis.locator("h2.headline")).to_have_text("Decline insurance")
    expect(analysis.locator(".lead").first).to_contain_text("only 31% of the unseen cards")
    ann.page.goto("/progress")
    ann.sees("2 decisions", ".real-cards")
    ann.check_access()
    ann.page.get_by_role("button", name="Remove r").click()
    ann.page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    ann.sees("Once you have played")


def test_an_uploaded_workbook(visit):
    def upload(content):
        file = {"name": "week.xlsx", "mimeType": "application/zip", "buffer": content}
        ann.page.get_by_label("Or choose a file").set_input_files(file)
        ann.press("Review it")

    ann, header = visit("/review"), ["hand", "dealer", "played"]
    upload(books.TOO_LARGE["A cell at Z1000000"]())
    ann.sees("unpacks past the limit")
    upload(books.xlsx({"Fri": [header, ["5 6", 6, "hit"]], "Sat": [header, ["K Q", 6, "stand"]]}))
    ann.sees("name the sheet 'Fri' or 'Sat'")
    ann.page.get_by_label("Sheet of the workbook").fill("Sat")
    ann.press("Review it")
    ann.sees("Every move was the best")


def test_an_uploaded_table(visit):
    ann = visit("/review")
    saved = "hand;dealer;played\r\n10♠ 6♥;K;surrender\r\n".encode("utf-16")
    file = {"name": "friday.csv", "mimeType": "text/csv", "buffer": saved}
    ann.page.get_by_label("Or choose a file").set_input_files(file)
    ann.press("Review it")
    ann.sees("You cannot surrender")
    ann.press("Change the table")
    ann.page.get_by_label("Blackjack’s rules").fill("6D LS")
    ann.press("Review it")
    ann.sees("Every move was the best")
