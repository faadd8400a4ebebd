from cutcard.blackjack.advice.bots import basic_move
from cutcard.protocol.tokens import hashed
from cutcard.server.api import grading_time, progress
from cutcard.server.cookies import COOKIE
from cutcard.store.store import Store, with_store
from cutcard.study.grading import stored
from tests.study.players import LEVELS, play
from tests.table.tables import blackjack_table, cribbage_table

TOKEN = "1" * 32


def store_games(database, owner):
    tables = [blackjack_table("Ann", stack="A 9 7 7"), cribbage_table(target=61)]
    tables[0].act(0, "bet 1")
    tables[0].act(0, "stand")
    tables += [play(blackjack_table("Ann", seed=seed), basic_move, 6) for seed in (2, 3)]
    play(tables[1], LEVELS["cribbage"]["random"], 200)
    with Store(database) as store:
        store.save([table.take_change() for table in tables])
        with store.transaction(write=True) as connection:
            connection.execute("UPDATE seats SET owner = ? WHERE owner = 'ann'", (owner,))


def test_progress_on_a_phone_is_its_owners_alone(visit, dealer):
    store_games(dealer.database, hashed(TOKEN))
    ann = visit("/", phone=True)
    ann.page.context.add_cookies([{"name": COOKIE, "value": TOKEN, "url": ann.page.url}])
    ann.link("Progress").click()
    for text in ("Soft 18 against a 9", "Greedy bot", "As dealer: crib", "too early to tell"):
        ann.sees(text)
    assert ann.page.locator(".graph").count() == 2
    ann.check_access()
    visit("/progress").sees("Once you have played")


def test_grading_from_scratch_comes_in_steps_for_the_bar(home, monkeypatch):
    store_games(home / "cutcard.db", "ann")
    monkeypatch.setattr(grading_time, "GRADING_SECONDS", 0)
    monkeypatch.setattr(stored, "SAVE_SECONDS", 0)
    first, second = (with_store(progress._progress_of, "ann") for _ in range(2))
    assert first.games == []
    assert first.ungraded == second.graded + second.ungraded > second.ungraded
