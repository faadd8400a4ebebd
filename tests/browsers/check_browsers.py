"""A round of each game, an invite, the analysis and a drill, in Firefox and in WebKit."""

import pytest
from selenium.webdriver import Keys

from cutcard.table.entries import Contribute
from cutcard.table.records import parse_record

# The first seat keeps 2 3 4 9 by throwing its two aces, and the starter makes that worth 7.
CRIBBAGE_DEAL = "2H KC 3D KD 4S QC 9C QD AH JC AD 10C 8S"


def record_of(person, table_link):
    path = f"/page/games/{table_link.rpartition('/')[2]}/record"
    return parse_record(person.run("return fetch(arguments[0]).then((got) => got.text())", path))


def lay_a_card(person):
    """Returns whether it was this person's turn."""
    if not person.text(".saying").startswith("Your turn"):
        return False
    person.run("document.querySelector('.held button:enabled')?.click()")
    return True


def test_a_round_of_blackjack(ann, stack):
    assert ann.run("return isSecureContext") is False
    stack("2H 9C 3D 8C 6S 10C")
    ann.press("Play Blackjack")
    ann.sees("Place your bet")
    ann.type(f"25{Keys.ENTER}")
    ann.double_click("Hit")
    ann.sees("You draw 6 of Spades (11)", ".log")
    ann.reload()
    ann.sees("You bet 25.", ".log")
    ann.press("Hint")
    ann.sees("Figures", ".coach")
    assert len(ann.find(".own .card")) == 3
    ann.type("h")
    ann.sees("You win 25.", ".log")
    ann.sees("1,025", ".own")
    assert ann.fits_the_window()

    ann.press("Finish and review")
    ann.sees("Result+25", ".figures")
    ann.press("Next")
    ann.sees("decision 1 of 2")


def test_a_deal_of_cribbage_counted_by_keyboard(ann, stack):
    stack(CRIBBAGE_DEAL, options={"dealer": 1}, rules={"muggins": True})
    ann.press("Play Cribbage")
    ann.sees("Pick two cards")
    ann.press("Ace of Hearts")
    ann.double_click("Ace of Diamonds")
    ann.type("d")
    ann.until(lambda: not lay_a_card(ann) and ann.find(".number"), "no count was asked for")
    ann.type(f"7{Keys.ENTER}")
    ann.sees("Pick two cards", ".saying")
    assert "Your hand is" in ann.text(".log") and "You claimed" not in ann.text(".log")
    assert ann.fits_the_window()


@pytest.mark.parametrize(("host", "guest"), [("firefox", "webkit"), ("webkit", "firefox")])
def test_an_invite_over_plain_http(people, server, host, guest):
    ann, bo = people[host], people[guest]
    ann.start_afresh(name="Ann", pace="instant")
    bo.start_afresh(name="Bo", pace="instant")
    ann.press("Invite a friend")
    link = ann.control("Invite link").get_attribute("value")
    assert link.startswith(f"{server.addresses['page']}/join/")
    ann.press("Copy")
    ann.control("Copied")
    assert "only on this computer" not in ann.text("main")

    bo.visit(link)
    bo.sees("At the table: Ann.")
    bo.press("Join the table")
    for person in (ann, bo):
        person.sees("Pick two cards")
        person.type("12d")
    ann.until(
        lambda: not (lay_a_card(ann) or lay_a_card(bo)) and " crib is " in ann.text(".log"),
        "the deal was not played out",
    )
    bo.press("Resign")
    bo.press("Resign")
    ann.sees("Bo resigned. You win.", ".saying")

    record = record_of(ann, link)
    givers = [entry.seat for entry in record.entries if isinstance(entry, Contribute)]
    assert len(record.verify()) == 2 and givers.count(0) >= 2 and givers.count(1) >= 2
    assert ann.faults() == bo.faults() == []


def test_the_analysis_and_a_drill(ann):
    ann.visit("/analysis/cribbage?hand=5H+5D+5C+JS")
    ann.press("5 of Spades")
    ann.sees("29 points")
    ann.press("Chart and edge")
    ann.sees("−0.403%", ".figures")
    assert ann.fits_the_window()
    ann.visit("/drills/hands")
    ann.control("Points")
    ann.type(f"19{Keys.ENTER}")
    ann.sees("You claimed 19.")
