"""At the tables, one gesture makes one move, by finger, mouse or keyboard."""

import pytest
from playwright.sync_api import expect

# Dealt singly from the dealer's left. The dealer is the bot, and the last card is the starter.
CRIBBAGE_DEAL = "2H KC 3D KD 4S QC 9C QD AH JC AD 10C 8S"
BOT_DEALS = {"dealer": 1}


def sit_at_blackjack(visit, stack, cards, **options):
    stack(cards)
    ann = visit(**options)
    ann.press("Play Blackjack")
    ann.await_turn()
    return ann


def sit_at_cribbage(visit, stack, **options):
    stack(CRIBBAGE_DEAL, options=BOT_DEALS)
    ann = visit(level="greedy", **options)
    ann.press("Play Cribbage")
    ann.await_turn()
    return ann


@pytest.mark.parametrize("phone", [True, False], ids=["finger", "mouse"])
def test_a_double_tap_makes_one_blackjack_move(visit, stack, phone):
    ann = sit_at_blackjack(visit, stack, "2H 9C 3D 8C 2S 2C", phone=phone)
    for name in ("Deal", "Hit", "Stand"):
        ann.double_tap(ann.button(name))
    ann.sees("Place your bet")
    assert ann.moves_sent() == ["bet 10", "hit", "stand"]
    expect(ann.page.get_by_label("Bet")).to_have_value("10")
    ann.double_tap(ann.button("Add 5"))
    expect(ann.page.get_by_label("Bet")).to_have_value("20")


def test_a_double_tap_picks_plays_or_claims_once(visit, stack):
    ann = sit_at_cribbage(visit, stack, phone=True, counting="muggins")
    for name in ("Ace of Hearts", "Ace of Diamonds", "Discard", "2 of Hearts"):
        ann.double_tap(ann.button(name))
    ann.await_turn()
    assert ann.moves_sent() == ["discard AD AH", "play 2H"]
    ann.play_to_a_claim()
    ann.double_tap(ann.button("Claim"))
    ann.sees("You claimed 0", ".log")
    assert ann.moves_sent()[-2:].count("claim 0") == 1


def test_a_typed_number_is_the_claim_and_a_short_claim_is_explained(visit, stack):
    ann = sit_at_cribbage(visit, stack, counting="muggins")
    ann.keys("1", "2", "d")
    ann.play_to_a_claim()
    expect(ann.page.get_by_label("Points", exact=True)).to_be_focused()
    ann.page.get_by_label("Pace").select_option("brisk")
    ann.page.get_by_label("Pace").focus()
    ann.page.evaluate("""() => {
        window.calls = new Set();
        const note = () => calls.add(document.querySelector(".call").textContent);
        new MutationObserver(note).observe(document.querySelector(".felt"), { childList: true });
    }""")
    ann.keys("2", "Enter")
    ann.sees("You claimed 2, and missed 5.", ".log")
    assert ann.moves_sent()[-1] == "claim 2"
    calls = ann.page.evaluate("[...calls]")
    assert "7 in all, but 2 claimed" in calls and "No score" not in calls


def test_by_keyboard_the_focus_never_lands_on_a_move_that_was_not_chosen(visit, stack):
    ann = sit_at_blackjack(visit, stack, "8H AC 8D 6C 3S 2S")
    ann.keys("2", "5", "Enter")
    ann.sees("Insurance?")
    expect(ann.page.get_by_role("group", name="Your move")).to_be_focused()
    ann.keys("Enter", "n")
    ann.sees("Your move.")
    ann.keys("p")
    ann.sees("You draw 3 of Spades", ".log")
    ann.await_turn()
    ann.keys("Tab", "Tab")
    expect(ann.button("Stand")).to_be_focused()

    with ann.time_stopped():
        ann.keys("Enter")
        ann.sees("You draw 2 of Spades", ".log")
        ann.keys("Enter")
    expect(ann.button("Stand")).to_be_focused()
    assert ann.moves_sent() == ["bet 25", "decline", "split", "stand"]

    ann.page.keyboard.down("Enter")
    expect(ann.page.get_by_label("Bet")).to_be_focused()
    ann.page.keyboard.down("Enter")  # The key is still held, and repeats.
    ann.page.keyboard.up("Enter")
    assert ann.moves_sent()[4:] == ["stand"]


def test_the_pace_menu_leaves_the_keys_to_the_table(visit, stack):
    ann = sit_at_blackjack(visit, stack, "10H 9C 9D 8C")
    pace = ann.page.get_by_label("Pace")
    pace.focus()
    ann.keys("b")
    ann.sees("Your move.")
    ann.keys("r", "s")
    ann.sees("The round is over.", ".log")
    assert ann.moves_sent() == ["bet 10", "stand"]
    expect(pace).to_have_value("instant")


def test_finishing_during_the_deal_gives_its_warning(visit, stack):
    ann = sit_at_blackjack(visit, stack, "10H 9C 9D 8C", pace="normal", phone=True)
    with ann.time_stopped():
        ann.keys("b")
        ann.press("Finish and review")
        ann.sees("The table will finish your hand for you.", "dialog")
    ann.press("Keep playing")
    ann.await_turn()
    ann.double_tap(ann.button("Finish and review"))
    expect(ann.page.get_by_role("dialog")).to_be_visible()
    assert not [message for message in ann.sent if message["type"] == "leave"]


def test_nothing_is_dropped_in_silence_while_the_line_is_down(visit, stack):
    stack("10H 9C 9D 8C")
    ann, lines, is_down = visit(), [], False

    def carry(line):
        server = line.connect_to_server()
        line.on_message(lambda text: '"hint"' in text or server.send(text))
        lines.append(line)

    ann.page.route_web_socket("**/ws", lambda line: line.close() if is_down else carry(line))
    ann.page.reload()
    ann.press("Play Blackjack")
    ann.deal_to_a_choice()
    ann.press("Hint")
    ann.sees("Thinking…")
    is_down = True
    lines[0].close()
    ann.sees("The connection dropped before the hint came.", ".coach")
    expect(ann.button("Hint")).to_be_disabled()
    is_down = False
    expect(ann.button("Hint")).to_be_enabled()

    ann.press("Finish and review")
    is_down = True
    lines[-1].close()
    ann.sees("reconnecting")
    ann.page.get_by_role("dialog").get_by_role("button", name="Finish and review").click()
    ann.sees("That cannot be done while the connection is down")


def test_a_refused_bet_is_not_offered_again(visit, stack):
    ann = sit_at_blackjack(visit, stack, "10H 10C 7D 9C")
    bet = ann.page.get_by_label("Bet")
    ann.keys(*"5000", "Enter")
    ann.sees("Cannot bet 5,000")
    expect(bet).to_have_value("10")
    ann.page.reload()
    expect(bet).to_have_value("10")
    ann.await_turn()
    bet.fill("1000")
    ann.keys("Enter")
    ann.sees("You cannot double: you have too few chips.")
    ann.keys("s")
    ann.press("Refill chips")
    expect(bet).to_have_value("1000")
