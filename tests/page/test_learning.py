"""Lessons and how to play, on a short phone screen and by keyboard."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.core.actions import Action
from cutcard.cribbage.teaching.glossary import TERMS
from cutcard.table.games import GAMES
from tests.page.sight import SCREENS, out_of_sight
from tests.study.learner import attempts

SHORT_PHONE = {"width": 375, "height": 553}
_KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "insure": "i", "decline": "n"}
_READY = ".controls :is(button:enabled, a), .held button:enabled"


def on_a_short_phone(visit, path, **remembered):
    ann = visit(path, **remembered)
    ann.page.set_viewport_size(SHORT_PHONE)
    return ann


def give(ann, question, answer):
    """By keys alone. A digit goes to the number that is wanted, or else picks that card."""
    ann.page.wait_for_selector(_READY)
    if not question.legal or answer.startswith("claim"):
        ann.page.keyboard.type(answer.removeprefix("claim "))
        ann.keys("Enter")
    elif cards := Action(answer).cards:
        ann.keys(*(str(question.cards.index(card) + 1) for card in cards), *"d" * (len(cards) > 1))
    else:
        ann.keys(_KEYS[answer])


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_is_finished_with_a_wrong_answer_on_the_way(visit, game):
    ann = on_a_short_phone(visit, "/")
    page, lessons, faults = ann.page, GAMES[game].study.lessons, []
    offer = ann.link(f"Learn {GAMES[game].title}")
    assert ann.is_in_sight(offer)
    offer.press("Enter")

    def check(step):
        page.wait_for_selector(_READY)
        faults.extend(out_of_sight(page, f"{game} {step}", SCREENS[:1]))

    for number, lesson in enumerate(lessons, 1):
        ann.sees(f"{number}. {lesson.title}", "h1")
        for place, (step, wrong, right) in enumerate(attempts(game, lesson.name)):
            name = f"{number:02} {lesson.name} {place:02}"
            expect(page.locator(".verdict")).to_have_count(0)
            ann.sees(step.text.split(".")[0], ".teaching")
            check(f"{name} a")
            if wrong:
                give(ann, step.question, wrong)
                ann.sees("Not quite", ".saying")
                check(f"{name} b")
            if step.mark:
                give(ann, step.question, right)
                ann.sees("Right", ".saying")
                check(f"{name} c")
            with page.expect_response("**/lesson-step"):
                ann.keys("n")
        ann.sees(f"Lesson {number} is finished.", ".saying")
        check(f"{number:02} {lesson.name} end")
        ann.keys("n")
    assert not faults, "\n".join(faults)
    expect(ann.button(f"Play {GAMES[game].title}")).to_be_visible()
    expect(offer).to_have_count(0)
    ann.link("Learn").first.click()
    expect(page.get_by_text("Finished")).to_have_count(len(lessons))
    ann.check_access()


def test_a_reload_keeps_the_step_and_the_home_page_goes_on(visit):
    ann = on_a_short_phone(visit, "/learn/blackjack")
    first, second = attempts("blackjack", "values")
    give(ann, first.step.question, first.right)
    ann.press("Next")
    ann.sees(second.step.text)
    ann.page.reload()
    ann.sees(second.step.text)
    give(ann, second.step.question, second.right)
    ann.sees("Right", ".saying")
    ann.check_access()
    ann.page.goto("/")
    ann.check_access()
    ann.link("Go on with Blackjack").click()
    ann.sees("2. Aces", "h1")


_MOST = {"side_bets": list(SIDE_BETS), "surrender": "early-ten", "double_on": "9-11"}
_SERIES = {"muggins": True, "series": 7, "scoring": "home"}
_BONUSES = "7 7 7: 3; suited 6 7 8: 2; 5 cards: 2; suited blackjack: 2"
WORDIEST = {
    "spanish": ("Blackjack", {"variant": "spanish-21", **_MOST}, "suited 6 7 8"),
    "bonuses": ("Blackjack", {"hole_card": "obbo", "bonuses": _BONUSES, **_MOST}, "busted stakes"),
    "five-card": ("Cribbage", {"form": "five-card", **_SERIES}, "starts with 3"),
    "partners": ("Cribbage", {"players": 4, **_SERIES}, "Partners"),
}


@pytest.mark.parametrize("table", WORDIEST)
def test_how_to_play_is_one_press_away_and_fits(visit, stack, table):
    game, rules, words = WORDIEST[table]
    stack("", rules=rules)
    ann = on_a_short_phone(visit, "/", **({"form": "four-player"} if "players" in rules else {}))
    ann.press(f"Play {game}")
    ann.button("How to play").press("Enter")
    ann.sees(words, "dialog")
    if folder := os.environ.get("CUTCARD_SHOTS"):
        ann.page.screenshot(path=Path(folder, f"how to play {table}.png"))
    dialog = ann.page.locator("dialog")
    assert ann.is_in_sight(dialog)
    assert dialog.evaluate("(box) => box.scrollHeight <= box.clientHeight")
    ann.check_access()
    ann.keys("Escape")
    expect(dialog).to_have_count(0)


def test_a_term_is_explained_the_first_time_only(visit):
    ann = on_a_short_phone(visit, "/")
    ann.press("Play Cribbage")
    ann.sees(TERMS["crib"].meaning, ".term")
    ann.press("Got it")
    ann.page.reload()
    ann.await_turn()
    ann.cribbage_move()
    ann.await_turn()
    expect(ann.page.locator(".term")).not_to_contain_text(TERMS["crib"].meaning)


def test_a_call_says_why_it_scored(visit, stack):
    stack("KH 5C KS 5D QH 5H QS 5S JH 4C 10S 4D 2C", options={"dealer": 1})
    ann = on_a_short_phone(visit, "/", level="greedy", pace="slow")
    ann.press("Play Cribbage")
    ann.cribbage_move()
    ann.page.get_by_role("button", name="King of Hearts").click()
    ann.sees("Fifteen for 2K and 5 add up to 15", ".call")


def test_a_result_says_why(visit, stack):
    stack("KH 10S QD 9C")
    ann = on_a_short_phone(visit, "/")
    ann.press("Play Blackjack")
    ann.deal_to_a_choice()
    ann.press("Stand")
    ann.sees("20 against 19", ".own")
