import sys
from functools import partial

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.page import stacked_server
from tests.page.chromium import chromium
from tests.page.visitor import Visitor
from tests.server.process import ServerProcess
from tests.server.rig import PATIENCE, require

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="session")
def dealer():
    """One server for all of the page's tests."""
    with ServerProcess(prefix=(sys.executable, stacked_server.__file__)) as server:
        yield server
        assert server.stop() == 0
        assert server.errors == ""


@pytest.fixture(scope="session")
def impatient():
    """A server at which those who stay may soon go on without someone who has gone."""
    flags = "--max-absence", 3
    with ServerProcess(*flags, prefix=(sys.executable, stacked_server.__file__)) as server:
        yield server


@pytest.fixture
def stack(dealer):
    """Stacks the cards of the next table that is opened, and may change how it is created."""
    return partial(stacked_server.stack_next_table, dealer)


@pytest.fixture(scope="module")
def browser():
    """For one module only: while Playwright runs, nothing else on this thread can use asyncio."""
    with sync_playwright() as playwright:
        try:
            launched = chromium(playwright)
        except Error as error:
            require(False, f"Chromium cannot be started ({error.message.splitlines()[0]})")
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, dealer):
    """Opens an address in a new browser profile. Any console error fails the test."""
    visitors = []

    def open_page(path="/", server=dealer, **options):
        visitors.append(Visitor(browser, server.addresses["page"], **options))
        visitors[-1].page.goto(path)
        return visitors[-1]

    yield open_page
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.page.context.close()
    assert faults == []
