"""Work is shared out by visitor, and dropped when its asker has gone."""

import asyncio
import os
import threading
import time

import psutil
import pytest

from cutcard import CutcardError, parse_cards
from cutcard.server.work.budget import Budget
from cutcard.server.work.lanes import Lane, ThreadLane
from cutcard.server.work.visitors import VISITOR, network_of
from cutcard.server.work.workers import Workers


def ask(visitor, work):
    VISITOR.set(visitor)
    return asyncio.create_task(work)


def test_a_newcomer_goes_ahead_of_a_flood_whose_excess_is_refused():
    async def crowd():
        lane, served = Lane(1, most=4), []

        async def job():
            async with lane.turn():
                await asyncio.sleep(0)
                served.append(VISITOR.get())

        jobs = [ask(visitor, job()) for visitor in ["flood"] * 5 + ["Ann"]]
        return served, await asyncio.gather(*jobs, return_exceptions=True)

    served, outcomes = asyncio.run(crowd())
    assert served == ["flood", "Ann", "flood", "flood", "flood"]
    assert [getattr(one, "code", None) for one in outcomes] == [None] * 4 + ["limit", None]


def test_hanging_up_wins_no_second_thread_and_drops_what_has_not_begun():
    async def hang_up():
        threads, go, begun = ThreadLane("test", 2, Budget()), threading.Event(), []

        def work(name):
            begun.append(name)
            go.wait()

        first, second = (ask("flood", threads.run(work, name)) for name in ("first", "second"))
        while not begun:
            await asyncio.sleep(0.01)
        first.cancel()
        assert await ask("Ann", threads.run(list, begun)) == ["first"]
        second.cancel()
        go.set()
        await asyncio.wait([first, second])
        return begun

    assert asyncio.run(hang_up()) == ["first"]


def test_a_worker_answers_refuses_and_is_killed_when_its_asker_goes():
    async def use():
        workers = Workers(most=4)
        first = await workers.run(os.getpid)
        with pytest.raises(CutcardError, match="banana"):
            await workers.run(parse_cards, "banana")
        assert await workers.run(os.getpid) == first != os.getpid()

        endless = ask("flood", workers.run(time.sleep, 1000))
        await asyncio.sleep(0)
        assert await ask("Ann", workers.run(os.getpid)) != first
        endless.cancel()
        while psutil.pid_exists(first):
            await asyncio.sleep(0.02)

        unfinished = [ask("flood", workers.run(time.sleep, 1000)) for _ in range(3)]
        await asyncio.sleep(0)
        workers.stop()
        outcomes = await asyncio.gather(*unfinished, return_exceptions=True)
        await workers.close()
        assert [one.code for one in outcomes] == ["closing"] * 3

    asyncio.run(use())


@pytest.mark.parametrize(
    ("company", "order"), [(True, ["Ann", "flood"]), (False, ["flood", "Ann"])]
)
def test_a_visitor_past_their_share_rests_but_only_if_others_are_playing(company, order):
    async def play():
        budget, rested = Budget(), []

        async def move(*costs):
            for seconds in costs:
                budget.note_move(seconds)
            await budget.rest()
            rested.append(VISITOR.get())

        if company:
            await ask("Bo", move(0))
        await asyncio.gather(ask("flood", move(0.11, 0.11)), ask("Ann", move(0.1)))
        return rested[-2:]

    assert asyncio.run(play()) == order


def test_a_households_ipv6_addresses_are_one_visitor():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:10.0.0.1") == "10.0.0.1" != network_of("10.0.0.2")
