"""Games in real Chromium."""

import re
import subprocess

from playwright.sync_api import expect

from cutcard import blackjack, cribbage, parse_cards
from tests.page.chromium import MOST_BYTES, first_page_bytes
from tests.server.process import CUTCARD, ServerProcess
from tests.server.rig import PATIENCE

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_first_page_is_light(browser, dealer):
    assert 10_000 < first_page_bytes(browser, dealer.addresses["page"]) < MOST_BYTES


def test_blackjack_with_a_hint_a_tutor_a_review_and_a_retry(visit):
    ann = visit()
    ann.button("Play Blackjack").wait_for()
    ann.check_access()
    ann.press("Play Blackjack")
    ann.deal_to_a_choice()
    ann.press("Hint")
    expect(ann.page.locator(".coach .lead")).to_contain_text(re.compile("n average"))
    expect(ann.page.locator(".coach .bars")).to_be_hidden()
    ann.page.locator(".coach summary").click()
    expect(ann.page.locator(".coach .bars li").first).to_have_text("OptionAverage")
    expect(ann.page.locator(".coach .bars").get_by_text("Stand")).to_be_visible()
    ann.check_access()

    ann.page.get_by_role("radio", name="Tutor").check()
    while blackjack.score(ann.cards("Your seat")) > 11:
        ann.page.keyboard.press("s")
        ann.deal_to_a_choice()
    hand = ann.cards("Your seat")
    ann.press("Stand")
    expect(ann.page.locator(".coach .grade")).to_have_text(re.compile("Mistake|Blunder"))
    ann.sees("You stand on", "#announcer")
    ann.button("Deal").wait_for()
    chips = ann.page.locator(".own .plate strong").inner_text()

    ann.press("Finish and review")
    result = ann.page.locator(".figure[data-line=result] strong").inner_text()
    assert float(result.replace("−", "-")) == float(chips.replace(",", "")) - 1000
    record = ann.download_record()
    assert record.verify() and not record.end().game.holds_secrets
    ann.press("Next")
    ann.sees("decision 1 of")
    ann.check_access()

    ann.press("Retry my mistakes")
    while True:
        ann.sees("What would you do now?")
        expect(ann.page.locator(".bars")).to_have_count(0)
        is_last = len(set(re.findall(r"\d+", ann.page.locator(".side h2").inner_text()))) == 1
        asked = ann.cards("Your seat")
        ann.page.locator(".controls button").first.click()
        ann.sees("In the game you chose")
        ann.press("Continue")
        if is_last:
            break
    assert asked == hand
    ann.sees("You put")


def test_a_whole_game_of_cribbage_on_a_phone(visit):
    ann = visit(phone=True)
    ann.button("Play Cribbage").tap()
    ann.await_turn()
    first = ann.cards("Your hand")
    ann.button(first[0]).tap()
    ann.button(first[5]).tap()
    expect(ann.page.locator(".chance")).to_have_text(re.compile(r"Chance of winning\d+%"))
    ann.check_access()
    ann.button("Discard").tap()
    ann.sees("Your turn")
    assert ann.cards("Your hand") == first[1:5]
    while ann.cribbage_move():
        pass
    result = ann.page.locator(".saying").inner_text()
    won, lost = map(int, re.findall(r"\d+", result))
    mine, theirs = (won, lost) if result.startswith("You") else (lost, won)
    expect(ann.page.get_by_role("img", name=f"Pegboard: {mine} to {theirs}")).to_be_visible()

    ann.link("Review the game").click()
    assert ann.download_record().end().game.scores == (mine, theirs) and 121 in (mine, theirs)
    ann.press("Next")
    assert ann.cards("Your hand") == first
    ann.check_access()


