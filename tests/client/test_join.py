import io
import re

import pytest

from cutcard.client import Client


@pytest.fixture
def join(cutcard, monkeypatch):
    monkeypatch.setattr("cutcard.cli.terminal.waiting.QUIET_SECONDS", 0.1)

    def run(address, flags="", typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return cutcard("join", address, "--coach", "off", *flags.split())

    return run


def test_a_new_blackjack_table(inner, join, stack_the_cards):
    stack_the_cards("10C 9D 10H 9C")
    address = f"127.0.0.1:{inner().tcp_port}"
    played = join(address, "--decks 2 --no-hints", "5000\n25\n?\ns\nquit\n")
    assert played.status == 0, played.err
    for line in ("2 decks", "Cannot bet 5,000", "allows no hints", "You win 25.", "Bankroll 1,025"):
        assert line in played.out


def test_the_record_verifies(dealer, join, cutcard, tmp_path):
    record = tmp_path / "game.json"
    join(dealer.addresses["tcp"], f"--game blackjack --record {record}", "5\n")
    assert cutcard("verify", record, "--json").json["shuffles"] == 1


def test_with_no_options_it_sits_at_the_house_table(inner, join):
    server = inner(stack="10C 9D 10H 9C", rules={"decks": 3})
    played = join(f"127.0.0.1:{server.tcp_port}", "--bet 5")
    assert "3 decks" in played.out
    assert "You win 5." in played.out  # The table finishes the hand of someone who quits.


def test_an_invitation_to_cribbage_which_is_put_down_and_resumed(dealer, join):
    with Client(dealer.addresses["tcp"]) as bo:
        bo.create("cribbage", "Bo")
        first = join(bo.seated.link, "--name Ann")
        assert "Also at the table: Bo." in first.out
        assert f"To go on: cutcard join {bo.seated.link} --name Ann --resume" in first.out
        assert "It is your turn." in join(bo.seated.link, "--name Ann --resume").out
        assert join(bo.seated.link, "--name Ann").is_refusal(
            "is full. If you have a seat there, add --resume"
        )
        again = join(bo.seated.link, "--name Ann --resume")
        hands = [re.search("Your hand: .*", played.out)[0] for played in (first, again)]
        assert hands[0] == hands[1]


def test_a_second_table_under_one_name_loses_neither_seat(dealer, join, home):
    address, flags = dealer.addresses["tcp"], "--name Ann --game cribbage --bot random"
    first, second = join(address, flags), join(address, flags)
    ways = [re.search("To go on: cutcard join (.*)", one.out)[1] for one in (first, second)]
    assert f"To go back to it: cutcard join {ways[0]}" in " ".join(second.out.split())
    again = [join(*way.split(" ", 1)) for way in ways] + [join(address, "--name Ann --resume")]
    hands = [re.search("Your hand: .*", one.out)[0] for one in (first, second, *again)]
    assert hands[2:] == [hands[0], hands[1], hands[1]] and hands[0] != hands[1]
    assert [file.stat().st_mode & 0o777 for file in (home / "seats").iterdir()] == [0o600] * 2
    assert join(address, "--name Ann --resume --table other").is_refusal("no seat to resume")


def test_a_whole_game_against_a_bot(dealer, join):
    flags = "--game cribbage --bot random --target 61"
    played = join(dealer.addresses["pipe"], flags, "1 2\n1\n2\n3\n4\n" * 200)
    assert "Game over." in played.out
    assert join(dealer.addresses["pipe"], "--resume").is_refusal("no seat to resume")


def test_the_host_of_three_comes_back_to_fill_the_empty_seats(dealer, join):
    flags, typed = "--name Di --players 3 --scores 118-118-118", "bot 9\nbot 3\nremove 3\nquit\n"
    opened = join(dealer.addresses["tcp"], flags, typed).out
    for line in ("Waiting for 2 more players.", "seats are 1 to 3", "Club bot leaves", "To go on"):
        assert line in opened
    played = join(dealer.addresses["tcp"], "--name Di --resume --fill greedy", "1\n2\n3\n4\n" * 50)
    assert "Also at the table: Greedy bot, Greedy bot 2." in played.out
    assert "Game over." in played.out


@pytest.mark.parametrize("transport", ["tcp", "page", "pipe"])
def test_whoever_waits_is_told_for_whom_and_can_quit(dealer, join, transport):
    with Client(dealer.addresses["tcp"]) as bo:
        bo.create("cribbage", "Bo")
        played = join(dealer.addresses[transport], f"--table {bo.seated.table}", "1 2\nquit\n")
    assert "Waiting for Bo. Type quit to stop." in played.out
    assert "To go on" in played.out


def test_a_friend_who_has_gone_is_waited_for_and_then_the_game_is_ended(inner, join, monkeypatch):
    monkeypatch.setattr("cutcard.cli.terminal.waiting.QUIET_SECONDS", 1.5)
    address = f"127.0.0.1:{inner(absence=1).tcp_port}"
    with Client(address) as bo:
        bo.create("cribbage", "Bo", rules={"series": 3})
    played = join(address, f"--table {bo.seated.table}", "1 2\nend\n")
    for line in ("Bo has gone. Type bot 1", "Game over. The game ends with no result."):
        assert line in played.out
    assert "To go on" not in played.out


def test_a_series_is_played_to_its_end(dealer, join):
    flags = "--bot random --form five-card --series 2 --scores 60-60"
    played = join(dealer.addresses["tcp"], flags, "1 2\n1\n2\n3\n" * 400)
    assert played.out.count("Game over.") >= 2
    assert "To go on" not in played.out


def test_a_variant_reaches_the_table(dealer, join):
    assert "Spanish 21" in join(dealer.addresses["tcp"], "--rules spanish-21").out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--table nowhere", "there is no table 'nowhere'"),
        ("--table abc --seats 2", "has its rules already"),
        ("--game cribbage --decks 2", "not Cribbage's"),
        ("--game blackjack --muggins", "not Blackjack's"),
        ("--seats 9", "from 1 to 7"),
        ("--players 4 --form five-card", "five-card"),
        ("--scores 130-5", "score"),
        ("--players 3 --seat 2", "--seat is for"),
    ],
)
def test_refusals(dealer, join, flags, cause):
    assert join(dealer.addresses["tcp"], flags).is_refusal(cause)


def test_a_variant_with_a_side_bet(inner, join, stack_the_cards):
    stack_the_cards("6S 6D 5H KD 2C")
    flags = "--rules spanish-21 --side-bets match-the-dealer --side match-the-dealer=2"
    played = join(f"127.0.0.1:{inner().tcp_port}", flags, "\nd\nr\nquit\n")
    for line in ("no 10s", "You win 8 on Match the Dealer", "You lose 10 by rescue.", "Net -2."):
        assert line in played.out


def test_rules_are_shown_to_whoever_is_waiting(dealer, join):
    with Client(dealer.addresses["tcp"]) as bo:
        bo.create("cribbage", "Bo", rules={"target": 61})
        played = join(dealer.addresses["tcp"], f"--table {bo.seated.table}", "1 2\nrules\nquit\n")
    assert "The first to 61 wins." in played.out.partition("Waiting for Bo.")[2]
