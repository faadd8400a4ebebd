import asyncio
import threading

from cutcard import blackjack
from cutcard.protocol.tokens import hashed
from cutcard.server.storage import ENOUGH_CHANGES, Storage
from cutcard.server.work.budget import Budget
from cutcard.store.store import NOBODY, Store
from cutcard.study.grading.background import BackgroundGrader
from cutcard.table.setup import Setup
from cutcard.table.table import Table
from tests.server.rig import PATIENCE


def test_a_crowds_moves_are_stored_while_the_loop_makes_more(home, monkeypatch):
    batches, committed, save = [], threading.Event(), Store.save

    def counted_save(store, changes):
        save(store, changes)
        batches.append(len(changes))
        committed.set()

    monkeypatch.setattr(Store, "save", counted_save)
    setup = Setup(blackjack.Rules(), 1)
    tables = [Table(setup, bytes(32)) for _ in range(ENOUGH_CHANGES + 3)]

    async def seat_everyone():
        storage, outcomes = Storage(Budget()), []
        try:
            for table in tables:
                table.sit("Ann", NOBODY)
                outcomes.append(storage.save(table.take_change()))
                if len(outcomes) == ENOUGH_CHANGES:
                    assert committed.wait(PATIENCE)  # The loop has not had a turn yet.
            await asyncio.gather(*outcomes)
            return await storage.use(lambda store: store.stays(NOBODY))
        finally:
            await storage.close()

    assert {stay.table for stay in asyncio.run(seat_everyone())} == {one.id for one in tables}
    assert batches == [ENOUGH_CHANGES, 3]


def test_only_a_players_table_is_handed_to_the_grader(inner, peer, home, monkeypatch):
    noted = []
    monkeypatch.setattr(BackgroundGrader, "note", lambda _, table: noted.append(table))
    owned = Table(Setup(blackjack.Rules(), 1, hosted=True), bytes(32))
    owned.sit("Ann", "a browser", hashed("token"))
    with Store() as store:
        store.save([owned.take_change()])
    server = inner()
    ann, program = peer(server), peer(server)
    ann.ask("resume", table=owned.id, token="token")
    program.ask("create", game="blackjack")
    for player in (ann, program):
        player.act("bet 1")
    assert noted == [owned.id]