def test_counting_for_yourself_points_out_each_combination(visit):
    ann = visit(counting="muggins", target="61")
    ann.press("Play Cribbage")
    while True:
        ann.await_turn()
        if ann.button("Claim").is_visible():
            shown = ann.page.locator(".the-show .card")
            names = [card.get_attribute("aria-label") for card in shown.all()]
            show = cribbage.score(
                names, crib="crib" in ann.page.locator(".the-show h2").inner_text()
            )
            if show.items:
                break
        if not ann.cribbage_move():
            ann.link("New game").click()
            ann.press("Play Cribbage")
    ann.page.get_by_label("Pace").select_option("relaxed")
    ann.page.get_by_label("Points", exact=True).fill(str(show.total - 1))
    ann.press("Claim")
    lit = ann.page.wait_for_function(
        """() => {
            const names = [...document.querySelectorAll(".lit")].map((card) => card.ariaLabel);
            return names.length && names;
        }"""
    )
    assert set(parse_cards(lit.json_value())) in [set(item.cards) for item in show.items]
    ann.page.get_by_text("Skip").dispatch_event("click")  # On a slow machine it may have gone.
    ann.sees(f"You claimed {show.total - 1}, and missed 1.", ".log")


def test_two_browsers_meet_through_an_invite(visit):
    ann = visit()
    ann.page.get_by_label("Your name").fill(MARKUP)
    link = ann.invite("Cribbage")
    ann.sees("--share")
    ann.sees("--public-url")
    bo = visit(link, phone=True)
    bo.sees(f"At the table: {MARKUP}")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Join the table")

    bo.await_turn()
    bo.sees(MARKUP, ".opposite")
    assert bo.page.locator("main img").count() == 0
    kept = bo.cards("Your hand")
    bo.press(kept[0])
    ann.cribbage_move()
    bo.sees("throws two cards", ".log")
    expect(bo.button(kept[0])).to_have_attribute("aria-pressed", "true")
    bo.press(kept[1])
    bo.press("Discard")
    for player in (ann, bo):
        player.sees("The starter is", ".log")
    assert not set(ann.cards("Your hand")) & set(kept)

    late = visit(link)
    late.sees("This table is full")
    late.page.goto(link[:-1])
    late.sees("This invite leads nowhere")
    late.check_access()

    bo.press("Resign")
    bo.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    ann.sees("You win")
    bo.sees("Cribbage review")
    late.page.goto(bo.page.url)
    late.sees("This browser has no such game")


def test_a_browser_and_a_terminal_share_a_table(visit, dealer):
    ann = visit(name="Ann", rules={"insurance": False})
    link = ann.invite("Blackjack")
    command = [*CUTCARD, "join", link, "--name", "Bo", "--coach", "off"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=dealer.environment, **pipes) as terminal:
        try:
            terminal.stdin.write("25\ns\n")
            terminal.stdin.flush()
            ann.sees("Bo bets 25.", ".log")
            ann.press("Deal")
            ann.await_turn()
            if ann.button("Stand").is_visible():
                ann.press("Stand")
            ann.sees("The round is over.", ".log")
            dealt = ann.cards("Bo") + ann.cards("Your seat")
            printed, _ = terminal.communicate(timeout=PATIENCE)
        finally:
            terminal.kill()
    assert len(dealt) == 4 and "Ann" in printed
    assert all(name in printed for name in dealt), printed
    ann.sees("Bo leaves the table.", ".log")


def test_a_reload_and_a_restart_return_to_the_same_hand(visit):
    with ServerProcess() as server:
        ann = visit(server=server)
        ann.press("Play Blackjack")
        ann.deal_to_a_choice()
        before = ann.cards("Your seat"), ann.cards("Dealer's hand")

        ann.page.goto("/")
        ann.link("Your turn").click()
        ann.await_turn()
        ann.page.reload()
        ann.await_turn()
        assert (ann.cards("Your seat"), ann.cards("Dealer's hand")) == before

        for stop in (server.stop, server.kill):
            stop()
            ann.sees("reconnecting")
            expect(ann.button("Stand")).to_be_disabled()
            server.start()
            ann.await_turn()
            assert (ann.cards("Your seat"), ann.cards("Dealer's hand")) == before
        ann.press("Stand")
        ann.sees("The round is over.", ".log")
        ann.page.close()
    # Chromium itself reports each attempt to reach a server that is down.
    unreachable = ("WebSocket connection", "Failed to load resource: net::ERR_")
    ann.faults[:] = [fault for fault in ann.faults if not fault.startswith(unreachable)]
