import pytest

from cutcard.table.store import Store


@pytest.fixture
def store(home):
    with Store() as opened:
        yield opened
