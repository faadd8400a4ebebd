"""Every table fits the screen, at each step of a round.

A new variant or form is covered by itself. Any other table is one more row of `BLACKJACK`.
"""

import re

import pytest
from playwright.sync_api import expect

from cutcard.blackjack.rules.house_rules import MAX_SEATS, PRESETS, VARIANTS
from cutcard.blackjack.rules.reading import make_rules
from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.cribbage import Rules
from cutcard.cribbage.rules.layouts import LAYOUTS
from tests.page.sight import SCREENS, out_of_sight
from tests.page.stacked_server import stack_next_table

LONG = "Maximiliana Wolfeschlegelstein-Haus"
# Seconds for a turn. No test takes so long.
CLOCK = 900


def usual_rules(variant):
    rules = {"preset": variant} if variant in PRESETS else {"variant": variant}
    return rules | {"max_split_hands": 4}


BONUSES = "7 7 7: 3; suited 6 7 8: 2; 5 cards: 2"
# The rules, and how many bots are at the table.
BLACKJACK = {
    **{name: (usual_rules(name) | {"side_bets": ["21+3"]}, 0) for name in VARIANTS},
    "no-hole-card": ({"preset": "BB+1", "bonuses": BONUSES}, 0),
    "bonuses": ({"preset": "exposed", "bonuses": BONUSES, "side_bets": ["21+3"]}, 0),
    "full": ({"side_bets": list(SIDE_BETS)}, MAX_SEATS - 1),
}
# What stands under a hand once the round is over.
NOTES = {"no-hole-card": "125 handed back", "bonuses": "5 cards", "spanish-21": "five-card 21"}
# Pauses are skipped, but for the one at the end of a count, which lasts until "Skip" is pressed.
_HOLD_THE_COUNT = """{
    const real = setTimeout;
    window.setTimeout = (work, wait) => {
        if (!/playback/.test(new Error().stack)) return real(work, wait);
        const call = document.querySelector(".call")?.textContent;
        return /in all|No score/.test(call) ? 0 : real(work);
    };
}"""


class Sitting:
    """A player with a long name, among bots with long names, on a line that can be cut."""

    def __init__(self, visit, table, **remembered):
        self.ann = visit(phone=True, name=LONG, coach="tutor", **remembered)
        self.page, self.table, self.faults = self.ann.page, table, []
        self._line, self._is_down = None, False
        self.page.add_init_script(_HOLD_THE_COUNT)
        self.page.route_web_socket("**/ws", self._carry)

    def play(self, game):
        self.page.goto("/")
        self.ann.press(f"Play {game}")
        self.page.locator(".playing").wait_for()

    def play_with_a_friend(self, visit, game, **where):
        friend = visit(self.ann.invite(game), name=LONG[::-1], **where)
        friend.press("Join the table")
        friend.await_turn()
        return friend

    def check(self, step):
        self.faults += out_of_sight(self.page, f"{self.table} {step}")

    def check_a_hint(self, step):
        self.ann.await_turn()
        self.ann.keys("?")
        expect(self.page.locator(".coach .bars")).to_be_attached()
        expect(self.page.get_by_role("timer")).to_contain_text("seconds left")
        self.check(step)

    def check_the_grade(self, step):
        self.ann.await_turn()
        expect(self.page.locator(".coach .grade")).to_be_attached()
        self.check(step)

    def check_a_dropped_line(self):
        self._is_down = True
        self._line.close()
        self.ann.sees("The connection has dropped")
        self.ann.sees("Waiting for the connection.", ".saying")
        self.check("dropped")
        self._is_down = False
        self.ann.await_turn()

    def _carry(self, line):
        if self._is_down:
            return line.close()
        self._line = line
        server = line.connect_to_server()
        return server.on_message(lambda text: line.send(re.sub(r"(Basic|Greedy) bot", LONG, text)))


def eights_against_an_ace(seats, peeks):
    """Everyone has a pair. The first seat draws two more eights, and makes 21 in five cards.

    A dealer who has no hole card then draws a blackjack, so that stakes are handed back.
    """
    pairs = [f"8{'SHDC'[seat % 4]}" for seat in range(seats)]
    drawn = "8C 8D 2C 2D 2H 7S 3C 9S 9H"
    return " ".join([*pairs, "AS", *pairs, f"6D {drawn} 9D" if peeks else f"{drawn} KD"])


@pytest.mark.parametrize("table", BLACKJACK)
def test_a_round_of_blackjack(visit, stack, table):
    rules, bots = BLACKJACK[table]
    peeks = make_rules(rules).as_variant.peeks
    stack(eights_against_an_ace(1 + bots, peeks), rules=rules, clock=CLOCK)
    sitting = Sitting(visit, table, company=str(bots))
    ann, page = sitting.ann, sitting.page
    sitting.play("Blackjack")
    ann.await_turn()
    sitting.check("1 bet")

    def bet(amount):
        for side in page.locator(".side-bets input").all():
            side.fill("5")
        page.get_by_label("Bet", exact=True).fill(amount)
        ann.keys("Enter")

    bet("5000")
    ann.sees("bankroll of 1,000", ".game .problem[role=alert]")
    ann.await_turn()
    bet("125")
    ann.await_turn()
    page.locator(".own .card").first.wait_for()
    ann.await_turn()
    is_insured = ann.button("Insurance").is_visible()
    if is_insured:
        sitting.check("2 insurance")
        ann.keys("i")
    sitting.check_a_hint("3 hint")
    if table in ("double-exposure", "bonuses"):
        assert ann.cards("Dealer's hand") == ["Ace of Spades", "6 of Diamonds"]
    for _ in range(3):
        ann.await_turn()
        ann.keys("p")
    expect(page.locator(".own .hand")).to_have_count(4)
    for _ in range(3):
        ann.await_turn()
        ann.keys("h")
    sitting.check_the_grade("4 split")
    sitting.check_a_dropped_line()
    while not ann.button("Deal").is_visible():
        ann.keys("s")
        ann.await_turn()
    if is_insured:
        ann.sees("Insurance−62.50" if peeks else "Insurance+125", ".own .wagers")
    if table in NOTES:
        expect(page.locator(".own .bonus").first).to_contain_text(NOTES[table])
    sitting.check_the_grade("5 result")
    bet("5000")
    ann.sees("bankroll", ".game .problem[role=alert]")
    sitting.check("6 refused")
    assert not sitting.faults, "\n".join(sitting.faults)


