import io
import os
import re
import signal
import sys
import time

import psutil
import pytest

from cutcard.table.records import read_record

pexpect = pytest.importorskip("pexpect")


def blackjack(typed, lines, stack, flags=""):
    return typed(lines, f"blackjack play --seed 1 {flags} --stack", stack)


def cribbage(typed, lines, flags=""):
    stack = "AC 5C 2D 5D 3H JS 9S QH 10S 2C KD 7H 5S"
    return typed(lines, f"cribbage play --seed 1 --first-dealer you {flags} --stack", stack)


def spawn(command, **environment):
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    arguments = ["-m", "cutcard", *command.split()]
    child = pexpect.spawn(sys.executable, arguments, env=environment, encoding="utf-8", timeout=60)
    child.delaybeforesend = None
    return child


def wait_until_reading(child):
    """Python sits on a signal that lands just as a read begins, until that read ends."""
    while psutil.Process(child.pid).status() != psutil.STATUS_SLEEPING:
        time.sleep(0.01)


def finish(child):
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 0
    return child.before


def test_a_round_with_a_hint_and_a_typo(typed):
    out = blackjack(typed, ["?", "hot", "HIT"], "3C 9D QC 7S 8H KS 9 9 9 9", "--bet 10")
    assert out.count("H)it, S)tand or D)ouble? (recommended: hit)") == 3
    assert "3 of Clubs, Queen of Clubs (13)" in out and "9 of Diamonds, hole card" in out
    assert re.search(r"hit +-0\.3827", out) and "'hot' is not a choice" in out
    assert "1 won, 0 lost, 0 pushed. Net +10. Bankroll 1,010." in out
    assert "\x1b" not in out


def test_every_action(typed):
    stack = "8 A 8 7 3 T 2 9 T T 6 9"
    answers = ["abc", "5000", "20", "y", "P", "d", "h", "s", "", "r", "q"]
    out = blackjack(typed, answers, stack, "--surrender late --coach off")
    for said in ("whole number", "bankroll of 1,000", "insure for 10", "double to 40", "surrender"):
        assert said in out
    assert "Net +40." in out and "recommended" not in out


def test_the_coaches_differ_where_the_cards_seen_matter(typed):
    advice = {
        coach: blackjack(typed, ["h"], "4 T 7 9 5", f"--bet 1 --coach {coach}").rsplit("(rec", 1)[1]
        for coach in ("basic", "exact")
    }
    assert "hit" in advice["basic"] and "stand" in advice["exact"]


def test_the_tutor_stops_a_costly_move_once(typed, tmp_path):
    flags = f"--bet 1 --tutor --record {tmp_path / 'game.json'}"
    out = blackjack(typed, ["h", "y", "s", "h", "n"], "T 9 T 9 T 9 T 9 K 5 5 5 5", flags)
    acts = [entry.action for entry in read_record(tmp_path / "game.json").entries[3:]]
    assert (out.count("That is a blunder"), acts) == (2, ["stand", "bet 1", "hit", "bet 1"])


def test_running_out_of_chips(typed):
    out = blackjack(typed, ["h", "r"], "T 9 T 9 K 5 5 5 5", "--bet 10 --bankroll 10")
    assert "30, bust" in out and "out of chips" in out and "take 10 more chips" in out


@pytest.mark.parametrize("answer", ["1 4", "41", "2C,7H", "7 two of clubs", "1 7♥", "discard 2c7h"])
def test_picking_cards_by_position_or_name(typed, answer):
    assert "Your hand: 5C 5D JS QH" in cribbage(typed, [answer])


def test_cribbage_mistakes_ask_again(typed):
    out = cribbage(typed, ["1 2 3", "AS KS", "zz", "1 1", "?", "5C 5D", "n"], "--tutor")
    for said in ("Pick two cards", "do not hold AS", "Unknown card", "two different", "to win"):
        assert said in out
    assert out.count("Your hand: 2C 5C") == 1
    assert out.index("Think again?") < out.index("You throw two cards")


def test_muggins_shows_what_was_missed_and_gives_it_away(typed):
    out = cribbage(typed, ["2C 7H", "JS", "QH", "5C", "5D", "QH", "10"], "--muggins")
    assert "You claimed 10, and missed 11." in out and "calls muggins for 11" in out
    assert "his nobs: Jack of Spades, for 1" in out


def test_blackjack_in_a_terminal_until_the_chips_run_out():
    child = spawn("blackjack play --seed 4 --bet 10 --bankroll 30 --no-insurance")
    child.expect(r"\x1b\[1;3\dm\w+ of \w+")
    while child.expect([r"H\)it, |H\)it or", "out of chips"]) == 0:
        child.sendline("h")
    wait_until_reading(child)
    child.sendintr()
    assert re.search(r"You played \d+ rounds.*Bankroll 0", finish(child))


def test_cribbage_in_a_terminal_to_the_end():
    child = spawn("cribbage play --seed 2 --target 61 --level random", NO_COLOR="1")
    child.logfile_read = shown = io.StringIO()
    while (asked := child.expect(["Discard two", "Play a card", "Game over"])) < 2:
        child.sendline(["1 2", "1"][asked])
    assert re.search(r"You (won, 61 to \d+|lost, \d+ to 61)", finish(child))
    assert "●" in shown.getvalue() and "\x1b" not in shown.getvalue()


def kill(child):
    child.kill(signal.SIGKILL)


def close_its_terminal(child):
    child.ptyproc.fileobj.close()


@pytest.mark.parametrize("end", [kill, close_its_terminal])
def test_a_killed_game_resumes_with_nothing_lost(end):
    child = spawn("blackjack play --coach off --stack AS,9D,KS,9C,2C,9H,3C,8S,4D,KH", NO_COLOR="1")
    for prompt, answer in [("Your bet", "100"), ("Your bet", "50"), (r"H\)it", "h")]:
        child.expect(prompt)
        child.sendline(answer)
    child.expect("You draw 4 of Diamonds")
    end(child)
    child.wait()
    child = spawn("blackjack play --coach off --resume", NO_COLOR="1")
    child.expect_exact("2 of Clubs, 3 of Clubs, 4 of Diamonds (9)")
    for answer in "hs":
        child.expect(r"H\)it")
        child.sendline(answer)
    child.expect("Bankroll 1,200")
    child.sendeof()
    assert "Net +50" in finish(child)


def test_a_double_that_cannot_be_paid_for_says_so(typed):
    out = blackjack(typed, ["10", "d", "s"], "5 6 6 T 9", "--bankroll 15 --coach off")
    assert "Cannot double now: you have too few chips." in out