def test_blackjack_with_a_friend_who_has_gone(visit, impatient):
    rules = {"side_bets": list(SIDE_BETS)}
    stack_next_table(impatient, "TS TD 9S 9D 9H 8C", rules=rules, clock=CLOCK)
    sitting = Sitting(visit, "friends", server=impatient)
    players = sitting.ann, sitting.play_with_a_friend(visit, "Blackjack", server=impatient)
    for move in ("Deal", "Stand"):
        for player in players:
            player.press(move)
    players[1].page.goto("/")
    sitting.ann.button("Seat a bot").wait_for()
    sitting.check_the_grade("gone")
    assert not sitting.faults, "\n".join(sitting.faults)


@pytest.mark.parametrize(
    ("name", "offer"), [("dealer", "you can go on without them"), ("impatient", "End game")]
)
def test_cribbage_with_a_friend_who_has_gone(visit, request, name, offer):
    server = request.getfixturevalue(name)
    stack_next_table(server, "", rules={"series": 7}, clock=CLOCK)
    sitting = Sitting(visit, f"friends {name}", server=server)
    sitting.play_with_a_friend(visit, "Cribbage", server=server).page.goto("/")
    sitting.ann.sees(offer, ".notices")
    sitting.check_a_hint("gone")
    assert not sitting.faults, "\n".join(sitting.faults)


def test_a_practice_table_that_asks_for_the_count(visit, stack):
    stack("TS KD 6H 5D 5C 4C  TD TH 6C 9S KC")
    sitting = Sitting(visit, "practice", **{"ask-every": 1, "show-system": True})
    ann = sitting.ann
    ann.page.goto("/practice?decks=1&count=hi-lo&indices=illustrious-18&ramp=1:10,2:40")
    ann.press("Play this system")
    for key in "bh":
        ann.await_turn()
        ann.keys(key)
    ann.sees("What is the running count?")
    ann.page.get_by_label("Running count", exact=True).press("Enter")
    ann.sees("what is the true count?")
    sitting.check("1 question")
    ann.page.get_by_label("True count", exact=True).press("Enter")
    ann.sees("Your system: bet 40.")
    sitting.check("2 bet")
    ann.keys("b")
    ann.sees("Your system: stand.")
    ann.keys("s")
    ann.sees("Your system says stand.", ".coach .lead")
    ann.sees("Best", ".coach .grade")
    sitting.check("3 followed")
    assert not sitting.faults, "\n".join(sitting.faults)


@pytest.mark.parametrize(("form", "players"), LAYOUTS)
def test_a_deal_of_cribbage_and_the_end_of_a_game(visit, stack, form, players):
    rules = {"form": form, "players": players, "muggins": True, "series": 7}
    table = {"rules": rules, "clock": CLOCK}
    stack("", options={"dealer": 1}, **table)
    name = LAYOUTS[form, players].name
    sitting = Sitting(visit, name, form=name, level="greedy", pace="normal")
    ann, page = sitting.ann, sitting.page
    sitting.play("Cribbage")
    sitting.check_a_hint("1 hint")
    ann.cribbage_move()
    sitting.check_the_grade("2 play")
    sitting.check_a_dropped_line()
    counted = page.locator(".call", has_text=re.compile("in all|No score"))
    steps = {"3 count", "4 claim"}
    while steps:
        counted.or_(page.locator(".held button:enabled, .number")).first.wait_for()
        step = "3 count" if counted.count() else ann.button("Claim").is_visible() and "4 claim"
        if step in steps:
            sitting.check(step)
            steps.remove(step)
        if step == "3 count":
            ann.button("Skip").dispatch_event("click")
        else:
            ann.cribbage_move()

    played = Rules(**rules)
    stack("", options={"scores": [played.target - 4] * len(set(played.layout.sides))}, **table)
    page.evaluate("localStorage['cutcard.pace'] = '\"instant\"'")
    sitting.play("Cribbage")
    while ann.cribbage_move():
        pass
    sitting.check("5 end")
    assert not sitting.faults, "\n".join(sitting.faults)


def test_the_check_finds_each_kind_of_fault(visit):
    ann = visit(phone=True)
    ann.press("Play Blackjack")
    ann.await_turn()
    restyle = "(part, style) => { part.style = style; }"
    for selector, style, fault in (
        (".dock", "translate: 0 100px", "is off the screen"),
        (".saying", "translate: 0 -150px; position: relative; z-index: -1", "is covered by"),
        (".own .plate", "display: none", "is not drawn"),
        (".saying p", "width: 2em; white-space: nowrap", "is cut short"),
        (".side", "width: 200vw", "is too wide"),
    ):
        assert out_of_sight(ann.page, "whole", SCREENS[:1]) == []
        ann.page.locator(selector).evaluate(restyle, style)
        assert fault in " ".join(out_of_sight(ann.page, "broken", SCREENS[:1]))
        ann.page.locator(selector).evaluate(restyle, "")
